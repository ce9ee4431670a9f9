from xml.etree import ElementTree

import pytest

from assets.makers.seas.__main__ import ART, drawings

DRAWN_BY_PYGAME = {"svg", "defs", "g", "path", "linearGradient", "radialGradient", "stop"}


@pytest.fixture(scope="module")
def art():
    return drawings()


def test_the_committed_art_is_what_the_makers_draw(art):
    stale = [name for name, svg in art.items() if (ART / f"{name}.svg").read_text() != svg]
    assert stale == [], "run python -m assets.makers.seas"


def test_the_art_uses_only_elements_that_pygame_draws(art):
    trees = map(ElementTree.fromstring, art.values())
    assert {node.tag.split("}")[1] for tree in trees for node in tree.iter()} <= DRAWN_BY_PYGAME


def test_no_two_ships_or_people_share_a_picture(art):
    folders = ("seas/ships/", "seas/captains/", "seas/bots/")
    assert len({svg for name, svg in art.items() if name.startswith(folders)}) == 27 + 27 + 6
