"""The shared screen, driven the way a scene drives it."""

import random

import pytest

from game.asking.prompts import Decision, Finished, HandOff, Invited, Looking
from game.boat.rules.events import CardsDealt, Dawned, Inspected
from game.bots.worker import FAILED, InlineThinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.moves import PASS, parse_move
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.files.saves.library import latest_unfinished
from game.table.hot_seat import HotSeat
from game.table.pacing import SECRET_MOVE_S
from game.table.starting import new_table, resume
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play
from tests.table.helpers import CHASE, play_through, screen_for, sea_screen, seated, settle


@pytest.mark.parametrize("pattern", ["pbbbb", "ppppp", "bpbpb", "bbbbb"])
@pytest.mark.parametrize("game", ["seas", "boat"])
def test_any_mix_ends_and_a_seat_shows_only_behind_the_curtain(game, pattern):
    options = {"hands": "hidden", "round_limit": 6, "opening_cards": 4} if game == "seas" else {}
    screen = HotSeat(
        new_table(make_rules(game, 5, options=options), seated(pattern), InlineThinker(), seed=1)
    )
    called, curtains = None, 0
    for prompt in play_through(screen, random.Random(1)):
        if isinstance(prompt, HandOff):
            assert screen.viewer == PUBLIC
            called, curtains = prompt.seat, curtains + 1
        elif len(screen.people) > 1:
            assert screen.viewer in (PUBLIC, called)
    assert prompt.winners
    assert (curtains > 0) == (len(screen.people) > 1)


def test_open_hands_need_no_hand_off():
    screen = sea_screen("ppp", preset="quick", options={"round_limit": 5})
    assert not any(isinstance(p, HandOff) for p in play_through(screen, random.Random(1)))


def test_bids_stay_on_the_public_table():
    screen = sea_screen("pp", setup={"hands": [["M1"], ["M2"]]})
    screen.open()
    screen.play(1, parse_move("auction M1"))
    assert {viewer for viewer, _ in settle(screen)} == {PUBLIC}
    assert (type(screen.prompt), screen.view.hands[1].cards) == (Decision, None)


def test_a_private_move_cannot_be_made_from_the_public_table():
    screen = screen_for(ScriptedGame().match, "ppppp")
    assert not screen.allows(1, PASS)
    with pytest.raises(IllegalMoveError, match="curtain"):
        screen.play(1, PASS)


def test_ballot_and_inspection_share_a_visit_and_the_dawn_waits_for_everyone():
    identity = ["old_man", "missionary", "thief", "nanny", "detective"]
    screen = screen_for(ScriptedGame(identity=identity).to("vote2", 5).match, "ppppp")
    screen.open()
    screen.play(5, PASS)
    settle(screen)
    screen.play(5, parse_move("inspect 2"))
    assert [(viewer, type(event)) for viewer, event in settle(screen)] == [(5, Inspected)]
    assert screen.prompt == Looking(5)
    screen.close()
    assert (PUBLIC, Dawned) in [(viewer, type(event)) for viewer, event in settle(screen)]


def test_a_recap_holds_only_what_came_since_the_last_visit():
    screen = screen_for(ScriptedGame().match, "ppbbb")
    recaps = [
        screen.recap()
        for prompt in play_through(screen, random.Random(2))
        if isinstance(prompt, Decision) and screen.viewer == 2
    ]
    dealt = [any(isinstance(event, CardsDealt) for event in recap) for recap in recaps]
    assert dealt[:2] == [True, False]


def test_the_dead_may_not_look_while_another_person_plays():
    screen = screen_for(ScriptedGame().to("talk2").match, "ppbbb")
    assert (screen.may_look(1), screen.may_look(2), screen.may_look(3)) == (False, True, False)
    screen.ask_to_look(2)
    assert screen.prompt == HandOff(2)


def test_the_story_is_kept_until_the_end():
    with pytest.raises(SaltdeckError, match="over"):
        screen_for(ScriptedGame().match, "pbbbb").table.story()


def test_a_resumed_game_opens_on_the_curtain_where_it_stood():
    screen = HotSeat(new_table(make_rules("boat"), seated("ppbbb"), InlineThinker(), seed=3))
    for prompt in play_through(screen, random.Random(3)):
        if screen.view.step == "vote1" and isinstance(prompt, HandOff):
            break
    resumed = HotSeat(resume(latest_unfinished(), InlineThinker()))
    assert (resumed.prompt, resumed.view) == (prompt, screen.view)


def test_a_bot_takes_its_time_over_a_secret_move_at_any_speed():
    screen = screen_for(ScriptedGame().match, "bpppp")
    screen.table.update(SECRET_MOVE_S * 0.9)
    assert screen.next_beat() is None
    screen.table.update(SECRET_MOVE_S * 0.2)
    assert screen.next_beat() is not None


def test_a_failed_thinker_gives_way_to_a_legal_move():
    class Broken(InlineThinker):
        def ask(self, function, argument):
            self._answer = FAILED

    screen = screen_for(play(game="seas", players=2), "bp", Broken())
    settle(screen)
    assert screen.prompt.seat == 2


@pytest.mark.parametrize("table_talk", [True, False])
def test_a_victim_gets_one_word_before_a_bot_attacks(table_talk):
    screen = sea_screen("bp", setup=CHASE, moves=["1 sail P1 1"])
    screen.table.seating.table_talk = table_talk
    settle(screen)
    assert (screen.prompt == Invited(2)) == table_talk
    for _ in range(3):
        screen.decline()
        settle(screen)
    assert screen.view.turn == 2


def test_a_bot_minds_a_seat_and_hands_it_back_behind_the_curtain():
    screen = screen_for(ScriptedGame().match, "ppbbb")
    screen.hand_to_bot(1)
    assert {viewer for viewer, _ in settle(screen)} == {PUBLIC}
    assert screen.prompt == HandOff(2)
    screen.hand_back(1)
    asked = [p.seat for p in play_through(screen, random.Random(1)) if isinstance(p, HandOff)]
    assert asked[:2] == [2, 1]


def test_only_a_sea_game_can_be_called_early_and_the_richest_win():
    assert not screen_for(ScriptedGame().match, "pbbbb").table.may_call_early
    screen = sea_screen("pbp", setup={"cash": [5, 9, 9]})
    screen.table.call_early()
    settle(screen)
    assert screen.prompt == Finished((2, 3))


class TestUndo:
    def test_takes_back_a_move_and_the_bots_replies(self):
        screen = sea_screen("pb", setup={"yard": [["M1"], ["M2"], ["M3"]]})
        before = screen.view
        screen.play(1, parse_move("take M1"))
        settle(screen)
        assert screen.view.turns == 2
        screen.undo()
        assert screen.view == before

    def test_stops_at_a_draw(self):
        screen = sea_screen("pb")
        screen.play(1, parse_move("flip"))
        with pytest.raises(IllegalMoveError):
            screen.undo()

    def test_stops_at_another_persons_move(self):
        screen = sea_screen("pp", setup={"yard": [["M1"], ["M2"]]})
        screen.play(1, parse_move("take M1"))
        screen.play(2, parse_move("take M2"))
        screen.undo()
        assert screen.undo_seat is None

    @pytest.mark.parametrize(("move", "may"), [("pass", 3), ("inspect 2", None)])
    def test_stops_at_a_disclosure_and_looks_the_same_from_outside(self, move, may):
        screen = screen_for(ScriptedGame().to("night1", 3).match, "ppppp")
        screen.open()
        screen.play(3, parse_move(move))
        assert screen.undo_seat == may
        screen.close()
        assert screen.undo_seat is None
