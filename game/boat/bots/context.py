"""One bot at one moment: what it believes, whom it is against, and its private whims."""

from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.boat.bots import suspicion
from game.boat.bots.belief import Belief, Evidence
from game.boat.bots.record import Record, Secrets, secrets_of
from game.boat.bots.suspicion import Scores
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.evidence import rivals_for
from game.boat.rules.view import BoatView
from game.bots.bot import Situation
from game.engine.chance import derive_seed
from game.engine.seats import Seat

BoatSituation: TypeAlias = Situation[BoatRules, BoatView]

COURTING_DEATH = 0.6


class Skill(NamedTuple):
    whim: float
    """How far chance sways its choice of a target."""
    weighs_words: float = 1.0
    """The power to which it raises the evidence of statements. At 0 it only follows calls."""
    courts_death: bool = True
    """Whether it sees that an avenger does well to die."""
    hears: bool = True
    hides_guilt: bool = True
    """Whether it lies about the feud when it is the killer."""
    lapses: float = 0.0
    """How often it uses a power or an item without a thought."""
    candour: float = 0.0
    """How often it blurts out a card that it should hide."""
    meekness: float = 1.0
    """How many times more it follows calls, and less it makes them, than its temperament says."""
    worlds: int = 0
    """How many worlds it searches for a move. With none it plays by rule of thumb."""

    @property
    def schemes(self) -> bool:
        """Whether it speaks for effect, and not as its temperament moves it."""
        return self.worlds > 0


class Context:
    def __init__(self, situation: BoatSituation, skill: Skill) -> None:
        self.situation, self.skill = situation, skill
        self.seat, self.view = situation.seat, situation.view
        self.own = self.view.castaways[self.seat]
        self.temperament = TEMPERAMENTS[situation.character]

    @cached_property
    def record(self) -> Record:
        return Record(self.situation.rules, self.view, self.situation.seen, self.skill.hears)

    @cached_property
    def secrets(self) -> Secrets:
        secrets = secrets_of(self.view, self.situation.seen)
        assert secrets is not None
        return secrets

    @cached_property
    def belief(self) -> Belief:
        return Belief(Evidence(self.record, self.skill.weighs_words), self.secrets)

    @cached_property
    def threats(self) -> Scores:
        return suspicion.threats(self.belief, self.secrets)

    @cached_property
    def pressure(self) -> Scores:
        return suspicion.pressure(self.belief, self.seat)

    @cached_property
    def leanings(self) -> Scores:
        """By living seat, how much it would like to name it."""
        following, scores = self.temperament.following, {}
        for seat, threat in self.threats.items():
            pull = following * self.pressure[seat] * (self.skill.meekness if threat >= 0 else 1.0)
            if seat == self.wronged and not self.view.dawns:
                pull = 0.0
            whim = self.skill.whim * self.roll("whim", seat)
            scores[seat] = suspicion.swayed(threat, pull) + whim
        if self.courts_death and not self.record.rules.options.suicide_forfeits:
            scores[self.seat] = COURTING_DEATH + following * self.pressure[self.seat]
        return scores

    @cached_property
    def wronged(self) -> Seat | None:
        """The seat that it inspected, if its true claim is disputed by someone who is no friend."""
        sight = self.own.inspection
        if sight is None or sight.identity == "missionary" or not self.skill.hears:
            return None
        rivals = rivals_for(self.view, sight.target, sight.identity)
        friends = self.seat, self.own.spouse, self.secrets.partner
        return sight.target if set(rivals).difference(friends) else None

    @property
    def blurts(self) -> bool:
        return derive_seed(self.situation.seed, "candour") / 2**63 < self.skill.candour

    @property
    def places(self) -> int:
        """How many seats a call names in this talk."""
        return 2 if self.view.step == "talk2" and self.record.peaceful else 1

    @property
    def courts_death(self) -> bool:
        """One guess in four is not worth dying for, but two or three are."""
        avenging = self.own.fate == "avenger" and not self.view.amnesia
        if avenging and self.record.rules.options.living_killer:
            avenging = sum(self.belief.odds(seat, "killer") for seat in self.view.alive) > 0.5
        return avenging and bool(self.view.dawns) and self.skill.courts_death

    def roll(self, *purpose: object) -> float:
        """From 0 to 1, and the same from a talk to the vote or showdown that follows it."""
        stage = len(self.view.dawns), self.view.day
        return derive_seed(self.situation.seed, stage, *purpose) / 2**63
