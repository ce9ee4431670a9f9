"""A hidden person for each emblem, 240 by 300, in whatever they snatched from the wreck.

Nothing in a costume hints at a card. Each face is the same hollow, with eyes drawn apart.
"""

from assets.makers.palette import BLUE, GOLD, GREEN, ORANGE, RED, VIOLET, mix
from assets.makers.paths import box, oval, polar

from .painting import INK, Gradient, disc, down, glow, line, mirrored, place, rod, shape, slant

EYES_SIZE = (64, 40)
_FACE = "M120 72C146 74 157 100 153 124Q147 152 120 162Q93 152 87 124C83 100 94 74 120 72Z"
_SHOULDERS = (
    "M16 300C14 250 24 204 50 182Q66 170 72 156H168Q176 170 192 182C218 204 226 250 224 300Z"
)
_LIGHT = "#ffe7b8"


def _cloth(colour: str) -> Gradient:
    return slant(mix(colour, "#ffd98a", 0.28), colour, mix(colour, "#141024", 0.62))


def _body(colour: str, outline: str = _SHOULDERS) -> str:
    folds = "M58 194Q42 240 48 298H58Q48 240 58 194ZM180 198Q196 246 188 298H180Q190 246 180 198Z"
    marks = shape(outline, _cloth(colour), 2.8) + shape(folds, "#1c1026", alpha=0.4)
    marks += shape("M26 250Q32 208 54 188Q38 214 26 250Z", "#fff3d6", alpha=0.4)
    return marks + line("M186 184Q210 206 216 254", "#a9dbe6", 1.8, 0.6)


def _face(rim: str = "") -> str:
    marks = line(_FACE, INK, 19) + line(_FACE, _cloth(rim), 15) if rim else ""
    warm = down((0, "#1c2238", 0), (0.6, "#3a3a52", 0.4), (1, "#8a6a5c", 0.8))
    chin = "M91 116H149Q146 150 120 160Q94 150 91 116Z"
    return marks + shape(_FACE, "#0c0d16", 1.5) + shape(chin, warm)


def _muffler() -> str:
    """A peaked hood, and a long striped scarf."""
    hood = "M72 164C54 120 66 72 92 48Q112 32 120 14Q132 34 150 50C176 74 186 120 168 164Z"
    marks = _body("#6f5648") + shape(hood, _cloth("#7d6050"), 2.8) + _face("#9a7c64")
    marks += line("M120 20V60", INK, 1.5, 0.5)
    tail = "M84 178L114 186Q104 224 112 262L78 258Q74 212 84 178Z"
    marks += shape(tail, _cloth(RED), 2.2) + line(
        "M81 208l26 4M80 226l26 4M81 244l27 4", "#f1e2bd", 6
    )
    marks += line("M82 260l-1 9M90 261v9M99 262v9M108 263l1 8", RED, 3.5)
    wrap = "M70 146Q120 170 170 146Q184 162 176 178Q120 214 64 178Q56 162 70 146Z"
    marks += shape(wrap, _cloth(RED), 2.4)
    marks += line("M84 156l-5 27M108 161l-2 31M134 161l2 31M157 155l5 27", "#f1e2bd", 6)
    return marks + line("M66 164Q120 196 176 162", "#1c1026", 2.5, 0.5)


def _oilskins() -> str:
    """A sou'wester, and a coat buttoned to the eyes."""
    coat = mix(BLUE, "#24303e", 0.35)
    marks = _body(coat) + shape("M70 96H170L184 166H56Z", _cloth("#22384e"), 2.6) + _face()
    marks += mirrored(shape("M120 168L68 132L58 172L102 202Z", _cloth(BLUE), 2.4), 120)
    marks += line("M120 170V300", INK, 2.2)
    marks += "".join(rod(f"M108 {y}h24", "#d9c08c", 5, 1.5) for y in (210, 238, 266))
    marks += shape("M76 78C76 24 164 24 164 78Z", _cloth(BLUE), 2.6)
    marks += line("M120 38V72M98 44Q90 58 92 74M142 44Q150 58 148 74", INK, 1.3, 0.5)
    brim = "M36 112Q56 68 120 66T204 112Q190 116 168 102Q120 78 72 102Q50 116 36 112Z"
    marks += shape(brim, _cloth(BLUE), 2.6) + line("M54 98Q120 54 186 98", "#d9efe9", 1.4, 0.5)
    return marks + line("M86 58Q94 44 108 42", "#ffffff", 3, 0.5)


def _blanket() -> str:
    """A checked blanket over the head, held shut with a rope."""
    drape = (
        "M12 300C12 230 36 196 54 150C58 90 70 48 120 46S182 90 186 150C204 196 228 230 228 300Z"
    )
    marks = _body(mix(GREEN, "#2a3428", 0.3), drape)
    checks = (
        "M96 54Q66 130 56 298M144 54Q174 130 184 298M100 170L92 298M140 170L148 298"
        "M72 84Q120 52 168 84M60 134L84 126M180 134L156 126M42 190Q120 222 198 190"
        "M24 240Q120 270 216 240"
    )
    marks += line(checks, "#12301e", 9, 0.5) + line(checks, "#e8d890", 1.8, 0.7) + _face(GREEN)
    marks += line("M120 170Q112 240 124 299", INK, 2.4) + rod(
        "M56 158Q120 200 184 158", "#c9ad76", 6
    )
    marks += rod("M120 182L104 224M120 182L138 216", "#c9ad76", 5)
    return marks + disc(120, 180, 9, "#c9ad76", 2)


def _parka() -> str:
    """A round hood with a fur ruff, and a cork life jacket."""
    marks = _body("#8a6a30") + shape(oval(120, 108, 68, 72), _cloth(GOLD), 2.8)
    marks += mirrored(shape("M50 186L84 166L116 196V300H44Z", _cloth(GOLD), 2.4), 120)
    corks = "".join(box(x, y, 24, 40, 5) for x in (56, 86, 130, 160) for y in (202, 250))
    marks += shape(corks, _cloth("#f0d078"), 1.6) + rod("M108 222h24M108 268h24", "#f1e2bd", 4, 1.4)
    tufts = [polar(56 if n % 2 else 66, n * 9) for n in range(41)]
    ruff = "M0-58" + "".join(
        f"Q{a:.0f} {b:.0f} {x:.0f} {y:.0f}"
        for (a, b), (x, y) in zip(tufts[::2], tufts[1::2], strict=False)
    )
    marks += place(shape(ruff + "Z", _cloth("#efe6d0"), 2.2), 120, 117, (0.92, 1.08))
    strands = (polar(r, n * 24 + 6) for n in range(15) for r in (46, 54))
    hair = "".join(f"{'L' if n % 2 else 'M'}{x:.0f} {y:.0f}" for n, (x, y) in enumerate(strands))
    return marks + place(line(hair, "#7a6a58", 1.5, 0.7), 120, 117, (0.92, 1.08)) + _face()


def _cape() -> str:
    """An evening cape whose long hood ends in a tassel."""
    dark = mix(VIOLET, "#241830", 0.45)
    hood = (
        "M72 164C56 120 64 70 92 46C120 22 170 14 194 44Q206 62 204 90Q190 66 168 66"
        "C180 96 180 130 168 164Z"
    )
    marks = _body(dark) + shape(hood, _cloth(VIOLET), 2.8) + line("M140 46Q158 50 168 66", INK, 1.8)
    marks += shape("M204 92L195 122H213Z", _cloth(GOLD), 1.8) + disc(204, 92, 6, GOLD, 1.8)
    hem = "Q48 238 66 222Q84 246 102 226Q120 248 138 226Q156 246 174 222Q192 238 210 214"
    mantle = f"M72 154Q38 180 30 214{hem}Q202 180 168 154Z"
    marks += shape(mantle, _cloth(VIOLET), 2.4) + place(line(f"M34 214{hem}", GOLD, 2.2), -1, -7)
    marks += _face(dark) + line("M98 182Q120 204 142 182", "#f3d47c", 3)
    return marks + mirrored(disc(96, 180, 7, _cloth("#f3d47c"), 1.8), 120)


def _woollens() -> str:
    """A knitted helmet with a bobble, and a lifebuoy worn as a collar."""
    marks = _body(mix(ORANGE, "#3a2418", 0.35)) + disc(120, 34, 17, _cloth("#f1e2bd"), 2.4)
    marks += shape("M74 166C60 110 66 46 120 46S180 110 166 166Z", _cloth(ORANGE), 2.8)
    knit = "M80 78l10-12l10 6l10-12l10 6l10-6l10 12l10-6l10 12"
    marks += line(knit, "#f1e2bd", 4) + _face(mix(ORANGE, "#3a2418", 0.2))
    marks += rod("M58 170C50 222 190 222 182 170", _cloth("#efe6d0"), 26, 2.4)
    return marks + mirrored(shape("M76 184L96 193L90 219L60 207Z", _cloth(ORANGE), 2), 120)


FACELESS = {1: _muffler, 2: _oilskins, 3: _blanket, 4: _parka, 5: _cape, 6: _woollens}

_LEFT_EYES = {
    "calm": shape(oval(18, 20, 5, 7), _LIGHT),
    "wide": shape(oval(17, 19, 9, 11), "#fffbe8") + disc(18, 19, 3, "#0c0d16"),
    "narrow": shape("M8 14L27 21Q24 27 17 26T8 14Z", _LIGHT),
    "sad": shape("M9 23L24 14Q27 27 18 28Q12 28 9 23Z", _LIGHT),
    "glad": line("M10 23Q18 10 26 23", _LIGHT, 4),
    "shut": line("M10 21Q18 28 26 21", _LIGHT, 2.6, 0.75),
}
MOODS = tuple(_LEFT_EYES)


def eyes(mood: str) -> str:
    return mirrored(glow(18, 20, 17, 17, "#ffd98a", 0.4) + _LEFT_EYES[mood], EYES_SIZE[0] / 2)


def with_eyes(emblem: int) -> str:
    """For where a figure keeps still, as on a phone."""
    return FACELESS[emblem]() + place(eyes("calm"), 88, 96)


def startle_marks() -> str:
    """Three strokes beside the head of someone startled, 60 by 60."""
    return rod("M12 30L16 8M26 38L44 16M34 52L54 46", "#fff0b8", 5, 2)
