"""Where each part of the table lies on a screen of a given shape."""

from dataclasses import dataclass
from functools import lru_cache

from game.engine.seats import Seat
from scenes.seas.board.ring import Ring
from scenes.stage.layout import Box, around, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from scenes.widgets.fan import SAG

WIDEST = 2300
TALLEST = 1300
PLATE_HEIGHT = 340
DUEL_PLATE_HEIGHT = 560
"""With the whole deck, two players hold many more cards each."""
_LOW_PLATE = 280
HAND_CARD = (140, 196)
SMALL_CARD = (80, 112)


@dataclass(frozen=True, slots=True)
class Plate:
    """One seat's belongings, beside its sea."""

    box: Box
    portrait: Box
    name: Box
    purse: Box
    bar: Box
    hand: Box
    fleet: Box
    last_move: Box


class Layout:
    def __init__(
        self, safe: Box, text_scale: float, seats: int, home: Seat, small_deck: bool
    ) -> None:
        table = inset(around(safe.center, min(safe.w, WIDEST), min(safe.h, TALLEST)), 12, 8)
        side = 300 + (table.w - 1896) / 6
        top, rest = cut_top(table, 60 + 30 * (text_scale - 1), 6)
        bottom, middle = cut_bottom(rest, HAND_CARD[1] + SAG, 4)
        self.round, self.prompt, self.tools = _flanked(top, side + 80, 12)
        self.round.w = side
        self.news, hand, self.tray = _flanked(bottom, side, 38)
        self.hand = hand.move(0, 4)
        left, self.chart, right = _flanked(middle, side, 4)
        waters = inset(self.chart, 44, 40)
        self.island = around(waters.center, waters.w * 0.64, waters.h * 0.6)
        self.ring = Ring(waters, self.island.scale_by(0.86, 0.84), seats, home)
        self.yard = _part(self.island, 0.5, 0.5, 0.65, 0.48)
        self.deck = around((self.yard.left - 56, self.yard.centery), *SMALL_CARD)
        self.discard = around((self.yard.right + 56, self.yard.centery), *SMALL_CARD)
        self.bank = around((self.island.centerx + self.yard.w * 0.37, self.yard.bottom + 30), 56)
        self.panel = around(self.island.center, 724, 344)
        self.lot = Box(self.panel.x + 26, self.panel.y + 32, 200, 280)
        order = self.ring.in_order()
        on_left = (seats + 1) // 2
        height = DUEL_PLATE_HEIGHT if seats == 2 and not small_deck else PLATE_HEIGHT
        self.plates = _plates(left, order[:on_left][::-1], height)
        self.plates |= _plates(right, order[on_left:], height)

    def inward(self, seat: Seat) -> int:
        """The way from a seat's plate to the chart: 1 is right, and -1 left."""
        return 1 if self.plates[seat].box.centerx < self.chart.centerx else -1


@lru_cache(maxsize=4)
def layout_for(
    size: tuple[float, float], text_scale: float, seats: int, home: Seat, small_deck: bool = False
) -> Layout:
    return Layout(Box((0, 0), size), text_scale, seats, home, small_deck)


def _flanked(box: Box, side: float, gap: float) -> tuple[Box, Box, Box]:
    left, rest = cut_left(box, side, gap)
    right, middle = cut_right(rest, side, gap)
    return left, middle, right


def _part(box: Box, x: float, y: float, width: float, height: float) -> Box:
    return around((box.x + box.w * x, box.y + box.h * y), box.w * width, box.h * height)


def _plates(column: Box, seats: list[Seat], height: float) -> dict[Seat, Plate]:
    cells = rows(inset(column, 0, 6), len(seats), 10)
    return {
        seat: _plate(around(cell.center, cell.w, min(cell.h, height)))
        for seat, cell in zip(seats, cells, strict=True)
    }


def _plate(box: Box) -> Plate:
    face, fleet_height, margin = (78, 56, 10) if box.h > _LOW_PLATE else (66, 48, 7)
    head, rest = cut_top(inset(box, 14, margin), face, 2)
    portrait, head = cut_left(head, face, 8)
    name, purse = cut_top(head, face * 0.44)
    bar, rest = cut_top(rest, 8, 6)
    last_move, rest = cut_bottom(rest, 26, 2)
    fleet, hand = cut_bottom(rest, fleet_height)
    return Plate(box, portrait, name, purse, bar, hand, fleet, last_move)
