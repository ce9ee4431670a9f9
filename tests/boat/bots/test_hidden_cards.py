"""No move or speech of any level changes with what its seat cannot see, under either preset."""

import sys

import pytest

from game.boat.rules.opening import BoatSetup
from game.bots.seating import BotPlayer, choose, first_word
from game.engine.match import Match
from game.files.games import make_rules
from tests.boat.scripted_game import SETUP
from tests.bot_helpers import play_out, query

TWINS = {
    # By seat: a deal that gives it the same cards and clues, and others different ones.
    1: {
        "identity": ["old_man", "missionary", "nanny", "detective", "thief"],
        "fate": ["wolf", "avenger", "extra_pocket", "soul_swap", "killer"],
        "husband": "unfaithful",
    },
    4: {
        "fate": ["soul_swap", "avenger", "wolf", "extra_pocket", "killer"],
        "husband": "unfaithful",
    },
    5: {
        "relation": ["stranger", "husband", "stranger", "wife", "stranger"],
        "fate": ["extra_pocket", "killer", "wolf", "soul_swap", "avenger"],
    },
}


def forget():
    """What a process remembers of other seats and games must not reach a move either."""
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("game.boat.bots") else ():
            if hasattr(each, "cache_parameters") and each.cache_parameters()["maxsize"]:
                each.cache_clear()


@pytest.mark.parametrize("preset", ["book", "lantern"])
@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_bot_does_the_same_in_deals_that_it_cannot_tell_apart(preset, bot):
    rules, compared = make_rules("boat", preset=preset), set()
    for seed, (seat, hidden) in enumerate(TWINS.items()):
        match = Match.begin(rules, seed, setup=BoatSetup(**SETUP))
        play_out(match, ["normal"] * 5)
        twins = [Match.begin(rules, seed, setup=BoatSetup(**SETUP | d)) for d in ({}, hidden)]
        for entry in match.entries[1:]:
            if twins[0].seen(seat) != twins[1].seen(seat) or twins[1].to_act != twins[0].to_act:
                break
            if entry.seat == seat:
                ask = (lambda q: first_word([q])) if entry.move.verb == "say" else choose
                first = ask(query(twins[0], seat, BotPlayer(bot)))
                forget()
                assert ask(query(twins[1], seat, BotPlayer(bot))) == first
                compared.add(entry.move.verb)
            for twin in twins:
                legal = entry.move.verb == "say" or entry.move in twin.legal
                twin.play(entry.seat, entry.move if legal else twin.legal[0])
    assert {"say", "vote"} <= compared
