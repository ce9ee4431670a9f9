"""Counting the two votes, and the dawns that announce them."""

from collections.abc import Sequence

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.legal import vote_places
from game.boat.rules.state import BoatState
from game.engine.rules import Events
from game.engine.seats import Seat


def count_votes(state: BoatState) -> ev.VotesCounted:
    tally = [0] * len(SEATS)
    for voter in state.alive:
        for target in state.castaways[voter].ballots[-1]:
            tally[target - 1] += 1
    taken = places_taken(tally, state.alive, vote_places(state.dawns), first_to_go(state))
    return ev.VotesCounted(tuple(tally), *taken)


def places_taken(
    tally: Sequence[int], alive: Sequence[Seat], places: int, in_line: Sequence[Seat]
) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
    """Who goes by count, and who by default."""
    ranked = sorted(alive, key=lambda seat: -tally[seat - 1])
    line = tally[ranked[places] - 1]
    by_count = tuple(seat for seat in ranked[:places] if tally[seat - 1] > line)
    rest = [s for s in dict.fromkeys([*in_line, *ranked]) if s in alive and s not in by_count]
    return by_count, tuple(rest[: places - len(by_count)])


def first_to_go(state: BoatState) -> list[Seat]:
    heart = [seat for seat, own in state.castaways.items() if own.plot == "heart"]
    husband = [seat for seat, own in state.castaways.items() if own.relation == "husband"]
    return [state.old_man, *heart, *husband]


def can_escape(state: BoatState, seat: Seat) -> bool:
    own = state.castaways[seat]
    return own.plot == "pregnant" and not own.escape_spent


def first_dawn(edition: Edition, state: BoatState) -> Events:
    (chosen,) = state.chosen
    missionary = state.holder("missionary")
    if state.castaways[missionary].tried_rescue and state.castaways[chosen].plot != "unbeliever":
        yield ev.SidesFixed("church", (missionary, chosen))
        yield _dawn(edition, state, ())
        yield ev.Converted(missionary, chosen)
        yield ev.Saved(chosen, missionary)
        return
    if any(own.plot in ("loyal", "pregnant") for own in state.castaways.values()):
        yield ev.SidesFixed("couple", tuple(s for s, own in state.castaways.items() if own.spouse))
    else:
        yield ev.SidesFixed("alone", ())
    yield from carry_out_vote(edition, state)


def carry_out_vote(edition: Edition, state: BoatState) -> Events:
    escaping = [seat for seat in state.chosen if can_escape(state, seat)]
    yield _dawn(edition, state, tuple(sorted(set(state.chosen).difference(escaping))))
    for seat in escaping:
        yield ev.EscapeSpent(seat)


def _dawn(edition: Edition, state: BoatState, dead: tuple[Seat, ...]) -> ev.Dawned:
    tally = state.tally if edition.options.open_tally else None
    return ev.Dawned(len(state.dawns) + 1, dead, tally)
