"""Finding the packs, and reading one from its folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.errors import BadValueError
from game.engine.presets import Translated
from game.files.games import GAMES, find_game
from game.files.packs.builder import PackBuilder
from game.files.packs.patches import as_mapping, translated
from game.paths import EXAMPLE_PACKS, packs_folder
from game.reading.card_format import Cards
from game.reading.converting import Speller, convert, fold, known_keys
from game.reading.folders import file_within
from game.reading.problems import FileError, KindOfValueError, unreadable
from game.reading.text import GBK
from game.reading.yaml_reader import Document, read_documents
from game.words.phrases import phrase

FORMAT = 1
MOST_FILES = 50
MOST_DOCUMENTS = 200

SUFFIXES = (".yaml", ".yml")
_HEADER_KEYS = ("format", "game", "name", "text")


@dataclass
class Pack:
    folder: Path
    name: Translated
    text: Translated = field(default_factory=dict)
    game: str | None = None
    """None where the pack is too broken to tell."""
    cards: Cards | None = None
    """None unless the pack is free of problems."""
    problems: list[FileError] = field(default_factory=list)
    warnings: list[FileError] = field(default_factory=list)
    """What its author should know, though it can be played."""
    documents: list[Document] = field(default_factory=list, repr=False)

    @property
    def id(self) -> str:
        return self.folder.name


def pack_folders() -> list[Path]:
    """The examples, then the user's packs. A user's pack replaces an example of the same name."""
    folders: dict[str, Path] = {}
    for root in EXAMPLE_PACKS, packs_folder():
        try:
            found = [path for path in sorted(root.iterdir()) if path.is_dir()]
        except OSError:
            continue
        folders |= {path.name: path for path in found if not path.name.startswith((".", "__"))}
    return list(folders.values())


def find_packs(game: str | None = None) -> list[Pack]:
    """Every pack for the game, broken ones included."""
    packs = map(load_pack, pack_folders())
    return [pack for pack in packs if game is None or pack.game in (game, None)]


def load_pack(folder: Path) -> Pack:
    """Never raises: whatever is wrong is in the pack's `problems`. `fully_checked` finds more."""
    pack = Pack(folder.absolute(), {"en": folder.absolute().name})
    try:
        if pack.id.encode(errors="ignore").decode() != pack.id:
            raise FileError(folder, None, phrase("cause.garbled_folder"), "encoding")
        pack.documents = _documents(pack)
        pack.warnings = _read_as_gbk(pack.documents)
        header, *others = pack.documents
        with header.locating():
            builder = _begin(pack, header)
    except FileError as error:
        pack.problems.append(error)
        return pack
    for document in header, *others:
        keys = [builder.section, "presets", *(_HEADER_KEYS if document is header else ())]
        sections = _sections(pack, document, keys)
        builder.read(document, sections)
    cards = None if pack.problems else builder.finish()
    pack.problems += builder.problems
    pack.problems.sort(key=lambda problem: (problem.file, problem.line or 0))
    pack.cards = cards
    return pack


def _documents(pack: Pack) -> list[Document]:
    """Those of `pack.yaml` first. Raises FileError if that one cannot be read."""
    first, *others = _yaml_files(pack.folder)
    documents = read_within(pack.folder, first) or [
        FileError(first, 1, phrase("cause.empty"), "syntax")
    ]
    if isinstance(documents[0], FileError):
        raise documents[0]
    for path in others:
        documents += read_within(pack.folder, path)
    pack.problems += [document for document in documents if isinstance(document, FileError)]
    return [document for document in documents if isinstance(document, Document)]


def _read_as_gbk(documents: list[Document]) -> list[FileError]:
    files = dict.fromkeys(document.file for document in documents if document.encoding == GBK)
    return [FileError(file, None, phrase("cause.read_as_gbk"), "not_unicode") for file in files]


def _yaml_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.stem.lower() != "pack", path))
    except OSError as error:
        raise unreadable(folder, error) from error
    paths = [path for path in paths if path.suffix.lower() in SUFFIXES and path.name[0] != "."]
    if not paths or paths[0].stem.lower() != "pack":
        raise FileError(folder / "pack.yaml", None, phrase("cause.needs_file"), "unreadable")
    if len(paths) > MOST_FILES:
        raise FileError(folder, None, phrase("cause.many_files", most=MOST_FILES), "too_large")
    return paths


def read_within(folder: Path, path: Path) -> list[Document | FileError]:
    """Each document of a file under `folder`, or what is wrong with it."""
    documents: list[Document | FileError] = []
    try:
        if file_within(folder, path.relative_to(folder).as_posix()) is None:
            cause = phrase("cause.unreadable", why=phrase("cause.not_a_file"))
            return [FileError(path, None, cause, "unreadable")]
        for document in read_documents(path):
            documents.append(document)
            if len(documents) > MOST_DOCUMENTS:
                return [
                    FileError(
                        path, None, phrase("cause.many_documents", most=MOST_DOCUMENTS), "too_large"
                    )
                ]
    except BadValueError as error:
        return [FileError(path, None, error.cause, "outside")]
    except FileError as error:
        return [error]
    return documents


def _begin(pack: Pack, header: Document) -> PackBuilder:
    """The format is read before all else, since a newer one may have any other keys."""
    given = {fold(str(key)): value for key, value in as_mapping(header.data).items()}
    if "format" in given and convert(given["format"], int, "format") > FORMAT:
        raise KindOfValueError("newer", phrase("cause.newer_pack"), "format")
    for key in "format", "game", "name":
        if key not in given:
            sections = [game.card_format.section for game in GAMES.values()]
            known_keys(header.data, [*_HEADER_KEYS, *sections, "presets"])
            example = {"format": FORMAT, "game": next(iter(GAMES)), "name": "My pack"}[key]
            raise KindOfValueError(
                "missing_key", phrase("cause.missing_as_in", key=key, example=example)
            )
    if convert(given["format"], int, "format") < 1:
        raise BadValueError(phrase("cause.format", format=FORMAT), "format")
    game = find_game(Speller(GAMES)(convert(given["game"], str, "game")))
    pack.game = game.id
    for key in "name", "text":
        try:
            if key in given:
                setattr(pack, key, translated(given[key], key))
        except BadValueError as error:
            pack.problems.append(header.problem(error))
    return PackBuilder(game, pack.folder, header)


def _sections(pack: Pack, document: Document, keys: list[str]) -> dict[str, Any]:
    sections: dict[str, Any] = {}
    try:
        given = as_mapping(document.data)
    except BadValueError as error:
        pack.problems.append(document.problem(error))
        return sections
    for key, value in given.items():
        try:
            sections |= known_keys({key: value}, keys)
        except BadValueError as error:
            pack.problems.append(document.problem(error))
    return sections
