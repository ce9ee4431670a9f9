"""Bots playing each other, to measure them."""

import math
import multiprocessing
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.bots.seating import TROUPES, Casting, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.errors import BadValueError
from game.engine.match import AnyMatch, Match
from game.engine.moves import PASS, Move
from game.engine.rules import AnyRules
from game.engine.seats import Seat

RANDOM = "random"
HIGHEST_RANDOM_BID = 5
"""Without a cap, random players overbid and hand someone the game within two turns."""


@dataclass(frozen=True)
class Result:
    winning_seats: tuple[Seat, ...]
    winning_places: tuple[int, ...]
    """Indexes into the line-up."""
    turns: int
    moves: Counter[str]
    ending: str


def check_line_up(game: str, line_up: Sequence[str]) -> None:
    known = [RANDOM, *TROUPES[game].bots]
    for name in line_up:
        if name not in known:
            raise BadValueError(f"unknown bot '{name}'; {game} has {', '.join(known)}", "bots")


def random_move(legal: Sequence[Move], rng: random.Random) -> Move:
    if legal[0].verb == "bid":
        # Bids are listed first and rising, so the ones under the cap are among the first few.
        first = legal[: HIGHEST_RANDOM_BID + 1]
        bids = [move for move in first if move.numbers and move.numbers[0] <= HIGHEST_RANDOM_BID]
        legal = [*bids, PASS] if legal[-1] == PASS else bids
    return legal[int(rng.random() * len(legal))]


def play_out(match: AnyMatch, bots: Sequence[str]) -> None:
    """Play to the end with `bots` by seat, their characters drawn by lot."""
    rng = random.Random(derive_seed(match.seed, "arena"))
    characters = rng.sample(TROUPES[match.rules.game].characters, len(bots))
    cast = {
        seat: Casting(bot, character)
        for seat, (bot, character) in enumerate(zip(bots, characters, strict=True), 1)
        if bot != RANDOM
    }
    while (seat := match.to_act) is not None:
        if cast and (word := first_word(talk_queries(match, cast))):
            match.play(*word)
        elif seat in cast:
            match.play(seat, choose(query(match, seat, cast[seat])).move)
        else:
            match.play(seat, random_move(match.legal, rng))


def play_game(rules: AnyRules, line_up: Sequence[str], seed: int, number: int) -> Result:
    """Game `number` of a run. The line-up moves round one seat with each game."""
    places = [(index - number) % len(line_up) for index in range(len(line_up))]
    match = Match.begin(rules, derive_seed(seed, "game", number))
    play_out(match, [line_up[place] for place in places])
    return Result(
        winning_seats=match.winners,
        winning_places=tuple(places[seat - 1] for seat in match.winners),
        turns=match.state.turns,
        moves=Counter([entry.move.verb for entry in match.entries[1:]]),
        ending=match.state.ending,
    )


def play_games(
    rules: AnyRules, line_up: Sequence[str], games: int, seed: int = 0, jobs: int = 1
) -> Iterator[Result]:
    """The same results in the same order, whatever the number of jobs."""
    check_line_up(rules.game, line_up)
    play = partial(play_game, rules, tuple(line_up), seed)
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
