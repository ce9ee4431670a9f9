"""Putting a question to a bot in a position of King of the Sea."""

from game.bots.seating import BotPlayer, choose, first_word
from game.engine.moves import parse_move
from game.seas.bots.roster import ROSTER
from tests.bot_helpers import query
from tests.scenario_helpers import play

RAIDERS = ("pirate", "gambler", "miser", "widow")
"""The characters who sail pirates."""
SOBER = [name for name in ROSTER.characters if name != "gambler"]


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


def moves_of(bot, match, characters=ROSTER.characters):
    """What the bot would play as each of the characters."""
    bot_players = (BotPlayer(bot, character) for character in characters)
    return {str(choose(query(match, match.to_act, bot_player)).move) for bot_player in bot_players}


def word_of(bot, match, seat, character="trader"):
    word = first_word([query(match, seat, BotPlayer(bot, character))])
    return word and word[1]


def say(match, seat, text):
    match.play(seat, parse_move(text))
