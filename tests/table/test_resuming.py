"""What a table keeps when it is put away and opened again, and whose its win is."""

import pytest

from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.files.results import read_results
from game.files.saves.save_file import SaveFile
from game.table import starting
from game.table.hot_seat import HotSeat
from game.table.table import Table
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play
from tests.table.helpers import seated

YARD = {"yard": [["M1"], ["M2"], ["M3"], ["M4"]]}


def saved_table(match, pattern):
    return Table(match, seated(pattern), InlineThinker(), SaveFile(seated(pattern)), fresh=True)


def sea(pattern, **scenario):
    return saved_table(play(game="seas", players=len(pattern), **scenario), pattern)


def resumed(table):
    return starting.resume(table.file.path, InlineThinker())


def move(table, *texts):
    for text in texts:
        table.play(int(text[0]), parse_move(text[2:]))


def test_a_stand_in_plays_on_after_a_resume_until_the_seat_is_taken_back():
    table = sea("pp", setup=YARD)
    table.hand_to_bot(1)
    table = resumed(table)
    assert (table.people, table.seating.stand_ins) == ((2,), (1,))
    table.update(60)
    assert table.to_act == 2
    table.hand_back(1)
    assert resumed(table).people == (1, 2)


def test_the_curtain_stays_in_use_for_a_seat_that_is_still_minded():
    table = saved_table(ScriptedGame().match, "ppbbb")
    table.hand_to_bot(1)
    assert HotSeat(resumed(table)).viewer == 0


def test_undo_reaches_back_move_by_move_across_resumes():
    table = sea("pb", setup=YARD)
    views = []
    for text in "1 gift 2 1", "1 gift 2 2", "1 take M1":
        views.append(table._match.view(1))
        move(table, text)
    for before in reversed(views):
        table = resumed(table)
        table.undo(1)
        assert table._match.view(1) == before
    assert resumed(table).undo_seat(1) is None


@pytest.mark.parametrize("last", ["1 flip", "2 gift 1 1"])
def test_a_resume_does_not_undo_a_draw_or_another_person_s_move(last):
    table = sea("pp")
    move(table, "1 gift 2 1", last)
    assert resumed(table).undo_seat(1) == table.undo_seat(1) != 1


def test_another_person_s_visit_ends_the_trail_for_good():
    table = saved_table(ScriptedGame().to("vote1", 1).match, "ppbbb")
    move(table, "1 vote 3")
    assert (resumed(table).undo_seat(1), resumed(table).undo_seat(2)) == (1, None)
    table.note_visit(2)
    assert resumed(table).undo_seat(1) is None


def test_a_torn_save_gives_no_undo():
    table = sea("pp")
    move(table, "1 gift 2 1", "1 flip")
    table.file.path.write_bytes(table.file.path.read_bytes()[:-20])
    assert resumed(table).undo_seat(1) is None


@pytest.mark.parametrize(("by_bot", "counts"), [(1, True), (2, False)])
def test_a_win_is_a_person_s_unless_a_bot_made_most_of_their_moves(by_bot, counts):
    table = sea("pp", setup={"cash": [80, 0]})
    for turn in range(3):
        (table.hand_to_bot if turn < by_bot else table.hand_back)(1)
        while table.to_act == 2:
            table.play(2, table.decision(2).legal[0])
        if 1 in table.people:
            table.play(1, table.decision(1).legal[0])
        else:
            made = len(table.timeline.events)
            while len(table.timeline.events) == made:
                table.update(60)
        table = resumed(table)
    table.call_early()
    assert table.story().view.winners == (1,)
    assert (table.is_own_win(1), starting.series_scores(table)[1]) == (counts, counts)
    assert [seat.won for seat in read_results()[0].seats] == [counts, False]


@pytest.mark.parametrize(("cash", "won"), [([50, 50], [False, False]), ([51, 50], [True, False])])
def test_a_tie_in_a_game_called_early_is_nobody_s_win(cash, won):
    table = sea("pb", setup={"cash": cash})
    table.call_early()
    assert [seat.won for seat in read_results()[0].seats] == won
    assert [*starting.series_scores(table).values()] == won
