"""Behind the curtain, nothing goes by itself unannounced, or while the visitor is busy."""

import pygame
import pytest

from scenes.boat.panels.sheets import News
from scenes.boat.private_pages import READ_SECONDS
from scenes.boat.self_confirm import SECOND_THOUGHTS
from scenes.stage.input.actions import Action
from scenes.table.curtain import Curtain
from scenes.table.hand_off import CURTAIN_AFTER
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import reach_decision, screen_of, sit
from tests.scenes.driver import DEVICES


def inspecting(drive, **choices):
    """The detective has picked someone, and not confirmed."""
    player = sit(drive, screen_of(ScriptedGame().to("night2", 3).scenario()), **choices)
    reach_decision(player)
    player.press("seat.4")
    return player


def slide(player, across):
    pixels = player.app.router.pointer / player.app.to_units((1, 1)).x
    place = (round(pixels.x) + across, round(pixels.y))
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(across, 0), buttons=(0, 0, 0)))


def fidget(player, seconds):
    """Once a second, without choosing anything."""
    for second in range(round(seconds)):
        if player.device == "mouse":
            slide(player, 10 if second % 2 else -10)
        else:
            player.act(Action.DOWN)
        player.wait(1)


@pytest.mark.parametrize("device", DEVICES)
def test_both_counts_are_worded_and_wait_for_someone_who_moves(drive, device):
    player = inspecting(drive, device=device)
    fidget(player, SECOND_THOUGHTS + 1)
    player.wait(0.5)
    assert "Confirming in 3 s. You can still change it." in player.texts()
    player.wait(3)
    fidget(player, READ_SECONDS + 1)
    player.wait(0.5)
    assert any(text.startswith("Hiding in 4 s.") for text in player.texts())
    player.wait(4)
    assert isinstance(player.scene, Curtain)


def test_a_trembling_hand_does_not_hold_the_count(drive):
    player = inspecting(drive)
    for step in range(round(SECOND_THOUGHTS) + 1):
        slide(player, 1 if step % 2 else -1)
        player.wait(1)
    assert isinstance(player.scene, News)


def test_a_choice_is_not_confirmed_under_a_button_that_is_down(drive):
    player = inspecting(drive)
    player.press("seat.5", hold=SECOND_THOUGHTS + 1)
    assert player.scene.draft.picks == ("seat.5",)


def test_with_timed_visits_off_both_wait_for_a_press(drive):
    player = inspecting(drive, visit_timers=False)
    player.wait(2 * SECOND_THOUGHTS)
    assert player.scene.draft.picks == ("seat.4",)
    player.press("confirm")
    player.wait(2 * READ_SECONDS)
    assert isinstance(player.scene, News)


def test_a_pistol_never_goes_off_by_itself(drive):
    story = ScriptedGame(draws=["pistol", "vest", "poison", "bible", "bible", "fortune"])
    story.at("vote2", "2 vote 2").at("pick", "3 keep pistol").to("showdown", 3)
    player = sit(drive, screen_of(story.scenario()))
    reach_decision(player)
    for control in ("item.0", "seat.4"):
        player.press(control)
    player.wait(2 * SECOND_THOUGHTS)
    assert player.scene.draft.picks == ("item.0", "seat.4")
    assert player.scene.ask.enabled("confirm")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_warnings_fit_at_the_largest_text(drive, language):
    player = inspecting(drive, language=language, text_size=200, device="keyboard")
    assert player.faults() == []
    player.press("confirm")
    assert player.faults() == []


def test_a_room_that_goes_by_ear_is_told_what_to_do_without_a_first_press(drive):
    player = sit(drive, screen_of(ScriptedGame().scenario(), fresh=True), hand_off="chimes")
    assert "table.call" in player.controls
    player.wait(CURTAIN_AFTER + 0.5)
    assert "curtain.begin" in player.controls
