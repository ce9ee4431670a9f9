"""Where every card and ship of one view lies."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from game.engine.seats import Seat
from game.seas.presenter.pairs import shown_as, shown_cards
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.view import SeasView
from scenes.seas.board.layout import HAND_CARD, SMALL_CARD, Layout
from scenes.seas.board.ring import Mooring
from scenes.stage.layout import Box, around, spread
from scenes.widgets.card import ASPECT
from scenes.widgets.fan import fan_slots

LOOT = (88, 50)
CAPTAIN = 44
YARD_WIDTHS = (HAND_CARD[0], 104, SMALL_CARD[0])
_PILE_GAP = 14
_CLOSEST_OVERLAP = 0.42


class Positions:
    def __init__(
        self,
        rules: Edition,
        layout: Layout,
        view: SeasView,
        holder: Seat,
        lot: Card | None,
        courses: Mapping[int, Seat],
    ) -> None:
        """`lot` is up for auction. `courses` are the seas, by steps, where a ship is to fit in."""
        self._rules = rules
        self._layout = layout
        self._view = view
        self.lot = lot
        self.holder = holder
        self.held = [card for card in view.hands[holder].cards or () if card != lot]
        shown = shown_cards(rules, self.held)
        self.fan = dict(zip(shown, fan_slots(layout.hand, len(shown)), strict=True))
        self.yard = _yard(layout.yard, view.yard)
        self.ships: dict[Card, Mooring] = {}
        self.courses: dict[int, Mooring] = {}
        self.loot: dict[Card, Box] = {}
        self.captains: dict[Card, Box] = {}
        for seat in layout.plates:
            self._moor(seat, [steps for steps, sea in courses.items() if sea == seat])
            self._place_on_plate(seat)

    def card(self, card: Card, seat: Seat) -> Box:
        """Where a card is. One that cannot be seen is taken to be in the hand of `seat`."""
        if card == self.lot:
            return self._layout.lot
        if card in self.held:
            return self.fan[shown_as(self._rules, self.held, card)].box
        if card in self.yard:
            return self.yard[card]
        if card in self._view.ships:
            return _card_at(self.ship(card), 60)
        if card in self._view.discard:
            return self._layout.discard
        return self.hand(seat)

    def hand(self, seat: Seat) -> Box:
        if seat == self.holder:
            return fan_slots(self._layout.hand, 1)[0].box
        return _card_at(self._layout.plates[seat].hand, 44)

    def captain(self, ship: Card) -> Box:
        return _card_at(self.captains[ship], 40)

    def ship(self, ship: Card) -> Box:
        return self.loot[ship] if ship in self.loot else self.ships[ship].box

    def _moor(self, sea: Seat, arriving: list[int]) -> None:
        here = [
            s for s, berth in self._view.ships.items() if berth.at == sea and not berth.captured
        ]
        moorings = self._layout.ring.moorings(sea, len(arriving) + len(here))
        self.courses.update(zip(arriving, moorings, strict=False))
        self.ships.update(zip(here, moorings[len(arriving) :], strict=True))

    def _place_on_plate(self, seat: Seat) -> None:
        """Captains from the left of the plate's bottom row, and loot from the right."""
        row, ships = self._layout.plates[seat].fleet, self._view.ships
        owned = [ship for ship, berth in ships.items() if berth.owner == seat]
        seized = [ship for ship, berth in ships.items() if berth.captured and berth.at == seat]
        wanted = len(owned) * CAPTAIN + len(seized) * LOOT[0]
        firsts = bool(owned) * CAPTAIN + bool(seized) * LOOT[0]
        squeeze = min(1.0, (row.w - firsts) / max(1, wanted - firsts))
        for index, ship in enumerate(owned):
            x = row.left + CAPTAIN * (0.5 + index * squeeze)
            self.captains[ship] = around((x, row.centery), CAPTAIN)
        for index, ship in enumerate(reversed(seized)):
            self.loot[ship] = around(
                (row.right - LOOT[0] * (0.5 + index * squeeze), row.centery), *LOOT
            )


def _card_at(box: Box, width: float) -> Box:
    return around(box.center, width, width / ASPECT)


def _yard(room: Box, piles: Sequence[Sequence[Card]]) -> dict[Card, Box]:
    """Piles side by side, each half covered, in the largest size of card that fits."""
    if not piles:
        return {}
    covered = sum(len(pile) - 1 for pile in piles)
    free = room.w - _PILE_GAP * (len(piles) - 1)
    fitting = (w for w in YARD_WIDTHS if w * (len(piles) + covered * _CLOSEST_OVERLAP) <= free)
    width = next(fitting, YARD_WIDTHS[-1])
    row = around(room.center, room.w, width / ASPECT)
    step = min(width * 0.62, (free - width * len(piles)) / max(1, covered))
    if (covered and step < width * 0.3) or width * len(piles) > free + 60:
        return _heaped(row, piles, width)
    spans = [width + step * (len(pile) - 1) for pile in piles]
    gap = min(2 * _PILE_GAP, (room.w - sum(spans)) / max(1, len(piles) - 1))
    left = room.centerx - (sum(spans) + gap * (len(piles) - 1)) / 2
    starts = accumulate((span + gap for span in spans), initial=left)
    return {
        card: Box(start + step * index, row.y, width, row.h)
        for start, pile in zip(starts, piles, strict=False)
        for index, card in enumerate(pile)
    }


def _heaped(row: Box, piles: Sequence[Sequence[Card]], width: float) -> dict[Card, Box]:
    """Only a scenario fills the yard this full: piles then step up and down to tell them apart."""
    cards = [(card, number) for number, pile in enumerate(piles) for card in pile]
    boxes = spread(row, len(cards), width, 0)
    return {
        card: box.move(0, 40 if number % 2 else -40)
        for (card, number), box in zip(cards, boxes, strict=True)
    }
