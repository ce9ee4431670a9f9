"""The detective's inspection and the last acts of the dying."""

from game.boat.rules import events as ev
from game.boat.rules.cards import BoatOptions
from game.boat.rules.endings import end_game
from game.boat.rules.state import BoatState
from game.engine.rules import Events
from game.engine.seats import Seat


def inspection(state: BoatState, seat: Seat, target: Seat) -> ev.Inspected:
    """The later the night, the more it shows."""
    theirs = state.castaways[target]
    if state.step == "night1":
        return ev.Inspected(seat, target, state.step, theirs.identity)
    if state.step == "night2":
        return ev.Inspected(seat, target, state.step, theirs.identity, theirs.relation)
    is_disciple = theirs.saved_by is not None
    return ev.Inspected(
        seat, target, state.step, theirs.identity, theirs.relation, theirs.plot, is_disciple
    )


def search_denied(options: BoatOptions, state: BoatState, seat: Seat) -> ev.SearchDenied | None:
    """For a seat whose last act begins."""
    if state.fate_in_force(seat) != "avenger":
        return None
    if options.suicide_forfeits and _died_by_own_hand(state, seat):
        return ev.SearchDenied(seat, "suicide")
    if options.living_killer and all(state.castaways[s].fate != "killer" for s in state.alive):
        return ev.SearchDenied(seat, "killer_dead")
    return None


def _died_by_own_hand(state: BoatState, seat: Seat) -> bool:
    if state.day:
        return state.attacks[-1].seat == seat
    return seat in state.castaways[seat].ballots[-1]


def search(state: BoatState, seat: Seat, targets: tuple[Seat, ...]) -> Events:
    found = any(state.castaways[target].fate == "killer" for target in targets)
    yield ev.Searched(seat, targets, found)
    if found:
        yield from end_game(state, "avenger", [seat])


def swap(state: BoatState, seat: Seat, target: Seat) -> Events:
    given, taken = state.castaways[seat].identity, state.castaways[target].identity
    yield ev.Swapped(seat, target)
    yield ev.IdentityChanged(seat, taken)
    yield ev.IdentityChanged(target, given)
    if "old_man" in (given, taken):
        yield ev.OldManMoved(state.holder("old_man"))
