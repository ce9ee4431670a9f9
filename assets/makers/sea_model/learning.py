"""Temporal differences in batches: each position is pulled towards what followed it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from assets.makers.sea_model import model
from assets.makers.sea_model.model import Array, Parameters
from assets.makers.sea_model.self_play import Record

LAMBDA = 0.45
"""How much of a target comes from beyond the next round."""
NEARNESS = 0.95
"""The end of the game counts as this much less near for each round that it is away."""
BATCH = 1024
DECAY = 0.1
AVERAGING = 0.99


class Games:
    """Games at one table size, position after position."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.players = players = records[0].players
        parts = [np.frombuffer(record.features, "h") for record in records]
        self.inputs = np.concatenate(parts).reshape(-1, players, model.INPUTS)
        self.explored = np.concatenate([record.explored for record in records])
        self.lengths = np.array([len(record.explored) for record in records])
        self.last = np.cumsum(self.lengths) - 1
        self.ended = np.array([record.shares is not None for record in records])
        self.results = np.array([[1, *(r.shares or [0] * players)] for r in records], "f")
        self.usable = np.setdiff1d(np.flatnonzero(~self.explored), self.last[~self.ended])

    def predictions(self, p: Parameters) -> Array:
        starts = range(0, len(self.inputs), 512)
        return np.concatenate([model.predict(p, self.inputs[at : at + 512]) for at in starts])

    def targets(self, p: Parameters, trace: float) -> Array:
        """TD(λ) returns, worked back from the ends of all the games at once."""
        values, trace = self.predictions(p), trace ** (1 / self.players)
        fading = np.array([NEARNESS ** (1 / self.players)] + [1] * self.players, "f")
        targets = values.copy()
        targets[self.last[self.ended]] = self.results[self.ended]
        for back in range(1, self.lengths.max()):
            at = self.last[self.lengths > back] - back
            further = np.where(self.explored[at + 1], 0, trace)[:, None]
            targets[at] = fading * (further * targets[at + 1] + (1 - further) * values[at + 1])
        return targets


def by_size(records: Sequence[Record]) -> list[Games]:
    sizes = sorted({record.players for record in records})
    return [Games([record for record in records if record.players == size]) for size in sizes]


class Learner:
    """Adam with weight decay. What plays, and what ships, is a running average of its steps."""

    def __init__(self, rng: Any) -> None:
        self.rng, self.steps = rng, 0
        self.current = model.initial(rng)
        self.average = {name: value.copy() for name, value in self.current.items()}
        self._mean = {name: np.zeros_like(value) for name, value in self.current.items()}
        self._square = {name: np.zeros_like(value) for name, value in self.current.items()}

    def sweep(self, pool: Sequence[Games], rate: float, trace: float) -> None:
        """One pass over the positions, towards targets that are fixed at its start."""
        targets = [games.targets(self.average, trace) for games in pool]
        steps = max(1, sum(len(games.usable) for games in pool) // BATCH)
        orders = [np.array_split(self.rng.permutation(games.usable), steps) for games in pool]
        for step in range(steps):
            parts = [
                model.gradient(self.current, games.inputs[order[step]], wanted[order[step]])
                for games, wanted, order in zip(pool, targets, orders, strict=True)
                if len(order[step])
            ]
            self._step({name: sum(part[name] for part in parts) for name in self.current}, rate)

    def _step(self, gradient: Parameters, rate: float) -> None:
        self.steps += 1
        kept = min(AVERAGING, 1 - 5 / (self.steps + 5))
        for name, value in self.current.items():
            self._mean[name] += 0.1 * (gradient[name] - self._mean[name])
            self._square[name] += 0.005 * (gradient[name] ** 2 - self._square[name])
            spread = np.sqrt(self._square[name] / (1 - 0.995**self.steps)) + 1e-2
            value -= rate * (self._mean[name] / spread + DECAY * value)
            value[abs(value) < 1e-10] = 0  # numbers nearer zero than floats allow are very slow
            self.average[name] += (1 - kept) * (value - self.average[name])
