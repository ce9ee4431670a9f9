"""Saying what is wrong with a file, and where."""

import errno
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, TypeAlias

from game.engine.errors import BadValueError, SaltdeckError
from game.words.phrases import phrase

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
    "archive",
    "not_unicode",
    "glyphs",
]
"""The window heads each cause with its kind."""

MEGABYTE = 2**20
_LONGEST_CAUSE = 400


class FileError(SaltdeckError):
    """A file that cannot be used: `saves/a.json:12: the cause`."""

    def __init__(self, file: str | Path, line: int | None, cause: str, kind: Kind = "value"):
        place = f"{file}:{line}" if line else file
        super().__init__(f"{place}: {shortened(cause)}")
        self.file = str(file)
        self.line = line
        self.kind = kind
        self._cause = cause

    @property
    def cause(self) -> str:
        return self._cause


class KindOfValueError(BadValueError):
    """A bad value that knows what kind of problem it is."""

    def __init__(self, kind: Kind, cause: str, *path: str | int) -> None:
        super().__init__(cause, *path)
        self.kind = kind

    def under(self, *path: str | int) -> "KindOfValueError":
        return KindOfValueError(self.kind, self.cause, *path, *self.path)


def shortened(cause: str) -> str:
    """A cause may quote what was written, at any length."""
    if len(cause) <= _LONGEST_CAUSE:
        return cause
    return f"{cause[: _LONGEST_CAUSE // 2]} … {cause[-_LONGEST_CAUSE // 2 :]}"


def why_unreadable(error: OSError) -> str:
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR:
            return phrase("cause.no_file")
        case errno.EACCES | errno.EPERM:
            return phrase("cause.forbidden")
        case errno.EISDIR:
            return phrase("cause.not_a_file")
    return error.strerror or str(error)


def unreadable(path: Path, error: OSError) -> FileError:
    cause = phrase("cause.unreadable", why=why_unreadable(error))
    return FileError(path, None, cause, "unreadable")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(content) > most_megabytes * MEGABYTE:
        raise FileError(path, None, phrase("cause.too_large", most=most_megabytes), "too_large")
    return content


def describe_path(path: Sequence[str | int]) -> str:
    """`("setup", "hands", 0)` as `setup.hands, entry 1`."""
    text, after_entry = "", False
    for key in path:
        if isinstance(key, int):
            text = (
                phrase("cause.entry", path=text, number=key + 1)
                if text
                else phrase("cause.first_entry", number=key + 1)
            )
        elif text:
            text = phrase("cause.key_of_entry" if after_entry else "cause.key", path=text, key=key)
        else:
            text = key
        after_entry = isinstance(key, int)
    return text


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to add to a message about a word that is not among the known ones."""
    choices = {choice.lower(): choice for choice in known}
    if nearest := get_close_matches(str(word)[:80].lower(), choices, 1):
        return phrase("cause.did_you_mean", word=choices[nearest[0]])
    return phrase("cause.choose_from", known=", ".join(choices.values()))
