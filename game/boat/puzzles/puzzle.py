"""A puzzle read from its file and its played scene."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.boat.puzzles.enumeration import Answer
from game.boat.puzzles.facts import facts
from game.boat.puzzles.format import Premises, WrittenPuzzle
from game.boat.puzzles.record import Record
from game.boat.puzzles.world import FATE_DECK, World, real_world
from game.boat.rules.cards import SEATS
from game.boat.rules.claims import lies
from game.boat.rules.edition import Edition
from game.boat.rules.evolve import evolve
from game.boat.rules.state import BoatState
from game.engine.errors import BadValueError
from game.engine.events import Event, visible_to
from game.engine.presets import Translated
from game.engine.seats import PUBLIC
from game.reading.converting import convert
from game.reading.wording import read_text_by_language
from game.words.phrases import phrase

MOST_PARTS = 3
MOST_STEPS = 8
LONGEST_STEP = 300
MOST_LINES = 40
SEAT_MARK = re.compile(r"\$(\d)")
"""In the reasoning, `$2` stands for the name of whoever sits in seat 2."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    record: Record
    premises: Premises
    parts: tuple[tuple[str, int], ...]
    """Each subject of the question, and how many people it names."""
    reasoning: tuple[Translated, ...]
    truth: World

    @property
    def answer(self) -> Answer:
        has = self.truth.has
        return tuple(tuple(s for s in SEATS if has(s, subject)) for subject, _ in self.parts)


def read_puzzle(question: Mapping[str, Any], rules: Edition, events: Sequence[Event]) -> Puzzle:
    """From every event of the scene. Raises BadValueError, with a path within `question`."""
    written = convert(question, WrittenPuzzle)
    if rules.options.fates != FATE_DECK:
        raise BadValueError(phrase("deduction.cause.fates"))
    state = BoatState()
    for event in events:
        evolve(state, event)
    if state.winners or state.day > 1 or (state.day and state.step != "pick"):
        raise BadValueError(phrase("deduction.cause.too_late"))
    if len(state.statements) > MOST_LINES:
        raise BadValueError(phrase("deduction.cause.long_talk", most=MOST_LINES))
    record = Record.of(visible_to(PUBLIC, events), clues=rules.options.clues)
    truth = real_world(record, state, {state.statements[index].seat for index in lies(events)})
    _check_premises(truth, written.premises)
    return Puzzle(record, written.premises, _parts(written), _reasoning(written), truth)


def _check_premises(truth: World, premises: Premises) -> None:
    for key in premises.__struct_fields__:
        alone = Premises(**{key: getattr(premises, key)})
        if not all(test(truth) for test in facts(truth.record, alone)):
            raise BadValueError(phrase("deduction.cause.untrue"), "premises", key)


def _parts(written: WrittenPuzzle) -> tuple[tuple[str, int], ...]:
    if not 1 <= len(written.ask) <= MOST_PARTS or len(set(written.ask)) < len(written.ask):
        raise BadValueError(phrase("deduction.cause.parts", most=MOST_PARTS), "ask")
    if "liar" in written.ask and not written.premises.liars:
        raise BadValueError(phrase("deduction.cause.liars"), "ask")
    counts = {"married": 2, "liar": written.premises.liars or 0}
    return tuple((subject, counts.get(subject, 1)) for subject in written.ask)


def _reasoning(written: WrittenPuzzle) -> tuple[Translated, ...]:
    if not 2 <= len(written.reasoning) <= MOST_STEPS:
        raise BadValueError(phrase("deduction.cause.steps", most=MOST_STEPS), "reasoning")
    steps = []
    for index, given in enumerate(written.reasoning):
        steps.append(read_text_by_language(given, LONGEST_STEP, "reasoning", index))
        for seat in map(int, SEAT_MARK.findall(" ".join(steps[-1].values()))):
            if seat not in SEATS:
                cause = phrase("cause.seat_range", seat=seat, last=len(SEATS))
                raise BadValueError(cause, "reasoning", index)
    return tuple(steps)
