"""Asking the boat's bots about a position, and games played without any sense."""

from random import Random

from game.boat.rules.talk import KINDS, TALK_STEPS, unstressed
from game.bots.seating import BotPlayer, choose, first_word
from game.engine.errors import IllegalMoveError
from game.engine.match import Match
from game.engine.moves import Move, parse_seated_move
from game.files.games import make_rules
from game.files.packs.loading import find_packs
from tests.bot_helpers import query

SMUGGLERS = next(pack.cards for pack in find_packs("boat") if "smugglers" in pack.id)
EDITIONS = [
    make_rules("boat"),
    make_rules("boat", options={"fates": "blanks", "loyal_needs_fortune": False}),
    make_rules("boat", options={"open_tally": True, "island_days": 2}),
    make_rules("boat", cards=SMUGGLERS),
    make_rules("boat", preset="lantern"),
    make_rules("boat", preset="lantern", options={"fates": "blanks", "single_search": False}),
]


def move_of(match, bot, character="frank"):
    return str(choose(query(match, match.to_act, BotPlayer(bot, character))).move)


def word_of(match, seat, bot, character="frank"):
    word = first_word([query(match, seat, BotPlayer(bot, character))])
    return word and str(unstressed(word[1]))


def tell(match, *texts):
    for text in texts:
        match.play(*parse_seated_move(text))


def senseless_game(seed):
    """Yields one match after each of its moves. Any legal move or statement may be made."""
    rng = Random(seed)
    match = Match.begin(EDITIONS[seed % len(EDITIONS)], seed)
    while match.to_act:
        yield match
        if match.state.step in TALK_STEPS and rng.random() < 0.5:
            _say_anything(match, rng)
        else:
            match.play(match.to_act, rng.choice(match.legal))


def _say_anything(match, rng):
    name, kind = rng.choice(list(KINDS.items()))
    words = rng.choices(kind.words, k=rng.randint(*kind.form.names)) if kind.words else []
    seats = rng.sample(range(1, 6), rng.randint(*kind.form.numbers))
    try:
        match.play(rng.choice(match.state.alive), Move("say", (name, *words), tuple(seats)))
    except IllegalMoveError:
        _say_anything(match, rng)
