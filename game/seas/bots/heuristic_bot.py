"""Bots that play by rule of thumb."""

from typing import TypeAlias

from msgspec.structs import replace

from game.bots.bot import Choice, Situation
from game.engine.moves import Move
from game.seas.bots.bargaining import Bargainer
from game.seas.bots.candidates import Candidate, appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.patience import turns_waited
from game.seas.bots.temperament import BINDING, CHARACTERS, EVEN, NO_CHARACTER
from game.seas.bots.worlds import known_world
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView

SeasSituation: TypeAlias = Situation[SeasRules, SeasView]


class HeuristicBot:
    """Plays its character, with any traits given here put in place of the character's own."""

    def __init__(self, **traits: float) -> None:
        tempers = CHARACTERS | {NO_CHARACTER: replace(EVEN, honour=BINDING)}
        self.tempers = {name: replace(temper, **traits) for name, temper in tempers.items()}

    def evaluation(self, situation: SeasSituation) -> Evaluation:
        world = known_world(situation.rules, situation.view)
        look = Evaluation(situation.rules, world, situation.seat, self.tempers[situation.character])
        if world.question is None and world.turn == situation.seat:
            look.waited = turns_waited(look, situation.seen)
        return look

    def candidates(self, look: Evaluation) -> list[Candidate]:
        return ideas_for(look)

    def choose(self, situation: SeasSituation) -> Choice:
        look = self.evaluation(situation)
        candidates, whim = self.candidates(look), look.temper.whim
        if whim and len(candidates) > 1:
            rng = situation.rng()
            for candidate in candidates:
                candidate.appeal += rng.uniform(-whim, whim)
        return max(candidates, key=appeal).as_choice()

    def talk(self, situation: SeasSituation) -> Move | None:
        return Bargainer(self.evaluation(situation), situation.seen).word()
