"""The hard bot: the rule of thumb names a few moves, and roll-outs choose among them."""

from collections import Counter
from math import ceil, sqrt
from statistics import fmean

from msgspec import Struct

from game.bots.bot import Choice
from game.seas.bots.candidates import Candidate, appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic_bot import HeuristicBot, SeasSituation
from game.seas.bots.rollout import roll_out
from game.seas.bots.temperament import CHARACTERS
from game.seas.bots.worlds import sample_world

ROLL_OUTS = 64
"""The most for one decision."""
HORIZON = 8
"""Turns in a roll-out, made up to whole rounds."""
SHORTLIST, MARGIN = 6, 3.5
"""How many candidates are tried, and how far their appeal may fall short of the best."""
BATCH = 4
PRIOR = 0.006
"""The winning chance that a coin of appeal is taken to be worth."""


class Trial(Struct):
    candidate: Candidate
    results: list[float] = []

    @property
    def merit(self) -> float:
        return fmean(self.results) + PRIOR * self.candidate.appeal

    def is_beaten_by(self, best: "Trial") -> bool:
        """Both were played in the same worlds, so only the differences carry any noise."""
        gaps = [a - b for a, b in zip(best.results, self.results, strict=True)]
        mean = fmean(gaps)
        error = sqrt(sum((gap - mean) ** 2 for gap in gaps) + 0.002) / len(gaps)
        return best.merit - self.merit > 1.2 * error


class SearchBot(HeuristicBot):
    def __init__(self, roll_outs: int = ROLL_OUTS, **traits: float) -> None:
        super().__init__(**traits)
        self.roll_outs = roll_outs

    def candidates(self, look: Evaluation) -> list[Candidate]:
        ideas = super().candidates(look)
        if not look.edition.options.dock_to_win:
            return ideas
        # A short roll-out misses the ransom that is lost by letting loot go for nothing.
        return [idea for idea in ideas if idea.reason != "release"] or ideas

    def choose(self, situation: SeasSituation) -> Choice:
        look = self.evaluation(situation)
        trials = [Trial(candidate) for candidate in shortlist(self.candidates(look))]
        if len(trials) == 1:
            return trials[0].candidate.as_choice()
        best = self._race(situation, look, trials)
        return best.candidate.as_choice(win_chance=fmean(best.results))

    def _race(self, situation: SeasSituation, look: Evaluation, trials: list[Trial]) -> Trial:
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
                    result = roll_out(rules, world, trial.candidate.move, tempers, luck, turns)
                    trial.results.append(result)
            left -= BATCH * len(trials)
            best = max(trials, key=lambda trial: trial.merit)
            trials = [trial for trial in trials if not trial.is_beaten_by(best)]
            if len(trials) == 1 or left < BATCH * len(trials):
                return best


def shortlist(candidates: list[Candidate]) -> list[Candidate]:
    """The best few, with no more than two for any one reason."""
    candidates = sorted(candidates, key=appeal, reverse=True)
    if candidates[0].reason == "win":
        return candidates[:1]
    reasons: Counter[str] = Counter()
    chosen = []
    for candidate in candidates:
        reasons[candidate.reason] += 1
        if candidate.appeal >= candidates[0].appeal - MARGIN and reasons[candidate.reason] <= 2:
            chosen.append(candidate)
    return chosen[:SHORTLIST]
