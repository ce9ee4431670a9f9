"""The arguments of a game's own command that plays a series of games between bots."""

import argparse
from collections.abc import Iterable, Sequence

from game.bots.arena import check_line_up
from game.bots.bot import Roster
from game.engine.chance import derive_seed
from game.engine.errors import BadValueError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bots", required=True, metavar="A,B,…", help="one for each seat")
    parser.add_argument("--games", required=True, type=int, metavar="N")
    parser.add_argument("--preset", default="book", metavar="P", help="book unless given")
    parser.add_argument("--seed", default=0, type=int, metavar="S")
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="KEY=VALUE",
        help="overrides the preset, as in a scenario; may be repeated",
    )


def _option(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected KEY=VALUE, got '{text}'")
    return key, int(value) if value.isdecimal() else {"true": True, "false": False}.get(
        value, value
    )


def checked_line_up(
    arguments: argparse.Namespace, roster: Roster, known: Sequence[str] = ()
) -> list[str]:
    if arguments.games < 1:
        raise BadValueError(f"expected a whole number from 1 up, got {arguments.games}", "games")
    line_up = [name.strip() for name in arguments.bots.split(",")]
    check_line_up(roster, line_up, known)
    return line_up


def seeds_with_progress(arguments: argparse.Namespace) -> Iterable[int]:
    from tqdm import tqdm  # The window loads this module too, and has no use for it.

    seeds = [derive_seed(arguments.seed, "game", number) for number in range(arguments.games)]
    return tqdm(seeds, unit="game", disable=None)
