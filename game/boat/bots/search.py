"""The hard bot's search: try each move in worlds drawn from its belief, on the real rules.

Every move meets the same worlds and the same neighbours, so luck cancels out of the comparison.
"""

from collections.abc import Sequence
from random import Random

from game.boat.bots.belief import Belief
from game.boat.bots.context import Context
from game.boat.bots.feud import search_hits
from game.boat.bots.opponent_model import OpponentModel
from game.boat.bots.suspicion import Scores
from game.boat.bots.win_chance import prospects
from game.boat.bots.worlds import sample_worlds
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.state import BoatState
from game.boat.rules.votes import count_votes
from game.engine.chance import Chance
from game.engine.moves import PASS, Move
from game.engine.rules import advance
from game.engine.seats import Seat

Leanings = dict[Seat, Scores]


class Search:
    def __init__(self, context: Context, worlds: int) -> None:
        self._mind = context
        self._rules = context.situation.rules
        self._neighbours = OpponentModel(context)
        onlooker = Belief(context.belief.evidence, None)
        self._exposure = {seat: onlooker.odds(seat, "missionary") for seat in context.view.alive}
        rng = Random(context.roll("worlds", context.view.step))
        self._chance = Chance(rng.getrandbits(32))
        self._worlds = [
            (world.state, self._neighbours.leanings(world, rng))
            for world in sample_worlds(context, worlds, rng)
        ]

    def chances(self, moves: Sequence[Move]) -> dict[Move, float]:
        """The chance of winning after each of the seat's legal moves."""
        if moves[0].verb == "vote":
            return self.ballot_chances(moves, sway=0.0)
        totals = dict.fromkeys(moves, 0.0)
        for world, leanings in self._worlds:
            for move in moves:
                state = world.clone()
                advance(self._rules, state, self._mind.seat, move, self._chance)
                totals[move] += self._play_on(state, leanings)
        return {move: total / len(self._worlds) for move, total in totals.items()}

    def ballot_chances(self, ballots: Sequence[Move], sway: float) -> dict[Move, float]:
        """The same for the coming vote, if the others lean to this seat's choice by `sway`."""
        seat, places = self._mind.seat, len(ballots[0].numbers)
        totals = dict.fromkeys(ballots, 0.0)
        for world, leanings in self._worlds:
            by_result: dict[frozenset[Seat], float] = {}
            for ballot in ballots:
                if sway or not by_result:
                    _cast_ballots(world, leanings, places, ballot.numbers, sway)
                world.castaways[seat].ballots = (ballot.numbers,)
                count = count_votes(world)
                result = frozenset(count.by_count + count.by_default)
                if result not in by_result:
                    by_result[result] = self._after_vote(world.clone(), leanings)
                totals[ballot] += by_result[result]
        return {ballot: total / len(self._worlds) for ballot, total in totals.items()}

    def _after_vote(self, state: BoatState, leanings: Leanings) -> float:
        """Go straight to the last move of the vote, with every ballot as it has been cast."""
        last = state.to_act = state.alive[-1]
        state.step, state.again = ("vote2", True) if state.dawns else ("vote1", False)
        cast = state.castaways[last].ballots[-1]
        move = Move("vote", (), cast) if cast and not state.dawns else PASS
        advance(self._rules, state, last, move, self._chance)
        return self._play_on(state, leanings)

    def _play_on(self, state: BoatState, leanings: Leanings) -> float:
        """To the end, or else to the next dawn, talk in the boat or island day."""
        me, view = self._mind.seat, self._mind.view
        won, undecided = 0.0, 1.0
        while seat := state.to_act:
            if len(state.dawns) > len(view.dawns) or state.day > view.day or state.step == "talk2":
                return won + undecided * prospects(self._rules, state, me, self._exposure)
            if state.step == "last_act" and self._rules.legal_moves(state)[0].verb == "search":
                move, hits = _missed_search(self._rules, state)
                won += undecided * hits * (seat == me)
                undecided *= 1 - hits
            else:
                move = self._neighbours.move(state, seat, leanings[seat])
            advance(self._rules, state, seat, move, self._chance)
        return won + undecided * (me in state.winners)


def _cast_ballots(
    state: BoatState, leanings: Leanings, places: int, urged: tuple[Seat, ...], sway: float
) -> None:
    for seat in state.alive:
        own, scores = state.castaways[seat], leanings[seat].copy()
        for target in urged:
            scores[target] += sway
        if own.identity == "nanny" and not state.dawns:
            del scores[state.old_man]
        own.ballots = (tuple(sorted(scores, key=scores.__getitem__)[-places:]),)


def _missed_search(rules: BoatRules, state: BoatState) -> tuple[Move, float]:
    """A search that fails, and the share that would not: counting both is steadier than a draw."""
    searches = rules.legal_moves(state)
    killer = next(seat for seat, own in state.castaways.items() if own.fate == "killer")
    misses = [move for move in searches if killer not in move.numbers]
    hits = search_hits(rules.options.clues, len(searches) - len(misses), len(searches))
    return (misses or searches)[0], hits
