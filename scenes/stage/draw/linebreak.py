"""Breaking English and Chinese into lines."""

import re
from collections.abc import Callable

NEVER_STARTS = "，。、；：！？）》〉】」』”’…—·～％,.;:!?)]}%"
NEVER_ENDS = "（《〈【「『“‘([{"

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_OPEN, _CLOSE = re.escape(NEVER_ENDS), re.escape(NEVER_STARTS)
_COUNT = "(?:[0-9]+ ?(?=[\u4e00-\u9fff]))?"
# A word, or one Chinese character with any number that it counts, with the punctuation that
# clings to it and the spaces after.
_PIECE = re.compile(f"[{_OPEN}]*(?:{_COUNT}[{_WIDE}]|[^ {_WIDE}{_OPEN}]+)[{_CLOSE}]* *|. *")
_SHORT = re.compile(f"[{_OPEN}]*[{_WIDE}]{{1,2}}[{_CLOSE}]*")
_CLAUSE_ENDS = "，。；：！？"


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
    """One or two Chinese characters bring their clause down, or else a lone one its neighbour."""
    if not _SHORT.fullmatch(last):
        return [above, last]
    parts = pieces(above)
    latter_half = range(len(parts) - 1, max(1, len(parts) // 2 - 1), -1)
    cuts = [cut for cut in latter_half if parts[cut - 1][-1] in _CLAUSE_ENDS]
    if len(pieces(last)) == 1:
        cuts += latter_half[:1]
    for cut in cuts:
        if fits(joined := "".join(parts[cut:]) + last):
            return ["".join(parts[:cut]).rstrip(" "), joined]
    return [above, last]
