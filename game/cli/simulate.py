"""let bots play each other, rotated through the seats"""

import argparse
import json
import os
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.bots.arena import Result, check_line_up, play_games, wilson_interval
from game.bots.seating import BotPlayer
from game.bots.series_arguments import add_options
from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch
from game.engine.seats import Seat
from game.files.disk import unused_path
from game.files.games import GAMES, make_rules
from game.files.players import LEVELS
from game.files.saves.save_file import SaveFile
from game.files.saves.save_format import SUFFIX
from game.files.stock_names import rival
from game.words.catalogue import FALLBACK_LANGUAGE, languages, load_catalogue


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument(
        "--bots", required=True, metavar="A,B,…", help="one a seat: easy, normal, hard or random"
    )
    parser.add_argument("--games", required=True, type=_positive, metavar="N")
    parser.add_argument("--preset", default="book", metavar="P", help="book unless given")
    parser.add_argument("--seed", default=0, type=int, metavar="S")
    add_options(parser)
    parser.add_argument(
        "--jobs",
        default=1,
        const=os.cpu_count() or 1,
        nargs="?",
        type=_positive,
        metavar="J",
        help="processes to play in; without a number, one for each core",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="write each game there")
    parser.add_argument(
        "--lang", choices=languages(), default=FALLBACK_LANGUAGE, help="of the names in saves"
    )


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, got '{text}'")
    return int(text)


def execute(arguments: argparse.Namespace) -> int:
    line_up = [name.strip() for name in arguments.bots.split(",")]
    roster = GAMES[arguments.game].roster
    check_line_up(roster, line_up)
    rules = make_rules(arguments.game, len(line_up), arguments.preset, dict(arguments.option))
    keep = partial(_save, arguments.save, arguments.lang) if arguments.save else None
    started = time.perf_counter()
    games = play_games(
        roster, rules, line_up, arguments.games, arguments.seed, arguments.jobs, keep
    )
    results = list(tqdm(games, total=arguments.games, unit="game", disable=arguments.json))
    summary = summarise(results, len(line_up), time.perf_counter() - started)
    print(json.dumps(summary) if arguments.json else _table(summary, line_up))
    return 0


def _save(
    folder: Path, language: str, number: int, match: AnyMatch, cast: Mapping[Seat, BotPlayer]
) -> None:
    """A save knows only the three levels, so its title says which bots really played."""
    words, game = load_catalogue(language), match.rules.game
    players = [
        rival(words, game, each.character, each.bot if each.bot in LEVELS else "normal")
        for each in cast.values()
    ]
    file = SaveFile(players, title=", ".join(each.bot for each in cast.values()), counted=False)
    try:
        file.path = unused_path(folder / f"{game}-{number + 1:04}{SUFFIX}")
        file.rewrite(match)
    except OSError as error:
        raise SaltdeckError(f"cannot write to {folder}: {error.strerror}") from error


def summarise(results: Sequence[Result], players: int, seconds: float) -> dict[str, Any]:
    games = len(results)
    by_place = Counter(place for result in results for place in result.winning_places)
    by_seat = Counter(seat for result in results for seat in result.winning_seats)
    turns = sorted(result.turns for result in results)
    moves: Counter[str] = Counter()
    for result in results:
        moves.update(result.moves)
    return {
        "games": games,
        "win_rate": [by_place[place] / games for place in range(players)],
        "win_rate_by_seat": [by_seat[seat] / games for seat in range(1, players + 1)],
        "turns": {
            "p10": turns[games // 10],
            "median": turns[games // 2],
            "p90": turns[games * 9 // 10],
        },
        "moves": dict(sorted(moves.items())),
        "endings": dict(sorted(Counter(result.ending for result in results).items())),
        "decisions_per_s": round(moves.total() / seconds),
    }


def _table(summary: dict[str, Any], line_up: Sequence[str]) -> str:
    games = summary["games"]

    def row(label: str, rate: float) -> str:
        low, high = wilson_interval(round(rate * games), games)
        return f"{label:<16}{rate:>8.1%}   {low:.1%} to {high:.1%}"

    def each_game(counts: dict[str, int]) -> str:
        return ", ".join(f"{name} {count / games:.2f}" for name, count in counts.items())

    turns = summary["turns"]
    return "\n".join(
        [
            f"{f'{games} games':<16}{'wins':>8}   95% interval",
            *(row(f"{i + 1}. {line_up[i]}", rate) for i, rate in enumerate(summary["win_rate"])),
            *(row(f"seat {i}", rate) for i, rate in enumerate(summary["win_rate_by_seat"], 1)),
            f"turns: median {turns['median']}, 10% under {turns['p10']}, 10% over {turns['p90']}",
            f"moves a game: {each_game(summary['moves'])}",
            f"endings a game: {each_game(summary['endings'])}",
            f"{summary['decisions_per_s']:,} decisions a second",
        ]
    )
