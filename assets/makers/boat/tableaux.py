"""The story's full-screen pictures. A caption covers the lowest quarter of each."""

from collections.abc import Callable
from random import Random

from assets.makers.palette import mix
from assets.makers.paths import box, oval

from . import props
from .painting import across, disc, down, glow, line, place, rod, shape, sparkle
from .props import SHADE, beach, boat, cloaked, emblem, planks, wash
from .scenery import ISLE, campfire, palm, rock, sunrays
from .vessels import lantern
from .weather import HEIGHT, WIDTH, Water, cloud, gull, moon, sea, sky, stars, streaks

HORIZON = 540
_NIGHT = ("#070c1a", "#0d1830", "#162e4c", "#2f5d72")
_MORNING = ("#3f6fa0", "#7fb0c8", "#f6d9b0", "#ffe7a6")
_SUNSET = ("#232c55", "#6b4f78", "#d9806c", "#ffd08a")
_GREY = ("#232a3a", "#434c60", "#767c8c", "#b4aeb0")


def _seascape(
    colours: tuple[str, ...], deep: str, light_x: float, above: str = "", end: float = 1
) -> str:
    """A sky with clouds and whatever is `above` in it, and a sea that takes its colours."""
    rng, low = Random(colours[0] + deep), colours[-1]
    marks = sky(HORIZON, *colours) + (stars(rng, 170, 440) if colours == _NIGHT else "") + above
    marks += streaks(rng, 10, 340, HORIZON - 30, low, 0.3)
    for x, y, width in ((210, 250, 620), (1760, 300, 540)):
        marks += cloud(rng, x, y, width, width / 6, mix(low, "#ffffff", 0.25), colours[1])
    light = mix(low, "#fffbe8", 0.7)
    water = Water(
        mix(low, deep, 0.25), mix(low, deep, 0.7), deep, mix(deep, SHADE, 0.6), low, light, light_x
    )
    return marks + sea(rng, HORIZON, water, end=end)


def _sun(x: float, y: float, radius: float, colour: str = "#ffe7a6") -> str:
    marks = glow(x, y, 760, 480, colour, 0.9) + sunrays(x, y, 700)
    return marks + disc(x, y, radius, down("#fffbe8", colour))


def _afloat(marks: str, x: float, y: float, scale: float, water: str) -> str:
    return place(marks + wash(600, water), x, y, scale)


def _palm() -> str:
    return place(palm(), 90, 880, 1.05, -3) + rock(104, 906, 1.2)


def _palms() -> str:
    return _palm() + place(_palm(), 1950, 60, (-0.92, 0.92))


def _gulls(x: float, y: float, colour: str) -> str:
    flock = ((0, 0, 1.7), (130, -70, 1.2), (-110, 64, 0.9), (230, 30, 0.8))
    return "".join(gull(x + dx, y + dy, scale, colour) for dx, dy, scale in flock)


def wreck() -> str:
    rng = Random(2)
    water = Water("#35566a", "#16304a", "#0c1c30", "#060c18", "#6fa5b0", "#ffc866", 1080)
    marks = sky(HORIZON, "#05080f", "#121c30", "#26384e", "#4f6c7c")
    marks += glow(420, 260, 560, 420, "#bcd8f0", 0.6)
    bolt = "M470 40L420 190L462 200L384 350L420 356L356 540M420 190L340 250L322 320"
    marks += line(bolt, "#bcd8f0", 16, 0.25) + line(bolt, "#ffffff", 4)
    for x, y, width in ((300, 130, 900), (1150, 110, 1000), (1780, 260, 800), (60, 470, 600)):
        marks += cloud(rng, x, y, width, 150, "#7f98ac", "#101a2c")
    marks += sea(rng, HORIZON, water, end=0.42) + glow(1150, 480, 640, 380, "#ff9b30", 0.4)
    marks += place(props.liner("#0b1220", "#9aa6b0"), 1170, 590, 0.95, -19)
    marks += shape(
        "M0 650Q300 600 560 632T1100 626T1560 640T1920 620V1080H0Z", down("#16304a", "#060c18")
    )
    marks += line("M560 632Q820 662 1100 626T1560 640", "#d9efe9", 6, 0.5)
    marks += sea(rng, HORIZON, water, start=0.48)
    return marks + _afloat(place(boat(5), turn=5), 400, 745, 0.3, "#0e2238")


def father() -> str:
    marks = shape(box(0, 0, WIDTH, HEIGHT), down("#0d0a10", "#2c1b18", "#1a1210"))
    marks += line("".join(f"M{x} 0V700" for x in range(90, WIDTH, 174)), "#05040a", 4, 0.5)
    marks += glow(900, 420, 1000, 620, "#d9803c", 0.7)
    marks += place(cloaked("#7a3c22", "#ff9b50"), 1470, 1140, 3.4)
    marks += planks(690, "#4a2f1d") + glow(900, 750, 380, 44, "#05040a", 0.9)
    marks += place(props.portrait(), 900, 744, 1.1, -3)
    return marks + place(props.candle(burning=True), 470, 760, 1.05)


def hunger() -> str:
    glare = glow(1380, 190, 700, 520, "#fffbe8", 1) + disc(1380, 190, 84, "#ffffff")
    marks = _seascape(("#a8865a", "#d0a868", "#ecd090", "#f8ecc0"), "#5f7f78", 1380, glare, 0.6)
    fin = shape("M-44 0Q-20-56 30-74Q14-36 34 0Z", down("#4b5560", "#23282f"), 2)
    fin += wash(70, "#7f9686")
    marks += place(fin, 330, 604, 0.9) + place(fin, 1640, 590, (-0.6, 0.6))
    marks += _gulls(1150, 170, "#5a4630") + planks(640, "#8a6238")
    marks += rod("M-20 640H1940", "#b98243", 26, 3)
    marks += place(props.biscuit_tin(), 860, 760, 1.1)
    cup = shape("M-60-44L70-56V56L-60 44Z", down("#c9d0d4", "#5b626e"), 3)
    cup = rod(oval(0, -62, 30, 26), "#8a929c", 8) + cup + shape(oval(70, 0, 22, 56), "#23252e", 3)
    marks += glow(430, 780, 140, 22, SHADE, 0.7) + place(cup, 420, 724, 1, 8)
    return marks + place(props.fish_bones(), 1440, 740, 1.05, -6)


def showdown() -> str:
    colours = ("#0b0818", "#2a1230", "#6e1f2c", "#c8502f")
    marks = _seascape(colours, "#151a30", 960, _sun(960, 520, 270, "#ff7a30"), 0.5)
    marks += beach(620, "#3a2630", "#5a3628", "#d98a6a") + _palms()
    marks += glow(960, 940, 360, 60, SHADE, 0.9) + place(props.barrel(), 960, 940, 1.15)
    marks += place(emblem("pistol"), 870, 640, 1.25) + place(emblem("poison"), 1090, 616, 1)
    for x, scale in ((440, 2.2), (1490, -2.3)):
        marks += place(cloaked("#ff9b30", "#ffe7b8"), x, 900, (scale, abs(scale)))
    return marks


def avenger() -> str:
    colours = ("#1c1028", "#5a1c34", "#b83a30", "#ffa050")
    marks = _seascape(colours, "#241430", 960, _sun(960, 440, 250, "#ff9b50"))
    marks += place(rock(0, 0, 1), 960, 800, (3.4, 1.9))
    arm = line("M36-196L92-226L104-270", "#14162a", 24) + glow(104, -226, 110, 110, "#ffe7a6", 0.9)
    figure = cloaked("#ffd08a", "#ffe7b8") + arm + place(lantern(), 92, -276, 0.42)
    marks += place(figure, 930, 670, 1.7)
    marks += place(emblem("killer"), 1440, 790, 1.05, 24) + place(wash(150, "#3a1c34"), 1470, 752)
    return marks + _gulls(420, 330, "#2a1024")


def church_missionary() -> str:
    marks = _seascape(_MORNING, "#2a6a84", 1010, _sun(1010, 330, 120))
    hill = "M0 800C300 780 520 680 900 680S1500 760 1920 820V1080H0Z"
    marks += shape(hill, down("#86a850", "#3f6a40", "#14262a")) + line(hill[:-8], "#e8e090", 4, 0.7)
    rng = Random(3)
    for _ in range(60):
        x, y = rng.uniform(300, 1620), rng.uniform(770, 1000)
        marks += line(f"M{x - 8:.0f} {y:.0f}l8 20l2-28l3 28l9-18", "#2a4a30", 2.5, 0.6)
    marks += rock(560, 760, 1) + rock(1400, 770, 0.7) + _palms()
    marks += place(props.bell_tower(), 900, 706, 1.15) + place(cloaked("#ffe7a6"), 1140, 712)
    peals = "M700 330Q650 420 700 510M650 300Q580 420 650 540"
    return marks + line(peals, "#fffbe8", 6, 0.7) + _gulls(1360, 250, "#fffbe8")


def church_bible() -> str:
    marks = _seascape(_NIGHT, "#0e2238", 960, end=0.5) + beach(640, "#3a3a4e", "#4a4048") + _palms()
    marks += glow(960, 520, 720, 520, "#ffd98a", 0.8) + sunrays(960, 620, 640) + rock(960, 830, 2.6)
    page = "M0 0Q-110-60-250-20L-216-190Q-100-226 0-160Z"
    half = shape("M0 20Q-120-30-272 0L-236-176L0-140Z", "#7c2222", 3)
    half += shape(page, across("#fffbe8", "#f1e2bd", "#c9a86c"), 3)
    text = "".join(f"M{-200 - 5 * n} {-168 + 24 * n}q90-26 {170 + 5 * n} 16" for n in range(6))
    half += line(text, "#7a5530", 4, 0.55)
    ribbon = shape("M-8 0V70L4 58L16 70V0Z", "#3a7fc4", 2)
    marks += place(half + place(half, scale=(-1, 1)) + ribbon, 960, 670, 1.15)
    return marks + place(emblem("disciple"), 960, 420, 1.4)


def couple_pregnant() -> str:
    colours = ("#6f86b8", "#c8a8c4", "#ffc8b0", "#ffe7b8")
    marks = _seascape(colours, "#3f8a98", 960, _sun(960, 600, 50), 0.55)
    marks += beach(640, "#c8a084", "#e0b67e") + _palms() + _gulls(1330, 250, "#fffbe8")
    return marks + glow(960, 780, 300, 40, SHADE, 0.5) + place(emblem("pregnant"), 960, 790, 2.3)


def couple_fortune() -> str:
    marks = _seascape(_SUNSET, "#24406a", 1380, _sun(1380, 500, 110))
    marks += _afloat(boat(1, place(emblem("fortune"), scale=1.9)), 900, 750, 0.85, "#33456e")
    return marks + _gulls(380, 380, "#4a3558")


def couple_loyal() -> str:
    colours = ("#2c2a5c", "#8a5486", "#f08a88", "#ffd8a8")
    marks = _seascape(colours, "#34406e", 960, _sun(960, 520, 90), 0.55)
    marks += place(props.ring(), 860, 270, 1.4) + place(props.ring(stone=True), 1060, 280, 1.25, 14)
    marks += beach(660, "#8a6a6e", "#8a6450") + _palms()
    return marks + glow(960, 790, 150, 20, SHADE, 0.7) + place(cloaked("#ffd8a8"), 960, 790)


def church_fell() -> str:
    marks = _seascape(_GREY, "#232c40", 1400, end=0.55) + _afloat(
        boat(2), 1420, 590, 0.2, "#565c70"
    )
    marks += beach(660, "#55525e", "#625a5a", "#c9ccd0")
    cross = rod("M0 0V-400M-110-290H110", across("#6a5646", "#2c241f"), 30, 3)
    cross += rod("M-18-308L18-272M18-308L-18-272", "#a8987a", 5, 1.5)
    marks += glow(560, 780, 160, 24, SHADE, 0.8) + place(cross, 560, 776, 1.1, -16)
    return marks + rock(960, 850, 1.9) + place(props.candle(burning=False), 960, 724, 1.1)


def couple_fell() -> str:
    rng = Random(6)
    marks = shape(box(0, 0, WIDTH, HEIGHT), down("#4f9aa4", "#1f5a74", "#12304c", "#070f1e"))
    marks += glow(960, 0, 1000, 420, "#d9efe9", 0.7) + place(
        sunrays(0, 0, 1000), 960, -120, (1, -1)
    )
    marks += shape("M1130 0Q1200 96 1420 100T1740 0Z", "#0c2034", alpha=0.85)
    marks += line("M1260 30L1130 170M1600 30L1700 180", "#0c2034", 12, 0.85)
    for _ in range(26):
        bubble = oval(rng.gauss(950, 110), rng.uniform(60, 480), rng.uniform(3, 12))
        marks += line(bubble, "#d9efe9", 2, 0.5)
    for x in (*range(40, 480, 62), *range(1480, WIDTH, 62)):
        weed = f"M{x} 1080q-50-130 0-260t0 {-rng.uniform(80, 300):.0f}"
        marks += line(weed, rng.choice(("#0c2a30", "#0a1c28")), rng.uniform(14, 30))
    marks += glow(960, 520, 420, 340, "#ffe7a6", 0.25)
    marks += place(props.ring(), 790, 440, (1.2, 1.05), -20)
    return marks + place(props.ring(stone=True), 1130, 610, (0.85, 1.1), 32)


def wolf() -> str:
    howling = (
        "M-150 250C-160 150-130 70-96 20L-150-40L-84-34L-112-104L-40-62Q-10-92 30-110L96-190"
        "L122-176L112-150L74-84L136-128L142-108Q100-40 70-10L92 10L70 24L104 70L80 74"
        "Q130 160 120 250Z"
    )
    above = moon(960, 320, 250) + place(shape(howling, down("#16233a", "#24445c")), 960, 310, 0.95)
    marks = _seascape(_NIGHT, "#0e2238", 960, above)
    marks += place(shape(ISLE, "#0c182b"), 260, HORIZON + 4, 1.1)
    return marks + _afloat(boat(1), 1330, 760, 0.45, "#10263e")


def last_alive() -> str:
    colours = ("#2c3654", "#5f6c88", "#b8a8a8", "#f0d8b8")
    marks = _seascape(colours, "#35566e", 1240, glow(1240, HORIZON, 700, 300, "#ffe7a6", 0.8), 0.5)
    marks += beach(620, "#8a7a72", "#a88a68") + _palm()
    marks += _afloat(boat(lit=False), 1330, 606, 0.34, "#6f7f8a")
    for n in range(13):
        near = (1 - n / 13) ** 1.6
        x, y = 1090 - 430 * near + (-1) ** n * (6 + 26 * near), 660 + 190 * near
        foot = shape(oval(0, 0, 26, 10) + oval(-38, 5, 11, 7), "#3a2c28", alpha=0.6)
        marks += place(foot, x, y, 0.3 + 0.8 * near, -22)
    for x, y, scale in ((300, 730, 1.1), (450, 700, 0.9), (570, 682, 0.75), (670, 668, 0.62)):
        marks += place(props.cairn(), x, y, scale)
    return marks + place(cloaked("#f0d8b8"), 1110, 660, 0.72) + _gulls(760, 300, "#3a4058")


def wolf_outlasted() -> str:
    points = (
        (0, 170), (-46, 120), (-130, 40), (-112, -40), (-120, -170), (-40, -84),
        (40, -84), (120, -170), (112, -40), (130, 40), (46, 120),
    )  # fmt: skip
    outline = "M" + "L".join(f"{x} {y}" for x, y in points) + "ZM-46 120L-24 20M46 120L24 20"
    sign = line(outline, "#a9dbe6", 2, 0.5) + "".join(sparkle(*p, 14, "#fff3d0") for p in points)
    sign += glow(0, 0, 200, 120, "#ffc866", 0.3) + shape(
        "M-80-16L-30 8L-62 12ZM80-16L30 8L62 12Z", "#ffc866"
    )
    marks = _seascape(_NIGHT, "#0e2238", 1330, place(sign, 960, 270, 1.15), 0.55)
    marks += (
        _afloat(boat(1), 1330, 600, 0.22, "#1d425c") + beach(660, "#2c3044", "#3a3440") + _palms()
    )
    marks += place(campfire(), 730, 640, 0.6)
    blanket = "M-150 0Q-160-50-110-56Q-80-60-66-44Q0-92 70-50Q130-40 160 0Z"
    sleeper = shape(blanket, down("#5a4a48", "#1a1c2e"), 2.5) + line(
        "M-66-44Q-60-20-70 0", SHADE, 2
    )
    return marks + place(sleeper, 540, 780) + place(sleeper, 1060, 790, (-1, 1))


def survivors() -> str:
    ship = place(props.liner("#23344c", "#fffaf0"), 1330, HORIZON - 6, (-0.56, 0.56))
    marks = _seascape(_MORNING, "#1f6a86", 1100, _sun(1100, 200, 70) + ship, 0.55)
    marks += beach(640, "#b89a7a", "#d9b07a") + _palm()
    for n in range(9):
        marks += glow(500 + n * n * 4, 560 - n * 62, 70 + n * 16, 60 + n * 8, "#e9e4dc", 0.7)
    marks += place(campfire(), 350, 490, 1.3)
    waving = line("M36-196L80-250L86-300", "#14162a", 22) + cloaked("#ffe7a6")
    return marks + place(waving, 760, 780, 0.95) + place(cloaked("#ffe7a6"), 900, 770, 0.85)


TABLEAUX: tuple[Callable[[], str], ...] = (
    *(wreck, father, hunger, showdown, avenger, church_missionary, church_bible, couple_pregnant),
    *(couple_fortune, couple_loyal, church_fell, couple_fell, wolf, last_alive, wolf_outlasted),
    survivors,
)
