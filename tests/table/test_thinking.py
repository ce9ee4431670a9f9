import pytest

from game.bots.worker import FAILED, InlineThinker
from game.files.log_file import log_path, logging_to_file
from game.files.players import Player
from game.table.pacing import LONG_SECRET_WAIT_S
from game.table.table import Table
from tests.boat.scripted_game import SETUP
from tests.scenario_helpers import play
from tests.table.helpers import SlowThinker, seated

TICK = 0.1


def test_a_slow_worker_makes_the_same_moves_later_and_is_shown_as_thinking():
    def moves(thinker):
        match, thinking = play(game="seas", players=2, preset="quick"), set()
        table = Table(match, [Player("A", "hard"), Player("B", "hard")], thinker)
        table.pacing.speed = 1
        while len(match.entries) < 8:
            table.update(TICK)
            thinking.add(table.is_thinking)
        return match.entries, thinking

    prompt, slow = moves(InlineThinker()), moves(SlowThinker(lambda asked: 600))
    assert prompt[0] == slow[0]
    assert (prompt[1], slow[1]) == ({False}, {False, True})


def test_it_stops_thinking_when_nothing_is_left_to_wait_for():
    thinker = SlowThinker(lambda asked: 10_000)
    table = Table(play(game="seas", players=2), seated("bp"), thinker)
    for _ in range(30):
        table.update(TICK)
    assert table.is_thinking
    table.call_early()
    table.update(TICK)
    assert not table.is_thinking


@pytest.mark.parametrize("slow_seat", [1, 2, 3, 4])
def test_in_a_secret_step_it_does_not_tell_which_seat_is_slow(slow_seat):
    match = play(game="boat", setup=SETUP)
    thinker = SlowThinker(lambda asked: 60 * (asked.situation.seat == slow_seat))
    table, thinking = Table(match, seated("bbbbp"), thinker), []
    table.seating.table_talk = False
    while table.to_act != 5:
        table.update(TICK)
        thinking.append(table.is_thinking)
    quiet = round(LONG_SECRET_WAIT_S / TICK)
    assert not any(thinking[: quiet - 1]) and all(thinking[quiet:]) and thinking[-1]


def test_a_fallback_move_is_logged():
    thinker = InlineThinker()
    thinker.poll = lambda: FAILED
    with logging_to_file():
        Table(play(game="seas", players=2), seated("bp"), thinker).update(1)
    assert "easy bot moves in place of seat 1" in log_path().read_text()
