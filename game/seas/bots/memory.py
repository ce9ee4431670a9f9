"""What a bot recalls of past dealings. It is read from the events, so it survives a reload."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.pieces import Offer, Terms

ROUNDS_RECALLED = 12
"""For offers. A broken promise is in the view, and is never forgotten."""


class Dealing(Struct, frozen=True):
    offer: Offer
    rounds_ago: int
    is_counter: bool
    accepted: bool
    this_turn: bool
    final: bool

    def is_about(self, terms: Terms) -> bool:
        mine = self.offer.terms
        same_parties = (mine.payer, mine.promiser) == (terms.payer, terms.promiser)
        return same_parties and (mine.favour, mine.card) == (terms.favour, terms.card)


def recent_dealings(seen: Sequence[Event], players: int) -> list[Dealing]:
    """The offers of the last few rounds, latest first."""
    dealings: list[Dealing] = []
    accepted: set[int] = set()
    final: set[int] = set()
    turns = 0
    for event in reversed(seen):
        if type(event) is ev.TurnPassed:
            turns += 1
            if turns >= ROUNDS_RECALLED * players:
                break
        elif type(event) is ev.Promised:
            accepted.add(event.promise.number)
        elif type(event) is ev.Explained and event.verdict == "final":
            final.add(event.offer.number)
        elif type(event) is ev.Offered:
            number = event.offer.number
            dealings.append(
                Dealing(
                    event.offer,
                    rounds_ago=turns // players,
                    is_counter=event.counters is not None,
                    accepted=number in accepted,
                    this_turn=not turns,
                    final=number in final,
                )
            )
    return dealings


def may_approach(dealings: Sequence[Dealing], seat: Seat, other: Seat) -> bool:
    """One offer a round to any seat from the whole table, and longer waits after each no."""
    approaches = [d for d in dealings if d.offer.recipient == other and not d.is_counter]
    if approaches and approaches[0].rounds_ago < 1:
        return False
    mine = [dealing for dealing in approaches if dealing.offer.proposer == seat]
    return not mine or mine[0].rounds_ago >= 2 + 3 * sum(not d.accepted for d in mine)
