from pathlib import Path

import pytest

from game.files import settings as settings_file
from game.files.settings import (
    MAX_BYTES,
    Settings,
    load_settings,
    open_settings,
    save_settings,
    settings_path,
)
from game.files.settings_text import Fault

FIRST = (Path(__file__).parents[1] / "samples" / "format-1" / "settings.json").read_text("utf-8")


def write(content):
    settings_path().parent.mkdir(exist_ok=True)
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
    settings, damage = open_settings()
    assert (settings, damage.kept.read_bytes()) == (Settings(), content)


def test_one_bad_value_does_not_cost_the_others():
    write(b'\xef\xbb\xbf{"volume": 900, "speed": "warp", "muted": true, "unknown": 1}')
    assert load_settings() == Settings(muted=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_sound_file_in_any_unicode_form_gets_no_notice_and_no_copy(home, encoding):
    write(FIRST.replace("\n", "\r\n").encode(encoding))
    settings, damage = open_settings()
    assert (settings.tables["seas"].seats[0].name, damage) == ("小明", None)
    assert save_settings(settings) is None
    assert list(home.iterdir()) == [settings_path()]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"seen": []', '"seen": [],', Fault("syntax", 36)),
        ('"fast",', '"fast"', Fault("syntax", 3)),
        ('"muted": false', '"muted"：false', Fault("syntax", 6)),
        ('"muted": false', '"muted": False', Fault("syntax", 6)),
        ('"text_size": 100', '"text_size": 900', Fault("value", 7, "text_size")),
        ('"zh"', '"Chinese"', Fault("value", 2, "language")),
        ('"小明"', '"\\ud800"', Fault("value", 16, "tables")),
        ('"muted"', '"mute"', Fault("unknown", 6, "mute")),
        ('"muted": false', '"volume": 1', Fault("twice", 6, "volume")),
    ],
)
def test_a_slip_is_reported_by_line_and_costs_neither_the_file_nor_the_rest(old, new, fault):
    write(original := FIRST.replace(old, new).encode())
    settings, damage = open_settings()
    assert damage.faults == [fault]
    assert (settings.volume, settings.keys) == (35, {"undo": "z"})
    assert settings_path().read_bytes() == original
    assert open_settings()[1] == damage
    assert save_settings(settings) is None
    assert damage.kept.read_bytes() == original


def test_a_file_that_is_not_unicode_gives_no_garbled_name():
    write(FIRST.replace("小明", "张三").encode("gbk"))
    settings, damage = open_settings()
    assert (settings.language, settings.tables) == ("zh", {})
    assert damage.faults == [Fault("encoding", 20)]


def test_a_file_too_large_to_read_is_kept_whole():
    write(original := b" " * MAX_BYTES + b"{}")
    assert open_settings()[1].kept.read_bytes() == original


def test_damage_done_while_playing_is_kept_beside_the_earlier_copy():
    write(b"{first")
    settings, first = open_settings()
    write(b"{second")
    second = save_settings(settings)
    assert [damage.kept.read_bytes() for damage in (first, second)] == [b"{first", b"{second"]


def test_a_damaged_file_is_not_replaced_while_no_copy_can_be_made(monkeypatch):
    def full(path, content):
        raise OSError

    monkeypatch.setattr(settings_file, "write_whole", full)
    write(b"{")
    settings, damage = open_settings()
    with pytest.raises(OSError):
        save_settings(settings)
    assert (damage.kept, settings_path().read_bytes()) == (None, b"{")
