import pytest

from game.reading.text import read_text


@pytest.mark.parametrize("name", ["Ω", "船♠", "船♠🎲", "Café½", "пират", "金币×3", "Ελλάς", "战士"])
@pytest.mark.parametrize("rest", ["", "ships:\n" + "  - {id: M2, art: seas/ships/W.svg}\n" * 30])
def test_utf8_that_is_also_valid_gbk_is_read_as_utf8(tmp_path, name, rest):
    written = f"format: 1\ngame: seas\nname: {name}\n{rest}"
    (path := tmp_path / "pack.yaml").write_text(written, "utf-8")
    assert read_text(path) == (written, "utf_8")
