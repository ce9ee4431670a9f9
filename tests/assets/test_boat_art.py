import re

from PIL import Image, ImageChops, ImageStat

from assets.makers.boat.__main__ import ART, backdrop_picture, drawings

FILES = [file for folder in ("boat", "title") for file in (ART / folder).rglob("*.svg")]


def test_the_committed_art_is_what_the_makers_draw():
    stale = [name for name, svg in drawings().items() if (ART / f"{name}.svg").read_text() != svg]
    assert stale == [], "run python -m assets.makers.boat"


def test_the_art_uses_nothing_that_pygame_ignores():
    ignored = re.compile(r"<(clipPath|mask|filter|text|use|pattern|image)\b")
    assert FILES
    assert [file.name for file in FILES if ignored.search(file.read_text())] == []


def test_the_backdrop_in_pixels_matches_its_drawing():
    with Image.open(ART / "title/backdrop1920.jpg") as kept:
        difference = ImageChops.difference(kept, backdrop_picture(1920))
    assert max(ImageStat.Stat(difference).rms) < 2.5, "run python -m assets.makers.boat"
