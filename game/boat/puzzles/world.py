"""One way that a scene could have come about: the deal, and every secret choice since.

A world starts with nothing settled. Reading a secret that is still open raises `UnsettledError`,
and the enumeration then tries each of its values, so it never branches on what nothing reads.
"""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Any, TypeAlias, TypeVar

from game.boat.bots.possible_deals import Destiny, Marriage, destinies, marriages
from game.boat.puzzles.record import Record
from game.boat.rules.cards import FATES, IDENTITIES, SEATS, Identity
from game.boat.rules.events import Step
from game.boat.rules.state import BoatState
from game.engine.seats import Seat

T = TypeVar("T")

Secret: TypeAlias = tuple[str | int, ...]
Inspection: TypeAlias = tuple[Seat, Step]

FATE_DECK = "blanks"
"""It has no soul swap, so everyone keeps the cards that they were dealt."""

_EITHER = (False, True)
_INSPECTIONS: tuple[Inspection | None, ...] = (
    None,
    *((seat, "night1") for seat in SEATS),
    *((seat, "night2") for seat in SEATS),
)


class UnsettledError(Exception):
    def __init__(self, secret: Secret, values: Sequence[Any]) -> None:
        self.secret = secret
        self.values = values


class World:
    def __init__(self, record: Record, settled: dict[Secret, Any] | None = None) -> None:
        self.record = record
        self.settled = settled or {}
        self.read: set[Secret] = set()
        self._crews = [p for p in permutations(IDENTITIES) if p[record.old_man - 1] == "old_man"]
        self._watches = {s: list(permutations(set(SEATS) - {s}, 2)) for s in SEATS}
        self._ballots = {
            vote: [(), *combinations(record.voters(vote), record.places(vote))] for vote in (1, 2)
        }

    def _secret(self, values: Sequence[T], *secret: str | int) -> T:
        if secret not in self.settled:
            raise UnsettledError(secret, values)
        self.read.add(secret)
        value: T = self.settled[secret]
        return value

    def identity(self, seat: Seat) -> Identity:
        return self._secret(self._crews, "identities")[seat - 1]

    def marriage(self) -> Marriage:
        return self._secret(marriages(self.record.old_man).rows, "marriage")

    def destiny(self) -> Destiny:
        return self._secret(destinies(FATE_DECK).rows, "destiny")

    def believes(self) -> bool:
        return self._secret(_EITHER, "believes")

    def rescued(self) -> bool:
        """Whether the missionary pulled anyone out."""
        return self._secret(_EITHER, "rescued")

    def ballot(self, vote: int, seat: Seat) -> tuple[Seat, ...]:
        return self._secret(self._ballots[vote], "ballot", vote, seat)

    def chosen(self, vote: int) -> tuple[Seat, ...]:
        """Like `lied`, it is a secret of its own, which a fact ties to the ballots."""
        return self._secret(self._ballots[vote][1:], "chosen", vote)

    def inspection(self) -> Inspection | None:
        return self._secret(_INSPECTIONS, "inspection")

    def watched(self, seat: Seat) -> tuple[Seat, ...]:
        """Whom the seat's clues show, night by night."""
        return self._secret(self._watches[seat], "watched", seat)

    def lied(self, seat: Seat) -> bool:
        """A secret of its own, which facts tie to the claims, since that prunes much sooner."""
        return self._secret(_EITHER, "lied", seat)

    def unread_claim_holds(self, index: int) -> bool:
        return self._secret(_EITHER, "unread", index)

    def has(self, seat: Seat, card: str) -> bool:
        """Whether the seat was dealt the card, or is `married`, or a `liar`."""
        if card == "liar":
            return self.lied(seat)
        if card == "married":
            return self.marriage().spouse(seat) is not None
        if card in IDENTITIES:
            return self.identity(seat) == card
        if card in FATES:
            return self.destiny().has(seat, card)
        if card in ("believer", "unbeliever"):
            return seat == self.record.old_man and self.believes() == (card == "believer")
        return self.marriage().has(seat, card)


def real_world(record: Record, state: BoatState, liars: set[Seat]) -> World:
    """What did happen, less an inspection that came too late for any talk."""
    own = state.castaways
    held = {seat: (own[seat].relation, own[seat].plot or "stranger") for seat in SEATS}
    sight = own[state.holder("detective")].inspection
    settled: dict[Secret, Any] = {
        ("identities",): tuple(own[seat].identity for seat in SEATS),
        ("marriage",): next(
            row
            for row in marriages(record.old_man).rows
            if all(row.has(s, card) for s in SEATS if s != record.old_man for card in held[s])
        ),
        ("destiny",): Destiny(tuple(own[seat].fate for seat in SEATS)),
        ("believes",): own[record.old_man].plot == "believer",
        ("chosen", 1): (own[state.holder("missionary")].told_chosen,),
        ("chosen", 2): tuple(sorted(state.chosen)),
        ("rescued",): state.sides == "church",
        ("inspection",): (sight.target, sight.step) if sight and sight.step != "vote2" else None,
    }
    for seat in SEATS:
        settled["lied", seat] = seat in liars
        settled["watched", seat] = tuple(clue.target for clue in own[seat].clues)
        for vote, ballot in enumerate(own[seat].ballots, 1):
            settled["ballot", vote, seat] = ballot
    return World(record, settled)
