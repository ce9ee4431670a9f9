"""A table at which the rivals follow a script and the game waits for each step. Never saved."""

from collections.abc import Sequence

from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.moves import Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.files.lessons import LEARNER, Lesson, Step, script_of
from game.files.players import Player
from game.files.scenarios import begin_scenario
from game.table.prompts import Decision, Finished, Prompt, Waiting
from game.table.table import Table


class LessonTable(Table):
    def __init__(self, lesson: Lesson, names: Sequence[str], thinker: Thinker) -> None:
        learner, *others = names
        rivals = [Player(n, "easy", c) for n, c in zip(others, lesson.rivals, strict=True)]
        match = begin_scenario(lesson.scenario)
        super().__init__(match, [Player(learner), *rivals], thinker)
        self.lesson = lesson
        self.steps_done = 0
        self._script = script_of(lesson)

    @property
    def step(self) -> Step | None:
        """The step that the game is waiting on. None while it plays on towards the next."""
        if self._playback.pending or self.steps_done == len(self.lesson.steps):
            return None
        step = self.lesson.steps[self.steps_done]
        return step if step.at == self._made else None

    @property
    def is_decided(self) -> bool:
        return bool(self._match.winners)

    @property
    def prompt(self) -> Prompt:
        step = self.step
        if step is not None and step.move is not None:
            return Decision(LEARNER, self._match.legal)
        if self.is_decided and self.steps_done == len(self.lesson.steps):
            return Finished(self._match.winners)
        return Waiting()

    @property
    def undo_seat(self) -> Seat | None:
        return None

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

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        if seat != LEARNER or not self.wants(move):
            raise IllegalMoveError("that is not this step of the lesson")
        self._apply(seat, move)
        self.steps_done += 1

    def update(self, seconds: float) -> None:
        if self._playback.pending or self.step is not None or self._made == len(self._script):
            return
        self._waited += seconds
        if self._waited >= self.pace:
            self._apply(*self._script[self._made])

    @property
    def _made(self) -> int:
        return len(self._match.entries) - 1

    def _invitation(self) -> Invitation | None:
        return None
