"""Keeping one file in step with one match, by only ever adding to its end."""

import os
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

import msgspec
from msgspec.structs import replace

from game.engine.match import AnyMatch, Entry
from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.disk import holds, write_whole
from game.files.players import Player
from game.files.results import record_result
from game.files.saves.save_format import FORMAT, SUFFIX, Header, Line, Occasion, Undoable, seal
from game.files.saves.saved_art import for_saving
from game.paths import saves_folder
from game.reading.card_format import Cards

Notes = dict[Seat, dict[str, str]]
Sealed = dict[Seat, tuple[Move, ...]]

ENDING = 32
"""So many of a file's last bytes hold its checksum, and with it stand for the whole."""


@dataclass(frozen=True)
class Damage:
    moves: int
    """How many moves were recovered."""
    line: int
    original: Path
    """Where the damaged file is kept as it was."""


@dataclass
class OnDisk:
    """What the file held when it was last read or written."""

    size: int
    ending: bytes
    checksum: int
    entries: list[Entry]
    notes: Notes
    sealed: Sealed
    stand_ins: tuple[Seat, ...] = ()
    undoable: tuple[Undoable, ...] = ()
    unfinished: bytes = b""
    """A write that failed. Any part of it may follow `size`."""


class SaveFile:
    def __init__(
        self,
        players: Sequence[Player],
        *,
        title: str = "",
        counted: bool = True,
        cards: msgspec.Raw | None = None,
        occasion: Occasion | None = None,
    ) -> None:
        """A game that is not `counted` stays out of the statistics."""
        self.path = _new_path()
        self.id = secrets.token_hex(8)
        self.title = title
        self.counted = counted
        self.was_over = False
        """It had ended before it was loaded, and so was counted then, or is somebody else's."""
        self.occasion = occasion
        self.cards = cards
        """As a save held them. The match's own have stand-ins for a missing pack's pictures."""
        self.notes: Notes = {}
        """Each seat's own marks. Undo leaves them alone."""
        self.sealed: Sealed = {}
        """Answers given ahead of their turn, and not yet played."""
        self.minded: set[int] = set()
        """The entries that a bot made in a seat that is a person's."""
        self.stand_ins: tuple[Seat, ...] = ()
        self.undoable: tuple[Undoable, ...] = ()
        self.damage: Damage | None = None
        self.on_disk: OnDisk | None = None
        self.to_keep: bytes | None = None
        """The damaged file, until a copy of it is safe."""
        self.first_choice: Path | None = None
        """A name by which the copy of a save from outside is known again, if it is still free."""
        self._players = tuple(players)

    def sync(self, match: AnyMatch) -> None:
        """Put every move on disk. Raises OSError, and may be called again later."""
        try:
            # The result goes first: after a crash between the two, the last move is played again.
            if match.winners and self.counted and not self.was_over:
                day = self.occasion.day if self.occasion else None
                record_result(self.id, match, self._players, self.minded, day)
        finally:
            if self.on_disk is None or not self._append(self.on_disk, match):
                self.rewrite(match)

    def change_players(self, players: Sequence[Player]) -> None:
        """They are in the header, so the next `sync` writes the whole file."""
        self._players, self.on_disk = tuple(players), None

    def rewrite(self, match: AnyMatch) -> None:
        """Write the whole file anew, as a change of title needs."""
        if self.damage and self.to_keep is not None:
            write_whole(self.damage.original, self.to_keep)
            if not holds(self.path, self.to_keep):
                self.path = _new_path()
            self.to_keep = None
        if self.first_choice and not self.first_choice.exists():
            self.path = self.first_choice
        self.first_choice = None
        written = OnDisk(0, b"", 0, [], {}, {})
        content, checksum = _with_checksums(
            [self._header(match), *self._news(written, match, 0)], 0
        )
        write_whole(self.path, content)
        self._advance(written, match, 0, content, checksum)

    def _append(self, disk: OnDisk, match: AnyMatch) -> bool:
        """False if someone else has changed the file, which is then left to them."""
        kept = min(len(disk.entries), len(match.entries))
        while kept and disk.entries[kept - 1] is not match.entries[kept - 1]:
            kept -= 1
        content, checksum = _with_checksums(self._news(disk, match, kept), disk.checksum)
        if not content and not disk.unfinished:
            return True
        content = content if disk.ending.endswith(b"\n") else b"\n" + content
        if self.path.exists() and _add_to(self.path, disk, content):
            self._advance(disk, match, kept, content, checksum)
            return True
        self.path, self.on_disk = _new_path(), None
        return False

    def _news(self, disk: OnDisk, match: AnyMatch, kept: int) -> list[Line]:
        lines = list(self._changes(disk, match, kept))
        if not lines and self.undoable != disk.undoable:
            lines.append(Line(len(match.entries) - 1, winners=match.winners))
        if lines and self.undoable:
            lines[-1] = replace(lines[-1], undoable=self.undoable)
        return lines

    def _changes(self, disk: OnDisk, match: AnyMatch, kept: int) -> Iterator[Line]:
        last = len(match.entries) - 1
        if kept < len(disk.entries):
            yield Line(kept - 1)
        for n, entry in enumerate(match.entries[kept:], kept):
            winners = match.winners if n == last else ()
            yield Line(
                n,
                entry.seat,
                entry.move,
                entry.events,
                entry.chance,
                winners=winners,
                minded=n in self.minded,
            )
        for seat, notes in self.notes.items():
            if notes != disk.notes.get(seat, {}):
                yield Line(last, seat, notes=notes, winners=match.winners)
        for seat, moves in self.sealed.items():
            if moves != disk.sealed.get(seat, ()):
                yield Line(last, seat, sealed=moves, winners=match.winners)
        if self.stand_ins != disk.stand_ins:
            yield Line(last, stand_ins=self.stand_ins, winners=match.winners)

    def _advance(
        self, disk: OnDisk, match: AnyMatch, kept: int, content: bytes, checksum: int
    ) -> None:
        disk.size += len(content)
        disk.ending = (disk.ending + content)[-ENDING:]
        disk.checksum = checksum
        disk.entries[kept:] = match.entries[kept:]
        disk.notes = {seat: dict(notes) for seat, notes in self.notes.items()}
        disk.sealed = dict(self.sealed)
        disk.stand_ins, disk.undoable = self.stand_ins, self.undoable
        disk.unfinished = b""
        self.on_disk = disk

    def _header(self, match: AnyMatch) -> Header:
        rules = match.rules
        return Header(
            saltdeck=FORMAT,
            id=self.id,
            title=self.title,
            counted=self.counted,
            game=rules.game,
            players=self._players,
            seed=match.seed,
            script=match.script,
            options=msgspec.Raw(msgspec.json.encode(rules.options)),
            cards=self.cards
            or msgspec.Raw(msgspec.json.encode(for_saving(rules.game, cast(Cards, rules.cards)))),
            occasion=self.occasion,
        )


def _new_path() -> Path:
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
    return saves_folder() / f"{stamp}-{secrets.token_hex(5)}{SUFFIX}"


def _with_checksums(records: Sequence[Header | Line], checksum: int) -> tuple[bytes, int]:
    lines = []
    for record in records:
        line, checksum = seal(record, checksum)
        lines.append(line)
    return b"".join(lines), checksum


def _add_to(path: Path, disk: OnDisk, content: bytes) -> bool:
    # In append mode, two programs that write at the same instant cannot overwrite each other.
    with path.open("a+b") as file:
        file.seek(disk.size - len(disk.ending))
        found = file.read(len(disk.ending) + len(disk.unfinished) + 1)
        if len(found) < len(disk.ending) or not (disk.ending + disk.unfinished).startswith(found):
            return False
        if found != disk.ending:
            file.truncate(disk.size)
        disk.unfinished = content
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
        return os.fstat(file.fileno()).st_size == disk.size + len(content)
