"""How the other seats would play in an imagined world, knowing only what they would know there."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from game.boat.bots import feud, rules_of_thumb, silent_players, suspicion
from game.boat.bots.belief import Belief, Evidence
from game.boat.bots.context import COURTING_DEATH, Context
from game.boat.bots.possible_deals import times
from game.boat.bots.quick_choice import EXPOSED
from game.boat.bots.record import Secrets
from game.boat.bots.silent_players import Habits
from game.boat.bots.suspicion import Scores, swayed
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.bots.worlds import World
from game.boat.rules.cards import SEATS
from game.boat.rules.clues import SLEEPLESS
from game.boat.rules.events import ClueFound
from game.boat.rules.state import BoatState
from game.engine.moves import PASS, Move
from game.engine.seats import Seat


class Leaning(NamedTuple):
    scores: Scores
    """How much the seat would like to name each other."""
    following: float = 0.0
    """How far a call of weight 1 would raise a score."""
    habits: Habits | None = None
    """Without any, it plays by the rules of thumb."""


Leanings: TypeAlias = dict[Seat, Leaning]

WHIMS = (0.2, 0.25, 0.3, 0.5)
HEEDS_WORDS = 0.5
KEEPS_ITS_WORD = 0.15
"""How much more a seat leans to those it has itself called for."""
RESCUES, RESCUES_AT_A_RISK = 0.9, 0.25
REASONS_IN_SILENCE = {False: 0.85, True: 0.2}
"""By whether most of the table is silent too: the chance that a silent seat plays like `normal`."""
_MINDS = [(own.following, whim) for own in TEMPERAMENTS.values() for whim in WHIMS]
_HABITS = [Habits.drawn(Random(number)) for number in range(200)]


class OpponentModel:
    def __init__(self, context: Context, seems_missionary: Scores) -> None:
        self._mind, self._record = context, context.record
        self._seems_missionary = seems_missionary
        self._evidence = Evidence(context.record, HEEDS_WORDS)
        self._options = context.record.rules.options
        self._outlooks: dict[tuple[object, ...], tuple[Scores, Scores]] = {}
        self._feuds: dict[tuple[object, ...], Scores] = {}
        self._calls = {s.seat: s.seats for s in context.record.latest_talk if s.kind == "vote"}
        self._called = silent_players.called_for(context.record.latest_talk)
        if self._options.clues:
            self._public_feud = Belief(self._evidence, None).feud_odds

    def leanings(self, world: World, rng: Random) -> Leanings:
        """For each seat still to be heard from."""
        state = world.state
        return {seat: self._leaning(world, seat, rng) for seat in (*state.alive, *state.dying)}

    def _leaning(self, world: World, seat: Seat, rng: Random) -> Leaning:
        state, random = world.state, rng.random
        if seat == self._mind.seat:
            return Leaning(self._mind.leanings)
        if seat in self._record.silent and random() > REASONS_IN_SILENCE[self._record.quiet]:
            habits = _HABITS[int(random() * len(_HABITS))]
            scores = silent_players.leaning(habits, state, seat, self._called, rng)
            return Leaning(scores, silent_players.HEEDS_A_CALL * habits.heeds_calls, habits)
        threats, pressure = self._outlook(world, seat)
        following, whim = _MINDS[int(random() * len(_MINDS))]
        scores = {
            s: swayed(own, following * pressure[s]) + whim * random() for s, own in threats.items()
        }
        if self._options.clues:
            for other, worth in self._feud(state, seat, rng).items():
                scores[other] += worth
        suicidal = state.dawns and not self._options.suicide_forfeits
        if suicidal and state.fate_in_force(seat) == "avenger":
            scores[seat] = COURTING_DEATH + following * pressure[seat]
        for named in self._calls.get(seat, ()):
            if named in scores:
                scores[named] += KEEPS_ITS_WORD
        return Leaning(scores, following)

    def _outlook(self, world: World, seat: Seat) -> tuple[Scores, Scores]:
        """Worlds that would look much the same to the seat share one."""
        own, record = world.state.castaways[seat], self._record
        dealt = world.crew.identities[seat - 1]
        key: tuple[object, ...]
        if own.disciple or own.saved_by:
            key = seat, own.disciple, own.saved_by
        elif record.peaceful:
            key = seat, dealt, own.escape_spent
        elif record.dawns:
            key = seat, own.spouse, own.plot in ("loyal", "pregnant")
        else:
            key = seat, dealt, own.spouse
        if key not in self._outlooks:
            secrets = Secrets(seat, own, dealt)
            belief = Belief(self._evidence, secrets)
            self._outlooks[key] = (
                suspicion.side_threats(belief, secrets),
                suspicion.pressure(belief, seat),
            )
        return self._outlooks[key]

    def _feud(self, state: BoatState, seat: Seat, rng: Random) -> Scores:
        """The seat is given clues that it might have had: of those it told of, or else by lot."""
        own = state.castaways[seat]
        sleepless = [s for s, theirs in state.castaways.items() if theirs.fate in SLEEPLESS]
        unseen = sleepless if own.fate == "avenger" else [seat]
        told = [s.seats[0] for s in self._record.said_by(seat) if s.kind == "clue"]
        others = sorted(SEATS, key=lambda other: rng.random() - (other in told))
        watched = sorted([s for s in others if s not in unseen][: len(self._mind.own.clues)])
        role = own.fate if seat in sleepless else ""
        key = seat, role, *((s, s in sleepless) for s in watched)
        if key not in self._feuds:
            own = replace(own, clues=tuple(ClueFound(seat, s, s in sleepless) for s in watched))
            weights = times(self._public_feud, feud.known_to(seat, own))
            total = sum(weights) or 1.0
            odds = [weight / total for weight in weights]
            self._feuds[key] = suspicion.feud_scores(self._record, odds, seat, own)
        return self._feuds[key]

    def rescues(self, state: BoatState, missionary: Seat) -> float:
        """The chance that the missionary reaches out to the one chosen."""
        own = state.castaways[missionary]
        if missionary in state.chosen:
            return 0.0
        if self._record.quiet and missionary != self._mind.seat:
            return RESCUES
        risky = own.plot == "pregnant" or self._seems_missionary[missionary] > EXPOSED
        return RESCUES_AT_A_RISK if risky and own.spouse not in state.chosen else RESCUES

    def move(self, state: BoatState, legal: Sequence[Move], leaning: Leaning) -> Move:
        seat = state.to_act
        assert seat is not None
        verb, own, peaceful = legal[0].verb, state.castaways[seat], self._record.peaceful
        if len(legal) == 1:
            return legal[0]
        if verb == "inspect":
            return PASS
        scores = leaning.scores
        if leaning.habits:
            return silent_players.habit_move(leaning.habits, state, seat, legal, scores)
        if verb == "swap":
            return rules_of_thumb.soul_swap(legal, own, scores, peaceful)
        return rules_of_thumb.island_move(legal, seat, own, scores, peaceful, state.amnesia)
