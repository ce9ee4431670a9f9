import msgspec
import pygame
import pytest

from game.boat.rules.cards import IDS_BY_KIND
from game.files.games import built_in_cards
from game.words.catalogue import load_catalogue
from scenes.boat.board.faces import NAMED_FROM, card_faces
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.render_cache import RenderCache


@pytest.fixture(scope="module")
def cards():
    pygame.font.init()
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    return built_in_cards("boat")


def painted(cards, width, language="en", text_size=100):
    """A canvas for each card, as in a 1280 by 720 window."""
    cache = RenderCache((1280, 720), load_catalogue(language), text_size)
    size = (round(width * cache.scale), round(width * 1.4 * cache.scale))
    canvases = {}
    for card, face in card_faces(cards).items():
        canvases[card] = Canvas(cache, pygame.Surface(size, pygame.SRCALPHA), size)
        face.paint(canvases[card])
    return canvases


def shown(ui):
    return [written.text for written in ui.audit.texts]


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("zh", 100), ("en", 200)])
def test_a_large_card_carries_its_name_and_rules_whole(cards, language, text_size):
    canvases = painted(cards, 340, language, text_size)
    for card in cards.cards:
        assert shown(canvases[card.id]) == [card.name[language], card.text[language]]
    assert [fault for ui in canvases.values() for fault in ui.audit.faults(ui.rect)] == []


def test_a_small_card_carries_only_its_name_and_a_tiny_one_no_words(cards):
    small, tiny = painted(cards, NAMED_FROM + 2), painted(cards, 70)
    for card in cards.cards:
        assert shown(small[card.id]) == [card.name["en"]]
        assert not small[card.id].audit.faults(small[card.id].rect)
        assert shown(tiny[card.id]) == []


@pytest.mark.parametrize("width", [150, 340])
def test_the_glow_of_a_card_does_not_tell_it_from_others_of_its_kind(cards, width):
    canvases = painted(cards, width)
    for kind, ids in IDS_BY_KIND.items():
        greys = [pygame.transform.grayscale(canvases[card].surface) for card in ids]
        levels = [pygame.transform.average_color(grey)[0] for grey in greys]
        assert max(levels) - min(levels) <= 4, kind


def test_a_pack_with_other_words_does_not_reuse_a_cached_face(cards):
    first, *rest = cards.cards
    renamed = msgspec.structs.replace(first, name={"en": "Grandfather"})
    other = msgspec.structs.replace(cards, cards=(renamed, *rest))
    assert card_faces(other)[first.id].key != card_faces(cards)[first.id].key
