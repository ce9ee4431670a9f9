"""Opening a saved game, as far as it is whole."""

import os
import zlib
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch, Entry, Match
from game.engine.rules import AnyRules
from game.engine.seats import ALL_SEEING, Seat
from game.files.disk import UNDECODABLE, holds
from game.files.games import find_game
from game.files.players import LEVELS, Player
from game.files.saves.save_file import ENDING, Damage, Notes, OnDisk, SaveFile, Sealed
from game.files.saves.save_format import (
    MOST_MEGABYTES,
    SUFFIX,
    Header,
    Undoable,
    beyond_repair,
    line_decoder,
    looks_like_save,
    read_header,
    verify,
)
from game.files.saves.saved_art import for_showing
from game.paths import saves_folder
from game.reading.problems import read_bytes
from game.words.phrases import phrase

_DOES_NOT_FIT = (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration)
"""What `evolve` and the views raise when an event does not fit the game before it."""


@dataclass(frozen=True)
class SavedGame:
    match: AnyMatch
    players: tuple[Player, ...]
    file: SaveFile


@dataclass
class _Log:
    checksum: int
    entries: list[Entry] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    notes: Notes = field(default_factory=dict)
    sealed: Sealed = field(default_factory=dict)
    minded: list[bool] = field(default_factory=list)
    stand_ins: tuple[Seat, ...] = ()
    undoable: tuple[Undoable, ...] = ()
    bad_line: int | None = None


def is_save(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX or looks_like_save(read_bytes(path, MOST_MEGABYTES))


def load_save(path: Path) -> SavedGame:
    """Changes nothing on disk. `file.damage` says if moves were lost. Raises FileError."""
    content = read_bytes(path, MOST_MEGABYTES)
    first, *lines = content.split(b"\n")
    header, checksum = read_header(path, first)
    try:
        rules = _rules(header)
    except UNDECODABLE as error:
        raise beyond_repair(path, 1, phrase("cause.first_line")) from error
    except SaltdeckError as error:
        raise beyond_repair(path, 1, error.cause) from error
    log = _read_log(rules, lines, checksum)
    match = _play_through(rules, header, log)
    if match is None:
        raise beyond_repair(path, 2, phrase("cause.no_deal"))
    file = _file_for(path, content, header, log)
    file.was_over = bool(match.winners)
    return SavedGame(match, header.players, file)


def rename_save(path: Path, title: str) -> SaveFile:
    """A damaged save is repaired on the way. Raises FileError or OSError."""
    saved, before = load_save(path), path.stat()
    saved.file.title = title
    saved.file.rewrite(saved.match)
    os.utime(saved.file.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return saved.file


def _rules(header: Header) -> AnyRules:
    game = find_game(header.game)
    cards = msgspec.json.decode(header.cards, type=game.card_format.cards)
    cards.check()
    if len(header.players) not in game.table_sizes:
        raise SaltdeckError(
            phrase("cause.not_played_by", game=game.id, players=len(header.players))
        )
    if any(player.level not in (None, *LEVELS) for player in header.players):
        raise SaltdeckError(phrase("cause.bot_level"))
    options = msgspec.json.decode(header.options, type=game.options)
    return game.rules(for_showing(game.id, cards), options, len(header.players))


def _read_log(rules: AnyRules, lines: list[bytes], checksum: int) -> _Log:
    decode = line_decoder(tuple(rules.evolve.handlers)).decode
    log = _Log(checksum)
    for number, text in enumerate(map(bytes.strip, lines), 2):
        if not text:
            continue
        total = verify(text, log.checksum)
        try:
            line = None if total is None else decode(text)
        except UNDECODABLE:
            line = None
        if total is None or line is None or line.n > len(log.entries) - (line.move is None):
            log.bad_line = number
            break
        log.checksum = total
        kept = line.n + (line.move is None)
        del log.entries[kept:], log.lines[kept:], log.minded[kept:]
        if line.move is not None:
            log.entries.append(Entry(line.seat, line.move, line.events, line.chance))
            log.lines.append(number)
            log.minded.append(line.minded)
            # The line that says so may have been lost, and an answer must not be played twice.
            if log.sealed.get(line.seat, ())[:1] == (line.move,):
                log.sealed[line.seat] = log.sealed[line.seat][1:]
        if line.sealed is not None:
            log.sealed[line.seat] = line.sealed
        if line.notes is not None:
            log.notes[line.seat] = line.notes
        if line.stand_ins is not None:
            log.stand_ins = line.stand_ins
        log.undoable = line.undoable
    return log


def _play_through(rules: AnyRules, header: Header, log: _Log) -> AnyMatch | None:
    """The match, after cutting from the log any entries that cannot be applied."""

    def match_of(length: int) -> AnyMatch | None:
        try:
            match = Match(rules, header.seed, log.entries[:length], header.script)
            return match if length and _is_playable(match) else None
        except _DOES_NOT_FIT:
            return None

    if whole := match_of(len(log.entries)):
        return whole
    good = bisect_left(range(1, len(log.entries)), True, key=lambda n: match_of(n) is None)
    if good:
        log.bad_line = log.lines[good]
        del log.entries[good:], log.minded[good:]
        log.sealed.clear()
    return match_of(good)


def _is_playable(match: AnyMatch) -> bool:
    seats = range(1, match.rules.players + 1)
    for viewer in ALL_SEEING, *seats:
        match.view(viewer)
    match.rules.report(match.state)
    match.rules.invitations(match.state)
    if match.to_act is None:
        return bool(match.winners) and all(seat in seats for seat in match.winners)
    return match.to_act in seats and bool(match.legal) and not match.winners


def _may_undo(log: _Log, people: list[Seat]) -> bool:
    """Never in a damaged save, whose lost lines may have shown a roll or a secret."""
    places = [move.entry for move in log.undoable]
    return (
        not log.bad_line
        and places == sorted(set(places))
        and all(0 < place < len(log.entries) for place in places)
        and all(log.entries[move.entry].seat == move.seat in people for move in log.undoable)
    )


def _file_for(path: Path, content: bytes, header: Header, log: _Log) -> SaveFile:
    """A save from outside the library is never written to: it goes on in a copy."""
    file = SaveFile(header.players, title=header.title, counted=header.counted, cards=header.cards)
    file.id, file.occasion = header.id, header.occasion
    file.minded = {n for n, minded in enumerate(log.minded) if minded}
    file.notes = {seat: dict(notes) for seat, notes in log.notes.items()}
    file.sealed = dict(log.sealed)
    people = [seat for seat, player in enumerate(header.players, 1) if player.is_person]
    file.stand_ins = tuple(seat for seat in people if seat in log.stand_ins)
    file.undoable = log.undoable if _may_undo(log, people) else ()
    fingerprint = f"{header.id}-{zlib.crc32(content):08x}{SUFFIX}"
    inside = path.suffix == SUFFIX and path.resolve().parent == saves_folder().resolve()
    home = path if inside else saves_folder() / fingerprint
    if log.bad_line:
        original = saves_folder() / "damaged" / fingerprint if inside else path
        file.damage = Damage(len(log.entries) - 1, log.bad_line, original)
        if inside:
            file.path, file.to_keep = path, content
    elif inside or holds(home, content):
        file.path = home
        file.on_disk = OnDisk(
            len(content),
            content[-ENDING:],
            log.checksum,
            log.entries,
            log.notes,
            log.sealed,
            file.stand_ins,
            file.undoable,
        )
    else:
        file.first_choice = home
    return file
