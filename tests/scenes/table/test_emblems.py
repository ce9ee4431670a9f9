import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import scenes
from game.bots.worker import InlineThinker
from game.files.players import Player, emblems_of, share_emblems
from game.files.scenarios import parse_scenario, play_scenario
from game.table.hot_seat import HotSeat
from game.table.table import Table
from scenes.games import GAME_UIS
from scenes.stage.draw import brush
from tests.phones.helpers import Couch, table_for
from tests.scenes.driver import bare_table


@pytest.mark.parametrize(
    ("wanted", "given"),
    [((0, 0, 0), (1, 2, 3)), ((3, 0, 0), (3, 2, 1)), ((5, 5, 99), (5, 2, 3)), ((6, -1), (6, 2))],
)
def test_no_two_seats_share_an_emblem(wanted, given):
    assert share_emblems(wanted) == given


@pytest.mark.parametrize(
    ("game", "showcase"), [("seas", "voyage"), ("seas", "finished"), ("boat", "talk")]
)
def test_an_emblem_that_nobody_chose_is_never_drawn(drive, monkeypatch, game, showcase):
    match = play_scenario(parse_scenario(GAME_UIS[game].showcases[showcase]))
    players = [Player(f"P{seat}", emblem=7 - seat) for seat in range(1, match.rules.players + 1)]
    drawn, find = set(), brush.art_path
    monkeypatch.setattr(brush, "art_path", lambda name: drawn.add(str(name)) or find(name))
    player = drive(lambda app: bare_table(app, HotSeat(Table(match, players, InlineThinker()))))
    player.settle()
    player.app.paint()
    player.press("result.log" if match.winners else "table.log")
    player.app.paint()
    assert {int(name[-1]) for name in drawn if "emblem" in name} == set(emblems_of(players))


def test_a_phone_is_told_the_emblems_and_a_new_name_keeps_its_own():
    table = table_for("ppp", game="seas", players=3)
    table.players[2] = replace(table.players[2], emblem=6)
    table.seat_person(2, "Someone else")
    assert [place["emblem"] for place in Couch(table).look(1)["places"]] == [1, 6, 3]


def test_no_scene_takes_a_seats_number_for_its_emblem():
    by_number = re.compile(r"common/emblem\{|SEAT_COLOURS\[\w+ - 1\]")
    files = Path(scenes.__file__).parent.rglob("*.py")
    assert [f.name for f in files if by_number.search(f.read_text("utf-8"))] == ["emblems.py"]
