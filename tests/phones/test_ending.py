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


def test_a_decoy_on_a_phone_is_a_guess_with_a_hint_and_the_ending_scores_it():
    couch = Couch(table_for("ppppp", **ScriptedGame().scenario()))
    assert "who is the wife?" in couch.look(1)["play"]["line"]
    couch.say(1, said.Hint())
    couch.room.update(1)
    assert couch.look(1)["play"]["hint"].startswith("Guess ")
    couch.press(1, "seat.4", "confirm")
    while couch.table.to_act:
        seat = couch.table.to_act
        couch.table.play(seat, couch.table.decision(seat).legal[-1])
    couch.room.update(30)
    couch.settle()
    assert couch.look(2)["play"]["note"].endswith("N0 read the boat: 1 of 1 right.")
