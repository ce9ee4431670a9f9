"""Reading the text of a settings file, which a person may have edited, as far as it goes."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal

import msgspec

from game.files.disk import UNDECODABLE


class Fault(msgspec.Struct, frozen=True):
    kind: Literal["unreadable", "encoding", "syntax", "value", "unknown", "twice"]
    line: int = 1
    setting: str = ""


def read_values(raw: bytes, types: Mapping[str, Any]) -> tuple[dict[str, Any], list[Fault]]:
    """Every setting that can be made out, and what is wrong with the rest."""
    encoding = json.detect_encoding(raw)
    text = re.sub(r"\r\n?", "\n", raw.decode(encoding, "replace"))
    values: dict[str, Any] = {}
    faults = []
    whole = _whole_fault(raw, encoding, text)
    for name, written, line in _entries(text, types if whole else None):
        if name not in types:
            faults.append(Fault("unknown", line, name))
        elif name in values:
            faults.append(Fault("twice", line, name))
        elif not (whole and "\ufffd" in written):
            try:
                values[name] = msgspec.json.decode(written, type=types[name])
            except UNDECODABLE:
                faults.append(Fault("value", line, name))
    # In broken text, what looks like a bad setting may be part of another.
    return values, [whole] if whole else faults


def _whole_fault(raw: bytes, encoding: str, text: str) -> Fault | None:
    try:
        raw.decode(encoding)
        return None if isinstance(json.loads(text), dict) else Fault("syntax")
    except UnicodeDecodeError:
        return Fault("encoding", _line(text, text.index("\ufffd")))
    except json.JSONDecodeError as error:
        # A comma too many or too few is noticed only at what follows it.
        comma = "','" in error.msg or text[error.pos : error.pos + 1] in "}]"
        return Fault("syntax", _line(text, len(text[: error.pos].rstrip()) if comma else error.pos))
    except (ValueError, RecursionError):
        return Fault("syntax")


def _entries(text: str, only: Mapping[str, Any] | None) -> Iterator[tuple[str, str, int]]:
    """Each outermost name, the text of its value, and its line. JSON readers give no lines."""
    wanted = r'(?:[^"\\]|\\.)*' if only is None else "|".join(only)
    entry, decoder = re.compile(rf'"({wanted})"\s*:\s*'), json.JSONDecoder()
    at = 0
    for _ in range(200):  # far more than there are settings
        if not (found := entry.search(text, at)):
            return
        at = found.end()
        with suppress(ValueError, RecursionError):
            at = decoder.raw_decode(text, at)[1]
        yield found[1], text[found.end() : at], _line(text, found.start())


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
