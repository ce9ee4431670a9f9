"""Playing scenarios written as plain data."""

from pathlib import Path

import pytest

from game.cli.reports import reports
from game.engine.errors import IllegalMoveError
from game.engine.moves import parse_seated_move
from game.files.scenarios import parse_scenario, play_scenario
from game.reading.yaml_reader import read_documents


def cases(path: Path):
    return [pytest.param(doc.data, id=doc.data["name"]) for doc in read_documents(path)]


def play(**data):
    return play_scenario(parse_scenario(data))


def report(data, seat=None):
    """The last report. Raises if the scenario misses its `expect`."""
    return list(reports(parse_scenario(data), seat))[-1]


def assert_refused(match, text, words):
    state, length = match.state.clone(), len(match.entries)
    with pytest.raises(IllegalMoveError, match=words):
        match.play(*parse_seated_move(text))
    assert (match.state, len(match.entries)) == (state, length)
