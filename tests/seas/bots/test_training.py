"""The trainer of the hard bot's model, and that the game reads the model as it was trained."""

import numpy as np
import pytest
from msgspec import json

from assets.makers.sea_model import model, self_play, training
from assets.makers.sea_model.learning import Games
from game.seas.bots.features import SEAT_NAMES, TABLE_NAMES
from game.seas.bots.network import ONE, WEIGHTS_FILE, Network, Weights


@pytest.fixture(scope="module")
def games():
    return Games([self_play.play(None, 2)])


@pytest.fixture
def parameters():
    return model.initial(np.random.default_rng(0))


def test_the_shipped_weights_are_for_todays_features():
    weights = json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
    assert (list(weights.table), list(weights.seat)) == (TABLE_NAMES, SEAT_NAMES)


def test_whole_numbers_give_what_the_trainer_computes(games, parameters):
    network, split = Network(model.rounded(parameters)), len(TABLE_NAMES)
    for inputs, wanted in zip(games.inputs, games.predictions(parameters), strict=True):
        rows = (inputs / ONE).tolist()
        found = network(rows[0][:split], [row[split:] for row in rows])
        assert found == pytest.approx(wanted.tolist(), abs=0.005)


def test_the_gradient_is_the_slope_of_the_loss(games, parameters):
    parameters = {name: value.astype(float) for name, value in parameters.items()}
    targets, rng = games.targets(parameters, 0.9), np.random.default_rng(1)

    def loss(p):
        found, end = model.predict(p, games.inputs), targets[:, 0]
        return -(targets * np.log(found)).sum() - ((1 - end) * np.log(1 - found[:, 0])).sum()

    for name, slope in model.gradient(parameters, games.inputs, targets).items():
        step = rng.normal(0, 1e-7, slope.shape)
        rise = loss(parameters | {name: parameters[name] + step}) - loss(parameters)
        assert rise == pytest.approx((slope * step).sum(), rel=0.01), name


def test_with_a_full_trace_every_target_is_the_result(parameters):
    record = self_play.play(None, 2)
    record.explored = [False] * len(record.explored)
    targets = Games([record]).targets(parameters, 1)
    assert (targets[:, 1:] == record.shares).all()
    assert (np.diff(targets[:, 0]) > 0).all()


def test_a_seed_gives_the_same_weights_with_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr(training, "GAMES_IN_A_TASK", 1)
    alone, shared = (list(training.train(7, rounds=2, games=1, jobs=jobs)) for jobs in (1, 2))
    assert alone == shared
    assert alone[0] != alone[1]
