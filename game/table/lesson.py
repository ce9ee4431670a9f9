"""A lesson: a table whose rivals follow a script, and which waits at each step. Never saved."""

from collections.abc import Sequence

from game.asking.prompts import Decision, Finished, Prompt, Waiting
from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.files.lessons import LEARNER, Lesson, Step, script_of
from game.files.players import Player
from game.files.scenarios import begin_scenario
from game.table.table import Table
from game.table.turns import Seating


def lesson_table(lesson: Lesson, names: Sequence[str], thinker: Thinker) -> Table:
    learner, *others = names
    rivals = [Player(n, "easy", c) for n, c in zip(others, lesson.rivals, strict=True)]
    match = begin_scenario(lesson.scenario)
    return Table(match, [Player(learner), *rivals], thinker, turns=LessonTurns(lesson, match))


class LessonTurns:
    may_undo = False

    def __init__(self, lesson: Lesson, match: AnyMatch) -> None:
        self.lesson = lesson
        self.steps_done = 0
        self._match = match
        self._script = script_of(lesson)

    @property
    def step(self) -> Step | None:
        """The step that the game is waiting on. None while it plays on towards the next."""
        step = next(iter(self.lesson.steps[self.steps_done :]), None)
        return step if step and step.at == self._made else None

    @property
    def is_decided(self) -> bool:
        return bool(self._match.winners)

    def read_on(self) -> None:
        if self.step is not None and self.step.move is None:
            self.steps_done += 1

    def wants(self, move: Move) -> bool:
        """Whether this is the step's move, however it is put."""
        step = self.step
        if step is None or step.move is None:
            return False
        try:
            return self._match.check(LEARNER, move) == self._match.check(LEARNER, step.move)
        except SaltdeckError:
            return False

    def awaited(self, seating: Seating) -> Prompt:
        step = self.step
        if step is not None and step.move is not None:
            return Decision(LEARNER, self._match.legal)
        if self.is_decided and self.steps_done == len(self.lesson.steps):
            return Finished(self._match.winners)
        return Waiting()

    def invitation(self, seating: Seating) -> Invitation | None:
        """The script holds every word that is said."""
        return None

    def next_move(self, seating: Seating) -> tuple[Seat, Move] | None:
        return None if self.step else next(iter(self._script[self._made :]), None)

    def hear(self, seat: Seat, move: Move | None) -> None:
        if seat != LEARNER or move is None or not self.wants(move):
            raise IllegalMoveError("that is not this step of the lesson")
        self.steps_done += 1

    def restart(self, *, undone: bool = False) -> None:
        """The place in the script follows from the match."""

    @property
    def _made(self) -> int:
        return len(self._match.entries) - 1
