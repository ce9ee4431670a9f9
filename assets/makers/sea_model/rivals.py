"""The players that the model learns among: the rule of thumb, with all sorts of tastes."""

import random
from typing import cast

from game.engine.chance import derive_seed
from game.seas.bots.candidates import Candidate
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic_bot import HeuristicBot
from game.seas.bots.roster import ROSTER

OTHER_TASTES = 0.7
"""The share of tables where most rivals are not the normal bot."""
ODD_ONE_OUT = 0.15
"""The share of rivals who do not play as the rest of their table does."""
HABIT = 1.0
"""The spread, in coins, of a rival's liking for each kind of action."""


class _Habitual(HeuristicBot):
    """Likes some kinds of action more than it should, and others less."""

    def __init__(self, seed: int, **traits: float) -> None:
        super().__init__(**traits)
        self._seed = seed
        self._likings: dict[str, float] = {}

    def candidates(self, look: Evaluation) -> list[Candidate]:
        ideas = super().candidates(look)
        for idea in ideas if look.state.question is None else ():
            if idea.reason not in self._likings:
                rng = random.Random(derive_seed(self._seed, idea.reason))
                self._likings[idea.reason] = rng.uniform(-HABIT, HABIT)
            idea.appeal += self._likings[idea.reason]
        return ideas


def rivals(rng: random.Random, players: int) -> list[HeuristicBot]:
    usual = cast(HeuristicBot, ROSTER.bots["normal"])
    if rng.random() < OTHER_TASTES:
        usual = _with_tastes(rng)
    return [_with_tastes(rng) if rng.random() < ODD_ONE_OUT else usual for _ in range(players)]


def _with_tastes(rng: random.Random) -> HeuristicBot:
    spending = rng.triangular(0.4, 1.3, 0.7)
    # Two of the six characters launch no pirate, but few people have that scruple.
    unscrupulous = {"piracy": rng.uniform(0.8, 2), "robs_only_leaders": False}
    return _Habitual(
        rng.getrandbits(32),
        whim=rng.uniform(0.1, 0.6),
        caution=rng.uniform(0, 2),
        envy=rng.triangular(0, 1.4, 0.2),
        aggression=rng.uniform(0.6, 2.4),
        spending=spending,
        asking=spending * rng.uniform(0.8, 1.1),
        greed=rng.uniform(0, 1),
        industry=rng.uniform(-0.5, 0.8),
        hoarding=rng.uniform(0, 2),
        **(unscrupulous if rng.random() < 0.7 else {}),
    )
