"""Text files as editors save them: UTF-8, UTF-16 or GBK, with any line ending."""

import codecs
import re
from pathlib import Path

from game.reading.problems import FileError, read_bytes

MOST_MEGABYTES = 5

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_HANZI = re.compile(r"[\u4e00-\u9fff]")


def read_text(path: Path) -> str:
    """Raises FileError."""
    raw = read_bytes(path, MOST_MEGABYTES)
    try:
        text = raw.decode(_unicode_form(raw))
    except UnicodeDecodeError as error:
        text = _as_gbk(raw)
        if not text:
            line = raw.count(b"\n", 0, error.start) + 1
            cause = "this is not UTF-8, UTF-16 or GBK text; save the file as UTF-8"
            raise FileError(path, line, cause, "encoding") from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_form(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(raw) > 1 and 0 in raw[:2]:
        return "utf-16-le" if raw[0] else "utf-16-be"
    return "utf-8"


def _as_gbk(raw: bytes) -> str:
    """Nothing, unless it reads as everyday Chinese: GBK would accept most Latin-1 as well."""
    as_utf8 = raw.decode(errors="replace")
    if len(_HANZI.findall(as_utf8)) > as_utf8.count("\ufffd"):
        return ""
    try:
        text = raw.decode("gb18030")
    except UnicodeDecodeError:
        return ""
    letters = "".join(_BEYOND_ASCII.findall(text))
    everyday = len(letters.encode("gb2312", "ignore")) // 2
    return text if 2 * everyday >= len(letters) else ""
