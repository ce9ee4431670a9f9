"""The hard bot: the rule of thumb names a few moves, and roll-outs choose among them."""

from collections import Counter
from math import ceil, sqrt
from statistics import fmean

from msgspec import Struct

from game.bots.bot import Choice
from game.bots.seas.ideas import Idea, appeal
from game.bots.seas.outlook import Outlook
from game.bots.seas.players import Sailor, SeasSituation
from game.bots.seas.rollout import roll_out
from game.bots.seas.temperament import CHARACTERS
from game.bots.seas.worlds import sample_world

ROLL_OUTS = 64
"""The most for one decision."""
HORIZON = 8
"""Turns in a roll-out, made up to whole rounds."""
SHORTLIST, MARGIN = 6, 3.5
"""How many ideas are tried, and how far their appeal may fall short of the best."""
BATCH = 4
PRIOR = 0.006
"""The winning chance that a coin of appeal is taken to be worth."""


class Trial(Struct):
    idea: Idea
    results: list[float] = []

    @property
    def merit(self) -> float:
        return fmean(self.results) + PRIOR * self.idea.appeal

    def is_beaten_by(self, best: "Trial") -> bool:
        """Both were played in the same worlds, so only the differences carry any noise."""
        gaps = [a - b for a, b in zip(best.results, self.results, strict=True)]
        mean = fmean(gaps)
        error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + 0.002) / len(gaps)
        return best.merit - self.merit > 1.2 * error


class Navigator(Sailor):
    def __init__(self, roll_outs: int = ROLL_OUTS, **traits: float) -> None:
        super().__init__(**traits)
        self.roll_outs = roll_outs

    def choose(self, situation: SeasSituation) -> Choice:
        look = self.outlook(situation)
        trials = [Trial(idea) for idea in shortlist(self.ideas(look))]
        if len(trials) == 1:
            return trials[0].idea.as_choice()
        best = self._race(situation, look, trials)
        return best.idea.as_choice(win_chance=fmean(best.results))

    def _race(self, situation: SeasSituation, look: Outlook, trials: list[Trial]) -> Trial:
        """Try every move in the same few worlds, drop the beaten ones, and go on with the rest."""
        rules, rng, left = situation.rules, situation.rng(), self.roll_outs
        turns = ceil(HORIZON / rules.players) * rules.players
        characters = list(CHARACTERS.values())
        while True:
            for _ in range(BATCH):
                world = sample_world(rules, situation.view, look.state, rng)
                tempers = {seat: rng.choice(characters) for seat in rules.seats}
                tempers[look.seat], luck = look.temper, rng.getrandbits(62)
                for trial in trials:
                    result = roll_out(rules, world, trial.idea.move, tempers, luck, turns)
                    trial.results.append(result)
            left -= BATCH * len(trials)
            best = max(trials, key=lambda trial: trial.merit)
            trials = [trial for trial in trials if not trial.is_beaten_by(best)]
            if len(trials) == 1 or left < BATCH * len(trials):
                return best


def shortlist(ideas: list[Idea]) -> list[Idea]:
    """The best few, with no more than two for any one reason."""
    ideas = sorted(ideas, key=appeal, reverse=True)
    if ideas[0].reason == "win":
        return ideas[:1]
    reasons: Counter[str] = Counter()
    chosen = []
    for idea in ideas:
        reasons[idea.reason] += 1
        if idea.appeal >= ideas[0].appeal - MARGIN and reasons[idea.reason] <= 2:
            chosen.append(idea)
    return chosen[:SHORTLIST]
