"""The saved games as a list. Only the first and last lines of each file are read."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.engine.moves import CALL
from game.engine.seats import Seat
from game.files.disk import decode_json, unused_path, write_whole
from game.files.saves.save_format import SUFFIX, Header, Line, Occasion, beyond_repair, read_header
from game.paths import saves_folder, user_folder
from game.reading.problems import MEGABYTE, FileError, unreadable
from game.words.phrases import phrase

_TAIL = 2**15
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')


@dataclass(frozen=True)
class Listing:
    path: Path
    played: float
    """When the file was last written, in seconds since 1970."""
    header: Header | None = None
    moves: int = 0
    winners: tuple[Seat, ...] = ()
    problem: FileError | None = None
    """Why there is no header."""
    is_called: bool = False
    """Whether it was ended early."""

    @property
    def occasion(self) -> Occasion | None:
        return self.header.occasion if self.header else None


def list_saves() -> Iterator[Listing]:
    """Latest first. Each file is read only when its turn comes."""
    found = []
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        for entry in entries:
            with suppress(OSError):  # Another copy of the app may have just deleted it.
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    found.append((entry.stat().st_mtime, Path(entry.path)))
    return (_glance(path, played) for played, path in sorted(found, reverse=True))


def unfinished_saves() -> Iterator[Listing]:
    """What Continue tries in turn, with the saves that are too damaged to tell."""
    return (save for save in list_saves() if not save.winners)


def latest_unfinished() -> Path | None:
    """The first that looks whole from its ends."""
    return next((save.path for save in unfinished_saves() if save.header), None)


def export_folder() -> Path:
    return user_folder() / "exports"


def export_name(title: str) -> str:
    """Fit for a file on any system, and without a suffix."""
    return "Saltdeck " + " ".join(_UNFIT_FOR_A_NAME.sub(" ", title).split())[:60].strip(". ")


def export_save(path: Path, name: str) -> Path:
    """Copy a save to the export folder, under a name that is free there. Raises OSError."""
    target = unused_path(export_folder() / f"{export_name(name)}{SUFFIX}")
    write_whole(target, path.read_bytes())
    return target


def _glance(path: Path, played: float) -> Listing:
    try:
        with path.open("rb") as file:
            header, _ = read_header(path, file.readline(MEGABYTE))
            file.seek(max(file.tell(), file.seek(0, os.SEEK_END) - _TAIL))
            tail = file.read()
    except OSError as error:
        return Listing(path, played, problem=unreadable(path, error))
    except FileError as error:
        return Listing(path, played, problem=error)
    lines = _latest_first(tail)
    if (last := next(lines, None)) is None:
        return Listing(path, played, problem=beyond_repair(path, 2, phrase("cause.no_move")))
    winners = tuple(seat for seat in last.winners if 1 <= seat <= len(header.players))
    moves = (line.move for line in chain([last], lines) if line.move)
    is_called = bool(winners) and next(moves, None) == CALL
    return Listing(path, played, header, last.n, winners, is_called=is_called)


def _latest_first(tail: bytes) -> Iterator[Line]:
    return filter(None, (decode_json(text, Line) for text in reversed(tail.split(b"\n"))))
