import pygame
import pytest
from fontTools.ttLib import TTFont

import notices
from game.words.catalogue import read_entries
from scenes.stage.draw import text
from scenes.stage.draw.typeface import font_path, suits_display


def set_as(words, title):
    pygame.font.init()
    block = text.fit(words, (900, 100), 60, 18, True, True, False, title)
    return text.render(block, "#ffffff", "center", None)


@pytest.mark.parametrize("words", ["The showdown", "大仇得报", "Zoë wins"])
def test_a_title_has_a_face_of_its_own_on_the_same_line(words):
    title, plain = set_as(words, True), set_as(words, False)
    assert title.get_buffer().raw != plain.get_buffer().raw
    assert title.get_bounding_rect().centery == pytest.approx(
        plain.get_bounding_rect().centery, abs=5
    )


@pytest.mark.parametrize("words", ["Nguyễn wins", "龘获胜"])
def test_a_title_that_the_face_cannot_spell_is_set_whole_in_the_plain_one(words):
    assert set_as(words, True).get_buffer().raw == set_as(words, False).get_buffer().raw


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_face_spells_every_scenes_title(language):
    titles = [t for key, t in read_entries(language).items() if key.endswith(".title")]
    lacking = [title for title in titles if not suits_display(title)]
    assert titles and lacking == [], "run python -m assets.makers.display_face"


def test_the_face_bears_no_reserved_name_and_ships_with_its_licence(tmp_path):
    with TTFont(font_path(family="display"), lazy=True) as font:
        names = {record.nameID: str(record) for record in font["name"].names}
    assert "LXGW" in names.pop(0)
    assert not any("LXGW" in name or "霞鹜" in name for name in names.values())
    notices.collect(tmp_path, [], [])
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "fonts" / "LICENCE.txt").read_text("utf-8")
