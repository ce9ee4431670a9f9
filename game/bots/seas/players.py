"""Bots that play by rule of thumb."""

from typing import TypeAlias

from msgspec.structs import replace

from game.bots.bot import Choice, Situation
from game.bots.seas.bargaining import Bargainer
from game.bots.seas.ideas import Idea, appeal
from game.bots.seas.judgement import ideas_for
from game.bots.seas.outlook import Outlook
from game.bots.seas.temperament import CHARACTERS
from game.bots.seas.worlds import known_world
from game.engine.moves import Move
from game.seas.rules import SeasRules
from game.seas.view import SeasView

SeasSituation: TypeAlias = Situation[SeasRules, SeasView]


class Sailor:
    """Plays its character, with any traits given here put in place of the character's own."""

    def __init__(self, **traits: float) -> None:
        self.tempers = {name: replace(temper, **traits) for name, temper in CHARACTERS.items()}

    def outlook(self, situation: SeasSituation) -> Outlook:
        world = known_world(situation.rules, situation.view)
        return Outlook(situation.rules, world, situation.seat, self.tempers[situation.character])

    def ideas(self, look: Outlook) -> list[Idea]:
        return ideas_for(look)

    def choose(self, situation: SeasSituation) -> Choice:
        look = self.outlook(situation)
        ideas, whim = self.ideas(look), look.temper.whim
        if whim and len(ideas) > 1:
            rng = situation.rng()
            for idea in ideas:
                idea.appeal += rng.uniform(-whim, whim)
        return max(ideas, key=appeal).as_choice()

    def talk(self, situation: SeasSituation) -> Move | None:
        return Bargainer(self.outlook(situation), situation.seen).word()
