"""The table runs whatever lies on top of it. Only a pause stops it."""

import pytest

from game.asking.prompts import Decision
from scenes.stage.input.actions import Action
from tests.scenes.seas.table_helpers import make, position


@pytest.fixture
def bots_to_play(drive):
    player = drive(position(1, hands=[["M4", "cM4"], [], []]), speed="normal", deals=False)
    make(player, "launch M4")
    return player, player.scene


@pytest.mark.parametrize("action", [Action.LOG, Action.RULES])
def test_the_bots_play_on_under_a_page_and_their_moves_are_shown_afterwards(bots_to_play, action):
    player, scene = bots_to_play
    player.act(action)
    player.wait(20)
    assert scene.table.awaited.seat == 1 and scene.screen.view.turns == 0
    player.act(Action.BACK)
    player.wait(1)
    assert scene.beat is not None
    player.settle()
    assert isinstance(scene.prompt, Decision) and scene.screen.view.turns == 3


@pytest.mark.parametrize("actions", [[Action.PAUSE], [Action.PAUSE, Action.RULES], [Action.GIFT]])
def test_they_wait_under_a_pause_or_a_half_made_gift(bots_to_play, actions):
    player, scene = bots_to_play
    for action in actions:
        player.act(action)
    player.wait(20)
    assert scene.table.to_act == 2


def test_they_never_get_ahead_of_the_animations(bots_to_play):
    player, scene = bots_to_play
    moved_during_a_beat = []
    while not isinstance(scene.prompt, Decision):
        to_act, playing = scene.table.to_act, scene.beat is not None
        player.app.step(1 / 60, draw=False)
        if scene.table.to_act != to_act:
            moved_during_a_beat.append(playing)
    assert moved_during_a_beat == [False, False]
