"""Nothing public plays until the room is looking, and the curtain then comes by itself."""

import pytest

from game.engine.moves import PASS
from scenes.stage.input.actions import Action
from scenes.table.call_back import CallBack
from scenes.table.curtain import Curtain
from scenes.table.hand_off import CURTAIN_AFTER
from scenes.table.table_scene import TableScene
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import EVERYONE, make, reach_decision, screen_of, sit


def after_the_last_visit(drive, story, people=EVERYONE, **settings):
    screen = screen_of(story.scenario(), people)
    player = sit(drive, screen, speed="normal", **settings)
    player.lift_curtain()
    reach_decision(player)
    make(player, PASS)
    player.app.sound.played.clear()
    player.act(Action.HIDE)
    player.until(lambda: isinstance(player.scene, CallBack | Curtain))
    return player, screen


@pytest.mark.parametrize("people", [EVERYONE, (1, 2)])
@pytest.mark.parametrize(
    ("hand_off", "call"),
    [("pass", "Everyone, look at the screen"), ("chimes", "Everyone, open your eyes")],
)
def test_the_dawn_waits_until_the_room_says_that_it_is_looking(drive, hand_off, call, people):
    story = ScriptedGame().to("night2", people[-1])
    player, screen = after_the_last_visit(drive, story, people, hand_off=hand_off)
    player.wait(10)
    assert call in player.texts()
    assert screen.view.dawns == () and list(player.app.sound.played) == ["chime_all"]
    player.press("curtain.gather")
    assert screen.view.dawns and player.scene.beat is not None


def test_the_island_is_not_reached_behind_the_rooms_back(drive):
    story = ScriptedGame().at("vote2", "2 vote 4").to("last_act", 4)
    player, screen = after_the_last_visit(drive, story)
    assert isinstance(player.scene, CallBack) and screen.view.day == 0
    player.settle()
    assert isinstance(player.scene, TableScene) and screen.view.day == 1


def test_pausing_the_call_does_not_let_the_news_out(drive):
    player, screen = after_the_last_visit(drive, ScriptedGame().to("night2", 5))
    player.act(Action.PAUSE)
    player.act(Action.BACK)
    assert isinstance(player.scene, CallBack) and screen.view.dawns == ()


def test_the_next_curtain_comes_by_itself_unless_it_is_put_off(drive):
    player, _ = after_the_last_visit(drive, ScriptedGame().to("night2", 5))
    player.press("curtain.gather")
    player.settle()
    assert "table.call" in player.controls
    player.wait(CURTAIN_AFTER + 0.2)
    player.press("curtain.peek")
    player.wait(3 * CURTAIN_AFTER)
    assert "table.call" in player.controls
