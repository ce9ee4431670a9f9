"""Things that stand in the story's pictures. The origin is the middle of a thing's foot."""

from random import Random

from assets.makers.palette import mix
from assets.makers.paths import box, oval

from .painting import (
    INK,
    across,
    borrow,
    disc,
    down,
    glow,
    line,
    outward,
    place,
    rod,
    shape,
    sliver,
    sparkle,
)
from .vessels import BRASS, hull_back, hull_front, lantern, mast
from .weather import WIDTH

SHADE = "#0b0f1c"
_RIBS = ((-66, 42), (-34, 44), (-2, 40), (30, 34), (62, 26), (92, 16))
_FOAM = down((0, "#d9efe9", 0.7), (1, "#d9efe9", 0))


def emblem(card: str) -> str:
    """A card's own picture, 240 across."""
    return place(borrow(f"boat/cards/{card}"), -120, -226)


def cloaked(rim: str = "#ffc866", eyes: str = "") -> str:
    """Someone standing, 300 high, who could be any of the five."""
    outline = (
        "M-66 0C-52-60-62-150-48-196Q-42-214-26-222C-38-250-28-284 2-300C30-286 38-250 27-222"
        "Q44-214 50-196C62-150 56-70 78-6Q48 6 30-2Q0 8-22-2Q-44 6-66 0Z"
    )
    marks = shape(outline, down("#1a1c2e", SHADE)) + line(outline, rim, 2, 0.55)
    marks += line("M-26-222Q0-204 27-222M-14-190Q-26-90-22-4M22-186Q26-90 30-4", rim, 1.4, 0.2)
    if eyes:
        marks += shape("M1-280Q26-258 18-234Q0-216-17-234Q-24-258 1-280Z", "#020308")
        marks += shape("M-13-252L-3-247L-5-243L-12-246ZM14-252L4-247L6-243L13-246Z", eyes)
    return marks


def boat(aboard: int = 0, cargo: str = "", *, lit: bool = True) -> str:
    """The castaways' boat, 1300 long, on its waterline."""
    marks = glow(650, -150, 620, 460, "#ffb050", 0.55) if lit else ""
    marks += place(mast(), 510, -330) + hull_back() + place(cargo, 860, 215)
    for x in (420, 650, 860, 230, 1060)[:aboard]:
        marks += place(cloaked(), x, 330, 1.4)
    marks += hull_front() + (place(lantern(), 596, -284, 0.9) if lit else "")
    return place(marks, -650, -290)


def wash(half: float, colour: str) -> str:
    """Water over the foot of something afloat."""
    waves = "M-100 12Q-90 0-78-3Q-66 4-52 1T-26-4Q-12 4 2 1T30-3Q44 4 56 1T80-3Q90 2 100 12"
    water = down((0, colour, 1), (0.55, colour, 1), (1, colour, 0))
    marks = shape(waves + "Q0 34-100 12Z", water) + line(waves, _FOAM, 0.9)
    return place(marks, scale=half / 100)


def liner(hull: str, upper: str) -> str:
    """A steamer 1100 long with her lights on, bow to the right."""
    marks = line("M380-150V-470L548-172M380-450L-400-420L-520-130M-400-420V-150", hull, 4)
    for x in (-220, -50, 120):
        funnel = f"M{x} -240l-18-150h76l18 150Z"
        marks += shape(funnel, across(mix(upper, "#c8453a", 0.7), "#3a1418"), 2)
        marks += shape(f"M{x - 18} -390h76l4 32h-76Z", hull)
    decks = "M-420-120V-176H-340V-216H-280V-250H250V-216H300V-176H340V-120Z"
    marks += shape(decks, down(upper, mix(upper, hull, 0.6)), 2)
    marks += line("M-340-176H300M-280-216H250", hull, 3, 0.7)
    side = "M-540-130Q0-104 556-176Q510-60 470 170H-470Q-480-40-530-70Z"
    marks += shape(side, down(mix(hull, upper, 0.2), hull), 2)
    marks += shape("M-480 0H502Q484 80 470 170H-470Z", down("#6e2622", "#2a1216"))
    marks += line("M-536-118Q0-92 550-162", upper, 4, 0.7)
    rng = Random(4)
    for y, left, right in ((-240, -260, 230), (-204, -320, 280), (-162, -400, 320)):
        lit = [x for x in range(left, right, 30) if rng.random() < 0.72]
        marks += shape("".join(box(x, y, 14, 15, 3) for x in lit), "#ffd98a")
    return marks + "".join(
        disc(x, -74 - max(0, x) ** 2 / 7000, 6, "#ffc866") for x in range(-440, 470, 44)
    )


def beach(top: float, wet: str, dry: str, foam: str = "#e9efe0") -> str:
    rng = Random(top)
    shore = f"M0 {top - 20}C300 {top - 30} 500 {top + 30} 900 {top}S1500 {top - 40} 1920 {top + 10}"
    marks = place(line(shore, foam, 4, 0.3), 0, -24)
    marks += shape(shore + "V1080H0Z", down(wet, dry, mix(dry, SHADE, 0.7)))
    marks += line(shore, foam, 7, 0.75)
    for colour in (SHADE, foam):
        spots = ((rng.uniform(0, WIDTH), rng.uniform(top + 50, 1080)) for _ in range(34))
        marks += shape("".join(sliver(x, y, 70, 4) for x, y in spots), colour, alpha=0.12)
    return marks


def planks(top: float, wood: str) -> str:
    rng, marks, y, height = Random(top), "", top, 60.0
    while y < 1080:
        board = down(mix(wood, "#ffd99a", 0.14), wood, mix(wood, SHADE, 0.35))
        marks += shape(box(-9, y, WIDTH + 18, height), board, 3)
        grain = (sliver(rng.uniform(0, WIDTH), y + height * rng.random(), 150, 3) for _ in range(5))
        marks += shape("".join(grain), INK, alpha=0.3)
        y, height = y + height, height * 1.4
    return marks


def candle(*, burning: bool) -> str:
    """About 330 high."""
    marks = glow(0, -290, 420, 420, "#ffb050", 0.6) if burning else ""
    marks += shape(oval(0, -10, 104, 24), BRASS, 3) + rod(oval(112, -30, 24, 22), BRASS, 7)
    wax = "M-38-20V-222Q-30-240-14-230Q6-222 20-234Q36-240 38-220V-20Q0-4-38-20Z"
    tones = ("#fff0c8", "#d9c08c", "#8a6f4a") if burning else ("#c9ccd0", "#9a9ca6", "#55586a")
    marks += shape(wax, across(*tones), 3)
    marks += line("M-26-224v56M-12-222v28M24-226v84", tones[0], 10) + line(
        "M0-228q-2-14 4-24", INK, 4
    )
    if burning:
        flame = "M2-340C10-306 28-286 22-260Q14-238 0-238T-20-262C-22-290-2-304 2-340Z"
        return marks + shape(flame, down("#ff9b30", "#ffe7a6", "#fffbe8"))
    smoke = "M4-254C-30-300 50-330 14-384S-50-450 10-500S90-560 60-620"
    fading = down((0, "#d9e2e9", 0), (1, "#d9e2e9", 0.8))
    marks += line(smoke, fading, 18, 0.3) + line(smoke, fading, 5)
    return marks + glow(4, -252, 22, 22, "#ff6a30", 1)


def portrait() -> str:
    """The father in an oval frame with a mourning band, 560 high."""
    marks = shape(oval(0, -280, 226, 280), BRASS, 4) + line(oval(0, -280, 208, 262), INK, 2, 0.5)
    marks += shape(oval(0, -280, 186, 240), outward("#f1e2bd", "#d9c08c", "#8a6a44"), 4)
    profile = (
        "M-124-100Q-112-160-52-184Q-40-200-44-228C-84-252-96-300-80-346L-116-344Q-122-356-82-366"
        "L-90-470Q-20-492 52-474L48-376Q96-378 92-364L52-356Q62-338 58-322L84-284Q80-274 64-274"
        "Q82-262 78-250L62-252Q74-226 56-196Q36-204 24-212L22-190Q44-180 50-166Q104-142 116-92"
        "Q60-40 0-40T-124-100Z"
    )
    marks += shape(profile, down("#3a2a20", "#20160f"))
    marks += line("M-82-386Q-16-380 48-394M-46-190Q-10-168 30-180L44-120", "#d9c08c", 3, 0.6)
    band = "M40-566L92-546L232-372L232-296Z"
    return marks + shape(band, across("#2a2630", "#0a080c"), 2)


def ring(*, stone: bool = False) -> str:
    """Its middle is the origin."""
    marks = rod(oval(0, 0, 100), BRASS, 24, 3) + line("M-92-40Q-70-86-24-98", "#fffbe8", 5, 0.8)
    if stone:
        marks += shape("M-30-140L-16-160H16L30-140L0-106Z", down("#ffffff", "#8fd0dc"), 2.5)
    return marks + sparkle(-76, -70, 30, "#fffbe8")


def bell_tower() -> str:
    """Lashed together from driftwood, 520 high."""
    wood = across("#7a5230", "#2c1b11")
    marks = rod("M-120 0L-86-330M120 0L86-330", wood, 20) + rod("M-132-320H132", "#5a3a22", 20)
    marks += rod("M-112-316L0-410L112-316M0-410V-530M-42-488H42", "#5a3a22", 15)
    bell = "M-14-296H14Q46-288 48-230Q50-196 72-178H-72Q-50-196-48-230Q-46-288-14-296Z"
    swung = rod("M0-316V-170", "#6b4c16", 7) + disc(0, -168, 12, BRASS, 2) + shape(bell, BRASS, 3)
    marks += place(place(swung, 0, 316), 0, -316, 1, 14)
    return marks + line("M-36-172Q-10-90 170-130", "#c9ad76", 4)


def cairn() -> str:
    stones = ((0, -20, 62, 26), (-6, -58, 46, 21), (4, -88, 30, 16), (0, -110, 17, 11))
    marks = glow(0, 0, 120, 22, SHADE, 0.8)
    return marks + "".join(shape(oval(*each), down("#8d8794", "#34323f"), 2.5) for each in stones)


def biscuit_tin() -> str:
    """Open, with only crumbs in it."""
    tin = across("#5b626e", "#c9d0d4", "#8a929c", "#3f4450")
    marks = glow(0, 6, 330, 44, SHADE, 0.8) + shape(oval(60, -300, 190, 150), tin, 4)
    marks += shape(oval(60, -300, 164, 126), down("#7c2222", "#c8453a"), 2)
    anchor = "M60-366V-236M26-340H94M-2-276Q60-190 122-276" + oval(60, -380, 13)
    marks += line(anchor, "#f3d47c", 9) + shape("M-210-160V-30C-190 36 190 36 210-30V-160Z", tin, 4)
    marks += shape("M-210-120C-190-56 190-56 210-120V-66C190 0-190 0-210-66Z", "#a9362a", 2, 0.9)
    marks += shape(oval(0, -160, 210, 62), across("#23252e", "#6b727e", "#aab2b8"), 4)
    marks += shape("M-170-124Q0-190 170-124Q0-74-170-124Z", "#4a4f5a", 1.5)
    crumbs = ((-40, -124, 6), (10, -116, 4), (52, -130, 5), (250, 10, 6), (286, -2, 4))
    return marks + "".join(disc(x, y, r, "#e0b67e", 1.2) for x, y, r in crumbs)


def fish_bones() -> str:
    ribs = "".join(f"M{x + 16} {-h}Q{x - 12} 0 {x + 16} {h}" for x, h in _RIBS)
    marks = glow(0, 26, 220, 30, SHADE, 0.6) + rod("M-110 0H130" + ribs, "#efe6d0", 5, 2)
    marks += shape("M-96-44Q-160-36-184 4Q-150 42-96 42Q-80 0-96-44Z", "#efe6d0", 3)
    return marks + shape("M124 0L178-42L164 0L178 40Z", "#efe6d0", 3) + disc(-138, -8, 9, INK)


def barrel() -> str:
    """300 high."""
    side = "M-190-290Q-230-150-190-10Q0 40 190-10Q230-150 190-290Z"
    marks = shape(side, across("#2c1b11", "#8a5a30", "#b5753a", "#3a2416"), 4)
    staves = "".join(f"M{x} -280Q{x * 1.2} -140 {x} 4" for x in range(-135, 140, 54))
    marks += line(staves, INK, 2.5, 0.6)
    marks += rod("M-203-222Q0-170 203-222M-204-78Q0-22 204-78", "#4a4f5a", 18)
    return marks + shape(oval(0, -290, 190, 40), down("#6d4526", "#b98243"), 4)
