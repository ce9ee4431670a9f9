"""Offers, undo, stand-ins and scripts that come at awkward moments."""

import random

import pytest

from game.bots.bot import Choice
from game.bots.seating import choose
from game.bots.worker import Answer, InlineThinker
from game.engine.moves import PASS, Move, parse_move
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.seas.events import OfferClosed, Offered, Taken
from game.table.prompts import Decision, Finished, HandOff, Invited, Looking
from game.table.sittings import new_table, resume
from tests.boat.story import Story
from tests.scenario_helpers import play
from tests.table.helpers import play_through, sea_table, seated, settle, table_for

RANSOM = {"hands": [["M1"], ["M2"], []], "ships": [{"ship": "M9", "owner": 1, "loot": 3}]}
OFFER = "offer release M9 3 5"


def answers(shown):
    return [e for _, e in shown if isinstance(e, OfferClosed) or getattr(e, "counters", None)]


def offer_from_behind_the_curtain(pattern):
    table = sea_table(pattern, setup=RANSOM)
    table.show_as(1)
    table.play(1, parse_move(OFFER))
    return table


class TestOffers:
    def test_a_bot_answers_one_made_from_behind_the_curtain(self):
        assert answers(settle(offer_from_behind_the_curtain("ppb")))

    def test_a_person_is_asked_about_one_made_from_behind_the_curtain(self):
        table = offer_from_behind_the_curtain("ppp")
        assert [(viewer, type(event)) for viewer, event in settle(table)] == [(PUBLIC, Offered)]
        assert table.prompt == Invited(3)
        table.decline()
        settle(table)
        assert table.prompt == HandOff(1)

    def test_a_gift_leaves_the_visit_open(self):
        table = sea_table("ppp", setup=RANSOM)
        table.open()
        table.play(1, parse_move("gift 3 5"))
        settle(table)
        assert (table.viewer, type(table.prompt)) == (1, Decision)

    def test_one_left_open_is_put_again_on_resuming(self):
        table = sea_table("ppp", setup=RANSOM, moves=[f"1 {OFFER}"])
        table.gather()
        assert table.prompt == HandOff(PUBLIC)
        table.open()
        assert table.prompt == Invited(3)


class TestUndo:
    def test_stops_at_another_persons_refusal(self):
        table = sea_table("ppp", setup=RANSOM, options={"hands": "open"})
        table.play(1, parse_move(OFFER))
        settle(table)
        table.decline()
        assert table.undo_seat is None

    def test_stops_once_another_person_has_seen_what_came_of_a_secret_move(self):
        table = table_for(Story().to("vote1", 5).match, "bpbbp")
        settle(table)
        table.open()
        table.play(5, parse_move("vote 3"))
        table.close()
        settle(table)
        table.open()
        assert table.view.own.told_chosen == 3
        table.close()
        table.ask_to_look(5)
        table.open()
        assert table.undo_seat is None

    def test_leaves_no_gap_in_the_next_recap(self):
        table = sea_table("pp", setup={"yard": [["M1"], ["M2"]], "hands": [[], ["P1"]]})
        table.play(1, parse_move("take M1"))
        settle(table)
        table.open()
        table.close()
        table.undo()
        table.play(1, parse_move("take M2"))
        settle(table)
        table.open()
        assert Taken(1, "M2", as_reward=False) in table.recap()


def test_the_dead_may_not_look_while_a_bot_only_minds_the_last_person():
    table = table_for(Story().to("talk2").match, "ppbbb")
    table.hand_to_bot(2)
    assert not table.may_look(1)


@pytest.mark.parametrize("pattern", ["pp", "bp"])
def test_a_scripted_draw_that_play_has_made_impossible_is_left_to_the_seed(pattern):
    table = sea_table(pattern, options={"round_limit": 2}, draws=["M1", "M1"])
    *_, last = play_through(table, random.Random(1))
    assert isinstance(last, Finished)


def test_a_scripted_lot_that_falls_on_the_dead_is_drawn_again():
    table = table_for(Story(lots=[1, 1]).to("talk2", 5).match, "ppppp")
    table.play(5, PASS)
    settle(table)
    assert table.prompt.seat in (2, 3, 4, 5)


def test_a_bots_illegal_answer_gives_way_to_a_legal_move():
    class Wayward(InlineThinker):
        def ask(self, function, argument):
            gift = (1, Move("gift", (), (2, 999)))
            self._answer = Answer(Choice(Move("keep")) if function is choose else gift)

    table = table_for(play(game="seas", players=2), "bp", Wayward())
    settle(table)
    assert table.prompt.seat == 2


class Dawdling(InlineThinker):
    """Answers only at the third asking, so that other things can happen meanwhile."""

    def ask(self, function, argument):
        super().ask(function, argument)
        self._polls = 0

    def poll(self):
        self._polls += 1
        return super().poll() if self._polls > 2 else None


def meddle(table, rng):
    seat, other = rng.sample(list(table.players), 2)
    match rng.randrange(8):
        case 0 if table.undo_seat:
            table.undo()
        case 1:
            (table.hand_back if seat in table.stand_ins else table.hand_to_bot)(seat)
        case 2:
            table.ask_to_look(seat)
        case 3:
            table.close()
        case 4:
            table.table_talk = not table.table_talk
        case 5 | 6:
            for aside in Move("gift", (), (other, 1)), Move("say", ("suspect",), (other,)):
                if table.allows(seat, aside):
                    table.play(seat, aside)


def obey(table, rng):
    match table.prompt:
        case HandOff():
            table.open()
        case Looking():
            table.close()
        case Invited():
            table.decline()
        case Decision(seat, legal):
            table.play(seat, rng.choice([*legal[:4], legal[-1]]))
        case _:
            table.update(1)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["seas", "boat"])
def test_meddling_at_any_moment_strands_nothing_and_loses_no_move(game, seed):
    options = {"hands": "hidden", "round_limit": 5, "opening_pirates": 1} if game == "seas" else {}
    rules, rng = make_rules(game, 5, options=options), random.Random(seed)
    table = new_table(rules, seated("pbpbp"), Dawdling(), seed=seed)
    for _ in range(20_000):
        if isinstance(table.prompt, Finished):
            break
        if beat := table.next_beat():
            assert beat.event.seen_by(table.viewer)
        (meddle if rng.random() < 0.1 else obey)(table, rng)
        assert table.viewer in (PUBLIC, *table.people)
    assert resume(table.file.path, InlineThinker()).story() == table.story()
