"""The game's awards, each a medal with its holder's emblem, a title and a sentence."""

from collections.abc import Sequence

from game.seas.words.awards import Award, tell_award
from game.seas.words.narrator import Narrator
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.layout import Box, around, cut_left, inset, rows, stacked

EMBLEMS = {
    "ransom": "seas/effects/chain",
    "betrayal": "seas/effects/dagger",
    "lucky_dock": "common/die6",
    "unlucky_dock": "common/die1",
    "spoiler": "seas/effects/flash",
    "comeback": "seas/effects/crown",
    "underdog": "common/icons/cannon",
    "terror": "common/icons/skull",
    "trader": "common/coins",
    "sale": "seas/effects/gavel",
    "shipwright": "common/icons/split",
    "collector": "common/icons/anchor",
}
_MEDAL = 120


def draw_awards(ui: Canvas, box: Box, awards: Sequence[Award], say: Narrator, shown: float) -> None:
    """They come in one by one as `shown` goes from 0 to 1."""
    awards = awards[: 4 if ui.text_scale < 1.5 else 3]
    places = stacked(box, len(awards), 160, 4)
    drop = (box.bottom - places[-1].bottom) / 2
    for number, (award, place) in enumerate(zip(awards, places, strict=True)):
        alpha = round(min(1.0, shown * len(awards) - number), 1)
        medal, words = cut_left(place.move(0, drop), _MEDAL + 16, 16)
        _medal(ui, around(medal.center, _MEDAL), award, alpha)
        title, sentence = tell_award(award, say)
        top, below = rows(inset(words, 0, 2), (2, 3), 8)
        ui.text(
            title,
            top,
            theme.LARGE,
            theme.WAX,
            align="left",
            valign="bottom",
            bold=True,
            alpha=alpha,
        )
        ui.text(
            sentence,
            below,
            colour=theme.INK,
            align="left",
            valign="top",
            ellipsis=True,
            alpha=alpha,
        )
        ui.to_read += [title, sentence]


def _medal(ui: Canvas, box: Box, award: Award, alpha: float) -> None:
    ui.art("seas/effects/medal", box, alpha=alpha)
    ui.art(EMBLEMS[award.id], around((box.centerx, box.centery - 7), 56), alpha=alpha)
    ui.art(seat_emblem(award.seat), around((box.right - 14, box.bottom - 36), 42), alpha=alpha)
