"""The three ways to die: over the side, in the hungry night, and on the sand."""

import math

from game.boat.rules import events as ev
from game.engine.seats import Seat
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.timing import STRIKE
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import around
from scenes.stage.motion import ease_out, smooth

RIPPLE, WISP, DUST = (440, 132), 150, 130
_FALLS = {"dawn1_lost": 190, "attack": 70}


def victims(playing: Playing) -> tuple[Seat, ...]:
    event = playing.event
    if isinstance(event, ev.Attacked) and event.died:
        return (event.target,)
    return event.dead if isinstance(event, ev.Dawned) else ()


def fading(playing: Playing) -> float:
    """How far the victims have turned to silhouettes."""
    return 0 if playing.part.scene == "tally" else playing.between(STRIKE, 0.84)


def fall(playing: Playing) -> float:
    """How far they have dropped out of their seats."""
    return _FALLS.get(playing.part.scene, 0) * playing.between(STRIKE, STRIKE + 0.24) ** 2


def draw_deaths(ui: Canvas, positions: Positions, playing: Playing) -> None:
    draw = {"dawn1_lost": _draw_ripples, "dawn2_lost": _draw_wisp, "attack": _draw_dust}
    if playing.part.scene in draw:
        for seat in victims(playing):
            draw[playing.part.scene](ui, positions, playing, seat)


def _draw_ripples(ui: Canvas, positions: Positions, playing: Playing, seat: Seat) -> None:
    box = around((positions.figure(seat).centerx, positions.water + 4), *RIPPLE)
    for start in (STRIKE + 0.14, STRIKE + 0.28):
        spread = playing.between(start, start + 0.33)
        ui.art("boat/scenery/ripple", box, zoom=round(0.3 + spread, 1), alpha=_swell(spread))


def _draw_wisp(ui: Canvas, positions: Positions, playing: Playing, seat: Seat) -> None:
    """A small light leaves the figure, and goes out in the sky."""
    for index, size in enumerate((9, 5, 4, 3)):
        risen = playing.between(STRIKE + 0.04 * index, 0.86 + 0.04 * index)
        spot = positions.head(seat, 26 * math.sin(7 * risen), 80 - 230 * smooth(risen))
        if index == 0:
            ui.art("boat/scenery/glow", around(spot, WISP), alpha=min(1, 2 * _swell(risen)))
        ui.disc(spot, size, theme.WHITE, alpha=min(1, 2 * _swell(risen)))


def _draw_dust(ui: Canvas, positions: Positions, playing: Playing, seat: Seat) -> None:
    spread, foot = playing.between(STRIKE + 0.18, STRIKE + 0.56), positions.figure(seat).midbottom
    for side in (-1, 1):
        box = around((foot[0] + side * (70 + 70 * ease_out(spread)), foot[1] - 30 * spread), DUST)
        ui.art("seas/effects/smoke", box, tint=theme.PARCHMENT_SHADE, alpha=0.7 * _swell(spread))


def _swell(share: float) -> float:
    return math.sin(math.pi * share) if share < 1 else 0
