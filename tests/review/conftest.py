import pytest

from game.seas.review.judge import SeasJudge


@pytest.fixture(autouse=True)
def fewer_worlds(monkeypatch):
    monkeypatch.setattr(SeasJudge, "worlds", 40)
