"""Making pictures ahead of the animations that need them."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from pygame import SRCALPHA, Surface

from game.seas.rules.cards import ShipCard
from scenes.seas.animation.effects import PUFF
from scenes.seas.board.chart import light_sea
from scenes.seas.board.faces import BACK, card_art
from scenes.seas.board.layout import HAND_CARD, SMALL_CARD, Layout
from scenes.seas.board.ring import SHIP
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import HULL
from scenes.seas.panels.dice import DICE, HARBOUR
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import DUSK, PAPER
from scenes.stage.layout import Box, around
from scenes.widgets.card import Face
from scenes.widgets.coins import COIN

_LULL = 0.35
"""Seconds after which cards have stopped sliding, and a frame has time to spare."""


class Prewarm:
    def __init__(self, info: TableInfo) -> None:
        self._info = info
        self._cache: RenderCache | None = None
        self._jobs: Iterator[Painter] = iter(())
        self._doing: object = None
        self._lull = 0.0

    def follow(self, cache: RenderCache, layout: Layout) -> None:
        """Start afresh if the window, and so every picture, has changed."""
        if cache is not self._cache:
            self._cache, self._jobs = cache, self._cards_and_ships()
            _props(layout, _offstage(cache))

    def update(self, dt: float, doing: object) -> None:
        """Do one small job, if what the table is `doing` has stayed the same for a moment."""
        self._lull = self._lull + dt if doing == self._doing else 0.0
        self._doing = doing
        if self._lull > _LULL and self._cache and (job := next(self._jobs, None)):
            job(_offstage(self._cache))

    def _cards_and_ships(self) -> Iterator[Painter]:
        for ship in self._info.rules.cards.ships:
            yield from (partial(_hull, ship, westward) for westward in (False, True))
        for face in self._info.faces.values():
            yield partial(_sprite, face, Box((0, 0), SMALL_CARD))


def _offstage(cache: RenderCache) -> Canvas:
    return Canvas(cache, Surface((1, 1), SRCALPHA), cache.pixels)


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
    for size, bold in product(
        (theme.SMALL, theme.LARGE, theme.HEADING, theme.TITLE), (False, True)
    ):
        ui.measure("0", size, bold=bold)
    for die, face in product(DICE, range(1, 7)):
        ui.art(f"common/die{face}", around((0, 0), die))
    for effect in ("smoke", "flash", "splash", "handshake"):
        ui.art(f"seas/effects/{effect}", around((0, 0), PUFF))


def _hull(ship: ShipCard, westward: bool, ui: Canvas) -> None:
    ui.art(card_art(ship), Box((0, 0), SHIP).scale_by(HULL), mirror=westward)


def _sprite(face: Face, box: Box, ui: Canvas) -> None:
    ui.sprite(face.key, face.paint, box)
