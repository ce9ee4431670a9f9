"""The table by itself, which waits for no screen."""

import pytest

from game.asking.prompts import Decision, Finished, Waiting
from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.table.feed import Feed
from game.table.pacing import PAUSE_S
from game.table.starting import new_table
from game.table.table import Table
from tests.scenario_helpers import play
from tests.table.helpers import seated


@pytest.mark.parametrize("game", ["seas", "boat"])
def test_bots_play_to_the_end_while_a_feed_falls_behind_and_misses_nothing(game):
    rules = make_rules(game, 5, "quick" if game == "seas" else "book")
    table = new_table(rules, seated("bbbbb"), InlineThinker(), seed=1)
    feed = Feed(table, PUBLIC)
    while not isinstance(table.awaited, Finished):
        table.update(1)
    assert feed.prompt == Waiting()
    shown = [beat.event for beat in iter(feed.next_beat, None)]
    assert shown == [event for event in table.story().events if event.seen_by(PUBLIC)]
    assert feed.prompt == table.awaited


@pytest.mark.parametrize("speed", [0.5, 2])
def test_a_bot_leaves_time_to_follow_the_last_move(speed):
    match = play(game="seas", players=2, options={"hands": "open"})
    table = Table(match, seated("pb"), InlineThinker())
    table.pacing.speed, table.pacing.seconds_for = speed, lambda event: 1
    table.play(1, parse_move("flip"))
    needed = (len(match.entries[-1].events) + PAUSE_S) / speed
    table.update(needed - 0.05)
    assert match.to_act == 2
    table.update(0.1)
    assert match.to_act == 1


def test_every_feed_follows_an_undo():
    match = play(game="seas", players=2, setup={"yard": [["M1"], ["M2"]]})
    table = Table(match, seated("pp"), InlineThinker())
    mover, other = Feed(table, 1), Feed(table, 2)
    before = other.view
    mover.play(parse_move("take M1"))
    assert list(iter(other.next_beat, None)) and other.view != before
    table.undo(1)
    assert (other.view, other.prompt, type(mover.prompt)) == (before, Waiting(), Decision)
