"""What phones are told when the boat's game is over."""

import random

from game.phones import messages as said
from tests.boat.scripted_game import ScriptedGame
from tests.phones.helpers import Couch, table_for

DEAD_KILLER = ScriptedGame(fate=["killer", "wolf", "soul_swap", "extra_pocket", "avenger"])


def at_the_showdown():
    return Couch(table_for("ppppp", **DEAD_KILLER.to("showdown").scenario()))


def test_the_dead_score_nothing_for_what_their_own_cards_say():
    couch = at_the_showdown()
    assert couch.look(1)["guessing"] == couch.look("guest")["guessing"]
    for key in 1, "guest":
        couch.say(key, said.Guess("killer", (1,)))
        couch.say(key, said.Guess("missionary", (2,)))
    list(couch.play_out(random.Random(0)))
    ranks = [(rank["name"], rank["right"], rank["out_of"]) for rank in couch.look(1)["ranking"]]
    assert ranks == [("Guest 1", 2, 4), ("N0", 1, 3)]


def test_each_player_living_or_dead_is_told_whether_they_won():
    couch = at_the_showdown()
    list(couch.play_out(random.Random(0)))
    for seat in couch.seats:
        verdict = "You won." if seat in couch.table.awaited.winners else "You lost."
        assert couch.look(seat)["play"]["line"].startswith(verdict)
    assert not couch.look("guest")["play"]["line"].startswith("You")
