"""What is legal."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.boat.rules.cards import SEATS, BoatOptions, Item
from game.boat.rules.events import Dawned, Step
from game.boat.rules.state import BoatState
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

RESCUE, AMNESIA = Move("rescue"), Move("amnesia")
ITEM_USED: dict[str, Item] = {"shoot": "pistol", "poison": "poison", "amnesia": "amnesia"}
AT_ONCE = ("night1", "vote1", "night2", "morning", "vote2", "pick", "theft")
"""The steps in which no answer bears on a later seat's question."""
_ONLY_PASS = (PASS,)


def legal_moves(options: BoatOptions, state: BoatState) -> Sequence[Move]:
    if state.step == "last_act" and state.to_act:
        return _last_act(options, state, state.to_act)
    moves = _MOVES.get(state.step)
    return _ONLY_PASS if moves is None or state.to_act is None else moves(state, state.to_act)


def vote_places(dawns: Sequence[Dawned]) -> int:
    """How many seats a ballot names in the vote that is next, or under way."""
    return 2 if dawns and not dawns[0].dead else 1


def search_reach(options: BoatOptions, dawns: int, day: int, living: int) -> int:
    """How many seats an avenger who dies now searches."""
    reach = 1 if options.single_search else 3 if day else dawns
    return min(reach, living) if options.living_killer else reach


def open_decisions(state: BoatState) -> dict[Seat, list[BoatState]]:
    if state.to_act is None:
        return {}
    later = [seat for seat in state.alive if seat > state.to_act and state.step in AT_ONCE]
    questions = (False, True) if state.step == "vote2" else (False,)
    return {state.to_act: [state]} | {
        seat: [replace(state, to_act=seat, again=again) for again in questions] for seat in later
    }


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
    ballots = combinations(state.alive, vote_places(state.dawns))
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


def _last_act(options: BoatOptions, state: BoatState, seat: Seat) -> Sequence[Move]:
    fate = state.fate_in_force(seat)
    if fate == "avenger" and not state.castaways[seat].search_denied:
        reach = search_reach(options, len(state.dawns), state.day, len(state.alive))
        others = state.alive if options.living_killer else [s for s in SEATS if s != seat]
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
}
