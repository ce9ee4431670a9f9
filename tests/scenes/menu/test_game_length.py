import re

import pytest

from game.bots.worker import InlineThinker
from game.files.games import GAMES, make_rules
from game.files.pace import pace_path, read_paces, record_pace, thinking_seconds
from game.files.players import Player
from game.table.hot_seat import HotSeat
from game.table.starting import new_table
from scenes.checks.autoplayer import play_on
from scenes.menu.setup import SetupScene
from tests.scenes.driver import bare_table
from tests.scenes.seas.turn_benchmark import seconds_a_turn

ALEX = [Player("Alex"), Player("Bot", "easy")]


def estimate(drive, speed="normal"):
    texts = drive(lambda app: SetupScene(app, "seas"), speed=speed).texts()
    line = next(text for text in texts if "turns each" in text).splitlines()[-1]
    return line, *map(int, re.findall(r"\d+", line))


def test_a_turn_takes_as_long_to_watch_as_set_up_reckons():
    assert seconds_a_turn(4, games=4) == pytest.approx(GAMES["seas"].turn_seconds, rel=0.15)


def test_minutes_follow_the_speed_and_then_the_pace_of_the_same_people(drive):
    _, turns, usual = estimate(drive)
    assert estimate(drive, "instant")[2] < usual
    record_pace("seas", [Player("Sam")], 3000, 50)
    assert estimate(drive)[2] == usual
    record_pace("seas", ALEX, 3000, 50)
    line, _, minutes = estimate(drive, "instant")
    assert "at your pace" in line and abs(minutes - turns) <= 2.5


def test_a_table_times_only_the_wait_for_its_people(drive):
    table = new_table(make_rules("seas", 2, "quick"), ALEX, InlineThinker(), seed=1)
    player = drive(lambda app: bare_table(app, HotSeat(table)), deals=False)
    for _ in range(3):
        player.settle()
        player.wait(4)
        play_on(player)
    player.settle()
    player.app.navigator.to_title()
    (pace,) = read_paces()
    assert pace.turns and 12 <= pace.seconds < 16
    assert thinking_seconds([pace], "seas", ALEX) is None


@pytest.mark.parametrize("content", [b"{", b'[{"game":"seas","people":[],"seconds":-1,"turns":0}]'])
def test_a_damaged_record_is_begun_again(content):
    record_pace("seas", ALEX, 1, 1)
    pace_path().write_bytes(content)
    record_pace("seas", ALEX, 60, 12)
    assert thinking_seconds(read_paces(), "seas", ALEX) == 5
