"""The table, driven the way a scene drives it."""

import random

import pytest

from game.boat.events import CardsDealt, Dawned, Inspected
from game.bots.worker import FAILED, InlineThinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.moves import PASS, parse_move
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.files.saves import latest_unfinished
from game.table.prompts import Decision, Finished, HandOff, Invited, Looking
from game.table.sittings import new_table, resume
from game.table.table import SECRET_MOVE_S
from tests.boat.story import Story
from tests.scenario_helpers import play
from tests.table.helpers import CHASE, play_through, sea_table, seated, settle, table_for


@pytest.mark.parametrize("pattern", ["pbbbb", "ppppp", "bpbpb", "bbbbb"])
@pytest.mark.parametrize("game", ["seas", "boat"])
def test_any_mix_ends_and_a_seat_shows_only_behind_the_curtain(game, pattern):
    options = {"hands": "hidden", "round_limit": 6, "opening_cards": 4} if game == "seas" else {}
    table = new_table(
        make_rules(game, 5, options=options), seated(pattern), InlineThinker(), seed=1
    )
    called, curtains = None, 0
    for prompt in play_through(table, random.Random(1)):
        if isinstance(prompt, HandOff):
            assert table.viewer == PUBLIC
            called, curtains = prompt.seat, curtains + 1
        elif len(table.people) > 1:
            assert table.viewer in (PUBLIC, called)
    assert prompt.winners
    assert (curtains > 0) == (len(table.people) > 1)


def test_open_hands_need_no_hand_off():
    table = sea_table("ppp", preset="quick", options={"round_limit": 5})
    assert not any(isinstance(p, HandOff) for p in play_through(table, random.Random(1)))


def test_bids_stay_on_the_public_table():
    table = sea_table("pp", setup={"hands": [["M1"], ["M2"]]})
    table.open()
    table.play(1, parse_move("auction M1"))
    assert {viewer for viewer, _ in settle(table)} == {PUBLIC}
    assert (type(table.prompt), table.view.hands[1].cards) == (Decision, None)


def test_a_private_move_cannot_be_made_from_the_public_table():
    table = table_for(Story().match, "ppppp")
    assert not table.allows(1, PASS)
    with pytest.raises(IllegalMoveError, match="curtain"):
        table.play(1, PASS)


def test_ballot_and_inspection_share_a_visit_and_the_dawn_waits_for_everyone():
    identity = ["old_man", "missionary", "thief", "nanny", "detective"]
    table = table_for(Story(identity=identity).to("vote2", 5).match, "ppppp")
    table.open()
    table.play(5, PASS)
    settle(table)
    table.play(5, parse_move("inspect 2"))
    assert [(viewer, type(event)) for viewer, event in settle(table)] == [(5, Inspected)]
    assert table.prompt == Looking(5)
    table.close()
    assert (PUBLIC, Dawned) in [(viewer, type(event)) for viewer, event in settle(table)]


def test_a_recap_holds_only_what_came_since_the_last_visit():
    table = table_for(Story().match, "ppbbb")
    recaps = [
        table.recap()
        for prompt in play_through(table, random.Random(2))
        if isinstance(prompt, Decision) and table.viewer == 2
    ]
    dealt = [any(isinstance(event, CardsDealt) for event in recap) for recap in recaps]
    assert dealt[:2] == [True, False]


def test_the_dead_may_not_look_while_another_person_plays():
    table = table_for(Story().to("talk2").match, "ppbbb")
    assert (table.may_look(1), table.may_look(2), table.may_look(3)) == (False, True, False)
    table.ask_to_look(2)
    assert table.prompt == HandOff(2)


def test_the_story_is_kept_until_the_end():
    with pytest.raises(SaltdeckError, match="over"):
        table_for(Story().match, "pbbbb").story()


def test_a_resumed_game_opens_on_the_curtain_where_it_stood():
    table = new_table(make_rules("boat"), seated("ppbbb"), InlineThinker(), seed=3)
    for prompt in play_through(table, random.Random(3)):
        if table.view.step == "vote1" and isinstance(prompt, HandOff):
            break
    resumed = resume(latest_unfinished(), InlineThinker())
    assert (resumed.prompt, resumed.view) == (prompt, table.view)


def test_a_bot_takes_its_time_over_a_secret_move_at_any_speed():
    table = table_for(Story().match, "bpppp")
    table.update(SECRET_MOVE_S * 0.9)
    assert table.next_beat() is None
    table.update(SECRET_MOVE_S * 0.2)
    assert table.next_beat() is not None


def test_a_failed_thinker_gives_way_to_a_legal_move():
    class Broken(InlineThinker):
        def ask(self, function, argument):
            self._answer = FAILED

    table = table_for(play(game="seas", players=2), "bp", Broken())
    settle(table)
    assert table.prompt.seat == 2


@pytest.mark.parametrize("table_talk", [True, False])
def test_a_victim_gets_one_word_before_a_bot_attacks(table_talk):
    table = sea_table("bp", setup=CHASE, moves=["1 sail P1 1"])
    table.table_talk = table_talk
    settle(table)
    assert (table.prompt == Invited(2)) == table_talk
    for _ in range(3):
        table.decline()
        settle(table)
    assert table.view.turn == 2


def test_a_bot_minds_a_seat_and_hands_it_back_behind_the_curtain():
    table = table_for(Story().match, "ppbbb")
    table.hand_to_bot(1)
    assert {viewer for viewer, _ in settle(table)} == {PUBLIC}
    assert table.prompt == HandOff(2)
    table.hand_back(1)
    asked = [p.seat for p in play_through(table, random.Random(1)) if isinstance(p, HandOff)]
    assert asked[:2] == [2, 1]


def test_only_a_sea_game_can_be_called_early_and_the_richest_win():
    assert not table_for(Story().match, "pbbbb").may_call_early
    table = sea_table("pbp", setup={"cash": [5, 9, 9]})
    table.call_early()
    settle(table)
    assert table.prompt == Finished((2, 3))


class TestUndo:
    def test_takes_back_a_move_and_the_bots_replies(self):
        table = sea_table("pb", setup={"yard": [["M1"], ["M2"], ["M3"]]})
        before = table.view
        table.play(1, parse_move("take M1"))
        settle(table)
        assert table.view.turns == 2
        table.undo()
        assert table.view == before

    def test_stops_at_a_draw(self):
        table = sea_table("pb")
        table.play(1, parse_move("flip"))
        with pytest.raises(IllegalMoveError):
            table.undo()

    def test_stops_at_another_persons_move(self):
        table = sea_table("pp", setup={"yard": [["M1"], ["M2"]]})
        table.play(1, parse_move("take M1"))
        table.play(2, parse_move("take M2"))
        table.undo()
        assert table.undo_seat is None

    @pytest.mark.parametrize(("move", "may"), [("pass", 3), ("inspect 2", None)])
    def test_stops_at_a_disclosure_and_looks_the_same_from_outside(self, move, may):
        table = table_for(Story().to("night1", 3).match, "ppppp")
        table.open()
        table.play(3, parse_move(move))
        assert table.undo_seat == may
        table.close()
        assert table.undo_seat is None
