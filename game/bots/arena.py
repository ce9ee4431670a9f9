"""Bots playing each other, to measure them."""

import math
import multiprocessing
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.bots.bot import Roster
from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.errors import BadValueError
from game.engine.match import AnyMatch, Match
from game.engine.rules import AnyRules
from game.engine.seats import Seat

RANDOM = "random"

Keeper = Callable[[int, AnyMatch, Mapping[Seat, BotPlayer]], object]
"""Is handed each finished game, with its number and its bots. It must survive pickling."""


@dataclass(frozen=True)
class Result:
    winning_seats: tuple[Seat, ...]
    winning_places: tuple[int, ...]
    """Indexes into the line-up."""
    turns: int
    moves: Counter[str]
    ending: str


def check_line_up(roster: Roster, line_up: Sequence[str], known: Sequence[str] = ()) -> None:
    known = known or [RANDOM, *roster.bots]
    for name in line_up:
        if name not in known:
            raise BadValueError(f"unknown bot '{name}'; the bots are {', '.join(known)}", "bots")


def play_out(roster: Roster, match: AnyMatch, bots: Sequence[str]) -> dict[Seat, BotPlayer]:
    """Play to the end with `bots` by seat, their characters drawn by lot."""
    rng = random.Random(derive_seed(match.seed, "arena"))
    characters = rng.sample(roster.characters, len(bots))
    cast = dict(enumerate(map(BotPlayer, bots, characters), 1))
    seated = {seat: player for seat, player in cast.items() if player.bot != RANDOM}
    while (seat := match.to_act) is not None:
        if seated and (word := first_word(talk_queries(roster, match, seated))):
            match.play(*word)
        elif seat in seated:
            match.play(seat, choose(query(roster, match, seat, seated[seat])).move)
        else:
            match.play(seat, roster.random_move(match.legal, rng))
    return cast


def play_game(
    roster: Roster,
    rules: AnyRules,
    line_up: Sequence[str],
    seed: int,
    number: int,
    keep: Keeper | None = None,
) -> Result:
    """Game `number` of a run. The line-up moves round one seat with each game."""
    places = [(index - number) % len(line_up) for index in range(len(line_up))]
    match = Match.begin(rules, derive_seed(seed, "game", number))
    cast = play_out(roster, match, [line_up[place] for place in places])
    if keep:
        keep(number, match, cast)
    return Result(
        winning_seats=match.winners,
        winning_places=tuple(places[seat - 1] for seat in match.winners),
        turns=match.state.turns,
        moves=Counter([entry.move.verb for entry in match.entries[1:]]),
        ending=match.state.ending,
    )


def play_games(
    roster: Roster,
    rules: AnyRules,
    line_up: Sequence[str],
    games: int,
    seed: int = 0,
    jobs: int = 1,
    keep: Keeper | None = None,
) -> Iterator[Result]:
    """The same results in the same order, whatever the number of jobs."""
    check_line_up(roster, line_up)
    play = partial(play_game, roster, rules, tuple(line_up), seed, keep=keep)
    if jobs == 1:
        yield from map(play, range(games))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, games)) as pool:
        yield from pool.imap(play, range(games), chunksize=max(1, games // (jobs * 50)))


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate."""
    z = 1.96
    middle = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)
