import pytest

from game.bots.worker import InlineThinker
from game.files.players import Player
from game.files.scenarios import parse_scenario, play_scenario
from game.table.hot_seat import HotSeat
from game.table.replay import Replay
from game.table.table import Table
from scenes.library.replay import ReplayScene
from scenes.seas.board.region_cache import RegionCache
from scenes.seas.showcase import SCENARIOS
from scenes.table.table_scene import TableScene
from tests.scenes.driver import bare_table
from tests.scenes.seas.table_helpers import dealt, play_out, position, seated, ship, showcase

SCREENS = [
    {"language": "en", "size": (1280, 720), "text_size": 200},
    {"language": "zh", "size": (1280, 960), "text_size": 200},
    {"language": "en", "size": (1680, 720), "text_size": 100},
]
OPENED = [
    ("voyage", ["ship.P8"]),
    ("voyage", ["hand.M4"]),
    ("voyage", ["ship.M3"]),
    ("voyage", ["yard.P3"]),
    ("crowded", ["gift"]),
    ("crowded", ["deal", "favour.auction"]),
    ("crowded", ["cards.1"]),
    ("deal", ["counter"]),
]


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_no_text_is_cut_or_overlaps_and_no_control_is_off_screen(drive, screen):
    player = drive(showcase("empty"), **screen)
    for name, presses in [*((name, []) for name in SCENARIOS), *OPENED]:
        player.app.settings.deals = name in ("threat", "deal") or "deal" in presses
        player.app.go(showcase(name, people=6 if name == "crowded" else 1)(player.app))
        player.settle()
        for control in presses:
            player.press(control)
        assert (name, presses, player.faults()) == (name, presses, [])


@pytest.mark.parametrize("name", ["W" * 24, "张三" * 8, "<b>{0}</b>"])
def test_awkward_names_break_nothing(drive, name):
    players = [Player(f"{name}{seat}") for seat in range(4)]
    player = drive(showcase("empty"))
    for scenario in ("voyage", "auction", "deal", "promise", "finished"):
        table = Table(play_scenario(parse_scenario(SCENARIOS[scenario])), players, InlineThinker())
        player.app.go(bare_table(player.app, HotSeat(table)))
        player.settle()
        assert player.faults() == []


@pytest.mark.parametrize("players", [2, 6])
def test_a_packed_sea_and_yard_can_still_be_pointed_at(drive, players):
    fleet = [ship(f"P{number}", 1, sea=2) for number in range(1, 14)]
    yard = [[f"M{number}" for number in range(1, 12)], ["cM1"], ["cM2"], ["cM3", "cM4"]]
    player = drive(position(1, players, ships=fleet, yard=yard))
    for name in player.enabled("ship.") + player.enabled("yard."):
        player.point(name)
        assert player.scene.focus.hot == name
    assert len(player.enabled("ship.") + player.enabled("yard.")) == 28


def test_a_replay_shows_every_hand_and_offers_no_moves(drive):
    scenario = SCENARIOS["finished"] | {"options": {"hands": "hidden", "target": 70}}
    replay = Replay(play_scenario(parse_scenario(scenario)), seated(4, 2))
    player = drive(lambda app: ReplayScene(app, replay, ""))
    assert len(player.enabled("cards.")) == 4
    assert not [name for name in player.enabled() if name.startswith(("hand", "purse", "gift"))]
    assert player.faults() == []


def test_kept_pictures_never_lag_behind_the_game(drive):
    player = drive(dealt(4, people=2, seed=2, hands="hidden", round_limit=5), speed="fast")
    step, checked = player.app.step, []

    def compare(*args, **keywords):
        drew = step(*args, **keywords)
        scene = player.scene
        if isinstance(scene, TableScene) and not player.app.display.fade.running:
            kept = player.pixels()
            scene.board._regions = RegionCache()
            checked.append(kept == player.pixels())
        return drew

    player.app.step = compare
    play_out(player)
    assert len(checked) > 100 and all(checked)
