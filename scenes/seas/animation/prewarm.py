"""The pictures that the sea's events will need, to be painted ahead."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from game.engine.seats import Seat
from game.seas.rules.cards import ShipCard
from game.seas.rules.view import SeasView
from scenes.seas.animation.effects import PUFF
from scenes.seas.board.chart import light_sea
from scenes.seas.board.faces import BACK, card_art
from scenes.seas.board.layout import HAND_CARD, Layout
from scenes.seas.board.positions import CAPTAIN, LOOT, YARD_WIDTHS
from scenes.seas.board.ring import SHIP, SMALL_SHIP
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import (
    CHIP,
    HULL,
    draw_captain,
    draw_chip,
    draw_loot,
    draw_portrait,
    draw_ship,
)
from scenes.seas.panels.chase import CROWN, CROWN_SIZES
from scenes.seas.panels.dice import DICE, DOCKED, DUELLIST, HARBOUR
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.shapes import DUSK, PAPER
from scenes.stage.layout import Box, around
from scenes.widgets.buttons import faces_ahead
from scenes.widgets.card import ASPECT, Face
from scenes.widgets.coins import COIN

_BUTTON_HEIGHTS = (64, 68, 52, 84)
_PORTRAITS = (70, 130, 140)


def pictures_to_come(info: TableInfo, layout: Layout, view: SeasView) -> Iterator[Painter]:
    """Every card of the deck alike, so that how soon one is drawn tells nothing."""
    yield partial(_props, layout)
    yield from faces_ahead(*_BUTTON_HEIGHTS)
    yield partial(_portraits, info)
    for card, berth in view.ships.items():
        yield partial(_at_sea, info.rules.ship_of[card], berth.owner)
    for ship in info.rules.cards.ships:
        yield from (partial(_hull, ship, westward) for westward in (False, True))
        yield partial(_small_pieces, ship)
    for width in YARD_WIDTHS:
        for face in BACK, *info.faces.values():
            yield partial(_sprite, face, Box(0, 0, width, width / ASPECT))
    for card in info.faces:
        yield partial(_sprite, info.face(card, HAND_CARD[0], 0), Box((0, 0), HAND_CARD))


def _props(layout: Layout, ui: Canvas) -> None:
    for material in DUSK, PAPER:
        ui.panel(layout.prompt, material, radius=14)
    ui.panel(layout.panel, PAPER)
    ui.art("common/coin", around((0, 0), COIN))
    ui.art("seas/chart/harbour", around((0, 0), *HARBOUR))
    for size in CROWN_SIZES:
        ui.art(CROWN, around((0, 0), size))
    for seat in layout.plates:
        light_sea(ui, layout.ring, seat)
    for die, face in product(DICE, range(1, 7)):
        ui.art(f"common/die{face}", around((0, 0), die))
    for effect in ("smoke", "flash", "splash", "handshake"):
        ui.art(f"seas/effects/{effect}", around((0, 0), PUFF))


def _portraits(info: TableInfo, ui: Canvas) -> None:
    for (seat, player), size in product(info.players.items(), _PORTRAITS):
        draw_portrait(ui, seat, player, around((0, 0), size))


def _at_sea(ship: ShipCard, owner: Seat, ui: Canvas) -> None:
    draw_loot(ui, ship, owner, Box((0, 0), LOOT))
    if ship.kind == "merchant":
        ui.art(card_art(ship), Box((0, 0), DOCKED))
    for westward in False, True:
        ui.art(card_art(ship), Box((0, 0), SMALL_SHIP).scale_by(HULL), mirror=westward)
        if ship.kind == "pirate" or not westward:
            draw_ship(ui, ship, owner, Box((0, 0), DUELLIST), westward=westward)


def _small_pieces(ship: ShipCard, ui: Canvas) -> None:
    draw_captain(ui, ship, around((0, 0), CAPTAIN))
    for card in ship.id, ship.captain.id:
        draw_chip(ui, ship, card, Box((0, 0), CHIP))


def _hull(ship: ShipCard, westward: bool, ui: Canvas) -> None:
    ui.art(card_art(ship), Box((0, 0), SHIP).scale_by(HULL), mirror=westward)


def _sprite(face: Face, box: Box, ui: Canvas) -> None:
    ui.sprite(face.key, face.paint, box)
