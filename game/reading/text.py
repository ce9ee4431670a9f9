"""Text files as editors save them: UTF-8, UTF-16 or GBK, with any line ending."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.reading.problems import FileError, read_bytes
from game.words.lettering import undrawable
from game.words.phrases import phrase

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MOST_MEGABYTES = 5
GBK = "gb18030"
# Left to choose among all encodings, the library misreads most short Chinese names.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", GBK)
GUESSED = {GBK: "GBK", "utf_16_le": "UTF-16", "utf_16_be": "UTF-16"}
"""Those that text in some other encoding can be taken for."""


class Text(NamedTuple):
    content: str
    encoding: str


def decode(raw: bytes, encodings: Sequence[str] = ENCODINGS) -> Text | None:
    from charset_normalizer import from_bytes  # Not needed for the title screen.

    readings = from_bytes(raw, cp_isolation=list(encodings), preemptive_behaviour=False)
    found = next(filter(_is_plain_utf8, readings), readings.best())
    return None if found is None else Text(str(found), found.encoding)


def _is_plain_utf8(reading: "CharsetMatch") -> bool:
    """Short UTF-8 is often valid GBK too. GBK read as UTF-8 gives letters that no card can show."""
    text = str(reading)
    odd_letters = any(len(letter.encode()) == 2 for letter in undrawable(text))
    return reading.encoding == "utf_8" and "\0" not in text and not odd_letters


def read_text(path: Path) -> Text:
    """Raises FileError."""
    text = decode(read_bytes(path, MOST_MEGABYTES))
    if text is None:
        raise FileError(path, None, phrase("cause.encoding"), "encoding")
    content = text.content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Text(content, text.encoding)
