"""Who wins."""

from collections.abc import Sequence

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.state import BoatState
from game.engine.rules import Events
from game.engine.seats import Seat


def end_game(state: BoatState, ending: ev.Ending, side: Sequence[Seat]) -> Events:
    yield ev.Judged(ending)
    yield ev.GameEnded(tuple(seat for seat in sorted(side) if not _searched_in_vain(state, seat)))


def _searched_in_vain(state: BoatState, seat: Seat) -> bool:
    search = state.castaways[seat].search
    return search is not None and not search.found


def verdict(edition: Edition, state: BoatState) -> tuple[ev.Ending, Sequence[Seat]] | None:
    """The ending and the winning side after a showdown, or None if the island goes on."""
    wolves = [seat for seat in state.alive if state.fate_in_force(seat) == "wolf"]
    if state.sides == "alone":
        if state.day < edition.options.island_days:
            return None
        return ("wolf_outlasted", wolves) if wolves else ("survivors", state.alive)
    if state.sides == "church":
        won = _church_victory(state)
        gone = state.pair[1] not in state.alive
    else:
        won = _couple_victory(edition, state)
        gone = not any(spouse in state.alive for spouse in state.pair)
    if won:
        return won, state.pair
    if gone and wolves:
        return "wolf", wolves
    return "others", [seat for seat in SEATS if seat not in state.pair]


def _church_victory(state: BoatState) -> ev.Ending | None:
    disciple = state.pair[1]
    if state.holder("missionary") in state.alive:
        return "church_missionary"
    if disciple in state.alive and "bible" in state.castaways[disciple].items:
        return "church_bible"
    return None


def _couple_victory(edition: Edition, state: BoatState) -> ev.Ending | None:
    living = [state.castaways[spouse] for spouse in state.pair if spouse in state.alive]
    if any(own.plot == "pregnant" for own in living):
        return "couple_pregnant"
    if any("fortune" in own.items for own in living):
        return "couple_fortune"
    if not edition.options.loyal_needs_fortune and any(own.plot == "loyal" for own in living):
        return "couple_loyal"
    return None
