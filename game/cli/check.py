"""check the built-in cards, or a card pack"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.presets import translate
from game.files.converting import KeyPath
from game.files.games import GAMES, Cards, built_in_cards, make_rules
from game.files.packs import Pack, load_pack
from game.files.pictures import check_picture
from game.files.places import ART, CARDS, EXAMPLE_PACKS
from game.files.problems import FileError
from game.files.yaml_reader import read_document
from game.seas.cards import SeasCards
from game.words.catalogue import languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="a card pack")
    parser.add_argument("--list", action="store_true", help="print the cards as they come out")


def execute(arguments: argparse.Namespace) -> int:
    folder: Path | None = arguments.folder
    if folder is None:
        examples = sorted(path for path in EXAMPLE_PACKS.iterdir() if path.is_dir())
        packs = [*map(_built_in, GAMES), *map(load_pack, examples)]
    else:
        packs = [load_pack(folder.parent if folder.is_file() else folder)]
    for pack in packs:
        for problem in pack.problems:
            print(problem)
        if pack.cards and not pack.problems:
            print(f"{translate(pack.name, 'en')}: no problems; {_contents(pack.cards)}")
            if arguments.list:
                print(*_listing(pack.cards), sep="\n")
    return int(any(pack.problems for pack in packs))


def _contents(cards: Cards) -> str:
    presets = ", ".join(cards.presets)
    if isinstance(cards, SeasCards):
        return f"{len(cards.ships)} ships, presets {presets}"
    return f"{len(cards.items)} items, presets {presets}"


def _listing(cards: Cards) -> Iterator[str]:
    for _, card in _each_card(cards):
        figures = ("kind", "number", "reach", "rerolls", "count")
        facts = [f"{key} {getattr(card, key)}" for key in figures if hasattr(card, key)]
        words = [*card.name.values(), *getattr(card, "text", {}).values()]
        yield f"  {card.id}: {'; '.join([*words, *facts, Path(card.art).name])}"
    for name, preset in cards.presets.items():
        words = [*preset.name.values(), *preset.text.values()]
        yield f"  {name}: {'; '.join(words)}; {preset.options} {preset.by_players or ''}".rstrip()


def _each_card(cards: Cards) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(cards, SeasCards):
        for index, ship in enumerate(cards.ships):
            yield ("ships", index), ship
            yield ("ships", index, "captain"), ship.captain
    else:
        yield from ((("cards", index), card) for index, card in enumerate(cards.cards))


def _built_in(game: str) -> Pack:
    pack = Pack(CARDS, {"en": f"{game}.yaml"}, game=game)
    try:
        pack.cards = built_in_cards(game)
    except FileError as error:
        pack.problems.append(error)
    else:
        document = read_document(CARDS / f"{game}.yaml")
        pack.problems += map(document.problem, _faults(game, pack.cards))
    return pack


def _faults(game: str, cards: Cards) -> Iterator[BadValueError]:
    for path, card in _each_card(cards):
        try:
            check_picture(ART / card.art)
        except BadValueError as error:
            yield error.under(*path, "art")
        for key in "name", "text":
            for language in languages():
                if hasattr(card, key) and not getattr(card, key).get(language):
                    yield BadValueError(f"there is no text in {language}", *path, key)
    for preset in cards.presets:
        try:
            for players in GAMES[game].table_sizes:
                Match.begin(make_rules(game, players, preset), seed=0)
        except BadValueError as error:
            yield BadValueError(f"cannot be dealt: {error}", "presets", preset)
