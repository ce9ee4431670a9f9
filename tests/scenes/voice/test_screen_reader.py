"""The screen reader: what it reads, what it keeps to itself, and whole games played by ear."""

import re

import pygame

from game.boat.words.goals import goal_of
from game.files.settings import load_settings
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import Action, key_codes
from tests.boat.scripted_game import ScriptedGame
from tests.scenes.boat.table_helpers import go_on, reach_decision, screen_of, sit
from tests.scenes.voice.listener import STOP, hear, listen, tab_to

PRIVATE = "This screen is private. To hear it, put on headphones and press F2."


def test_it_is_silent_until_its_key_turns_it_on_for_good(drive):
    player = drive(TitleScene, device="keyboard")
    player.act(Action.NEXT)
    assert hear(player) == []
    player.key(pygame.K_F2)
    said = hear(player)
    assert said[0].startswith("The screen reader is on") and "Saltdeck" in said
    assert load_settings().screen_reader


def test_a_setting_is_read_with_its_value_and_again_when_that_changes(drive):
    player = drive(TitleScene, device="keyboard", language="zh", screen_reader=True, muted=True)
    assert tab_to(player, "设置")
    player.act(Action.CONFIRM)
    assert tab_to(player, "音量, 70")
    heard = listen(player)
    player.act(Action.RIGHT)
    assert heard == [STOP, "音量, 80"]


def test_a_key_that_older_settings_gave_away_stays_given(drive):
    drive(TitleScene)
    codes = key_codes({"hint": "f2"})
    assert (codes[Action.HINT], codes[Action.READ]) == (pygame.K_F2, pygame.K_t)


def visiting(drive):
    screen = screen_of(ScriptedGame().scenario())
    player = sit(drive, screen, device="keyboard", screen_reader=True)
    while not screen.is_private:
        hear(player)
        go_on(player)
    player.settle()
    return player


def test_a_private_screen_is_not_read_to_the_room(drive):
    player = visiting(drive)
    assert hear(player)[-1] == PRIVATE
    for _ in range(12):
        player.act(Action.NEXT)
    player.app.toast("You are the old man.")
    player.wait(0.2)
    assert hear(player) == []


def test_a_visitor_who_asks_hears_their_own_visit_and_nobody_elses(drive):
    player = visiting(drive)
    heard = listen(player)
    player.key(pygame.K_F2)
    assert tab_to(player, "Old Man")
    player.lose_focus()
    assert "Old Man" not in " ".join(heard[len(heard) - heard[::-1].index(STOP) :])
    while not player.app.scenes[0].is_private:
        go_on(player)
    player.settle()
    assert heard[-1] == PRIVATE


def test_a_name_is_never_taken_for_markup(drive):
    player = drive(TitleScene, screen_reader=True)
    player.app.voice.read('<silence msec="9000"/>[[rate 1]] Ann')
    assert not re.search(r"[<>\[\]]", hear(player)[-1])


def test_a_visitor_who_asks_hears_their_goal_with_the_question(drive):
    screen = screen_of(ScriptedGame().to("vote1", 2).scenario())
    player = sit(drive, screen, device="keyboard", screen_reader=True)
    reach_decision(player)
    player.key(pygame.K_F2)
    goal = goal_of(screen.view, screen.log(), player.scene.board.narrator).headline
    assert goal in hear(player)
