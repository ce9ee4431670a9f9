"""Working a review out in another process, a short piece for each question."""

import pickle
import time
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from game.engine.seats import Seat
from game.review.graph import Graph, plot
from game.review.position import Game
from game.review.reviewer import Judge
from game.review.turning_points import Findings, find

PIECE_S = 0.15
"""How long the worker goes on before it reports. The results do not depend on it."""


class Order(Struct, frozen=True):
    token: str
    """The worker goes on from where it was for as long as this stays the same."""
    packed: bytes
    """The judge and the game, pickled once so that no frame has to."""
    seat: Seat


class Report(Struct, frozen=True):
    done: float
    """The share of the graph, and after it of the turning points."""
    graph: Graph | None = None
    """In one report only."""
    findings: Findings | None = None
    """In the last."""


def pack(judge: Judge, game: Game) -> bytes:
    return pickle.dumps((judge, game))


def work_on(order: Order) -> Report:
    until, work = time.monotonic() + PIECE_S, _work(order)
    while not isinstance(news := next(work), Report):
        if time.monotonic() > until:
            return Report(news)
    return news


@lru_cache(maxsize=1)
def _work(order: Order) -> Iterator[float | Report]:
    judge, game = pickle.loads(order.packed)
    graph = yield from plot(judge, game)
    yield Report(0, graph=graph)
    yield Report(1, findings=(yield from find(judge, game, graph, order.seat)))
