"""Saying what is wrong with a file, and where."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine.errors import BadValueError, SaltdeckError

T = TypeVar("T")

_PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
    "`object`": "keys and values",
    "`object | null`": "keys and values",
    "`array`": "a list",
    "`array | null`": "a list",
    "`int`": "a whole number",
    "`int | null`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`str | null`": "text",
    "`bool`": "true or false",
    "`null`": "nothing",
    "`": "'",
}


class FileError(SaltdeckError):
    """A file that cannot be used: `saves/a.json:12: the cause`."""

    def __init__(self, file: str | Path, line: int | None, cause: str) -> None:
        super().__init__(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")
        self.file = str(file)
        self.line = line
        self.cause = cause


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error


def describe_path(path: Sequence[str | int]) -> str:
    """`("setup", "hands", 0)` as `setup.hands, entry 1`."""
    parts = (f", entry {key + 1}" if isinstance(key, int) else f".{key}" for key in path)
    return "".join(parts).lstrip(".,").strip()


def convert(data: Any, kind: type[T], *path: str | int) -> T:
    """Plain data as a typed value. Raises BadValueError with the path to what is wrong."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise _in_plain_words(str(error)).under(*path) from error
    except UnicodeError as error:
        raise BadValueError("contains a broken character", *path) from error


def _in_plain_words(message: str) -> BadValueError:
    cause, _, where = message.partition(" - at ")
    path: list[str | int] = [
        key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", where)
    ]
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause):
        path.append(unknown[1])
    for jargon, words in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, words)
    return BadValueError(cause, *path)
