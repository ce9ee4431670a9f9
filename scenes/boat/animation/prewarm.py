"""The pictures that the boat's events will need, to be painted ahead.

They are the same whatever the secrets, so that how soon something is drawn tells nothing.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from typing import get_args

from game.boat.rules.cards import FATES, IDENTITIES, ITEMS, SEATS
from scenes.boat.animation.deaths import DUST, RIPPLE, WISP
from scenes.boat.animation.effects import DEALT_CARD, HIT, USED_CARD
from scenes.boat.animation.reactions import Mood
from scenes.boat.animation.search import BEAM, FATE_CARD
from scenes.boat.board.faces import BACK, NO_ITEM
from scenes.boat.board.figures import EYES, START, hood_art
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
    for identity in IDENTITIES:
        yield partial(_figure, f"figures/{identity}", positions.figure(SEATS[0]))
    for seat in SEATS:
        yield partial(_hood, seat, positions.figure(seat))
    for mood in get_args(Mood):
        yield partial(_figure, f"hoods/{mood}", around((0, 0), *EYES))
    yield partial(_figure, "hoods/start", around((0, 0), START))
    yield partial(_figure, "scenery/glow", around((0, 0), WISP))


def last_act(faces: Mapping[str, Face]) -> Iterator[Painter]:
    """Any last act may turn out to be the search that ends the game."""
    for face in BACK, *(faces[fate] for fate in FATES):
        yield partial(_card, face, FATE_CARD)
    yield partial(_figure, "scenery/glow", around((0, 0), BEAM))


def ashore(faces: Mapping[str, Face], tray_height: float) -> Iterator[Painter]:
    for width, face in product((ISLAND_CARD, BOAT_CARD), faces.values()):
        yield partial(_card, face, (width, width / ASPECT))
    for item in (*ITEMS, NO_ITEM):
        yield partial(_card, faces[item], (tray_height * ASPECT, tray_height))
    for face in BACK, faces["pistol"], faces["poison"], faces["amnesia"]:
        yield partial(_card, face, USED_CARD)
    yield lambda ui: ui.art("seas/effects/flash", around((0, 0), HIT))
    yield lambda ui: ui.art("seas/effects/smoke", around((0, 0), HIT), tint=theme.MOSS)
    yield lambda ui: ui.art("seas/effects/smoke", around((0, 0), DUST), tint=theme.PARCHMENT_SHADE)


def _card(face: Face, size: tuple[float, float], ui: Canvas) -> None:
    draw_card(ui, face, Box((0, 0), size))


def _hood(seat: int, box: Box, ui: Canvas) -> None:
    ui.art(hood_art(ui, seat), box)


def _figure(name: str, box: Box, ui: Canvas) -> None:
    ui.art(f"boat/{name}", box)
