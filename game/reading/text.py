"""Text files as editors save them: UTF-8, UTF-16 or GBK, with any line ending."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.reading.problems import FileError, read_bytes
from game.words.phrases import phrase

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

    found = from_bytes(raw, cp_isolation=list(encodings), preemptive_behaviour=False).best()
    return None if found is None else Text(str(found), found.encoding)


def read_text(path: Path) -> Text:
    """Raises FileError."""
    text = decode(read_bytes(path, MOST_MEGABYTES))
    if text is None:
        raise FileError(path, None, phrase("cause.encoding"), "encoding")
    content = text.content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Text(content, text.encoding)
