"""The moments that take the whole screen: the opening, the hunger, the showdown, each ending."""

import math
from dataclasses import dataclass
from functools import partial

from game.boat.rules import events as ev
from game.engine.seats import Seat
from scenes.boat.animation.captions import subtitle_box
from scenes.boat.animation.playing import Playing
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.layout import Box, around
from scenes.stage.motion import ease_out

_MOTES = 18
_WINNER = (216, 270)


@dataclass(frozen=True, slots=True)
class Tableau:
    art: str
    motes: theme.Colour = theme.LANTERN
    drift: tuple[float, float] = (30, -150)  # how far the motes travel while it lasts


_HUNGER = Tableau("hunger", theme.PARCHMENT, (120, -20))
TABLEAUX = {
    "wreck": Tableau("wreck", theme.FOAM, (-900, 1500)),
    "father": Tableau("father", theme.BRASS_DARK, (20, -60)),
    "talk2_one": _HUNGER,
    "talk2_two": _HUNGER,
    "showdown": Tableau("showdown", theme.DAWN, (60, -320)),
    "avenger": Tableau("avenger", theme.DAWN, (140, -300)),
    "church_missionary": Tableau("church_missionary", theme.WHITE),
    "church_bible": Tableau("church_bible"),
    "couple_pregnant": Tableau("couple_pregnant", theme.WHITE, (120, 60)),
    "couple_fortune": Tableau("couple_fortune", theme.BRASS_LIGHT),
    "couple_loyal": Tableau("couple_loyal", theme.DAWN, (120, 60)),
    "church_fell": Tableau("church_fell", theme.MIST, (200, 160)),
    "couple_fell": Tableau("couple_fell", theme.FOAM, (0, -420)),
    "wolf": Tableau("wolf", theme.MIST, (100, -20)),
    "last_alive": Tableau("last_alive", theme.PARCHMENT, (320, -20)),
    "wolf_outlasted": Tableau("wolf_outlasted", theme.MIST, (100, -20)),
    "survivors": Tableau("survivors", drift=(160, -240)),
}


def draw_picture(tableau: Tableau, ui: Canvas) -> None:
    ui.backdrop(("boat.tableau", tableau.art), partial(_paint, tableau))


def _paint(tableau: Tableau, ui: Canvas) -> None:
    ui.art(f"boat/tableaux/{tableau.art}", ui.rect, fit="cover")
    shade = Box(-200, subtitle_box(ui).y + 20, ui.rect.w + 400, 500)
    ui.glow(shade, theme.NIGHT, blur=110, radius=0, alpha=0.8)


def draw_tableau(ui: Canvas, tableau: Tableau, playing: Playing) -> None:
    """It comes up out of the dark, which also hides the moment that it may take to paint."""
    if not ui.when_ready(("boat.tableau", tableau.art), partial(draw_picture, tableau)):
        ui.fill(theme.NIGHT)
        return
    _draw_motes(ui, tableau, playing.time)
    ui.fill(theme.NIGHT, 1 - playing.between(0.02, 0.14))
    if isinstance(playing.event, ev.GameEnded):
        for place, seat in enumerate(playing.event.winners):
            _draw_winner(ui, playing, place, seat)


def _draw_motes(ui: Canvas, tableau: Tableau, time: float) -> None:
    alpha = 0.7 * min(1, 6 * (1 - time))
    for index in range(_MOTES):
        # Two unrelated strides scatter them evenly, the same way every time.
        across, down, pace = index * 0.618 % 1, index * 0.377 % 1, 0.6 + index % 4 * 0.2
        x = (across * ui.rect.w + tableau.drift[0] * pace * time) % ui.rect.w
        y = (down * ui.rect.h + tableau.drift[1] * pace * time) % ui.rect.h
        flicker = 0.65 + 0.35 * math.sin(9 * time + index)
        ui.disc((x, y), 2 + index % 3, tableau.motes, alpha=alpha * flicker)


def _draw_winner(ui: Canvas, playing: Playing, place: int, seat: Seat) -> None:
    """With the hood off at last, to one side of the caption."""
    held = (ev.CardsDealt, ev.IdentityChanged)
    identity = [e.identity for e in playing.beat.story if isinstance(e, held) and e.seat == seat][
        -1
    ]
    risen = ease_out(playing.between(0.2 + 0.08 * place, 0.36 + 0.08 * place))
    aside = (subtitle_box(ui).w / 2 + 110 + place // 2 * 170) * (1 if place % 2 else -1)
    box = around((ui.rect.centerx + aside, 0), *_WINNER)
    box.bottom = ui.rect.bottom + 4 + 60 * (1 - risen)
    ui.art(f"boat/figures/{identity}", box, alpha=risen)
    ui.art(seat_emblem(seat), around((box.centerx + 62, box.bottom - 86), 60), alpha=risen)
