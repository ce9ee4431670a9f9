import pytest

from game.files.settings import Settings, load_settings, save_settings, settings_path


def write(content):
    settings_path().parent.mkdir()
    settings_path().write_bytes(content)


def test_settings_come_back_as_saved():
    chosen = Settings(language="zh", text_size=150, keys={"hide": "q"})
    save_settings(chosen)
    assert load_settings() == chosen


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[1]", b"\xff\xfe\0", b'{"keys":' + b"[" * 100_000, b'{"volume": 1e999}'],
    ids=range(6),
)
def test_a_damaged_file_gives_the_defaults(content):
    write(content)
    assert load_settings() == Settings()


def test_one_bad_value_does_not_cost_the_others():
    write(b'\xef\xbb\xbf{"volume": 900, "speed": "warp", "muted": true, "unknown": 1}')
    assert load_settings() == Settings(muted=True)
