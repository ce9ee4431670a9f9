"""The challenges that there are: the built-in ones, and those in each pack's `challenges/`."""

from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path

from game.engine.errors import BadValueError
from game.files.challenges.challenge import Challenge, parse_challenge
from game.files.challenges.checking import check_challenge
from game.files.packs.loading import MOST_FILES, SUFFIXES, Pack, read_within
from game.paths import CARDS
from game.reading.card_format import Cards
from game.reading.problems import FileError, unreadable
from game.reading.yaml_reader import Document
from game.words.phrases import phrase

FOLDER = "challenges"
_faults: dict[bytes, BadValueError | None] = {}


@dataclass
class Found:
    challenges: list[Challenge] = field(default_factory=list)
    """The sound ones, in the order of their files' names."""
    documents: list[Document] = field(default_factory=list)
    """One for each of them."""
    problems: list[FileError] = field(default_factory=list)


@cache
def built_in_challenges(game: str) -> tuple[Challenge, ...]:
    """Those in `cards/challenges/GAME-*.yaml`, easiest first. Raises FileError."""
    found = read_challenges(CARDS, game, prefix=game)
    if found.problems:
        raise found.problems[0]
    return tuple(found.challenges)


def pack_challenges(pack: Pack) -> Found:
    if pack.game is None or pack.cards is None:
        return Found()
    return read_challenges(pack.folder, pack.game, pack=pack.id, cards=pack.cards, checked=True)


def read_challenges(
    root: Path,
    game: str,
    *,
    prefix: str = "",
    pack: str = "",
    cards: Cards | None = None,
    checked: bool = False,
) -> Found:
    """Never raises. With `checked`, each solution is played."""
    found = Found()
    for document in _documents(root, prefix):
        try:
            if isinstance(document, FileError):
                raise document
            with document.locating():
                challenge = parse_challenge(document.data, root, game, pack, cards)
                if any(other.id == challenge.id for other in found.challenges):
                    cause = phrase("cause.challenge.id_twice", id=challenge.id)
                    raise BadValueError(cause, "challenge", "id")
                if checked:
                    _check_once(challenge, cards)
        except FileError as error:
            found.problems.append(error)
        else:
            found.challenges.append(challenge)
            found.documents.append(document)
    return found


def _check_once(challenge: Challenge, cards: Cards | None) -> None:
    """Proving a puzzle may take seconds. Any change to it or its cards is checked anew."""
    key = sha256(repr((challenge, cards)).encode()).digest()
    if key not in _faults:
        try:
            check_challenge(challenge, cards)
            _faults[key] = None
        except BadValueError as error:
            _faults[key] = error
    if fault := _faults[key]:
        raise fault.with_traceback(None)


def _documents(root: Path, prefix: str) -> list[Document | FileError]:
    try:
        folders = [path for path in root.iterdir() if path.name.lower() == FOLDER and path.is_dir()]
        paths = sorted(
            path
            for folder in folders
            for path in folder.iterdir()
            if path.suffix.lower() in SUFFIXES
            and path.name.startswith(prefix)
            and not path.name.startswith(".")
        )
    except OSError as error:
        return [unreadable(root / FOLDER, error)]
    too_many = FileError(
        root / FOLDER, None, phrase("cause.challenge.many", most=MOST_FILES), "too_large"
    )
    empty = phrase("cause.missing_key", key="challenge")
    documents = [
        document
        for path in paths[: MOST_FILES + 1]
        for document in read_within(root, path) or [FileError(path, 1, empty, "missing_key")]
    ]
    return [too_many] if max(len(paths), len(documents)) > MOST_FILES else documents
