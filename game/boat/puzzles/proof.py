"""That a puzzle has one answer, and how hard that answer is to come by."""

from collections.abc import Collection, Iterator
from functools import cache
from random import Random

from game.boat.puzzles.enumeration import Answer, TooOpenError, answers
from game.boat.puzzles.facts import fact_names, facts
from game.boat.puzzles.puzzle import Puzzle
from game.engine.errors import BadValueError
from game.words.phrases import phrase

OVERLOOKED = 0.1


def possible_answers(puzzle: Puzzle, overlooked: Collection[str] = ()) -> list[Answer]:
    """From what the player is shown, less what was overlooked. Raises BadValueError."""
    tests = facts(puzzle.record, puzzle.premises, overlooked)
    try:
        return answers(puzzle.record, tests, puzzle.parts)
    except TooOpenError as error:
        raise BadValueError(phrase("deduction.cause.too_open"), "premises") from error


def prove(puzzle: Puzzle) -> None:
    """Raises BadValueError unless the true answer is the only one possible."""
    if others := [each for each in possible_answers(puzzle) if each != puzzle.answer]:
        named = zip(puzzle.parts, others[0], strict=True)
        example = ", ".join(f"{part[0]} {' '.join(map(str, seats))}" for part, seats in named)
        cause = phrase("deduction.cause.ambiguous", count=len(others) + 1, example=example)
        raise BadValueError(cause, "ask")


def careless_tries(puzzle: Puzzle, seed: int) -> Iterator[bool]:
    """A bot that reasons without fault, but overlooks one fact in ten and guesses the rest."""

    @cache
    def left_open(overlooked: tuple[str, ...]) -> list[Answer]:
        try:
            return possible_answers(puzzle, overlooked)
        except BadValueError:
            return [()]  # With too many to go through, it gives up.

    rng, names = Random(seed), fact_names(puzzle.record, puzzle.premises)
    while True:
        overlooked = tuple(name for name in names if rng.random() < OVERLOOKED)
        yield rng.choice(left_open(overlooked)) == puzzle.answer
