"""A question of the next step, answered in the same visit. The rules hear the same moves."""

import random

import pytest

from game.asking.prompts import Decision, HandOff, Looking
from game.boat.rules.events import Inspected
from game.bots.worker import InlineThinker
from game.engine.errors import IllegalMoveError
from game.engine.moves import PASS, parse_move
from game.engine.seats import ALL_SEEING
from game.files.games import make_rules
from game.files.saves.save_file import SaveFile
from game.table.hot_seat import HotSeat
from game.table.starting import new_table, resume
from game.table.table import Table
from tests.boat.scripted_game import ScriptedGame
from tests.table.helpers import play_through, screen_for, seated, settle


def visit(screen, *moves):
    settle(screen)
    screen.open()
    for move in moves:
        settle(screen)
        screen.play(screen.viewer, parse_move(move))
    settle(screen)


def visits(screen, *each):
    for moves in each:
        screen.close()
        visit(screen, *moves)


def at_the_vote():
    return screen_for(ScriptedGame().to("vote1").match, "ppppp")


@pytest.mark.parametrize(
    ("plan", "chosen", "heard"),
    [
        ("rescue 1 3 4 5", 5, "rescue"),
        ("rescue 4 5", 4, "rescue"),
        ("rescue 4 5", 3, "pass"),
        ("rescue 1 3 4 5", 2, "pass"),
        ("pass", 5, "pass"),
    ],
)
def test_the_game_is_the_one_that_two_rounds_of_visits_would_have_made(plan, chosen, heard):
    screen, idle = at_the_vote(), ("pass", "pass")
    visits(screen, (f"vote {chosen}", "pass"), ("pass", plan), ("pass", "inspect 4"), idle, idle)
    story = ScriptedGame().at("vote1", f"1 vote {chosen}")
    story.at("night2", f"2 {heard}", "3 inspect 4", "5 pass")
    assert screen.table.timeline.events == list(story.match.seen(ALL_SEEING))


def test_an_inspection_shows_at_once_what_it_will_show_and_cannot_be_taken_back():
    screen = at_the_vote()
    visits(screen, ("pass", "pass"), ("pass", "rescue 5"))
    assert not screen.foreseen() and screen.undo_seat == 2
    screen.undo()
    assert isinstance(screen.prompt, Decision)
    screen.play(2, PASS)
    visits(screen, ("pass", "inspect 4"))
    (shown,) = screen.foreseen()
    assert shown == Inspected(3, 4, "night2", "nanny", "wife") and screen.undo_seat is None
    with pytest.raises(IllegalMoveError):
        screen.undo()
    screen.close()
    assert not screen.foreseen()
    visits(screen, ("pass", "pass"), ("pass", "pass"))
    assert shown in screen.table.timeline.events


def test_the_answer_survives_a_crash():
    players = seated("ppppp")
    table = Table(ScriptedGame().to("vote1").match, players, InlineThinker(), SaveFile(players))
    visits(HotSeat(table), ("vote 5", "pass"), ("pass", "rescue 5"), ("pass", "inspect 1"))
    screen = HotSeat(resume(table.file.path, InlineThinker()))
    assert screen.prompt == HandOff(4)
    visits(screen, ("pass", "pass"), ("pass", "pass"))
    screen.close()
    visit(screen, "pass")
    visits(screen, ())
    assert screen.view.own.disciple == 5


def test_whoever_leaves_before_the_second_question_is_called_again():
    screen, idle = at_the_vote(), ("pass", "pass")
    visits(screen, idle, ("pass",), idle, idle, idle, ())
    assert screen.prompt == Decision(2, (parse_move("rescue"), PASS))


def test_nobody_else_can_name_a_rescue():
    screen = at_the_vote()
    visit(screen, "pass")
    assert not screen.allows(1, parse_move("rescue 5"))
    with pytest.raises(IllegalMoveError):
        screen.play(1, parse_move("rescue 5"))


def test_the_last_voter_is_not_shown_the_dawn_or_asked_the_morning():
    screen, idle = at_the_vote(), ("pass", "pass")
    visits(screen, idle, ("pass", "rescue 1"), idle, idle, idle)
    assert screen.prompt == Looking(5) and screen.view.dawns == ()


@pytest.mark.parametrize("preset", ["book", "lantern"])
@pytest.mark.parametrize("pattern", ["ppppp", "bpbbp", "ppbpb"])
def test_each_person_has_one_visit_of_two_questions_between_the_talk_and_the_dawn(pattern, preset):
    people = [seat for seat, kind in enumerate(pattern, 1) if kind == "p"]
    for seed in range(4):
        table = new_table(
            make_rules("boat", 5, preset), seated(pattern), InlineThinker(), seed=seed
        )
        screen, asked = HotSeat(table), []
        for prompt in play_through(screen, random.Random(seed)):
            if screen.view.dawns:
                break
            if screen.view.step in ("vote1", "night2") and isinstance(prompt, HandOff | Decision):
                asked.append((type(prompt), prompt.seat))
        assert asked == [(kind, s) for s in people for kind in (HandOff, Decision, Decision)]
