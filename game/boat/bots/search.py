"""The hard bot's search: try each move in worlds drawn from its belief, on the real rules.

Every move meets the same worlds and the same neighbours, so luck cancels out of the comparison.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import TypeAlias

from game.boat.bots.belief import Belief
from game.boat.bots.context import Context
from game.boat.bots.feud import search_hits
from game.boat.bots.opponent_model import Leanings, OpponentModel
from game.boat.bots.suspicion import Scores
from game.boat.bots.win_chance import Exposure, prospects
from game.boat.bots.worlds import World, sample_worlds
from game.boat.rules.cards import SEATS
from game.boat.rules.state import BoatState
from game.boat.rules.votes import first_to_go, places_taken
from game.engine.chance import Chance
from game.engine.moves import PASS, Move
from game.engine.rules import advance
from game.engine.seats import Seat

Ballot: TypeAlias = tuple[Seat, ...]

BATCH = 24
"""Worlds between two looks at which moves are still in the running."""
CLEARLY_WORSE = 2.5
"""In standard errors of the difference from the best move."""
LEAST_GAP = 0.005
POLLS = 3
"""How many times the others vote in each world. A ballot matters only in a close one."""


class Search:
    def __init__(self, context: Context, worlds: int) -> None:
        self._mind, self._count = context, worlds
        self._rules = context.situation.rules
        self._exposure = Exposure.of(Belief(context.belief.evidence, None))
        self._neighbours = OpponentModel(context, self._exposure.missionary)
        self._seed = context.roll("worlds", context.view.step)
        self._chance = Chance(int(self._seed * 2**32))

    def chances(self, moves: Sequence[Move]) -> dict[Move, float]:
        """The chance of winning after each of the seat's legal moves."""
        if moves[0].verb == "vote":
            return self.ballot_chances(moves)

        def trial(world: World, rng: Random, running: Sequence[Move]) -> Iterator[float]:
            leanings = self._neighbours.leanings(world, rng)
            for move in running:
                state = world.state.clone()
                advance(self._rules, state, self._mind.seat, move, self._chance)
                yield self._play_on(state, leanings)

        return self._race(moves, trial)

    def ballot_chances(
        self, ballots: Sequence[Move], sway: Mapping[Move, Scores] | None = None
    ) -> dict[Move, float]:
        """The same for the coming vote. `sway` is the weight of a call for each ballot, by seat."""
        seat, places = self._mind.seat, len(ballots[0].numbers)

        def trial(world: World, rng: Random, running: Sequence[Move]) -> Iterator[float]:
            state, in_line = world.state, tuple(first_to_go(world.state))
            polls = [self._neighbours.leanings(world, rng) for _ in range(POLLS)]
            unswayed = [] if sway else [_ballots(state, seat, poll, places) for poll in polls]
            by_result: dict[tuple[object, ...], float] = {}
            for ballot in running:
                total, own = 0.0, ballot.numbers
                for number, poll in enumerate(polls):
                    urged = sway[ballot] if sway else None
                    cast = _ballots(state, seat, poll, places, urged) if urged else unswayed[number]
                    chosen = _chosen((*cast.values(), own), state.alive, places, in_line)
                    result = chosen, seat in chosen and seat in own
                    if result not in by_result:
                        by_result[result] = self._after_vote(state, cast | {seat: own}, poll)
                    total += by_result[result]
                yield total / POLLS

        return self._race(ballots, trial)

    def _race(
        self,
        moves: Sequence[Move],
        trial: Callable[[World, Random, Sequence[Move]], Iterator[float]],
    ) -> dict[Move, float]:
        """A move that falls clearly behind is tried no more, and keeps its gap to the leader."""
        rng = Random(self._seed)
        worlds = sample_worlds(self._mind, self._count, Random(rng.random()))
        results: dict[Move, list[float]] = {move: [] for move in moves}
        running = list(moves)
        while batch := list(islice(worlds, BATCH)):
            for world in batch:
                for move, result in zip(running, trial(world, rng, running), strict=True):
                    results[move].append(result)
            leader = results[max(running, key=lambda move: sum(results[move]))]
            running = [move for move in running if not _is_behind(results[move], leader)]
            if len(moves) > 1 and all(results[move] == leader for move in running):
                break
        mean = sum(leader) / len(leader)
        gaps = {
            move: max(0.0 if move in running else LEAST_GAP, _gap(own, leader))
            for move, own in results.items()
        }
        return {move: max(0.0, mean - gap) for move, gap in gaps.items()}

    def _after_vote(self, world: BoatState, cast: dict[Seat, Ballot], leanings: Leanings) -> float:
        """Go straight to the last move of the vote, with every ballot as it has been cast."""
        state = world.clone()
        for voter, ballot in cast.items():
            state.castaways[voter].ballots = (ballot,)
        last = state.to_act = state.alive[-1]
        if state.dawns:
            state.step, state.again = "vote2", True
            advance(self._rules, state, last, PASS, self._chance)
            return self._play_on(state, leanings)
        state.step, state.again = "vote1", False
        move = Move("vote", (), cast[last]) if cast[last] else PASS
        advance(self._rules, state, last, move, self._chance)
        return self._play_on(state, leanings)

    def _after_night(self, state: BoatState) -> float:
        """Nobody but the missionary can change the first dawn, so both its choices are weighed."""
        me, missionary = self._mind.seat, state.holder("missionary")
        rescues = self._neighbours.rescues(state, missionary)
        if missionary == me and self._mind.view.step == "night2":
            rescues = state.castaways[me].tried_rescue
        chance = 0.0
        for tried, share in ((True, rescues), (False, 1 - rescues)):
            if share:
                dawn = state.clone()
                dawn.castaways[missionary].tried_rescue = tried
                last = dawn.to_act = dawn.alive[-1]
                advance(self._rules, dawn, last, PASS, self._chance)
                chance += share * prospects(self._rules.options, dawn, me, self._exposure)
        return chance

    def _play_on(self, state: BoatState, leanings: Leanings) -> float:
        """To the end, or else to the next dawn, talk in the boat or island day."""
        me, view, rules = self._mind.seat, self._mind.view, self._rules
        won, undecided = 0.0, 1.0
        while seat := state.to_act:
            if state.step == "night2":
                return self._after_night(state)
            if len(state.dawns) > len(view.dawns) or state.day > view.day or state.step == "talk2":
                return won + undecided * prospects(rules.options, state, me, self._exposure)
            if state.step == "talk3":
                seat = state.to_act = state.alive[-1]
            legal = rules.legal_moves(state)
            if legal[0].verb == "search":
                move, hits = _missed_search(state, legal, rules.options.clues)
                won += undecided * hits * (seat == me)
                undecided *= 1 - hits
            else:
                move = self._neighbours.move(state, legal, leanings[seat])
            advance(rules, state, seat, move, self._chance)
        return won + undecided * (me in state.winners)


def _gap(results: Sequence[float], leader: Sequence[float]) -> float:
    return (sum(leader[: len(results)]) - sum(results)) / len(results)


def _is_behind(results: Sequence[float], leader: Sequence[float]) -> bool:
    gaps = [best - own for own, best in zip(results, leader, strict=True)]
    total, count = sum(gaps), len(gaps)
    spread = sum(gap * gap for gap in gaps) - total * total / count
    return total > 0 and total * total > CLEARLY_WORSE**2 * spread


def _ballots(
    state: BoatState, me: Seat, leanings: Leanings, places: int, urged: Scores | None = None
) -> dict[Seat, Ballot]:
    cast = {}
    for seat in state.alive:
        if seat != me:
            scores = leanings[seat].scores.copy()
            for target, weight in urged.items() if urged else ():
                scores[target] += weight * leanings[seat].following
            if not state.dawns and state.castaways[seat].identity == "nanny":
                del scores[state.old_man]
            cast[seat] = tuple(sorted(scores, key=scores.__getitem__)[-places:])
    return cast


def _chosen(cast: Sequence[Ballot], alive: Ballot, places: int, in_line: Ballot) -> frozenset[Seat]:
    tally = [0] * len(SEATS)
    for ballot in cast:
        for seat in ballot:
            tally[seat - 1] += 1
    return _counted(tuple(tally), alive, places, in_line)


@lru_cache(4096)
def _counted(
    tally: tuple[int, ...], alive: Ballot, places: int, in_line: Ballot
) -> frozenset[Seat]:
    by_count, by_default = places_taken(tally, alive, places, in_line)
    return frozenset(by_count + by_default)


def _missed_search(state: BoatState, searches: Sequence[Move], clues: bool) -> tuple[Move, float]:
    """A search that fails, and the share that would not: counting both is steadier than a draw."""
    killer = next(seat for seat, own in state.castaways.items() if own.fate == "killer")
    misses = [move for move in searches if killer not in move.numbers]
    return (misses or searches)[0], search_hits(clues, len(searches) - len(misses), len(searches))
