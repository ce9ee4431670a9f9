"""Every possible deal, as three short tables whose product is all of them.

A belief is a weight for each row of each table. Identities are the ones dealt, before any swap.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import permutations, product
from operator import itemgetter, mul
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from game.boat.rules import cards
from game.boat.rules.cards import FATE_DECKS, IDENTITIES, SEATS, Fate, Identity
from game.engine.seats import Seat

NOBODY: Seat = 0

Weights: TypeAlias = Sequence[float]


class Crew(NamedTuple):
    """Who is who, and whom the missionary rescued."""

    identities: tuple[Identity, ...]
    missionary: Seat
    disciple: Seat

    def has(self, seat: Seat, card: str) -> bool:
        return seat == self.disciple if card == "disciple" else self.identities[seat - 1] == card


class Marriage(NamedTuple):
    husband: Seat
    wife: Seat
    his_plot: cards.HusbandPlot
    her_plot: cards.WifePlot

    def has(self, seat: Seat, card: str) -> bool:
        if seat == self.husband:
            return card in ("husband", self.his_plot)
        if seat == self.wife:
            return card in ("wife", self.her_plot)
        return card == "stranger"

    def spouse(self, seat: Seat) -> Seat | None:
        return self.wife if seat == self.husband else self.husband if seat == self.wife else None

    @property
    def holds(self) -> bool:
        """Whether the two are a side, if nobody is rescued."""
        return self.his_plot == "loyal" or self.her_plot == "pregnant"


class Destiny(NamedTuple):
    fates: tuple[Fate, ...]

    def has(self, seat: Seat, card: str) -> bool:
        return self.fates[seat - 1] == card


class Holding(Protocol):
    def has(self, seat: Seat, card: str) -> bool: ...


Row = TypeVar("Row", bound=Holding)


class Table(Generic[Row]):
    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows: tuple[Row, ...] = tuple(rows)
        self._masks: dict[tuple[Seat, str], Weights] = {}
        self._pickers: dict[tuple[Seat, str], Callable[[Weights], Weights]] = {}

    def weigh(self, weight: Callable[[Row], float]) -> Weights:
        return [float(weight(row)) for row in self.rows]

    def where(self, seat: Seat, card: str) -> Weights:
        """1 for the rows in which the seat has the card, 0 for the rest."""
        if (seat, card) not in self._masks:
            self._masks[seat, card] = [float(row.has(seat, card)) for row in self.rows]
        return self._masks[seat, card]

    def mass(self, weights: Weights, seat: Seat, card: str) -> float:
        if (seat, card) not in self._pickers:
            places = [place for place, has in enumerate(self.where(seat, card)) if has]
            self._pickers[seat, card] = itemgetter(*places) if places else lambda weights: ()
        return sum(self._pickers[seat, card](weights))


def times(first: Weights, *others: Weights) -> Weights:
    for other in others:
        first = list(map(mul, first, other))
    return first


@cache
def crews(old_man: Seat) -> Table[Crew]:
    return Table(
        Crew(identities, missionary, disciple)
        for identities in permutations(IDENTITIES)
        if identities[old_man - 1] == "old_man"
        for missionary in [identities.index("missionary") + 1]
        for disciple in (NOBODY, *SEATS)
        if disciple != missionary
    )


@cache
def marriages(old_man: Seat) -> Table[Marriage]:
    his: tuple[cards.HusbandPlot, ...] = ("loyal", "unfaithful")
    hers: tuple[cards.WifePlot, ...] = ("pregnant", "heart")
    couples = permutations([seat for seat in SEATS if seat != old_man], 2)
    return Table(
        Marriage(husband, wife, his_plot, her_plot)
        for (husband, wife), his_plot, her_plot in product(couples, his, hers)
    )


@cache
def destinies(deck: str) -> Table[Destiny]:
    return Table(map(Destiny, sorted(set(permutations(FATE_DECKS[deck])))))
