"""print a saved game as text"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.engine.events import visible_to
from game.engine.seats import PUBLIC
from game.files.games import GAMES
from game.files.players import Player
from game.files.saves.loading import load_save
from game.reading.problems import FileError
from game.table.challenge import entries_played
from game.table.replay import check_viewer, viewers_of
from game.words.catalogue import FALLBACK_LANGUAGE, languages, load_catalogue
from game.words.names import SeatNames


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--lang", choices=languages(), default=FALLBACK_LANGUAGE)
    parser.add_argument(
        "--seat", type=int, metavar="N", help="only what seat N saw; 0 is the whole table"
    )


def execute(arguments: argparse.Namespace) -> int:
    saved, words = load_save(arguments.save), load_catalogue(arguments.lang)
    match, game = saved.match, saved.match.rules.game
    viewer = viewers_of(match)[0] if arguments.seat is None else arguments.seat
    check_viewer(match, viewer)
    if damage := saved.file.damage:
        note = words("library.damaged.text", count=damage.moves)
        print(f"{arguments.save}:{damage.line}: {note}", file=sys.stderr)
    names = printable_names(saved.players)
    print(" · ".join(filter(None, [words(f"game.{game}"), _printable(saved.file.title)])))
    for seat, player in enumerate(saved.players, 1):
        kind = words(f"setup.kind.{player.level or 'person'}")
        print(words("replay.seat", seat=seat, name=names[seat], kind=kind))
    print()
    narrator = GAMES[game].narrator(words, match.rules, names)
    for number, entry in enumerate(entries_played(saved)):
        try:
            seen = visible_to(viewer, entry.events)
            lines = [narrator.tell(event) for event in seen]
        except (LookupError, ValueError) as error:
            cause = f"move {number} names a card or a seat that the game does not have"
            raise FileError(arguments.save, None, cause) from error
        for line in filter(None, lines):
            print(line)
    if viewer == PUBLIC and not match.winners:
        print(f"\n{words('replay.unfinished')}")
    return 0


def printable_names(players: Sequence[Player]) -> SeatNames:
    names = SeatNames(dict(enumerate(players, 1)))
    names.update({seat: _printable(name) for seat, name in names.items()})
    return names


def _printable(text: str) -> str:
    """A name must not be able to send commands to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
