"""check the built-in cards, or a card pack"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.presets import translate
from game.files.challenges.finding import read_challenges
from game.files.games import GAMES, built_in_cards, make_rules
from game.files.packs.loading import Pack, load_pack
from game.files.packs.slow_checks import fully_checked
from game.paths import ART, CARDS, EXAMPLE_PACKS
from game.reading.card_format import CardFormat, Cards
from game.reading.pictures import picture_size
from game.reading.problems import FileError
from game.reading.yaml_reader import read_document
from game.words.catalogue import languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="a card pack")
    parser.add_argument("--list", action="store_true", help="print the cards as they come out")


def execute(arguments: argparse.Namespace) -> int:
    folder: Path | None = arguments.folder
    if folder is None:
        examples = sorted(path for path in EXAMPLE_PACKS.iterdir() if path.is_dir())
        packs = [*map(_built_in, GAMES), *(fully_checked(load_pack(path)) for path in examples)]
    else:
        packs = [fully_checked(load_pack(folder.parent if folder.is_file() else folder))]
    for pack in packs:
        for problem in pack.problems:
            print(problem)
        for warning in pack.warnings:
            print(f"warning: {warning}")
        if pack.game and pack.cards and not pack.problems:
            form, presets = GAMES[pack.game].card_format, ", ".join(pack.cards.presets)
            contents = f"{form.summary(pack.cards)}, presets {presets}"
            count = len(pack.warnings)
            verdict = (
                f"playable, with {count} warning{'s' * (count > 1)}" if count else "no problems"
            )
            print(f"{translate(pack.name, 'en')}: {verdict}; {contents}")
            if arguments.list:
                print(*_listing(form, pack.cards), sep="\n")
    return int(any(pack.problems for pack in packs))


def _listing(form: CardFormat, cards: Cards) -> Iterator[str]:
    for _, card in form.each(cards):
        figures = ("kind", "number", "reach", "rerolls", "count")
        facts = [f"{key} {getattr(card, key)}" for key in figures if hasattr(card, key)]
        words = [*card.name.values(), *getattr(card, "text", {}).values()]
        yield f"  {card.id}: {'; '.join([*words, *facts, Path(card.art).name])}"
    for name, preset in cards.presets.items():
        words = [*preset.name.values(), *preset.text.values()]
        yield f"  {name}: {'; '.join(words)}; {preset.options} {preset.by_players or ''}".rstrip()


def _built_in(game: str) -> Pack:
    pack = Pack(CARDS, {"en": f"{game}.yaml"}, game=game)
    try:
        pack.cards = built_in_cards(game)
    except FileError as error:
        pack.problems.append(error)
    else:
        document = read_document(CARDS / f"{game}.yaml")
        pack.problems += map(document.problem, _faults(game, pack.cards))
        pack.problems += read_challenges(CARDS, game, prefix=game, checked=True).problems
    return pack


def _faults(game: str, cards: Cards) -> Iterator[BadValueError]:
    for path, card in GAMES[game].card_format.each(cards):
        try:
            picture_size(ART / card.art)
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
