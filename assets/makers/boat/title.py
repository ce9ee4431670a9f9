"""The title screen, the two box covers, the hand-off curtain and the icon."""

from random import Random

from assets.makers.paths import box, oval

from .painting import (
    INK,
    across,
    borrow,
    disc,
    down,
    glow,
    line,
    mirrored,
    outward,
    place,
    rod,
    shape,
    sliver,
    sparkle,
)
from .scenery import ISLE, night, sunrays
from .tall_ships import junk, pirate
from .vessels import BRASS, SEATS, hull_back, hull_front, lantern, mast
from .weather import HEIGHT, WIDTH, Water, cloud, gull, sea, sky, stars, streaks, wave_strip


def crewed_boat(figures: tuple[str, ...]) -> str:
    """The boat with its lantern lit and five aboard, in the hull's coordinates."""
    marks = glow(650, -100, 760, 520, "#ffb050", 0.5) + place(mast(), 510, -330) + hull_back()
    for seat in (0, 4, 1, 3, 2):
        x, y = SEATS[seat]
        marks += place(borrow(f"boat/figures/{figures[seat]}"), x - 120, y - 300)
    marks += hull_front() + glow(650, -170, 240, 240, "#ffd98a", 0.8)
    return marks + place(lantern(), 596, -284, 0.9)


def _dusk() -> str:
    rng, horizon = Random(21), 660
    water = Water("#f59c6c", "#6a4a78", "#16365a", "#0a1628", "#5f9cb8", "#ffc070", 940)
    marks = sky(horizon, "#0d1630", "#22305a", "#5d4674", "#c96a68", "#ffb870") + stars(
        rng, 170, 360
    )
    marks += glow(940, 620, 860, 480, "#ffd98a", 0.9) + sunrays(940, 620, 700)
    marks += disc(940, 606, 96, down("#fffbe8", "#ffd070")) + streaks(
        rng, 18, 430, 640, "#ffcf9a", 0.35
    )
    for x, y, width, height in ((1720, 330, 720, 150), (900, 290, 520, 76), (240, 470, 700, 110)):
        marks += cloud(rng, x, y, width, height, "#f7a585", "#523f6c")
    marks += cloud(rng, 1700, horizon, 800, 170, "#ffd09a", "#a85c6c") + cloud(
        rng, 420, horizon, 700, 80, "#ffc590", "#a85c6c"
    )
    marks += place(shape(ISLE, down("#43365c", "#84566a")), 250, horizon + 2, (1.4, 1))
    marks += place(shape(ISLE, down("#43365c", "#84566a")), 1880, horizon + 2, (-0.9, 1.5))
    marks += sea(rng, horizon, water, end=0.3) + place(pirate("#35264a"), 760, 690, (-0.6, 0.6))
    marks += sea(rng, horizon, water, 0.3, 0.7) + glow(1360, 900, 520, 90, "#070c18", 0.9)
    marks += place(junk(), 1350, 878, 0.95, 1.5) + sea(rng, horizon, water, 0.7, 1)
    return marks + "".join(
        gull(x, y, size, "#2a2040")
        for x, y, size in ((930, 386, 1), (868, 440, 0.7), (820, 392, 0.55))
    )


def backdrop() -> str:
    castaways = tuple(f"seat{seat}" for seat in range(1, 6))
    wash = "M-60 330Q120 310 220 268Q380 330 600 276Q820 334 1040 266Q1180 320 1380 330"
    boat = crewed_boat(castaways) + shape(wash + "Q650 420-60 330Z", "#122c4a")
    boat += line(wash, "#ffc070", 12, 0.6)
    marks = _dusk() + place(boat, 720, 850, 0.16, -3) + glow(826, 916, 130, 22, "#ffc866", 0.5)
    calm = across((0, "#0a1222", 0.8), (0.5, "#0a1222", 0.55), (1, "#0a1222", 0))
    return marks + shape(box(0, 0, 860, HEIGHT), calm)


def seas_cover() -> str:
    return place(_dusk(), -262, -22, 0.455)


def boat_cover() -> str:
    boat = crewed_boat(("thief", "nanny", "old_man", "missionary", "detective"))
    marks = place(night(), -170, 0, 0.45) + place(boat, -36, 216, 0.52, -2)
    return marks + place(wave_strip(), 0, 336, 0.42) + glow(300, 378, 200, 30, "#ffc866", 0.4)


def curtain() -> str:
    """A sailcloth drawn across the night, lit from both sides and calm in the middle."""
    marks = shape(box(0, 0, WIDTH, HEIGHT), down("#1b3350", "#14263d", "#0b1422"))
    for x in range(0, WIDTH, 160):
        sway = (x - 880) / 14
        fold = across(
            (0, "#050a14", 0), (0.55, "#050a14", 0.26), (0.8, "#5f93a3", 0.06), (1, "#5f93a3", 0)
        )
        marks += shape(f"M{x} 0h160q{sway} 540 0 1080h-160q{sway} -540 0-1080Z", fold)
        marks += line(f"M{x} 0q{sway} 540 0 1080", "#7ba9ba", 1.5, 0.08)
    marks += place(compass("#7ba9ba", 0.05), 960, 560, 4)
    for x in range(-120, WIDTH, 360):
        swag = shape("M0 0V62C70 168 290 168 360 62V0Z", down("#4d4535", "#a8946a", "#6b5c42"), 3)
        swag += shape(
            "M8 62Q180 190 352 62Q180 164 8 62ZM14 54Q180 138 346 54Q180 116 14 54Z",
            INK,
            alpha=0.35,
        )
        marks += glow(x + 180, 130, 240, 70, "#03060c", 0.7) + place(swag, x, 0)
    marks += rod("M-10 34H1930", down("#6d4526", "#4a2f1d"), 30, 3) + line(
        "M0 26H1920", "#c08a48", 3, 0.5
    )
    for x in range(240, WIDTH, 360):
        marks += "".join(rod(f"M{x + dx} 14l-4 58", "#c9ad76", 6, 1.6) for dx in (-8, 2, 12))
    lamp = (
        glow(0, 360, 400, 400, "#ffb050", 0.42)
        + rod("M0 70V246", "#a98e5c", 4, 1.5)
        + place(lantern(), -60, 238)
    )
    return marks + place(lamp, 240) + place(lamp, 1680) + place(wave_strip(), 0, 900)


def compass(colour: str, alpha: float) -> str:
    """A compass rose of radius 100 about the origin."""
    marks = line(oval(0, 0, 78, 78) + oval(0, 0, 72, 72), colour, 1, alpha)
    for turn in range(0, 360, 45):
        point = shape("M0-100L11-22L0 0Z", colour, alpha=alpha) + line(
            "M0-100L-11-22L0 0", colour, 0.8, alpha
        )
        marks += place(point, scale=0.66 if turn % 90 else 1, turn=turn)
    return marks


def ornament() -> str:
    gold = down("#f3d47c", "#d6a63f", "#8f6a1f")
    wing = shape("M250 66Q140 56 8 66Q140 72 250 72Z", gold, 1)
    curl = "M0 0C22 0 26-32 52-32C70-32 74-12 60-10C64-20 50-24 46-14C42-4 52 0 66 0Z"
    for x, scale in ((252, 1), (190, 0.76), (142, 0.54)):
        wing += place(shape(curl, gold, 1.2), x, 62, (-scale, scale))
    wing += shape(sliver(190, 82, 56, 3), "#d6a63f") + sparkle(84, 52, 7, "#f3d47c")
    hub = disc(300, 60, 40, outward("#1d3a57", "#0d1626"), 2) + line(oval(300, 60, 40, 40), gold, 4)
    return (
        mirrored(wing, 300)
        + hub
        + place(compass("#f3d47c", 1), 300, 60, 0.57)
        + disc(300, 60, 5, "#a9362a", 1)
    )


def icon() -> str:
    marks = shape(box(8, 8, 240, 240, 52), down("#14263d", "#1d3a57", "#2f7f86"))
    marks += glow(128, 124, 116, 116, "#ffc866", 0.7) + disc(
        128, 118, 82, down("#fff0b8", "#ffc866")
    )
    marks += place(junk(), 126, 203, (0.26, 0.228))
    swell = (
        "M10 196q20 4 39-12q20 20 40 12t39-10q20 18 40 10t39-12"
        "q20 16 39 12Q246 246 196 246H60Q10 246 10 196Z"
    )
    marks += place(shape(swell, down("#2f7f86", "#14263d"), 3), 0, 32, (1, 0.87))
    return marks + rod(box(9, 9, 238, 238, 52), BRASS, 8, 2)
