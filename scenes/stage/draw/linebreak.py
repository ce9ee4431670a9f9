"""Breaking English and Chinese into lines."""

import re
from collections.abc import Callable

NEVER_STARTS = "，。、；：！？）》〉】」』”’…—·～％,.;:!?)]}%"
NEVER_ENDS = "（《〈【「『“‘([{"

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPEN, _CLOSE = re.escape(NEVER_ENDS), re.escape(NEVER_STARTS)
# A word, or one Chinese character, with the punctuation that clings to it and the spaces after.
_PIECE = re.compile(f"[{_OPEN}]*(?:[{_WIDE}]|[^ {_WIDE}{_OPEN}]+)[{_CLOSE}]* *|. *")
_LONE = re.compile(f"[{_OPEN}]*[{_WIDE}][{_CLOSE}]*")


def pieces(paragraph: str) -> list[str]:
    """The runs between which a line may break."""
    return _PIECE.findall(paragraph)


def break_lines(text: str, fits: Callable[[str], bool], *, split_words: bool = True) -> list[str]:
    """Lines that each fit. A word too long for any line is split, or else left to stick out."""
    lines = []
    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(paragraph)
            continue
        line, first = "", len(lines)
        for piece in pieces(paragraph):
            whole = not split_words or fits(piece.rstrip(" "))
            for part in [piece] if whole else piece:
                if line and not fits((line + part).rstrip(" ")):
                    lines.append(line.rstrip(" "))
                    line = ""
                line += part
        lines.append(line.rstrip(" "))
        if len(lines) - first > 1:
            lines[-2:] = _without_orphan(lines[-2], lines[-1], fits)
    return lines


def _without_orphan(above: str, last: str, fits: Callable[[str], bool]) -> list[str]:
    """A lone Chinese character takes one more from the line above, or all of a short clause."""
    parts = pieces(above)
    if not _LONE.fullmatch(last) or len(parts) < 3:
        return [above, last]
    clause_ends = (n for n in range(1, min(5, len(parts) - 1)) if parts[-n - 1][-1] in NEVER_STARTS)
    for count in next(clause_ends, 1), 1:
        if fits(joined := "".join(parts[-count:]) + last):
            return ["".join(parts[:-count]).rstrip(" "), joined]
    return [above, last]
