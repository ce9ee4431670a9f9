"""The Moral Boat's backdrops: the night, the dawn and the island."""

from math import cos, radians, sin
from random import Random

from assets.makers.paths import box, oval

from .painting import (
    INK,
    across,
    disc,
    down,
    glow,
    line,
    place,
    rod,
    shape,
    sliver,
    sparkle,
)
from .vessels import hull_back, hull_front
from .weather import WIDTH, Water, cloud, gull, moon, sea, sky, stars, streaks

HORIZON = 486
ISLE = (
    "M-260 0Q-190-12-150-40L-110-52L-70-116L-44-128"
    "L-20-104L4-112Q40-60 90-48Q130-52 160-24Q210-8 270 0Z"
)


def night() -> str:
    rng = Random(11)
    marks = sky(HORIZON, "#070c1a", "#0d1830", "#162e4c", "#2f5d72") + stars(rng, 260, 440)
    marks += moon(1500, 190, 72) + streaks(rng, 12, 330, 460, "#5f93a3", 0.16)
    for x, y, width, height in ((250, 250, 620, 104), (1790, 290, 520, 90), (1280, 300, 380, 52)):
        marks += cloud(rng, x, y, width, height, "#7ba9ba", "#152943")
    for x, width, height in ((80, 700, 120), (820, 640, 64), (1860, 520, 100)):
        marks += cloud(rng, x, HORIZON, width, height, "#5b8c9f", "#1a3550")
    marks += place(_wreck(), 250, HORIZON + 4, 0.8, -15)
    return marks + sea(
        rng, HORIZON, Water("#2b5a70", "#173753", "#0e2238", "#08111f", "#4f93a0", "#e4f1df", 1500)
    )


def _wreck() -> str:
    """The steamer going down by the stern, far off."""
    hull = (
        "M-120 10V-22H-70V-38H50V-24H92L140-34Q112 0 96 44H-120Z"
        "M-46-38l-3-36h17l3 36ZM0-38l-3-36h17l3 36Z"
    )
    marks = shape(hull, "#0c182b") + line("M74-24V-100L126-34M74-100L10-72", "#0c182b", 2)
    return marks + "".join(disc(x, -12, 1.8, "#ffc866", alpha=0.8) for x in (8, 22, 50, 64, 92))


def sunrays(x: float, y: float, reach: float) -> str:
    ray = shape(f"M0 0L-34 {-reach}H34Z", down((0, "#ffe7a6", 0), (1, "#ffe7a6", 0.22)))
    turns = (-76, -58, -37, -20, 2, 21, 43, 60, 78)
    return "".join(place(ray, x, y, (1 + turn % 3 * 0.5, 1), turn) for turn in turns)


def dawn() -> str:
    rng = Random(5)
    marks = sky(HORIZON, "#232c55", "#5a4a78", "#c2707a", "#f0916b", "#ffd08a") + stars(
        rng, 50, 170
    )
    marks += glow(1480, HORIZON, 760, 400, "#ffe7a6", 0.95) + sunrays(1480, HORIZON, 640)
    marks += disc(1480, HORIZON - 14, 84, down("#fffbe8", "#ffdd88"))
    marks += streaks(rng, 14, 300, 460, "#ffd9a8", 0.4)
    for x, y, width, height in ((280, 240, 680, 112), (1780, 220, 520, 88), (1060, 170, 400, 54)):
        marks += cloud(rng, x, y, width, height, "#ffc096", "#7c557e")
    marks += cloud(rng, 640, HORIZON, 760, 74, "#ffe0ac", "#cf7f7c")
    marks += place(shape(ISLE, down("#5f4a72", "#a06f7e")), 200, HORIZON + 2, 0.7)
    marks += (
        gull(1250, 290, 1, "#4a3558")
        + gull(1322, 250, 0.7, "#4a3558")
        + gull(1190, 330, 0.55, "#4a3558")
    )
    return marks + sea(
        rng, HORIZON, Water("#f5a880", "#84608a", "#24406a", "#1b2848", "#f0a48c", "#ffe7a6", 1480)
    )


def _frond(length: float, droop: float, colour: str) -> str:
    path = ""
    for step in range(1, 22):
        t = step / 22
        x, y = length * t, droop * (t * t * 1.6 - t * 0.8)
        leaf = length * 0.26 * sin(radians(22 + 146 * t))
        for angle in (68 - 24 * t, -40 + 56 * t):
            dx, dy = leaf * cos(radians(angle)), leaf * sin(radians(angle))
            path += (
                f"M{x - 9:.0f} {y:.0f}q{dx * 0.4:.0f} {dy * 0.7:.0f} {dx + 9:.0f} {dy:.0f}"
                f"Q{x + dx * 0.7:.0f} {y + dy * 0.3:.0f} {x + 9:.0f} {y:.0f}Z"
            )
    return shape(path, colour) + line(
        f"M0 0Q{length / 2} {-droop * 0.4} {length} {droop * 0.8}", colour, 5
    )


def _crown(turns: tuple[int, ...], length: float) -> str:
    marks = ""
    for index, turn in enumerate(turns):
        frond = _frond(length - index % 3 * 28, 90, ("#0f2730", "#17403f", "#0b1c26")[index % 3])
        marks += place(frond, turn=turn) + place(place(frond, turn=turn + 9), scale=(-0.94, 1))
    return marks


def palm() -> str:
    marks = shape(
        "M-30 0C-20-220 20-460 110-640L134-630C60-450 30-220 34 0Z",
        across("#150f16", "#3d2a26", "#7a4e38"),
        2,
    )
    for step in range(1, 19):
        t = step / 19
        marks += line(
            f"M{-28 + 30 * t + 106 * t**2.4:.0f} {-640 * t:.0f}"
            f"q{26 - 14 * t:.0f} 12 {56 - 32 * t:.0f} 5",
            INK,
            2.5,
            0.5,
        )
    nuts = "".join(
        disc(x, y, 15, down("#5a3a22", "#1c120e"), 2) for x, y in ((-14, 20), (16, 22), (0, 34))
    )
    return marks + place(_crown((-72, -46, -20, 6, 34), 300) + nuts, 122, -638)


def rock(x: float, y: float, scale: float) -> str:
    marks = glow(0, 4, 150, 26, "#0d0a12", 0.8)
    marks += shape(
        "M-96 0L-78-48L-30-80L28-72L72-38L98 2Q0 16-96 0Z", down("#4b4556", "#1b1a28"), 2.5
    )
    marks += shape("M-30-80L28-72L72-38L20-44L-12-34L-74-48Z", "#a98480", alpha=0.45)
    return place(marks + line("M20-44L30-4M-12-34L-30 0", INK, 2, 0.5), x, y, scale)


def _headland(rng: Random) -> str:
    """A cliff with jungle along its foot."""
    cliff = "M0 290L90 270L170 330L214 326L270 420L330 446L372 520L470 560L560 640H0Z"
    marks = shape(cliff, down("#2c3050", "#16263a"), 2)
    facets = (
        "M90 270L170 330L150 410L128 336ZM214 326L270 420L244 500L228 410ZM330 446L372 520L340 560Z"
    )
    marks += shape(facets, "#c98a7a", alpha=0.3)
    for lift, leaves in ((56, down("#2a5250", "#12282f")), (0, down("#1c4442", "#0d1c26"))):
        for x in range(0, 540 - 2 * lift, 36):
            marks += disc(
                x,
                560 - lift + x * 0.12 + rng.uniform(-14, 14),
                rng.uniform(44, 62) - x * 0.06,
                leaves,
            )
    return marks


def _flotsam() -> str:
    """The boat drawn up on the sand, and what the tide left."""
    marks = glow(1560, 704, 230, 26, "#0d0a12", 0.8)
    marks += place(hull_back() + hull_front(), 1390, 606, 0.27, 4)
    arm = shape("M-6-4L0-24L6-4L0 4Z", "#c8603f")
    starfish = "".join(place(arm, turn=turn) for turn in range(10, 370, 72))
    marks += place(starfish, 420, 930, (1.2, 0.7)) + place(starfish, 1500, 980, (0.9, 0.55))
    return marks + rod("M250 770l150 22m-50-8l34-26", down("#a98a6a", "#4a3630"), 11)


def island() -> str:
    rng = Random(8)
    marks = sky(HORIZON, "#111a36", "#2a3560", "#6b4f78", "#d9806c", "#f7bb7c") + stars(
        rng, 110, 260
    )
    marks += glow(1180, HORIZON, 640, 280, "#ffd98a", 0.85) + disc(
        1180, HORIZON + 12, 58, "#fff0c0"
    )
    marks += streaks(rng, 12, 320, 460, "#ffc79a", 0.3)
    marks += cloud(rng, 800, 250, 520, 76, "#e9a08c", "#463f6a") + cloud(
        rng, 1500, 340, 560, 80, "#ffb88c", "#74517a"
    )
    marks += sea(
        rng,
        HORIZON,
        Water("#eb9c78", "#4f6a8e", "#1f6a76", "#173850", "#8fd0c8", "#ffe7a6", 1180),
        end=0.6,
    )
    marks += place(shape(ISLE, down("#3b3558", "#5b4866")), 430, HORIZON + 14, (1.5, 1.5))
    shore = "M0 590C200 596 300 640 520 636S800 612 1000 630S1340 650 1520 622S1800 590 1920 580"
    marks += place(line(shore, "#d9efe9", 4, 0.35), 0, -30) + place(
        line(shore, "#6fb8b4", 30, 0.4), 0, -10
    )
    marks += _headland(rng)
    marks += shape(shore + "V1080H0Z", down("#8a6a62", "#a9805e", "#6b4c3e", "#2a2029"))
    marks += place(line(shore, "#4b4658", 26, 0.35), 0, 14) + line(shore, "#e9efe0", 7, 0.85)
    for _ in range(70):
        x, y = rng.uniform(0, WIDTH), rng.uniform(680, 1080)
        marks += shape(
            sliver(x, y, rng.uniform(20, 110), 4), rng.choice(("#2a2029", "#e0b67e")), alpha=0.2
        )
        marks += disc(rng.uniform(0, WIDTH), y, rng.uniform(1, 3.5), "#2a2029", alpha=0.4)
    marks += _flotsam()
    marks += (
        place(palm(), 20, 760, 0.72, -4) + rock(20, 784, 0.7) + place(palm(), 110, 860, 1.08, -3)
    )
    marks += place(palm(), 1850, 820, (-1, 1), 2) + rock(1810, 850, 1.3) + rock(130, 890, 1.25)
    return (
        marks
        + place(_crown((-76, -52, -28), 270), 30, 1090)
        + place(_crown((-80, -55, -30), 250), 1900, 1096)
    )


def log() -> str:
    """Driftwood for a figure to sit behind on the island."""
    trunk = "M26 14Q90 6 150 12T276 12Q292 40 278 70Q200 78 140 72T26 72Z"
    marks = glow(150, 74, 150, 16, "#140a08", 0.9)
    marks += shape(trunk, down("#b08658", "#6d4a30", "#2c1b11"), 2.5)
    bark = "M52 28q60-8 110 0M120 44q50 6 80-2M60 58q50-4 90 2M236 28l36-2M200 62q40 2 70-6"
    marks += line(bark + oval(218, 42, 12, 7), INK, 1.6, 0.55)
    marks += shape(oval(26, 43, 15, 29), down("#e0b67e", "#8a6240"), 2.5)
    return marks + line(oval(26, 43, 9, 19) + oval(26, 43, 4, 8), "#5a3a22", 1.3)


def ripple() -> str:
    rings = ((192, 54, 2, 0.3), (146, 40, 3, 0.5), (98, 26, 3.5, 0.7), (50, 12, 4, 0.9))
    marks = glow(200, 60, 150, 42, "#050a14", 0.8)
    for rx, ry, width, alpha in rings:
        marks += line(oval(200, 60, rx, ry), down("#5f9ba6", "#d9efe9"), width, alpha)
    return marks


def campfire() -> str:
    marks = glow(120, 140, 118, 100, "#ff9b30", 0.6) + glow(120, 212, 118, 26, "#140a08", 0.9)
    marks += rod("M56 208L168 176", "#4a2f1d", 17) + rod("M184 208L74 176", "#5f3c22", 17)
    flame = (
        "M0 0C-46 0-62-34-48-70Q-44-56-34-52C-42-86-20-100-20-124Q-8-114-8-100C8-118 10-140 2-164"
        "C36-136 38-108 32-84Q44-90 46-106C70-60 60 0 0 0Z"
    )
    layers = (
        (1, down("#c8352a", "#f0772f")),
        (0.72, down("#ff9b30", "#ffc866")),
        (0.42, down("#ffe7a6", "#fffbe8")),
    )
    for index, (scale, fire) in enumerate(layers):
        marks += place(shape(flame, fire), 118, 196, (scale * (-1) ** index, scale))
    for x, y in ((42, 208), (198, 208), (70, 217), (170, 217), (103, 221), (137, 221)):
        marks += shape(box(x - 17, y - 12, 34, 23, 11), down("#c99a6a", "#4b4556", "#262232"), 2)
    return marks + "".join(
        sparkle(x, y, 4, "#ffd98a") for x, y in ((76, 60), (162, 44), (100, 24), (184, 84))
    )
