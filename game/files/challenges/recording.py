"""Writing a solution into a challenge's file, and leaving the rest as its author wrote it."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.engine.errors import BadValueError
from game.engine.match import AnyMatch
from game.files.challenges.challenge import Challenge
from game.files.disk import write_whole
from game.reading.problems import FileError
from game.reading.text import read_text
from game.reading.yaml_reader import read_document

_KEYS = ("seed", "dice", "draws", "lots", "moves", "expect")
_SOLUTION = re.compile(rf"^({'|'.join(_KEYS)}):.*\n?([] -].*\n?)*", re.MULTILINE)
_LINE = 100


def record(path: Path, challenge: Challenge, match: AnyMatch) -> None:
    """Puts the match in the file as its solution. Raises SaltdeckError or OSError."""
    text, _ = read_text(path)
    if challenge.kind != "game" or challenge.opening or re.search(r"^---", text, re.MULTILINE):
        raise BadValueError("only a game with no opening, alone in its file, can be recorded")
    moves = [f"{entry.seat} {entry.move}" for entry in match.entries[1:]]
    lines = [" "]
    for move in moves:
        if len(f"{lines[-1]} {move},") > _LINE:
            lines.append(" ")
        lines[-1] += f" {move},"
    solution = "\n".join([f"seed: {match.seed}", "moves: [", *lines, "  ]", ""])
    content = f"{_SOLUTION.sub('', text).rstrip()}\n{solution}".encode()
    kept = {k: v for k, v in read_document(path).data.items() if k.lower() not in _KEYS}
    if _read_back(content) != kept | {"seed": match.seed, "moves": moves}:
        raise BadValueError(
            f"{path} is unchanged, since its old solution could not be taken out cleanly; "
            "write each of its keys in lower case, with no blank line or comment within it"
        )
    write_whole(path, content)


def _read_back(content: bytes) -> Any:
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        draft.write_bytes(content)
        try:
            return read_document(draft).data
        except FileError:
            return None
