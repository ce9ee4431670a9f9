"""Going through every world that fits the facts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import TypeAlias

from game.boat.puzzles.record import Record
from game.boat.puzzles.world import Secret, UnsettledError, World
from game.boat.rules.cards import SEATS
from game.engine.seats import Seat

Test: TypeAlias = Callable[[World], bool]
Answer: TypeAlias = tuple[tuple[Seat, ...], ...]
"""For each part of the question, the seats in order."""
_Waiting: TypeAlias = list[tuple[Test, UnsettledError | None]]

MOST_BRANCHES = 200_000


class TooOpenError(Exception):
    """The facts leave so much open that going through it all would hold the window up."""


def answers(
    record: Record, tests: Sequence[Test], parts: Sequence[tuple[str, int]]
) -> list[Answer]:
    """Every answer that some world bears out. A part is a subject, and how many it names."""
    search = _Search(record)

    def extended(answer: Answer, given: list[Test]) -> Iterator[Answer]:
        if len(answer) == len(parts):
            yield answer
            return
        subject, count = parts[len(answer)]
        for seats in combinations(SEATS, count):
            supposed: list[Test] = [*(partial(_has, seat, subject) for seat in seats), *given]
            if search.fits(supposed):
                yield from extended((*answer, seats), supposed)

    return list(extended((), list(tests)))


def _has(seat: Seat, subject: str, world: World) -> bool:
    return world.has(seat, subject)


class _Search:
    def __init__(self, record: Record) -> None:
        self._world = World(record)
        self._branches = 0

    def fits(self, tests: Sequence[Test]) -> bool:
        self._world.settled.clear()
        return self._blame([(test, None) for test in tests]) is None

    def _blame(self, tests: _Waiting) -> set[Secret] | None:
        """None if the world can be completed, or else the settled secrets that prevent it."""
        world = self._world
        waiting: list[tuple[Test, UnsettledError]] = []
        for test, wanted in tests:
            if wanted is not None and wanted.secret not in world.settled:
                waiting.append((test, wanted))
                continue
            world.read = set()
            try:
                if not test(world):
                    return world.read
            except UnsettledError as unsettled:
                waiting.append((test, unsettled.with_traceback(None)))
        if not waiting:
            return None
        wanted = min((each for _, each in waiting), key=lambda each: len(each.values))
        blamed: set[Secret] = set()
        for value in wanted.values:
            self._branches += 1
            if self._branches > MOST_BRANCHES:
                raise TooOpenError
            world.settled[wanted.secret] = value
            blame = self._blame(list(waiting))
            del world.settled[wanted.secret]
            if blame is None or wanted.secret not in blame:
                return blame  # no other value of this secret could change that
            blamed |= blame
        return blamed - {wanted.secret}
