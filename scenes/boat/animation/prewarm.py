"""The pictures that the boat's events will need, to be painted ahead.

They are the same whatever the secrets, so that how soon something is drawn tells nothing.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from game.boat.rules.cards import IDENTITIES, ITEMS, SEATS
from scenes.boat.animation.event_animation import DEALT_CARD, HIT, RIPPLE, USED_CARD
from scenes.boat.board.faces import BACK, NO_ITEM
from scenes.boat.board.hand import BOAT_CARD, ISLAND_CARD
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.layout import Box, around
from scenes.widgets.buttons import HEIGHT, faces_ahead
from scenes.widgets.card import ASPECT, Face, draw_card


def afloat(positions: Positions) -> Iterator[Painter]:
    yield from faces_ahead(HEIGHT, 76, 52)
    yield partial(_card, BACK, DEALT_CARD)
    yield lambda ui: ui.art("boat/scenery/ripple", around((0, 0), *RIPPLE))
    yield lambda ui: ui.art("boat/figures/silhouette", positions.figure(SEATS[0]))
    for figure in (*IDENTITIES, *(f"seat{seat}" for seat in SEATS)):
        yield partial(_figure, figure, positions.figure(SEATS[0]))


def ashore(faces: Mapping[str, Face], tray_height: float) -> Iterator[Painter]:
    for width, face in product((ISLAND_CARD, BOAT_CARD), faces.values()):
        yield partial(_card, face, (width, width / ASPECT))
    for item in (*ITEMS, NO_ITEM):
        yield partial(_card, faces[item], (tray_height * ASPECT, tray_height))
    for face in BACK, faces["pistol"], faces["poison"], faces["amnesia"]:
        yield partial(_card, face, USED_CARD)
    yield lambda ui: ui.art("seas/effects/flash", around((0, 0), HIT))
    yield lambda ui: ui.art("seas/effects/smoke", around((0, 0), HIT), tint=theme.MOSS)


def _card(face: Face, size: tuple[float, float], ui: Canvas) -> None:
    draw_card(ui, face, Box((0, 0), size))


def _figure(name: str, box: Box, ui: Canvas) -> None:
    ui.art(f"boat/figures/{name}", box)
