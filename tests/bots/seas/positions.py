"""Putting a question to a bot in a position of King of the Sea."""

from game.bots.seas.search import Navigator
from game.bots.seas.troupe import TROUPE
from game.bots.seating import Casting, choose, first_word, query
from game.engine.moves import parse_move
from tests.scenario_helpers import play

BRIEF_SEARCH = Navigator(roll_outs=1)
"""The hard bot with one batch of roll-outs, for whole games."""


def position(*moves, players=3, dice=(), seed=0, hands_are="open", **setup):
    return play(
        game="seas",
        players=players,
        setup=setup,
        moves=moves,
        dice=dice,
        seed=seed,
        options={"hands": hands_are},
    )


def at_sea(ship, owner, sea):
    return {"ship": ship, "owner": owner, "sea": sea}


def in_loot(ship, owner, captor):
    return {"ship": ship, "owner": owner, "loot": captor}


def moves_of(bot, match, characters=TROUPE.characters):
    """What the bot would play as each of the characters."""
    castings = (Casting(bot, character) for character in characters)
    return {str(choose(query(match, match.to_act, casting)).move) for casting in castings}


def word_of(bot, match, seat, character="trader"):
    word = first_word([query(match, seat, Casting(bot, character))])
    return word and word[1]


def say(match, seat, text):
    match.play(seat, parse_move(text))
