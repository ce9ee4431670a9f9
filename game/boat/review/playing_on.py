"""One world played on by the real rules, to the next dawn or the end of an island day."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.boat.bots import rules_of_thumb
from game.boat.bots.belief import Belief
from game.boat.bots.context import Context
from game.boat.bots.feud import search_hits
from game.boat.bots.opponent_model import Leanings, OpponentModel
from game.boat.bots.win_chance import Exposure, prospects
from game.boat.rules.state import BoatState
from game.boat.rules.talk import TALK_STEPS
from game.engine.chance import Chance
from game.engine.events import Event
from game.engine.moves import PASS, Move
from game.engine.seats import Seat


class PlayingOn:
    """Unlike the hard bot's search it keeps the events, and it scores any seat."""

    def __init__(self, context: Context) -> None:
        self._rules = context.situation.rules
        self.exposure = Exposure.of(Belief(context.belief.evidence, None))
        self.neighbours = OpponentModel(context, self.exposure.missionary)

    def play(
        self, world: BoatState, leanings: Leanings, luck: int, move: Move | None = None
    ) -> tuple[BoatState, list[Event]]:
        """Beginning with `move`, if it is given."""
        state, chance, rng = world.clone(), Chance(luck), Random(luck)
        events: list[Event] = []
        rescue, search = rng.random(), rng.random()
        while seat := state.to_act:
            if move is None and state.step in TALK_STEPS:
                seat = state.to_act = state.alive[-1]
            legal = self._rules.legal_moves(state)
            move = move or self._choice(state, legal, leanings, rescue, search)
            for event in self._rules.decide(state, seat, move, chance):
                self._rules.evolve(state, event)
                events.append(event)
            move, talk_begins = None, state.step == "talk2" != world.step
            if len(state.dawns) > len(world.dawns) or state.day > world.day or talk_begins:
                break
        return state, events

    def cast_earlier_ballots(self, world: BoatState, leanings: Leanings) -> None:
        """A sampled world has none, though the seats before the one to act have voted."""
        assert world.to_act is not None
        for seat in world.alive if world.step in ("vote1", "vote2") else ():
            if seat < world.to_act:
                legal = self._rules.legal_moves(replace(world, to_act=seat))
                ballot = rules_of_thumb.ballot(legal, leanings[seat].scores)
                world.castaways[seat].ballots = (ballot.numbers,)

    def chance(self, state: BoatState, seat: Seat) -> float:
        if state.to_act is None:
            return float(seat in state.winners)
        return prospects(self._rules.options, state, seat, self.exposure)

    def _choice(
        self,
        state: BoatState,
        legal: Sequence[Move],
        leanings: Leanings,
        rescue: float,
        search: float,
    ) -> Move:
        seat = state.to_act
        assert seat is not None
        match legal[0].verb:
            case "vote":
                return rules_of_thumb.ballot(legal, leanings[seat].scores)
            case "rescue":
                return legal[0] if rescue < self.neighbours.rescues(state, seat) else PASS
            case "search":
                killer = next(s for s, own in state.castaways.items() if own.fate == "killer")
                hits = [move for move in legal if killer in move.numbers]
                misses = [move for move in legal if killer not in move.numbers]
                found = search < search_hits(self._rules.options.clues, len(hits), len(legal))
                return ((hits if found else misses) or legal)[0]
        return self.neighbours.move(state, legal, leanings[seat])
