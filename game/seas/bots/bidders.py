"""How freely each seat bids, judged by what it has done at this game's auctions."""

from collections.abc import Iterable
from math import prod

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.bots.auctions import bidding_limit
from game.seas.bots.evaluation import Evaluation
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Auction
from game.seas.rules.seas_rules import SeasRules

SPENDING = 1.0, 0.75, 0.5
"""The kinds of bidder, by their limit as a share of the rule of thumb's. The freest is first."""
AT_FIRST = 0.5, 0.25, 0.25
"""How likely each kind is, of a seat that has not yet shown anything."""
VAGUENESS = 1.5
"""Over this many coins around its limit, a seat may as well bid as pass."""
SURPRISE = 0.12
"""The least chance of any answer, since a seat may have reasons of its own."""
ALIKE = 0.7
"""How likely a seat is to bid as the rest of its table does."""
RECALLED = 12
"""How many of each seat's latest answers count."""
_NOTED = {ev.BidMade, ev.Passed, ev.HandAnnounced, ev.Launched, ev.AuctionOpened}


class Bidders:
    """Hears a game's events in order. Only merchants count: taste in other ships varies."""

    def __init__(self, rules: SeasRules, events: Iterable[Event] = ()) -> None:
        self._rules, self._state = rules, rules.blank_state()
        self._answers: dict[Seat, list[list[float]]] = {seat: [] for seat in rules.seats}
        """For each answer, how likely each kind was to give it."""
        self.hear(events)

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) in _NOTED:
                self._note(event)
            if type(event) is not ev.HandDealt:  # Every seat is judged on what all can see.
                self._rules.evolve(self._state, event)

    def kinds(self) -> dict[Seat, list[float]]:
        """For each seat, the chance that it is of each kind."""
        own = {
            seat: [
                prod(odds[kind] for odds in answers[-RECALLED:]) for kind in range(len(SPENDING))
            ]
            for seat, answers in self._answers.items()
        }
        fits = {}
        for seat, odds in own.items():
            apart = (1 - ALIKE) * sum(a * b for a, b in zip(AT_FIRST, odds, strict=True))
            fits[seat] = [ALIKE * each + apart for each in odds]
        kinds = {}
        for seat, odds in own.items():
            others = (fit for other, fit in fits.items() if other != seat)
            table = _shares(map(prod, zip(AT_FIRST, *others, strict=True)))
            kinds[seat] = _shares(
                (ALIKE * usual + (1 - ALIKE) * first) * each
                for usual, first, each in zip(table, AT_FIRST, odds, strict=True)
            )
        return kinds

    def _note(self, event: Event) -> None:
        match event:
            case ev.BidMade():
                self._answered(event.seat, event.coins)
            case ev.Passed():
                self._answered(event.seat, None)
            case ev.HandAnnounced():
                self._shown(event.seat, *event.shown)
            case ev.Launched(was_hidden=True):
                self._shown(event.seat, event.ship, event.captain)
            case ev.AuctionOpened(was_hidden=True):
                self._shown(event.seat, event.card)

    def _shown(self, seat: Seat, *cards: Card) -> None:
        for card in cards:
            if card not in self._state.hands[seat]:
                self._state.deck.remove(card)
                self._state.hands[seat].append(card)

    def _answered(self, seat: Seat, coins: int | None) -> None:
        lot = self._state.question
        if not isinstance(lot, Auction) or lot.bidder is None:
            return
        if self._rules.ship_of[lot.card].kind != "merchant":
            return
        look, price = Evaluation(self._rules, self._state, seat), coins or lot.bid + 1
        if price > self._state.cash[seat] or not look.can_pay(lot.seller, price):
            return
        limit = bidding_limit(look, lot)
        if price < limit + VAGUENESS / 2:
            bids = (0.5 + (limit * share - price) / VAGUENESS for share in SPENDING)
            bids = (min(max(chance, SURPRISE), 1 - SURPRISE) for chance in bids)
            self._answers[seat].append([chance if coins else 1 - chance for chance in bids])


def _shares(weights: Iterable[float]) -> list[float]:
    parts = list(weights)
    total = sum(parts)
    return [part / total for part in parts]
