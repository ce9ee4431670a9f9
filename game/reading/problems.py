"""Saying what is wrong with a file, and where."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, TypeAlias

from game.engine.errors import BadValueError, SaltdeckError

Kind: TypeAlias = Literal[
    "unreadable",
    "too_large",
    "encoding",
    "syntax",
    "duplicate",
    "unknown_key",
    "missing_key",
    "value",
    "art",
    "text",
    "deck",
    "outside",
    "newer",
    "not_a_save",
    "ruined",
]
"""Causes are in English. The window also names the kind, in the player's language."""

MEGABYTE = 2**20
_LONGEST_CAUSE = 400


class FileError(SaltdeckError):
    """A file that cannot be used: `saves/a.json:12: the cause`."""

    def __init__(self, file: str | Path, line: int | None, cause: str, kind: Kind = "value"):
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 2]} … {cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")
        self.file = str(file)
        self.line = line
        self.cause = cause
        self.kind = kind


class KindOfValueError(BadValueError):
    """A bad value that knows what kind of problem it is."""

    def __init__(self, kind: Kind, cause: str, *path: str | int) -> None:
        super().__init__(cause, *path)
        self.kind = kind

    def under(self, *path: str | int) -> "KindOfValueError":
        return KindOfValueError(self.kind, str(self), *path, *self.path)


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}", "unreadable") from error
    if len(content) > most_megabytes * MEGABYTE:
        raise FileError(path, None, f"larger than the limit of {most_megabytes} MB", "too_large")
    return content


def describe_path(path: Sequence[str | int]) -> str:
    """`("setup", "hands", 0)` as `setup.hands, entry 1`."""
    parts = (f", entry {key + 1}" if isinstance(key, int) else f".{key}" for key in path)
    return re.sub(r"(, entry \d+)\.", r"\1, ", "".join(parts)).lstrip(".,").strip()


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to add to a message about a word that is not among the known ones."""
    choices = {choice.lower(): choice for choice in known}
    if nearest := get_close_matches(str(word)[:80].lower(), choices, 1):
        return f"did you mean '{choices[nearest[0]]}'?"
    return f"choose from {', '.join(choices.values())}"
