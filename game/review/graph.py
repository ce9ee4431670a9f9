"""Every seat's winning chance through a game, and its big events."""

from collections.abc import Generator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.seats import PUBLIC, Seat
from game.review.position import Game, walk
from game.review.reviewer import Judge, Mark, Stage

MOST_STEPS = 400
"""A longer game's quiet steps are run together."""
MOST_MARKS = 12


class Step(Struct, frozen=True, gc=False):
    """A point of the graph, and the entries that led to it from the one before."""

    first: int
    last: int
    stage: Stage
    chances: tuple[float, ...]
    mark: Mark | None = None

    def chance(self, seat: Seat) -> float:
        return self.chances[seat - 1]


Graph = Sequence[Step]


def plot(judge: Judge, game: Game) -> Generator[float, None, Graph]:
    """It yields the share that is done."""
    seats, marks = range(1, game.rules.players + 1), _marks(judge, game)
    steps: list[Step] = []
    first, stage = 0, Stage("review.start")
    for number, position in walk(game):
        if number in marks:
            chances = judge.chances(position)
            steps.append(
                Step(first, number, stage, tuple(map(chances.__getitem__, seats)), marks[number])
            )
            yield number / len(game.entries)
            first = number + 1
        if number + 1 in marks:
            view = game.rules.view(position.state, PUBLIC)
            stage = judge.stage(view, game.entries[number + 1].events)
    return _with_fewer_marks(steps)


def swing(graph: Graph, index: int, seat: Seat) -> float:
    return graph[index].chance(seat) - graph[index - 1].chance(seat) if index else 0.0


def _marks(judge: Judge, game: Game) -> dict[int, Mark | None]:
    """By the last entry of each step. A quiet step is never run together with a marked one."""
    ends: dict[int, Mark | None] = {0: None}
    mark, last = None, len(game.entries) - 1
    for number, entry in enumerate(game.entries[1:], 1):
        for event in entry.events:
            mark = judge.mark(event) or mark
        if number == last or any(map(judge.ends_step, entry.events)):
            ends[number], mark = mark, None
    numbers, stride = list(ends), len(ends) // MOST_STEPS + 1
    return {
        number: ends[number]
        for place, number in enumerate(numbers)
        if number == last or place % stride == 0 or ends[number] or ends[numbers[place + 1]]
    }


def _with_fewer_marks(steps: Graph) -> Graph:
    """The end, the biggest of each kind and of each part of the game, and then of the rest."""

    def size(index: int) -> float:
        seats = range(1, len(steps[index].chances) + 1)
        return max(abs(swing(steps, index, seat)) for seat in seats) + (index == len(steps) - 1)

    marked = sorted((index for index, step in enumerate(steps) if step.mark), key=size)
    by_part = {index * MOST_MARKS // 2 // len(steps): index for index in marked}
    by_kind = {mark.kind: index for index in marked if (mark := steps[index].mark)}
    marked.sort(key=lambda index: (index in by_kind.values(), index in by_part.values()))
    dropped = set(marked[:-MOST_MARKS])
    return [replace(step, mark=None) if at in dropped else step for at, step in enumerate(steps)]
