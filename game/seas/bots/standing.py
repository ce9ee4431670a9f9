"""How each seat stands with each other, worked out from public events alone."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Terms

Cause: TypeAlias = Literal["cheated", "crossed", "liar", "robbed", "helped", "kept"]
Mood: TypeAlias = Literal["hostile", "wary", "neutral", "friendly"]

WEIGHT: dict[Cause, int] = {
    "cheated": -4,
    "crossed": -3,
    "liar": -1,
    "robbed": -1,
    "helped": 2,
    "kept": 1,
}
ROUNDS_REMEMBERED = 8
"""A broken promise is never forgotten."""
BRIBE_ROUNDS = 2
"""An attack this soon after taking the victim's protection money is a double-cross."""
REAL_GIFT = 3
"""Goodwill takes one coin off one deal, so a smaller gift must buy none."""
_FOR_EVER: tuple[Cause, ...] = ("cheated", "liar")
_HEARD = frozenset(
    {ev.TurnPassed, ev.Promised, ev.PromiseSettled, ev.Gifted, ev.Released}
    | {ev.Duelled, ev.Captured, ev.Sunk}
)


class Deed(Struct, frozen=True):
    cause: Cause
    by: Seat
    to: Seat
    card: Card
    """Empty for a gift."""
    round: int


class Standing(Struct, frozen=True):
    """What one seat holds against another, or owes it."""

    deeds: tuple[Deed, ...] = ()
    """The weightiest first."""

    @property
    def score(self) -> int:
        score = sum(WEIGHT[deed.cause] for deed in self.deeds)
        if self.has("cheated"):
            return min(score, WEIGHT["cheated"])
        return min(score, WEIGHT["liar"]) if self.has("liar") else score

    @property
    def mood(self) -> Mood:
        if self.score < 0:
            return "hostile" if self.score <= WEIGHT["crossed"] else "wary"
        return "friendly" if self.score else "neutral"

    @property
    def cause(self) -> Cause | None:
        """What does most to make the mood."""
        return next((d.cause for d in self.deeds if WEIGHT[d.cause] * self.score > 0), None)

    @property
    def can_be_won_over(self) -> bool:
        """Whether one good turn would make it friendly."""
        return not any(map(self.has, _FOR_EVER)) and self.score + WEIGHT["helped"] > 0

    def has(self, cause: Cause) -> bool:
        return any(deed.cause == cause for deed in self.deeds)

    def apart_from(self, ship: Card) -> "Standing":
        """Every ransom follows a robbery, so that one robbery is no part of its price."""
        return Standing(tuple(d for d in self.deeds if (d.cause, d.card) != ("robbed", ship)))


class Ledger:
    """Who has done what to whom. It hears a game's events in order."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.deeds: list[Deed] = []
        self._round = 0
        self._bribes: dict[tuple[Seat, Seat], int] = {}
        """The round in which a seat last took protection money, by it and the payer."""
        self._ransomed: set[Card] = set()
        self._unpaid: Terms | None = None
        """The deal whose payment is the next gift."""
        for event in events:
            if type(event) in _HEARD:
                self.hear(event)

    def standing(self, seat: Seat, towards: Seat) -> Standing:
        deeds = []
        for deed in reversed(self.deeds):
            fresh = deed.cause in _FOR_EVER or self._round - deed.round < ROUNDS_REMEMBERED
            if deed.by == towards and deed.to == seat and fresh:
                deeds.append(deed)
            elif deed.by == towards and deed.cause == "cheated":
                deeds.append(Deed("liar", towards, deed.to, deed.card, deed.round))
        deeds.sort(key=lambda deed: (-abs(WEIGHT[deed.cause]), deed.cause == "liar"))
        return Standing(tuple(deeds))

    def took_bribe(self, seat: Seat, payer: Seat) -> bool:
        paid = self._bribes.get((seat, payer))
        return paid is not None and self._round - paid <= BRIBE_ROUNDS

    def is_unbidden(self, event: ev.Gifted | ev.Released) -> bool:
        """Whether this event, which it has yet to hear, is no part of a deal."""
        if isinstance(event, ev.Gifted):
            return self._unpaid is None
        return event.ship not in self._ransomed

    def hear(self, event: Event) -> None:
        match event:
            case ev.TurnPassed(rounds=rounds):
                self._round = rounds
            case ev.Promised(promise=promise):
                self._struck(promise.terms)
            case ev.Gifted() if self._unpaid:
                self._unpaid = None
            case ev.Gifted(seat=seat, to=to, coins=coins) if coins >= REAL_GIFT:
                self._note("helped", seat, to, "")
            case ev.Released(seat=seat, ship=ship, owner=owner) if self.is_unbidden(event):
                self._note("helped", seat, owner, ship)
            case ev.Duelled(seat=seat, defender=owner, target=ship):
                self._attacked(seat, owner, ship)
            case ev.Captured(by="hijack") | ev.Sunk():
                self._attacked(event.seat, event.owner, event.target)
            case ev.PromiseSettled(promise=promise, outcome=outcome):
                self._settled(promise.terms, outcome)

    def _struck(self, terms: Terms) -> None:
        self._unpaid, parties = terms, {terms.payer, terms.promiser}
        # A good turn is repaid by the next deal between the two.
        self.deeds = [d for d in self.deeds if d.cause != "helped" or {d.by, d.to} != parties]
        if terms.favour == "spare":
            self._bribes[terms.promiser, terms.payer] = self._round
        elif terms.favour == "release":
            self._ransomed.add(terms.card)

    def _attacked(self, seat: Seat, owner: Seat, ship: Card) -> None:
        self._note("crossed" if self.took_bribe(seat, owner) else "robbed", seat, owner, ship)

    def _settled(self, terms: Terms, outcome: str) -> None:
        if terms.favour == "release":
            self._ransomed.discard(terms.card)
        if outcome == "broken":
            if terms.favour == "spare":  # The attack that broke it counts once.
                attack = Deed("crossed", terms.promiser, terms.payer, terms.card, self._round)
                self.deeds = [deed for deed in self.deeds if deed != attack]
            self._note("cheated", terms.promiser, terms.payer, terms.card)
        elif outcome == "kept":
            self._note("kept", terms.promiser, terms.payer, terms.card)

    def _note(self, cause: Cause, by: Seat, to: Seat, card: Card) -> None:
        if WEIGHT[cause] < 0:  # An injury wipes out whatever goodwill there was.
            self.deeds = [d for d in self.deeds if WEIGHT[d.cause] < 0 or (d.by, d.to) != (by, to)]
        elif cause == "kept" and self.standing(to, by).has("crossed"):
            return  # Sparing one ship and taking another earns no thanks.
        self.deeds.append(Deed(cause, by, to, card, self._round))
