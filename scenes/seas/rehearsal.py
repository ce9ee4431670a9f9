"""Making pictures ahead of the animations that need them, one small job at a time."""

from collections.abc import Iterator
from functools import partial

from pygame import SRCALPHA, Surface

from game.seas.cards import ShipCard
from scenes.seas.company import Company
from scenes.seas.effects import PUFF
from scenes.seas.faces import BACK, card_art
from scenes.seas.layout import SMALL_CARD, Layout
from scenes.seas.ring import SHIP
from scenes.seas.rolls import DICE
from scenes.seas.tokens import HULL
from scenes.stage import look
from scenes.stage.canvas import Canvas, Painter
from scenes.stage.layout import Box, around
from scenes.stage.shapes import DUSK, PAPER
from scenes.stage.studio import Studio
from scenes.widgets.card import Face
from scenes.widgets.coins import COIN


class Rehearsal:
    def __init__(self, company: Company) -> None:
        self._company = company
        self._studio: Studio | None = None
        self._jobs: Iterator[Painter] = iter(())

    def follow(self, studio: Studio, layout: Layout) -> None:
        """Start afresh if the window, and so every picture, has changed."""
        if studio is not self._studio:
            self._studio, self._jobs = studio, self._plan(layout)

    def step(self) -> None:
        if self._studio and (job := next(self._jobs, None)):
            job(Canvas(self._studio, Surface((1, 1), SRCALPHA), self._studio.pixels))

    def _plan(self, layout: Layout) -> Iterator[Painter]:
        yield lambda ui: ui.panel(layout.prompt, DUSK, radius=14)
        yield lambda ui: ui.panel(layout.panel, PAPER)
        yield partial(_art, "common/coin", COIN)
        for size in (look.FLOOR, look.SMALL, look.BODY, 28, look.LARGE, look.HEADING, look.TITLE):
            yield from (partial(_lettering, size, bold) for bold in (False, True))
        for size in DICE:
            yield from (partial(_art, f"common/die{face}", size) for face in range(1, 7))
        for effect in ("smoke", "flash", "splash", "handshake"):
            yield partial(_art, f"seas/effects/{effect}", PUFF)
        for ship in self._company.rules.cards.ships:
            yield from (partial(_hull, ship, westward) for westward in (False, True))
        for face in (*self._company.faces.values(), BACK):
            yield partial(_sprite, face, Box((0, 0), SMALL_CARD))


def _art(name: str, size: float, ui: Canvas) -> None:
    ui.art(name, around((0, 0), size))


def _lettering(size: float, bold: bool, ui: Canvas) -> None:
    ui.measure("0", size, bold=bold)


def _hull(ship: ShipCard, westward: bool, ui: Canvas) -> None:
    ui.art(card_art(ship), Box((0, 0), SHIP).scale_by(HULL), mirror=westward)


def _sprite(face: Face, box: Box, ui: Canvas) -> None:
    ui.sprite(face.key, face.paint, box)
