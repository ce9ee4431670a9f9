"""Making pictures ahead of the animations that need them."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from pygame import SRCALPHA, Surface

from game.seas.cards import ShipCard
from scenes.seas.chart import light_sea
from scenes.seas.company import Company
from scenes.seas.effects import PUFF
from scenes.seas.faces import BACK, card_art
from scenes.seas.layout import HAND_CARD, SMALL_CARD, Layout
from scenes.seas.ring import SHIP
from scenes.seas.rolls import DICE, HARBOUR
from scenes.seas.tokens import HULL
from scenes.stage import look
from scenes.stage.canvas import Canvas, Painter
from scenes.stage.layout import Box, around
from scenes.stage.shapes import DUSK, PAPER
from scenes.stage.studio import Studio
from scenes.widgets.card import Face
from scenes.widgets.coins import COIN

_LULL = 0.35
"""Seconds after which cards have stopped sliding, and a frame has time to spare."""


class Rehearsal:
    def __init__(self, company: Company) -> None:
        self._company = company
        self._studio: Studio | None = None
        self._jobs: Iterator[Painter] = iter(())
        self._doing: object = None
        self._lull = 0.0

    def follow(self, studio: Studio, layout: Layout) -> None:
        """Start afresh if the window, and so every picture, has changed."""
        if studio is not self._studio:
            self._studio, self._jobs = studio, self._cards_and_ships()
            _props(layout, _offstage(studio))

    def update(self, dt: float, doing: object) -> None:
        """Do one small job, if what the table is `doing` has stayed the same for a moment."""
        self._lull = self._lull + dt if doing == self._doing else 0.0
        self._doing = doing
        if self._lull > _LULL and self._studio and (job := next(self._jobs, None)):
            job(_offstage(self._studio))

    def _cards_and_ships(self) -> Iterator[Painter]:
        for ship in self._company.rules.cards.ships:
            yield from (partial(_hull, ship, westward) for westward in (False, True))
        for face in self._company.faces.values():
            yield partial(_sprite, face, Box((0, 0), SMALL_CARD))


def _offstage(studio: Studio) -> Canvas:
    return Canvas(studio, Surface((1, 1), SRCALPHA), studio.pixels)


def _props(layout: Layout, ui: Canvas) -> None:
    """What every game needs, made along with the chart since any of it would drop a frame."""
    ui.panel(layout.prompt, DUSK, radius=14)
    ui.panel(layout.panel, PAPER)
    ui.art("common/coin", around((0, 0), COIN))
    ui.art("seas/chart/harbour", around((0, 0), *HARBOUR))
    for seat in layout.plates:
        light_sea(ui, layout.ring, seat)
    for card in (SMALL_CARD, HAND_CARD):
        _sprite(BACK, Box((0, 0), card), ui)
    for size, bold in product((look.SMALL, look.LARGE, look.HEADING, look.TITLE), (False, True)):
        ui.measure("0", size, bold=bold)
    for die, face in product(DICE, range(1, 7)):
        ui.art(f"common/die{face}", around((0, 0), die))
    for effect in ("smoke", "flash", "splash", "handshake"):
        ui.art(f"seas/effects/{effect}", around((0, 0), PUFF))


def _hull(ship: ShipCard, westward: bool, ui: Canvas) -> None:
    ui.art(card_art(ship), Box((0, 0), SHIP).scale_by(HULL), mirror=westward)


def _sprite(face: Face, box: Box, ui: Canvas) -> None:
    ui.sprite(face.key, face.paint, box)
