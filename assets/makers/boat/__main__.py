"""Rewrites every generated picture. The portraits and card illustrations are edited as SVG."""

import pygame
from PIL import Image

from assets.makers.art_folder import write_drawings
from game.paths import ART

from . import frames, hoods, scenery, tableaux, title, vessels, weather
from .painting import document, glow

BACKDROP_WIDTHS = (1920, 3840)


def drawings() -> dict[str, str]:
    screen = (weather.WIDTH, weather.HEIGHT)
    pictures = {
        "boat/scenery/night": (screen, scenery.night()),
        "boat/scenery/dawn": (screen, scenery.dawn()),
        "boat/scenery/island": (screen, scenery.island()),
        "boat/scenery/hull_back": ((1300, 360), vessels.hull_back()),
        "boat/scenery/hull_front": ((1300, 360), vessels.hull_front()),
        "boat/scenery/mast": ((200, 520), vessels.mast()),
        "boat/scenery/lantern": ((120, 200), vessels.lantern()),
        "boat/scenery/glow": ((400, 400), glow(200, 200, 200, 200, "#ffc866", 0.7)),
        "boat/scenery/waves_front": ((1920, 300), weather.wave_strip()),
        "boat/scenery/waves_dawn": ((1920, 300), weather.wave_strip("#2f4270", "#ffb896")),
        "boat/scenery/log": ((300, 90), scenery.log()),
        "boat/scenery/ripple": ((400, 120), scenery.ripple()),
        "boat/scenery/campfire": ((240, 240), scenery.campfire()),
        "boat/back": ((300, 420), frames.back()),
        "boat/frames/shade": ((300, 420), frames.shade(frames.SILL)),
        "boat/frames/shade_small": ((300, 420), frames.shade(frames.SMALL_SILL)),
        "title/backdrop": (screen, title.backdrop()),
        "title/curtain": (screen, title.curtain()),
        "title/seas": ((600, 420), title.seas_cover()),
        "title/boat": ((600, 420), title.boat_cover()),
        "title/ornament": ((600, 120), title.ornament()),
        "title/icon": ((256, 256), title.icon()),
    }
    for kind, tint in frames.TINTS.items():
        pictures[f"boat/frames/{kind}"] = ((300, 420), frames.frame(tint))
        pictures[f"boat/frames/{kind}_small"] = ((300, 420), frames.small_frame(tint))
    for emblem, faceless in hoods.FACELESS.items():
        pictures[f"boat/figures/seat{emblem}"] = ((240, 300), hoods.with_eyes(emblem))
        pictures[f"boat/hoods/seat{emblem}"] = ((240, 300), faceless())
    pictures |= {f"boat/hoods/{mood}": (hoods.EYES_SIZE, hoods.eyes(mood)) for mood in hoods.MOODS}
    pictures["boat/hoods/start"] = ((60, 60), hoods.startle_marks())
    pictures |= {f"boat/tableaux/{each.__name__}": (screen, each()) for each in tableaux.TABLEAUX}
    return {name: document(*size, marks) for name, (size, marks) in pictures.items()}


def backdrop_picture(width: int) -> Image.Image:
    """The title's backdrop in pixels: drawing its SVG would double the app's start-up time."""
    drawn = pygame.image.load_sized_svg(ART / "title/backdrop.svg", (width, width * 9 // 16))
    return Image.frombytes("RGB", drawn.size, pygame.image.tobytes(drawn, "RGB"))


def main() -> None:
    write_drawings(drawings())
    for width in BACKDROP_WIDTHS:
        backdrop_picture(width).save(ART / f"title/backdrop{width}.jpg", quality=95, subsampling=0)


if __name__ == "__main__":
    main()
