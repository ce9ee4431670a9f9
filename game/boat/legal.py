"""What is legal, and why something else is not."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from game.boat.cards import SEATS
from game.boat.events import Step
from game.boat.state import BoatState
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

RESCUE, AMNESIA = Move("rescue"), Move("amnesia")
_ONLY_PASS = (PASS,)


def legal_moves(state: BoatState) -> Sequence[Move]:
    moves = _MOVES.get(state.step)
    return _ONLY_PASS if moves is None or state.to_act is None else moves(state, state.to_act)


def second_vote_places(state: BoatState) -> int:
    return 1 if state.dawns[0].dead else 2


def _aimed(verb: str, seats: Iterable[Seat], but: Seat | None = None) -> list[Move]:
    return [Move(verb, (), (seat,)) for seat in seats if seat != but]


def _night(state: BoatState, seat: Seat) -> Sequence[Move]:
    identity = state.castaways[seat].identity
    if identity == "detective" and not state.inspection_spent:
        return [*_aimed("inspect", state.alive, but=seat), PASS]
    if identity == "missionary" and state.step == "night2" and seat not in state.chosen:
        return RESCUE, PASS
    return _ONLY_PASS


def _first_vote(state: BoatState, seat: Seat) -> Sequence[Move]:
    spared = state.old_man if state.castaways[seat].identity == "nanny" else None
    return [*_aimed("vote", state.alive, but=spared), PASS]


def _second_vote(state: BoatState, seat: Seat) -> Sequence[Move]:
    if state.again:
        return _night(state, seat)
    ballots = combinations(state.alive, second_vote_places(state))
    return [*(Move("vote", (), ballot) for ballot in ballots), PASS]


def _keeps(state: BoatState, seat: Seat) -> list[Move]:
    pockets = 2 if state.fate_in_force(seat) == "extra_pocket" else 1
    choices = combinations(sorted(state.castaways[seat].offered), pockets)
    return [Move("keep", choice) for choice in dict.fromkeys(choices)]


def _pick(state: BoatState, seat: Seat) -> Sequence[Move]:
    if state.castaways[seat].identity == "thief":
        return [*_aimed("steal", state.alive, but=seat), PASS]
    return _keeps(state, seat)


def _theft(state: BoatState, seat: Seat) -> Sequence[Move]:
    return _keeps(state, seat) if state.castaways[seat].identity == "thief" else _ONLY_PASS


def _showdown(state: BoatState, seat: Seat) -> Sequence[Move]:
    items = state.castaways[seat].items
    moves = []
    if "pistol" in items:
        moves += _aimed("shoot", state.alive)
    if "poison" in items:
        moves += _aimed("poison", state.alive, but=seat)
    if "amnesia" in items:
        moves.append(AMNESIA)
    return [*moves, PASS]


def _last_act(state: BoatState, seat: Seat) -> Sequence[Move]:
    fate = state.fate_in_force(seat)
    if fate == "avenger":
        reach = 3 if state.day else len(state.dawns)
        others = [other for other in SEATS if other != seat]
        return [Move("search", (), seats) for seats in combinations(others, reach)]
    if fate == "soul_swap":
        return [*_aimed("swap", state.alive), PASS]
    return _ONLY_PASS


_MOVES: dict[Step, Callable[[BoatState, Seat], Sequence[Move]]] = {
    "night1": _night,
    "vote1": _first_vote,
    "night2": _night,
    "vote2": _second_vote,
    "pick": _pick,
    "theft": _theft,
    "showdown": _showdown,
    "last_act": _last_act,
}


def why_not(state: BoatState, move: Move) -> str:
    cause = f"seat {state.to_act} cannot do that in {state.step}"
    for seat in move.numbers:
        if seat not in SEATS:
            cause = f"there is no seat {seat}"
        elif seat not in state.alive and move.verb != "search":
            cause = f"seat {seat} is dead"
        elif state.step == "vote1" and move == Move("vote", (), (state.old_man,)):
            cause = "the nanny may not name the old man in the first vote"
    return f"{cause}; the legal moves are: {', '.join(map(str, legal_moves(state)))}"
