from functools import cache
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from assets.makers.art_folder import ART
from assets.makers.boat import __main__ as boat
from assets.makers.seas import __main__ as seas

STRUCTURE = {"svg", "defs", "g", "linearGradient", "radialGradient", "stop"}
SHAPES = {"path", "circle", "ellipse", "rect", "line", "polyline", "polygon"}


@cache
def drawn_by(maker):
    return maker.drawings()


@pytest.mark.parametrize("maker", [seas, boat], ids=["seas", "boat"])
def test_the_committed_art_is_what_the_makers_draw(maker):
    drawn = drawn_by(maker)
    stale = [name for name in drawn if (ART / f"{name}.svg").read_text("utf-8") != drawn[name]]
    assert stale == [], f"run python -m {maker.__package__}"


def test_all_the_art_uses_only_elements_that_pygame_draws():
    trees = map(ElementTree.parse, ART.rglob("*.svg"))
    used = {node.tag.split("}")[1] for tree in trees for node in tree.iter()}
    assert "path" in used
    assert used <= STRUCTURE | SHAPES


def test_no_two_ships_or_people_share_a_picture():
    folders = ("seas/ships/", "seas/captains/", "seas/bots/")
    pictures = {svg for name, svg in drawn_by(seas).items() if name.startswith(folders)}
    assert len(pictures) == 27 + 27 + 6


def test_the_backdrop_in_pixels_matches_its_drawing():
    with Image.open(ART / "title/backdrop1920.jpg") as kept:
        difference = ImageChops.difference(kept, boat.backdrop_picture(1920))
    assert max(ImageStat.Stat(difference).rms) < 2.5, "run python -m assets.makers.boat"
