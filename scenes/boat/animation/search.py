"""The avenger's search, seat by seat. It is shown only when it has ended the game."""

from collections.abc import Mapping

from game.boat.rules import events as ev
from game.engine.seats import Seat
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.timing import STRIKE
from scenes.boat.board.faces import BACK
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import around, between
from scenes.stage.motion import smooth
from scenes.widgets.card import Face, draw_card

FATE_CARD, BEAM = (150, 210), 460
_SCENES = ("search", "innocent1", "innocent2", "killer")


def is_search(playing: Playing | None) -> bool:
    return playing is not None and playing.part.scene in _SCENES


def reached(playing: Playing) -> list[Seat]:
    """The avenger, then each seat searched so far."""
    return [part.about[0] for part in playing.parts[: playing.index + 1]]


def darkness(playing: Playing) -> float:
    return 0.62 * (playing.between(0, 0.15) if playing.index == 0 else 1)


def draw_light(ui: Canvas, positions: Positions, playing: Playing) -> None:
    """Behind the figures: the dark, and a light that goes from one to the next."""
    ui.fill(theme.NIGHT, darkness(playing))
    seats = reached(playing)
    start, end = positions.head(seats[-2:][0]), positions.head(seats[-1])
    spot = around(between(start, end, smooth(playing.between(0, 0.22))), BEAM)
    found = playing.between(STRIKE, STRIKE + 0.1) if playing.part.scene == "killer" else 0
    for _ in range(2):
        ui.art("boat/scenery/glow", spot, alpha=1 - found)
        ui.art("boat/scenery/glow", spot, tint=theme.SEAT_COLOURS[0], alpha=found)


def draw_fates(
    ui: Canvas, positions: Positions, playing: Playing, faces: Mapping[str, Face]
) -> None:
    fates = {e.seat: e.fate for e in playing.beat.story if isinstance(e, ev.CardsDealt)}
    *earlier, latest = reached(playing)
    for seat in (*earlier, latest):
        box = around(positions.head(seat, down=-200 * positions.zoom), *FATE_CARD)
        flip, alpha = 1.0, 1.0
        if seat == latest:
            flip, alpha = playing.between(STRIKE - 0.06, STRIKE + 0.06), playing.between(0.06, 0.2)
        glow = (
            {"avenger": theme.LANTERN, "killer": theme.WAX}.get(fates[seat]) if flip == 1 else None
        )
        draw_card(ui, faces[fates[seat]], box, back=BACK, flip=flip, alpha=alpha, glow=glow)
