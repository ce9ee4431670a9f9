"""Comparing a scenario's `expect` with what came of its moves."""

import json
from typing import Any

from game.engine.errors import BadValueError, MalformedMoveError
from game.engine.match import AnyMatch
from game.engine.moves import parse_move
from game.files.spelling import spelt_move
from game.reading.converting import fold, known_keys

_FREE_ORDER = {"legal", "winners", "yard", "ships", "discard"}
_FREE_ORDER_WITHIN = {"hands", "yard", "items"}


def check_expectations(match: AnyMatch, expect: dict[str, Any], *, discreet: bool) -> None:
    """A `discreet` check never says what it found, which may be another seat's secret."""
    if not expect:
        return
    actual = {
        "to_act": match.to_act,
        "legal": [str(move) for move in match.legal],
        "winners": list(match.winners),
        **match.rules.report(match.state),
    }
    for key, wanted in known_keys(expect, actual, "expect").items():
        spelled = wanted
        if key == "legal" and isinstance(wanted, list):
            spelled = [_as_listed(match, text) for text in wanted]
        if _comparable(key, spelled) != _comparable(key, actual[key]):
            found = "something else (run without --seat)" if discreet else json.dumps(actual[key])
            raise BadValueError(f"expected {json.dumps(wanted)}, got {found}", "expect", key)


def _as_listed(match: AnyMatch, text: object) -> str:
    try:
        move = spelt_move(match.rules.game, parse_move(str(text)))
        return str(match.rules.as_listed(match.state, move))
    except MalformedMoveError as error:
        raise BadValueError(f"'{text}': {error}", "expect", "legal") from error


def _comparable(key: str, value: Any) -> str:
    if key in _FREE_ORDER_WITHIN and isinstance(value, list):
        value = [_sorted(part) for part in value]
    return _canonical(_sorted(value) if key in _FREE_ORDER else value)


def _sorted(value: Any) -> Any:
    return sorted(value, key=_canonical) if isinstance(value, list) else value


def _canonical(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{fold(str(key))!r}: {_canonical(item)}" for key, item in value.items())
        return f"{{{', '.join(sorted(pairs))}}}"
    return f"[{', '.join(map(_canonical, value))}]" if isinstance(value, list) else repr(value)
