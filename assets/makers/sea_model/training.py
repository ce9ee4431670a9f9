"""Rounds of playing with the model and then learning from the games."""

import multiprocessing
import random
from collections.abc import Iterator
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from assets.makers.sea_model import model
from assets.makers.sea_model.learning import LAMBDA, Learner, by_size
from assets.makers.sea_model.self_play import Record, play_all
from game.engine.chance import derive_seed
from game.seas.bots.network import Weights

OPENING_ROUNDS = 5
"""The first model learns from this many rounds' worth of the rule of thumb's games."""
RECALL = 12
"""Each round's games are learned along with this many times as many earlier ones."""
FIRST_RATE, LAST_RATE = 3e-3, 6e-4
OPENING, CLOSING = [0.9] * 3 + [LAMBDA] * 7, [LAMBDA] * 4
"""The λ of each sweep in the first round and in the last."""
GAMES_IN_A_TASK = 20


def train(seed: int, rounds: int, games: int, jobs: int) -> Iterator[Weights]:
    """The weights after each round. The number of jobs changes nothing but the time."""
    rng = random.Random(seed)
    learner, weights = Learner(np.random.default_rng(seed)), None
    records: list[Record] = []
    # A sum that is shared among threads comes out differently.
    with threadpool_limits(1), multiprocessing.get_context("spawn").Pool(jobs) as pool:
        for number in range(rounds):
            count = games if weights else games * OPENING_ROUNDS
            seeds = [derive_seed(seed, "training", number, game) for game in range(count)]
            tasks = [seeds[at : at + GAMES_IN_A_TASK] for at in range(0, count, GAMES_IN_A_TASK)]
            fresh = [each for part in pool.imap(partial(play_all, weights), tasks) for each in part]
            recalled = rng.sample(records, min(len(records), games * RECALL))
            records += fresh
            last = number == rounds - 1
            lessons = by_size(records if last else fresh + recalled)
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (number + 1) / rounds
            for trace in CLOSING if last else [LAMBDA] if weights else OPENING:
                learner.sweep(lessons, rate, trace)
            weights = model.rounded(learner.average)
            yield weights
