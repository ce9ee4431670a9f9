"""Working a review out in another process, a short piece for each question."""

import pickle
import time
from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from game.engine.seats import Seat
from game.review.graph import Graph, plot
from game.review.position import Game
from game.review.reviewer import Judge
from game.review.turning_points import Findings, find

T = TypeVar("T")

PIECE_S = 0.15
"""How long the worker goes on before it reports. The results do not depend on it."""
GRAPH_SHARE = 0.2


class Order(Struct, frozen=True):
    token: str
    """The worker goes on from where it was for as long as this stays the same."""
    packed: bytes
    """The judge and the game, pickled once so that no frame has to."""
    seat: Seat


class Report(Struct, frozen=True):
    done: float
    graph: Graph | None = None
    """In one report only."""
    findings: Findings | None = None
    """In the last."""


def pack(judge: Judge, game: Game) -> bytes:
    return pickle.dumps((judge, game))


def work_on(order: Order) -> Report:
    until = time.monotonic() + PIECE_S
    return next(
        report
        for report in _reports(order)
        if report.graph or report.findings or time.monotonic() > until
    )


@lru_cache(maxsize=1)
def _reports(order: Order) -> Iterator[Report]:
    judge, game = pickle.loads(order.packed)
    graph = yield from _reporting(plot(judge, game), 0, GRAPH_SHARE)
    yield Report(GRAPH_SHARE, graph=graph)
    findings = yield from _reporting(find(judge, game, graph, order.seat), GRAPH_SHARE, 1)
    yield Report(1, findings=findings)


def _reporting(
    work: Generator[float, None, T], start: float, end: float
) -> Generator[Report, None, T]:
    try:
        while True:
            yield Report(start + (end - start) * next(work))
    except StopIteration as done:
        result: T = done.value
        return result
