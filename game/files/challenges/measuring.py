"""A bot in the player's seat, to measure how hard a challenge is and to find a solution."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from game.bots.arena import RANDOM
from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.errors import BadValueError
from game.engine.match import AnyMatch
from game.files.challenges.attempt import Attempt, deal
from game.files.challenges.challenge import Challenge
from game.files.challenges.verdict import Verdict
from game.files.disk import write_whole
from game.files.games import find_game
from game.reading.card_format import Cards
from game.reading.text import read_text

_SOLUTION = re.compile(r"^(seed|dice|draws|lots|moves|expect):.*\n?([ -].*\n?)*", re.MULTILINE)
_LINE = 100


def tries(
    challenge: Challenge, bot: str, count: int, seed: int, cards: Cards | None = None
) -> Iterator[tuple[AnyMatch, Verdict]]:
    """The bot plays to win, and knows nothing of the goal or the stars."""
    roster = find_game(challenge.game).roster
    for number in range(count):
        own_seed = derive_seed(seed, challenge.id, number) % 10**9
        match, rng = deal(challenge, own_seed, cards), random.Random(own_seed)
        attempt = Attempt(challenge, match)
        seats = [seat for seat in range(1, match.rules.players + 1) if seat != challenge.seat]
        bots = {
            s: BotPlayer(r.level, r.character) for s, r in zip(seats, challenge.rivals, strict=True)
        }
        if bot != RANDOM:
            free = [c for c in roster.characters if all(c != r.character for r in challenge.rivals)]
            bots[challenge.seat] = BotPlayer(bot, rng.choice(free))
        while (verdict := attempt.verdict()).outcome == "open" and (seat := match.to_act):
            if challenge.kind == "puzzle":
                unasked = attempt.reply()
            else:
                unasked = first_word(talk_queries(roster, match, bots))
            if unasked:
                match.play(*unasked)
            elif seat in bots:
                match.play(seat, choose(query(roster, match, seat, bots[seat])).move)
            else:
                match.play(seat, roster.random_move(match.legal, rng))
        yield match, verdict


def record(path: Path, challenge: Challenge, match: AnyMatch) -> None:
    """Puts the match in the file as its solution. Raises BadValueError or OSError."""
    text, _ = read_text(path)
    if challenge.kind != "game" or challenge.opening or re.search(r"^---", text, re.MULTILINE):
        raise BadValueError("only a game with no opening, alone in its file, can be recorded")
    lines = [" "]
    for entry in match.entries[1:]:
        move = f" {entry.seat} {entry.move},"
        if len(lines[-1] + move) > _LINE:
            lines.append(" ")
        lines[-1] += move
    solution = "\n".join([f"seed: {match.seed}", "moves: [", *lines, "  ]", ""])
    write_whole(path, f"{_SOLUTION.sub('', text).rstrip()}\n{solution}".encode())
