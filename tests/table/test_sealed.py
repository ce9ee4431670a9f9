"""Answering the boat's secret steps all at once."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.asking.prompts import Decision, Waiting
from game.boat.rules.legal import AT_ONCE
from game.bots.worker import InlineThinker
from game.engine.errors import IllegalMoveError
from game.engine.match import Match
from game.engine.moves import PASS, parse_move
from game.files.games import GAMES, make_rules
from game.files.saves.loading import load_save
from game.files.saves.save_file import SaveFile
from game.table.feed import Feed
from game.table.hot_seat import HotSeat
from game.table.starting import resume
from game.table.table import Table
from game.words.catalogue import load_catalogue
from tests.boat.scripted_game import ScriptedGame
from tests.table.helpers import seated, settle

RULES = make_rules("boat")


def caught_up(feed):
    while feed.next_beat():
        pass
    return feed


def saved_table(match, pattern="ppppp"):
    table = Table(match, seated(pattern), InlineThinker(), SaveFile(seated(pattern)))
    table.save()
    return table


def in_seat_order(seed):
    """A random game, and for each seat what it was shown and what it answered, in order."""
    match, rng = Match.begin(RULES, seed), random.Random(seed)
    asked = {seat: [] for seat in range(1, 6)}
    while (seat := match.to_act) is not None:
        asked[seat].append((match.view(seat), list(match.legal), move := rng.choice(match.legal)))
        match.play(seat, move)
    return match, asked


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 10_000), order=st.randoms(use_true_random=True))
def test_answering_in_any_order_asks_the_same_questions_and_gives_the_same_log(seed, order):
    expected, asked = in_seat_order(seed)
    match = Match.begin(RULES, seed)
    table = Table(match, seated("ppppp"), InlineThinker())
    feeds, early = [Feed(table, seat) for seat in asked], 0
    while ready := [feed for feed in feeds if isinstance(caught_up(feed).prompt, Decision)]:
        feed = order.choice(ready)
        view, legal, move = asked[feed.viewer].pop(0)
        if feed.viewer != match.to_act and not view.again:
            assert feed.moment().view == view
        assert list(feed.prompt.legal) == legal
        early += feed.viewer != match.to_act
        feed.play(move)
    assert match.entries == expected.entries and early


@pytest.mark.parametrize("step", ["night1", "talk1", "vote1", "vote2", "pick", "showdown"])
def test_only_the_secret_steps_are_open_to_everyone(step):
    match = ScriptedGame().to(step).match
    table = Table(match, seated("ppppp"), InlineThinker())
    asked = [seat for seat in table.players if isinstance(table.prompt_for(seat), Decision)]
    assert asked == (list(match.state.alive) if step in AT_ONCE else [match.to_act])


def test_an_illegal_or_second_early_answer_is_refused():
    table = saved_table(ScriptedGame().to("vote1").match)
    nanny = Feed(table, 4)
    with pytest.raises(IllegalMoveError, match="nanny"):
        nanny.play(parse_move("vote 1"))
    nanny.play(parse_move("vote 2"))
    with pytest.raises(IllegalMoveError):
        nanny.play(parse_move("vote 3"))
    assert (nanny.prompt, table.sealed.of(4)) == (Waiting(), (parse_move("vote 2"),))


def test_a_sealed_answer_survives_a_crash_and_is_played_once():
    table = saved_table(ScriptedGame().to("vote2", 2).match)
    for move in "vote 5", "inspect 4":
        Feed(table, 3).play(parse_move(move))
    table = resume(table.file.path, InlineThinker())
    assert Feed(table, 3).prompt == Waiting()
    for _ in range(2):
        Feed(table, 2).play(PASS)
    own = Feed(resume(table.file.path, InlineThinker()), 3)
    assert own.view.own.inspection.target == 4
    moves = [(entry.seat, str(entry.move)) for entry in load_save(table.file.path).match.entries]
    assert moves[-2:] == [(3, "vote 5"), (3, "inspect 4")]


def test_a_save_cut_off_at_any_line_neither_loses_nor_repeats_a_sealed_answer():
    table = saved_table(ScriptedGame().to("vote1", 4).match)
    Feed(table, 5).play(PASS)
    sealed_at = len(table.file.path.read_bytes().splitlines())
    Feed(table, 4).play(PASS)
    lines, path = table.file.path.read_bytes().splitlines(keepends=True), table.file.path
    assert len(lines) == sealed_at + 3
    for count in range(sealed_at, len(lines) + 1):
        path.write_bytes(b"".join(lines[:count]))
        resumed = resume(path, InlineThinker())
        step, owed = (
            caught_up(Feed(resumed, 5)).view.step,
            isinstance(resumed.prompt_for(5), Decision),
        )
        assert (step, owed) == (("vote1", False) if count == sealed_at else ("night2", True))


def test_undo_takes_back_a_sealed_answer_and_never_drops_another_seats():
    table = saved_table(ScriptedGame().to("vote1").match)
    table.play(1, PASS)
    table.play(3, parse_move("vote 2"))
    assert table.undo_seat(1) is None
    table.undo(3)
    assert isinstance(resume(table.file.path, InlineThinker()).prompt_for(3), Decision)


def test_no_screen_can_tell_what_another_seat_holds_or_answered():
    def seen_by_five(identity, answers):
        table = saved_table(ScriptedGame(identity=identity).to("vote2", 2).match)
        presenter = GAMES["boat"].presenter(load_catalogue("en"), RULES, dict(enumerate("-ABCDE")))
        feeds, shown = [Feed(table, 5), Feed(table, 0)], []
        for seat, move in answers:
            table.play(seat, parse_move(move))
            for feed in map(caught_up, feeds):
                moment = feed.moment()
                ask = presenter.ask(moment, presenter.begin(moment))
                shown.append((moment, ask, feed.log(), table.undo_seat(feed.viewer)))
        return msgspec.json.encode(shown)

    one = [(4, "vote 3"), (3, "vote 4"), (3, "inspect 5"), (2, "pass"), (2, "pass"), (4, "pass")]
    other = [(4, "pass"), (3, "vote 5"), (3, "pass"), (2, "vote 3"), (2, "pass"), (4, "inspect 2")]
    assert seen_by_five(
        ["old_man", "missionary", "detective", "nanny", "thief"], one
    ) == seen_by_five(["old_man", "nanny", "missionary", "detective", "thief"], other)


def test_a_shared_screen_skips_the_seats_that_answer_elsewhere():
    table = saved_table(ScriptedGame().match, "pppbb")
    table.seating.on_phones = (2,)
    screen, own = HotSeat(table), Feed(table, 2)
    own.play(PASS)
    settle(screen)
    screen.open()
    screen.play(1, PASS)
    screen.close()
    settle(screen)
    assert screen.prompt.seat == 3
    assert not screen.allows(2, PASS)
