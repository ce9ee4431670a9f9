"""One person's work on a puzzle: their marks, nudges and answers, and the stars left."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.boat.puzzles.enumeration import Answer
from game.boat.puzzles.facts import is_true
from game.boat.puzzles.puzzle import Puzzle
from game.boat.rules.cards import SEATS
from game.engine.presets import Translated
from game.engine.seats import Seat

STARS = 3
_NOTE = "work"


class _Work(Struct):
    marks: dict[str, bool] = {}
    nudges: Annotated[int, Meta(ge=0)] = 0
    answers: list[Answer] = []
    retries: Annotated[int, Meta(ge=0)] = 0


def square_id(subject: str, seat: Seat) -> str:
    return f"square.{subject}.{seat}"


def line_id(index: int) -> str:
    """For the line at that place in the record."""
    return f"line.{index}"


def is_mark_id(id: str) -> bool:
    return id.startswith(("square.", "line."))


class Solving:
    """All that a screen is given. Nothing here depends on a secret until the answer is found."""

    def __init__(self, puzzle: Puzzle, notes: Mapping[str, str]) -> None:
        self.record, self.premises, self.parts = puzzle.record, puzzle.premises, puzzle.parts
        self._puzzle, self._answer = puzzle, puzzle.answer
        self._work = _Work()
        with suppress(msgspec.MsgspecError, RecursionError):
            self._work = msgspec.json.decode(notes.get(_NOTE, "{}"), type=_Work)

    @property
    def notes(self) -> dict[str, str]:
        return {_NOTE: msgspec.json.encode(self._work).decode()}

    @property
    def is_solved(self) -> bool:
        return self._answer in self._work.answers

    @property
    def stars(self) -> int:
        """Each nudge and each wrong answer costs one, but never the last."""
        wrong = len(self._work.answers) - self.is_solved
        return max(1, STARS - self._work.nudges - wrong)

    @property
    def steps(self) -> tuple[Translated, ...]:
        """The nudges taken, or in the end the whole reasoning."""
        reasoning = self._puzzle.reasoning
        return reasoning if self.is_solved else reasoning[:-1][: self._work.nudges]

    @property
    def has_nudge(self) -> bool:
        return len(self.steps) < len(self._puzzle.reasoning) - 1

    @property
    def has_marks(self) -> bool:
        return bool(self._work.marks)

    @property
    def actors(self) -> dict[Seat, Seat]:
        """By seat, whose character plays it. On each retry all but the old man move round one."""
        moving = [seat for seat in SEATS if seat != self.record.old_man]
        turn = self._work.retries % len(moving)
        moved = dict(zip(moving, moving[turn:] + moving[:turn], strict=True))
        return {seat: moved.get(seat, seat) for seat in SEATS}

    def square(self, subject: str, seat: Seat) -> bool | None:
        """The player's mark, or in the end the truth."""
        if self.is_solved:
            return self._puzzle.truth.has(seat, subject)
        return self._work.marks.get(square_id(subject, seat))

    def line(self, index: int) -> bool | None:
        """Likewise, for a line of the record that is a claim."""
        if self.is_solved:
            said = next(claim for claim in self.record.claims if claim is self.record.lines[index])
            return is_true(said, self._puzzle.truth)
        return self._work.marks.get(line_id(index))

    def ticked(self, subject: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.square(subject, seat))

    @property
    def unfinished_part(self) -> tuple[str, int] | None:
        """The first whose row does not have the right number of ticks."""
        return next((part for part in self.parts if len(self.ticked(part[0])) != part[1]), None)

    @property
    def was_tried(self) -> bool:
        return self._proposal() in self._work.answers

    def cycle(self, id: str) -> None:
        """From nothing to a tick, a cross and nothing again."""
        self._mark(id, {None: True, True: False, False: None}[self._work.marks.get(id)])

    def cross(self, id: str) -> None:
        self._mark(id, None if self._work.marks.get(id) is False else False)

    def erase(self) -> None:
        self._work.marks = {}

    def take_nudge(self) -> None:
        self._work.nudges += 1

    def answer(self) -> None:
        """A wrong tick is crossed out. Several are only rubbed out, since some may be right."""
        self._work.answers.append(self._proposal())
        ticks = [square_id(part, seat) for part, _ in self.parts for seat in self.ticked(part)]
        for square in () if self.is_solved else ticks:
            self._mark(square, False if len(ticks) == 1 else None)

    def retry(self) -> None:
        self._work = _Work(retries=self._work.retries + 1)

    def _proposal(self) -> Answer:
        return tuple(self.ticked(subject) for subject, _ in self.parts)

    def _mark(self, id: str, mark: bool | None) -> None:
        if mark is None:
            del self._work.marks[id]
        else:
            self._work.marks[id] = mark
