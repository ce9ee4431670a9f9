"""Lessons: scenarios whose `lesson` key divides their moves into steps. Seat 1 is the learner."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from game.engine.errors import BadValueError
from game.engine.moves import PASS, Move, parse_seated_move
from game.engine.seats import Seat
from game.files.scenarios import Scenario, begin_scenario, parse_scenario, play_moves
from game.paths import CARDS
from game.reading.converting import convert
from game.reading.yaml_reader import read_document

LEARNER = 1


class _WrittenStep(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    do: str | None = None
    after: str | None = None
    point: tuple[str, ...] = ()


class _Plan(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    art: str
    rivals: tuple[str, ...]
    steps: tuple[_WrittenStep, ...]
    teaches: tuple[str, ...] = ()


class Step(Struct, frozen=True):
    say: str
    """Its words are in the catalogues, at `lesson.LESSON.SAY`."""
    at: int
    """How many of the scenario's moves have been made when it is shown."""
    move: Move | None
    """What the learner is to do, or None for a step that is only read."""
    point: tuple[str, ...]
    """Controls to light up while it is read, by the start of their ids."""


class Lesson(Struct, frozen=True):
    id: str
    art: str
    rivals: tuple[str, ...]
    """The characters in seats 2 and up."""
    scenario: Scenario
    steps: tuple[Step, ...]
    teaches: tuple[str, ...] = ()
    """The rule notes that it makes needless."""


@cache
def built_in_lessons() -> tuple[Lesson, ...]:
    return tuple(load_lesson(path) for path in sorted((CARDS / "lessons").glob("*.yaml")))


def load_lesson(path: Path) -> Lesson:
    """Raises FileError."""
    document = read_document(path)
    with document.locating():
        scenario = parse_scenario(document.data)
        plan = convert(scenario.lesson, _Plan, "lesson")
        steps = _place(plan.steps, scenario.moves)
        _check_guided(scenario, steps, len(plan.rivals))
    return Lesson(plan.id, plan.art, plan.rivals, scenario, steps, plan.teaches)


def script_of(lesson: Lesson) -> list[tuple[Seat, Move]]:
    return [parse_seated_move(text) for text in lesson.scenario.moves]


def _place(written: tuple[_WrittenStep, ...], moves: tuple[str, ...]) -> tuple[Step, ...]:
    steps, made = [], 0
    for index, step in enumerate(written):
        if anchor := step.do or step.after:
            if anchor not in moves[made:]:
                cause = f"'{anchor}' is not among the moves still to come"
                raise BadValueError(cause, "lesson", "steps", index)
            made = moves.index(anchor, made) + 1
        if step.do:
            steps.append(Step(step.say, made - 1, parse_seated_move(step.do)[1], step.point))
        else:
            steps.append(Step(step.say, made, None, step.point))
    if not steps or steps[-1].move or steps[-1].point:
        raise BadValueError("a lesson ends with a step that has only words", "lesson", "steps")
    return tuple(steps)


def _check_guided(scenario: Scenario, steps: tuple[Step, ...], rivals: int) -> None:
    """The learner makes every move of theirs but a lone pass, and no move of anyone else's."""
    match = begin_scenario(scenario)
    if rivals != match.rules.players - 1:
        raise BadValueError("name one character for each other seat", "lesson", "rivals")
    guided = {step.at for step in steps if step.move}
    forced = list(match.legal) == [PASS]
    for index, _ in enumerate(play_moves(match, scenario.moves)):
        own = match.entries[-1].seat == LEARNER
        if own != (index in guided) and not (own and forced):
            cause = "no step tells the learner to do this" if own else "this is not the learner's"
            raise BadValueError(cause, "moves", index)
        forced = list(match.legal) == [PASS]
