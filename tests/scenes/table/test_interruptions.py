"""What happens to a table, and to its secrets, when something else takes over the window."""

from dataclasses import replace

import pygame
import pytest

from game.files.saves.library import latest_unfinished
from game.files.saves.loading import load_save
from scenes import routes
from scenes.games import GAME_UIS
from scenes.menu.setup import SetupScene
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import Action
from scenes.table.curtain import Curtain
from tests.scenes.table_double import PlainBoard, plain_table


@pytest.fixture
def couch(drive, monkeypatch):
    """At the first curtain of a game for three."""
    plain = replace(GAME_UIS["boat"], board=PlainBoard, addons=())
    monkeypatch.setitem(GAME_UIS, "boat", plain)

    def start(**choices):
        make = plain_table("boat", 3)
        player = drive(lambda app: routes.table_scene(app, make(app).table), **choices)
        screen = player.scene.screen
        player.settle()
        player.press("table.call")
        return player, screen

    return start


@pytest.fixture
def scenario(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("{game: seas, players: 2}", "utf-8")
    return path


def frame_after(player, interrupt, secret):
    player.lift_curtain()
    player.rest()
    player.app.paint().surface.fill(secret)
    interrupt(player)
    return player.pixels()


@pytest.mark.parametrize("how", ["drop", "rules"])
def test_the_next_scene_does_not_fade_in_from_the_private_screen(couch, scenario, how):
    def interrupt(player):
        player.drop(scenario) if how == "drop" else player.act(Action.RULES)

    frames = {
        frame_after(couch(speed="normal", device="keyboard")[0], interrupt, secret)
        for secret in ("red", "blue")
    }
    assert len(frames) == 1


@pytest.mark.parametrize("how", ["key", "button"])
def test_whoever_shuts_the_rulebook_finds_the_curtain_behind_it(couch, how):
    player, screen = couch()
    player.lift_curtain()
    player.act(Action.RULES) if how == "key" else player.press("table.rules")
    assert not screen.is_private
    player.press("back")
    assert isinstance(player.scene, Curtain)


def test_a_hold_that_was_interrupted_starts_again(couch):
    player, screen = couch(device="keyboard")
    down, up = player.events_for(Action.CONFIRM)
    player.send(down)
    player.wait(0.5)
    player.act(Action.RULES)
    player.send(up)
    player.press("back", hold=0.3)
    assert not screen.is_private


def test_chimes_warn_when_there_is_no_sound_device(couch):
    pygame.mixer.quit()
    player, _ = couch(hand_off="chimes")
    warning = player.app.words("curtain.eyes_muted")
    assert warning in player.texts()
    player.app.sound.open()
    assert warning not in player.texts()
    pygame.mixer.quit()


def test_a_dropped_game_does_not_inherit_the_pads_claimed_in_another(couch, scenario):
    player, _ = couch()
    player.app.inputs.claims[0] = 3
    player.drop(scenario)
    assert player.app.inputs.claims == {}


def test_pads_claimed_at_an_abandoned_set_up_are_free_again(drive):
    player = drive(TitleScene)
    player.app.push(SetupScene(player.app, "seas"))
    player.app.inputs.claims[0] = 4
    player.press("back")
    assert player.app.inputs.claims == {}


@pytest.fixture
def unsaved(drive, home):
    home.write_text("a file in the way")
    return drive(plain_table("seas", 2, seats=2), language="zh")


def test_a_dropped_file_asks_before_it_replaces_a_game_that_is_not_saved(unsaved, scenario):
    scene = unsaved.scene
    unsaved.drop(scenario)
    unsaved.press("dialog.no")
    assert unsaved.scene is scene
    unsaved.drop(scenario)
    unsaved.press("dialog.yes")
    assert scene not in unsaved.app.scenes


def test_closing_the_window_asks_before_losing_unsaved_moves(unsaved):
    unsaved.send(pygame.Event(pygame.QUIT))
    assert unsaved.app.running
    unsaved.press("dialog.yes")
    assert not unsaved.app.running


def test_closing_the_window_tries_the_save_once_more(unsaved, home):
    players = list(unsaved.scene.table.players.values())
    home.unlink()
    unsaved.app.close()
    assert list(load_save(latest_unfinished()).players) == players


def test_the_cause_of_a_failed_save_is_in_the_players_language(unsaved):
    assert not any("a" <= c <= "z" for c in unsaved.texts()[-1])
