"""Offers, undo, stand-ins and scripts that come at awkward moments."""

import random

import pytest

from game.asking.prompts import Decision, Finished, HandOff, Invited, Looking
from game.bots.bot import Choice
from game.bots.seating import choose
from game.bots.worker import Answer, InlineThinker
from game.engine.moves import PASS, Move, parse_move
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.seas.rules.events import OfferClosed, Offered, Taken
from game.table.hot_seat import HotSeat
from game.table.starting import new_table, resume
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play
from tests.table.helpers import play_through, screen_for, sea_screen, seated, settle

RANSOM = {"hands": [["M1"], ["M2"], []], "ships": [{"ship": "M9", "owner": 1, "loot": 3}]}
OFFER = "offer release M9 3 5"


def answers(shown):
    return [e for _, e in shown if isinstance(e, OfferClosed) or getattr(e, "counters", None)]


def offer_from_behind_the_curtain(pattern):
    screen = sea_screen(pattern, setup=RANSOM)
    screen.show_as(1)
    screen.play(1, parse_move(OFFER))
    return screen


class TestOffers:
    def test_a_bot_answers_one_made_from_behind_the_curtain(self):
        assert answers(settle(offer_from_behind_the_curtain("ppb")))

    def test_a_person_is_asked_about_one_made_from_behind_the_curtain(self):
        screen = offer_from_behind_the_curtain("ppp")
        assert [(viewer, type(event)) for viewer, event in settle(screen)] == [(PUBLIC, Offered)]
        assert screen.prompt == Invited(3)
        screen.decline()
        settle(screen)
        assert screen.prompt == HandOff(1)

    def test_a_gift_leaves_the_visit_open(self):
        screen = sea_screen("ppp", setup=RANSOM)
        screen.open()
        screen.play(1, parse_move("gift 3 5"))
        settle(screen)
        assert (screen.viewer, type(screen.prompt)) == (1, Decision)

    def test_one_left_open_is_put_again_on_resuming(self):
        screen = sea_screen("ppp", setup=RANSOM, moves=[f"1 {OFFER}"])
        screen.gather()
        assert screen.prompt == HandOff(PUBLIC)
        screen.open()
        assert screen.prompt == Invited(3)


class TestUndo:
    def test_stops_at_another_persons_refusal(self):
        screen = sea_screen("ppp", setup=RANSOM, options={"hands": "open"})
        screen.play(1, parse_move(OFFER))
        settle(screen)
        screen.decline()
        assert screen.undo_seat is None

    def test_stops_once_another_person_has_seen_what_came_of_a_secret_move(self):
        screen = screen_for(ScriptedGame().to("vote1", 5).match, "bpbbp")
        settle(screen)
        screen.open()
        screen.play(5, parse_move("vote 3"))
        screen.close()
        settle(screen)
        screen.open()
        assert screen.view.own.told_chosen == 3
        screen.close()
        screen.ask_to_look(5)
        screen.open()
        assert screen.undo_seat is None

    def test_leaves_no_gap_in_the_next_recap(self):
        screen = sea_screen("pp", setup={"yard": [["M1"], ["M2"]], "hands": [[], ["P1"]]})
        screen.play(1, parse_move("take M1"))
        settle(screen)
        screen.open()
        screen.close()
        screen.undo()
        screen.play(1, parse_move("take M2"))
        settle(screen)
        screen.open()
        assert Taken(1, "M2", as_reward=False) in screen.recap()


def test_the_dead_may_not_look_while_a_bot_only_minds_the_last_person():
    screen = screen_for(ScriptedGame().to("talk2").match, "ppbbb")
    screen.hand_to_bot(2)
    assert not screen.may_look(1)


@pytest.mark.parametrize("pattern", ["pp", "bp"])
def test_a_scripted_draw_that_play_has_made_impossible_is_left_to_the_seed(pattern):
    screen = sea_screen(pattern, options={"round_limit": 2}, draws=["M1", "M1"])
    *_, last = play_through(screen, random.Random(1))
    assert isinstance(last, Finished)


def test_a_scripted_lot_that_falls_on_the_dead_is_drawn_again():
    screen = screen_for(ScriptedGame(lots=[1, 1]).to("talk2", 5).match, "ppppp")
    screen.play(5, PASS)
    settle(screen)
    assert screen.prompt.seat in (2, 3, 4, 5)


def test_a_bots_illegal_answer_gives_way_to_a_legal_move():
    class Wayward(InlineThinker):
        def ask(self, function, argument):
            gift = (1, Move("gift", (), (2, 999)))
            self._answer = Answer(Choice(Move("keep")) if function is choose else gift)

    screen = screen_for(play(game="seas", players=2), "bp", Wayward())
    settle(screen)
    assert screen.prompt.seat == 2


class Dawdling(InlineThinker):
    """Answers only at the third asking, so that other things can happen meanwhile."""

    def ask(self, function, argument):
        super().ask(function, argument)
        self._polls = 0

    def poll(self):
        self._polls += 1
        return super().poll() if self._polls > 2 else None


def meddle(screen, rng):
    seat, other = rng.sample(list(screen.players), 2)
    match rng.randrange(8):
        case 0 if screen.undo_seat:
            screen.undo()
        case 1:
            (screen.hand_back if seat in screen.stand_ins else screen.hand_to_bot)(seat)
        case 2:
            screen.ask_to_look(seat)
        case 3:
            screen.close()
        case 4:
            screen.table.seating.table_talk = not screen.table.seating.table_talk
        case 5 | 6:
            for aside in Move("gift", (), (other, 1)), Move("say", ("suspect",), (other,)):
                if screen.allows(seat, aside):
                    screen.play(seat, aside)


def obey(screen, rng):
    match screen.prompt:
        case HandOff():
            screen.open()
        case Looking():
            screen.close()
        case Invited():
            screen.decline()
        case Decision(seat, legal):
            screen.play(seat, rng.choice([*legal[:4], legal[-1]]))
        case _:
            screen.table.update(1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["seas", "boat"])
def test_meddling_at_any_moment_strands_nothing_and_loses_no_move(game, seed):
    options = {"hands": "hidden", "round_limit": 5, "opening_pirates": 1} if game == "seas" else {}
    rules, rng = make_rules(game, 5, options=options), random.Random(seed)
    screen = HotSeat(new_table(rules, seated("pbpbp"), Dawdling(), seed=seed))
    for _ in range(20_000):
        if isinstance(screen.prompt, Finished):
            break
        if beat := screen.next_beat():
            assert beat.event.seen_by(screen.viewer)
        (meddle if rng.random() < 0.1 else obey)(screen, rng)
        assert screen.viewer in (PUBLIC, *screen.people)
    assert resume(screen.table.file.path, InlineThinker()).story() == screen.table.story()
