"""The network of `game.seas.bots.network` in floating point, and its gradient."""

from typing import Any, TypeAlias

import numpy as np

from game.seas.bots.features import SEAT_NAMES, TABLE_NAMES
from game.seas.bots.network import ONE, WEIGHT_BITS, Weights

Array: TypeAlias = Any
Parameters: TypeAlias = dict[str, Array]

INPUTS, FIRST, SECOND = len(TABLE_NAMES) + len(SEAT_NAMES), 64, 32
_UNIT = np.float32(1 / ONE)


def initial(rng: Any) -> Parameters:
    shapes = {
        "first": ((INPUTS, FIRST), 0.1),
        "own": ((FIRST, SECOND), 0.12),
        "everyone": ((FIRST, SECOND), 0.08),
        "bias": ((SECOND,), 0),
        "win_first": ((FIRST,), 0.05),
        "win_second": ((SECOND,), 0.1),
        "pace": ((SECOND,), 0.1),
        "pace_bias": ((1,), 0),
    }
    return {name: rng.normal(0, sd, shape).astype("f") for name, (shape, sd) in shapes.items()}


def _layers(p: Parameters, inputs: Array) -> tuple[Array, Array, Array, Array]:
    count, seats, _ = inputs.shape
    first = np.maximum(inputs.reshape(-1, INPUTS) @ p["first"], 0)
    mean = first.reshape(count, seats, FIRST).mean(1)
    second = (first @ p["own"]).reshape(count, seats, SECOND)
    second += (mean @ p["everyone"] + p["bias"])[:, None]
    second = np.maximum(second, 0).reshape(-1, SECOND)
    scores = (first @ p["win_first"] + second @ p["win_second"]).reshape(count, seats)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    pace = (second @ p["pace"]).reshape(count, seats).mean(1, keepdims=True) + p["pace_bias"]
    outputs = np.hstack([1 / (1 + np.exp(-pace)), odds / odds.sum(1, keepdims=True)])
    return first, mean, second, outputs


def predict(p: Parameters, inputs: Array) -> Array:
    """From positions × seats × features: how near the end is, and then each seat's chance."""
    return _layers(p, inputs * _UNIT)[-1]


def gradient(p: Parameters, inputs: Array, targets: Array) -> Parameters:
    """Of the cross-entropy, summed over the positions."""
    count, seats, _ = inputs.shape
    inputs = inputs * _UNIT
    first, mean, second, outputs = _layers(p, inputs)
    error = outputs - targets
    d_score, d_pace = error[:, 1:].reshape(-1), np.repeat(error[:, 0] / seats, seats)
    d_second = np.stack([d_score, d_pace], 1) @ np.stack([p["win_second"], p["pace"]])
    d_second *= second > 0
    d_shared = d_second.reshape(count, seats, SECOND).sum(1)
    d_first = (d_second @ p["own"].T + d_score[:, None] * p["win_first"]).reshape(count, seats, -1)
    d_first += (d_shared @ p["everyone"].T / seats)[:, None]
    d_first = d_first.reshape(-1, FIRST) * (first > 0)
    return {
        "first": inputs.reshape(-1, INPUTS).T @ d_first,
        "own": first.T @ d_second,
        "everyone": mean.T @ d_shared,
        "bias": d_shared.sum(0),
        "win_first": d_score @ first,
        "win_second": d_score @ second,
        "pace": d_pace @ second,
        "pace_bias": error[:, :1].sum(0),
    }


def rounded(p: Parameters) -> Weights:
    whole = {name: np.rint(v * 2**WEIGHT_BITS).astype(int).tolist() for name, v in p.items()}
    return Weights(
        table=dict(zip(TABLE_NAMES, whole["first"], strict=False)),
        seat=dict(zip(SEAT_NAMES, whole["first"][len(TABLE_NAMES) :], strict=True)),
        own=whole["own"],
        everyone=[*whole["everyone"], whole["bias"]],
        win=whole["win_first"] + whole["win_second"],
        pace=whole["pace"] + whole["pace_bias"],
    )
