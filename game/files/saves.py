"""Saved games: a header line, then one line of JSON for each move with its events."""

import os
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.chance import Script
from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch, Entry, Match
from game.engine.rules import AnyRules
from game.files.games import find_game
from game.files.places import user_folder
from game.files.players import Player
from game.files.problems import FileError, convert, read_bytes

FORMAT = 1
SUFFIX = ".saltdeck"


class Header(Struct, frozen=True):
    saltdeck: int
    game: str
    players: tuple[Player, ...]
    seed: int
    script: Script
    options: Any
    cards: Any


class SaveFile:
    """Keeps one file in step with one match."""

    def __init__(self, players: Sequence[Player], path: Path | None = None, written: int = 0):
        stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
        self.path = path or saves_folder() / f"{stamp}-{secrets.token_hex(3)}{SUFFIX}"
        self._players = tuple(players)
        self._written = written

    def sync(self, match: AnyMatch) -> None:
        """Put every move on disk. Raises OSError, and may be called again later."""
        written, self._written = self._written, 0
        if 0 < written <= len(match.entries):
            _write(self.path, "ab", match.entries[written:])
        else:
            self._rewrite(match)
        self._written = len(match.entries)

    def _rewrite(self, match: AnyMatch) -> None:
        rules = match.rules
        header = Header(
            FORMAT, rules.game, self._players, match.seed, match.script, rules.options, rules.cards
        )
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".draft")
        _write(draft, "wb", [header, *match.entries])
        draft.replace(self.path)


class SavedGame(Struct):
    match: AnyMatch
    players: tuple[Player, ...]
    file: SaveFile


def _write(path: Path, mode: str, records: Sequence[Struct]) -> None:
    with path.open(mode) as file:
        file.write(msgspec.json.Encoder().encode_lines(records))
        file.flush()
        os.fsync(file.fileno())


def saves_folder() -> Path:
    return user_folder() / "saves"


def is_save(path: Path) -> bool:
    return read_bytes(path).startswith(b'{"saltdeck"')


def load_save(path: Path) -> SavedGame:
    """Raises FileError."""
    first, _, rest = read_bytes(path).partition(b"\n")
    try:
        header = msgspec.json.decode(first, type=Header)
        game = find_game(header.game)
        cards = msgspec.convert(header.cards, game.cards, str_keys=True)
        rules = game.rules(cards, convert(header.options, game.options), len(header.players))
        entries = _entry_decoder(rules).decode_lines(rest)
    except (msgspec.DecodeError, SaltdeckError) as error:
        raise FileError(path, None, f"not a usable save: {error}") from error
    match = Match(rules, header.seed, entries, header.script)
    return SavedGame(match, header.players, SaveFile(header.players, path, len(entries)))


def latest_unfinished() -> Path | None:
    """The game that Continue resumes."""
    paths = sorted(saves_folder().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)
    for path in paths:
        try:
            if not load_save(path).match.winners:
                return path
        except FileError:
            continue
    return None


def _entry_decoder(rules: AnyRules) -> msgspec.json.Decoder[Any]:
    event: Any = reduce(or_, rules.evolve.handlers)
    typed = msgspec.defstruct("Entry", [("events", list[event])], bases=(Entry,), frozen=True)
    return msgspec.json.Decoder(typed)
