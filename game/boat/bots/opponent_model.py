"""How the other seats would play in an imagined world, knowing only what they would know there."""

from random import Random

from game.boat.bots import rules_of_thumb, suspicion
from game.boat.bots.belief import Belief
from game.boat.bots.context import COURTING_DEATH, Context
from game.boat.bots.record import Secrets
from game.boat.bots.suspicion import Scores
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.bots.worlds import World
from game.boat.rules.state import BoatState
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

WHIMS = (0.2, 0.3, 0.6)
KEEPS_ITS_WORD = 0.12
"""How much more a seat leans to those it has itself called for."""
_FOLLOWINGS = [temperament.following for temperament in TEMPERAMENTS.values()]


class OpponentModel:
    def __init__(self, context: Context) -> None:
        self._mind = context
        self._record = context.record
        self._suicide_pays = not context.record.rules.options.suicide_forfeits
        self._outlooks: dict[tuple[object, ...], tuple[Scores, Scores]] = {}
        self._calls = {s.seat: s.seats for s in context.record.latest_talk if s.kind == "vote"}

    def leanings(self, world: World, rng: Random) -> dict[Seat, Scores]:
        """For each seat still to be heard from, how much it would like to name each other."""
        context, state = self._mind, world.state
        seats = [seat for seat in (*state.alive, *state.dying) if seat != context.seat]
        return {seat: self._leaning(world, seat, rng) for seat in seats} | {
            context.seat: context.leanings
        }

    def _leaning(self, world: World, seat: Seat, rng: Random) -> Scores:
        state = world.state
        threats, pressure = self._outlook(world, seat)
        following, whim = rng.choice(_FOLLOWINGS), rng.choice(WHIMS)
        scores = {
            s: own + following * pressure[s] + whim * rng.random() for s, own in threats.items()
        }
        if state.dawns and state.fate_in_force(seat) == "avenger" and self._suicide_pays:
            scores[seat] = COURTING_DEATH + following * pressure[seat]
        for named in self._calls.get(seat, ()):
            if named in scores:
                scores[named] += KEEPS_ITS_WORD
        return scores

    def _outlook(self, world: World, seat: Seat) -> tuple[Scores, Scores]:
        """Worlds that would look much the same to the seat share one."""
        own, record = world.state.castaways[seat], self._record
        dealt = world.crew.identities[seat - 1]
        key: tuple[object, ...]
        if record.peaceful:
            key = seat, dealt, own.disciple, own.saved_by
        elif record.dawns:
            key = seat, own.spouse, own.plot in ("loyal", "pregnant")
        else:
            key = seat, dealt, own.spouse
        if key not in self._outlooks:
            secrets = Secrets(seat, own, dealt)
            belief = Belief(self._mind.belief.evidence, secrets)
            self._outlooks[key] = (
                suspicion.threats(belief, secrets),
                suspicion.pressure(belief, seat),
            )
        return self._outlooks[key]

    def move(self, state: BoatState, seat: Seat, scores: Scores) -> Move:
        legal = self._mind.situation.rules.legal_moves(state)
        verb, own, peaceful = legal[0].verb, state.castaways[seat], self._record.peaceful
        if len(legal) == 1 or verb == "rescue":
            return legal[0]
        if verb == "inspect":
            return PASS
        if verb == "swap":
            return rules_of_thumb.soul_swap(legal, own, scores, peaceful)
        return rules_of_thumb.island_move(legal, seat, own, scores, peaceful, state.amnesia)
