import json

import pytest

from assets.makers.lettering import edges
from game.words.lettering import COVERAGE, can_draw, only_drawable, undrawable


@pytest.mark.parametrize("family", ["main", "fallback", "display"])
def test_the_list_of_characters_is_that_of_the_installed_fonts(family):
    assert json.loads(COVERAGE.read_bytes())[family] == edges(family)


def test_every_latin_alphabet_can_be_drawn():
    blocks = [*range(0xC0, 0x2B0), *range(0x1E00, 0x1F00)]
    assert [chr(code) for code in blocks if not can_draw(chr(code))] == []


def test_only_what_would_be_an_empty_box_is_reported():
    assert undrawable("Łódź 张三\n\u200b한😀한") == "한😀"


def test_a_typed_name_loses_what_cannot_be_drawn_and_has_its_accents_joined():
    assert only_drawable("Is\u0327ık\0\u200b\ud800😀") == "Işık"
