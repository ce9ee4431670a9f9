"""measure how hard the challenges are with a bot, or record its solutions"""

import argparse
from pathlib import Path

from game.bots.arena import check_line_up, wilson_interval
from game.engine.errors import BadValueError, SaltdeckError
from game.files.challenges.challenge import Challenge
from game.files.challenges.finding import Found, read_challenges
from game.files.challenges.measuring import answers, tries
from game.files.challenges.recording import record
from game.files.games import find_game
from game.files.packs.loading import load_pack
from game.paths import CARDS
from game.reading.card_format import Cards
from game.reading.problems import suggestion


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--pack", type=Path, metavar="FOLDER", help="a pack's, not the built-in")
    parser.add_argument("--only", nargs="+", default=[], metavar="ID")
    parser.add_argument("--bot", default="normal", metavar="B", help="normal unless given")
    parser.add_argument(
        "--guided", action="store_true", help="the bot follows the solution where it can"
    )
    parser.add_argument("--tries", required=True, type=int, metavar="N")
    parser.add_argument("--seed", default=0, type=int, metavar="S")
    parser.add_argument(
        "--record", action="store_true", help="write the first try with every star into the file"
    )


def execute(arguments: argparse.Namespace) -> int:
    check_line_up(find_game(arguments.game).roster, [arguments.bot])
    if arguments.tries < 1:
        raise BadValueError(f"expected a whole number from 1 up, got {arguments.tries}", "tries")
    found, cards = _find(arguments)
    status = 0
    for challenge, document in zip(found.challenges, found.documents, strict=True):
        if challenge.id not in (arguments.only or [challenge.id]):
            continue
        if not arguments.record:
            print(_measure(challenge, cards, arguments), flush=True)
        elif challenge.kind == "game":
            status |= not _record(challenge, cards, Path(document.file), arguments)
    return status


def _find(arguments: argparse.Namespace) -> tuple[Found, Cards | None]:
    if arguments.pack is None:
        found, cards = read_challenges(CARDS, arguments.game, prefix=arguments.game), None
    else:
        pack = load_pack(arguments.pack)
        if pack.problems:
            raise pack.problems[0]
        found, cards = read_challenges(pack.folder, arguments.game, cards=pack.cards), pack.cards
    if found.problems:
        raise found.problems[0]
    known = [challenge.id for challenge in found.challenges]
    for id in arguments.only:
        if id not in known:
            raise BadValueError(f"there is no challenge '{id}'; {suggestion(id, known)}", "only")
    return found, cards


def _measure(challenge: Challenge, cards: Cards | None, arguments: argparse.Namespace) -> str:
    count = arguments.tries
    results: list[tuple[bool, ...]]
    if challenge.kind == "question":
        results = [(right,) for right in answers(challenge, count, arguments.seed, cards)]
    else:
        played = tries(
            challenge, arguments.bot, count, arguments.seed, cards, guided=arguments.guided
        )
        results = [verdict.earned for _, verdict in played]
    met, *stars = (sum(column) for column in zip(*results, strict=True))
    low, high = wilson_interval(met, count)
    line = f"{challenge.id:<20}{challenge.kind:<9}{met / count:>5.0%} ({low:.0%} to {high:.0%})"
    if not stars:
        return line
    each = ", ".join(f"{won / count:.0%}" for won in stars)
    return f"{line:<50}further stars {each}; all at once {sum(map(all, results)) / count:.0%}"


def _record(
    challenge: Challenge, cards: Cards | None, path: Path, arguments: argparse.Namespace
) -> bool:
    played = tries(
        challenge, arguments.bot, arguments.tries, arguments.seed, cards, guided=arguments.guided
    )
    for number, (match, verdict) in enumerate(played, 1):
        if all(verdict.earned):
            try:
                record(path, challenge, match)
            except OSError as error:
                raise SaltdeckError(f"cannot write {path}: {error.strerror}") from error
            print(f"{challenge.id}: recorded try {number}, of {len(match.entries) - 1} moves")
            return True
    print(f"{challenge.id}: no try won every star", flush=True)
    return False
