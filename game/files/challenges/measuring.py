"""A bot in the player's seat, to measure how hard a challenge is and to find a solution."""

import random
from collections.abc import Iterator
from itertools import islice

from game.bots.arena import RANDOM
from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.challenges.attempt import Attempt, deal
from game.files.challenges.challenge import Challenge
from game.files.challenges.following import Follower
from game.files.challenges.verdict import Verdict
from game.files.games import find_game
from game.files.scenarios import play_scenario
from game.reading.card_format import Cards


def tries(
    challenge: Challenge,
    bot: str,
    count: int,
    seed: int,
    cards: Cards | None = None,
    *,
    guided: bool = False,
) -> Iterator[tuple[AnyMatch, Verdict]]:
    """The bot plays to win and knows nothing of the goal. If `guided`, it follows the solution."""
    for number in range(count):
        own_seed = derive_seed(seed, challenge.id, number) % 10**9
        match = deal(challenge, own_seed, cards)
        follower = Follower(challenge) if guided and challenge.kind == "game" else None
        yield match, _play(challenge, match, bot, follower, random.Random(own_seed))


def _play(
    challenge: Challenge, match: AnyMatch, bot: str, follower: Follower | None, rng: random.Random
) -> Verdict:
    roster, own = find_game(challenge.game).roster, challenge.seat
    attempt = Attempt(challenge, match)
    seats = [seat for seat in range(1, match.rules.players + 1) if seat != own]
    rivals = {
        seat: BotPlayer(rival.level, rival.character)
        for seat, rival in zip(seats, challenge.rivals, strict=True)
    }
    bots = rivals if bot == RANDOM else rivals | {own: BotPlayer(bot)}

    def unasked() -> tuple[Seat, Move] | None:
        if challenge.kind == "puzzle":
            return attempt.reply()
        if follower and (word := follower.word(match)):
            return own, word
        talkers = bots if follower is None or follower.leaves_talk_to_bot(match) else rivals
        return first_word(talk_queries(roster, match, talkers))

    def move_for(seat: Seat) -> Move:
        if follower and seat == own and (planned := follower.move(match)):
            return planned
        if seat in bots:
            return choose(query(roster, match, seat, bots[seat])).move
        return roster.random_move(match.legal, rng)

    while (verdict := attempt.verdict()).outcome == "open" and (seat := match.to_act):
        match.play(*(unasked() or (seat, move_for(seat))))
    return verdict


def answers(challenge: Challenge, count: int, seed: int, cards: Cards | None = None) -> list[bool]:
    """Whether the game's own bot for questions gets it right, each time."""
    try_question = find_game(challenge.game).goals.try_question
    assert try_question is not None
    match = play_scenario(challenge.scenario, cards)
    return list(islice(try_question(challenge.question, match, seed), count))
