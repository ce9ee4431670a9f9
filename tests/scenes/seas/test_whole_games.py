import pytest

from game.files.packs.loading import find_packs
from scenes.menu.title import TitleScene
from scenes.seas.result.result_scene import SeasResult
from scenes.table.table_scene import TableScene
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import dealt, play_out

SHORT = {"target": 62, "round_limit": 14}


@pytest.mark.parametrize("device", DEVICES)
def test_a_solo_game_is_played_to_its_result(drive, device):
    player = drive(dealt(3, people=1, **SHORT), device=device)
    assert {"launch", "sail"} <= play_out(player)
    assert isinstance(player.scene, SeasResult)


@pytest.mark.parametrize("device", DEVICES)
def test_people_with_hidden_hands_play_to_the_result(drive, device):
    player = drive(dealt(2, people=2, hands="hidden", **SHORT), device=device)
    assert {"launch", "sail"} <= play_out(player)
    assert isinstance(player.scene, SeasResult)


def test_every_frame_of_an_animated_game_can_be_drawn(drive):
    player = drive(dealt(6, people=2, seed=4, target=64, round_limit=6), speed="fast")
    player.draw = True
    play_out(player)
    assert {"sail", "card", "dice", "victory"} <= set(player.app.sound.played)


def test_a_voyage_with_a_fair_wind_is_played_to_a_docking(drive):
    player = drive(dealt(5, people=1, preset="voyage", target=60))
    screen = player.scene.screen
    play_out(player)
    assert screen.view.ending == "docked"
    assert any("came home and earned" in text for text in player.texts())


def test_a_pack_with_more_ships_is_played_like_the_standard_one(drive):
    cards = next(pack.cards for pack in find_packs("seas") if "treasure" in pack.id)
    player = drive(dealt(4, people=1, cards=cards, **SHORT))
    play_out(player)
    assert player.faults() == []


def test_the_result_charts_the_game_and_carries_the_score_into_the_next(drive):
    player = drive(dealt(2, people=1, **SHORT))
    screen = player.scene.screen
    play_out(player)
    result = player.scene
    for seat, line in result.history.items():
        assert (line[0], line[-1]) == (screen.rules.options.start_cash, screen.view.cash[seat])
    winner = screen.view.winners[0]
    assert any(screen.players[winner].name in text and "wins" in text for text in player.texts())
    player.press("result.again")
    assert isinstance(player.scene, TableScene)
    assert player.scene.table.players[winner].wins == 1


def test_a_game_called_early_says_so_and_leads_back_to_the_menu(drive):
    player = drive(dealt(3, people=3))
    player.scene.table.call_early()
    player.settle()
    assert any("called early" in text for text in player.texts())
    player.press("result.menu")
    assert isinstance(player.scene, TitleScene)
