"""Input meant for one screen or question never acts on the next."""

import pygame
import pytest

from game.asking.prompts import Decision
from scenes.menu.title import TitleScene
from scenes.seas.result.result_scene import SeasResult
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import position, showcase


def events_so_far(player):
    return len(player.app.scenes[0].table.timeline.events)


def as_the_bots_finish(drive, device):
    """At the very frame in which the turn comes back."""
    player = drive(
        position(people=1, turn=2, hands=[[], [], []]), device=device, speed="normal", deals=False
    )
    while not isinstance(player.scene.prompt, Decision):
        player.app.step(1 / 60, draw=False)
    return player


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_press_as_the_bots_finish_makes_no_move(drive, device):
    player = as_the_bots_finish(drive, device)
    asked = player.scene.ask
    player.wait(0.2)
    player.tap()
    assert player.scene.ask == asked
    player.wait(0.6)
    player.tap()
    assert player.scene.ask != asked


def test_a_double_click_on_main_menu_does_not_reach_the_title(drive):
    player = drive(showcase("finished"))
    player.until(lambda: isinstance(player.scene, SeasResult))
    player.press("result.menu")
    assert isinstance(player.scene, TitleScene)
    player.app.router.pointer = pygame.Vector2(player.controls["title.quit"].box.center)
    player.wait(0.4)
    player.tap()
    assert player.app.running
    player.wait(0.6)
    player.tap()
    assert not player.app.running


def test_a_button_that_went_down_on_one_question_does_not_come_up_on_the_next(drive):
    player = drive(position(hands=[["M4"], [], []], moves=["1 auction M4"]))
    player.settle()
    player.point("bid")
    player.read_the_screen()
    down, up = player.events_for(Action.CONFIRM)
    player.send(down)
    table = player.scene.table
    table.play(1, player.scene.prompt.legal[0])
    player.settle()
    before = events_so_far(player)
    player.wait(1)
    player.send(up)
    assert "bid" in player.enabled()
    assert events_so_far(player) == before


@pytest.mark.parametrize("device", DEVICES)
def test_someone_who_knows_the_way_is_not_held_up(drive, device):
    player = drive(TitleScene, device=device)
    player.press("title.settings")
    player.point("back")
    player.tap()
    assert isinstance(player.scene, TitleScene)
