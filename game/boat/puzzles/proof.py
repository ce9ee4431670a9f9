"""That a puzzle has one answer, and how hard that answer is to come by."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from random import Random

from game.boat.puzzles.enumeration import Answer, TooOpenError, answers
from game.boat.puzzles.facts import facts
from game.boat.puzzles.puzzle import Puzzle
from game.engine.errors import BadValueError
from game.words.phrases import phrase

SKIPPED = 0.25


def possible_answers(puzzle: Puzzle, unread: Collection[int] = ()) -> list[Answer]:
    """From what the player is shown, less any claims left unread. Raises BadValueError."""
    try:
        return answers(puzzle.record, facts(puzzle.record, puzzle.premises, unread), puzzle.parts)
    except TooOpenError as error:
        raise BadValueError(phrase("deduction.cause.too_open"), "premises") from error


def prove(puzzle: Puzzle) -> None:
    """Raises BadValueError unless the true answer is the only one possible."""
    if others := [each for each in possible_answers(puzzle) if each != puzzle.answer]:
        named = zip(puzzle.parts, others[0], strict=True)
        example = ", ".join(f"{part[0]} {' '.join(map(str, seats))}" for part, seats in named)
        cause = phrase("deduction.cause.ambiguous", count=len(others) + 1, example=example)
        raise BadValueError(cause, "ask")


def skimmed_tries(puzzle: Puzzle, seed: int) -> Iterator[bool]:
    """A bot that reasons without fault, but skips one claim in four and guesses what is left."""
    rng, left_open = Random(seed), cache(partial(possible_answers, puzzle))
    while True:
        unread = tuple(i for i in range(len(puzzle.record.claims)) if rng.random() < SKIPPED)
        yield rng.choice(left_open(unread)) == puzzle.answer
