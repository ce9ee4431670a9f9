"""Slow work goes on behind a spinner, on another thread."""

import threading

import pygame
import pytest
from PIL import Image

from game.reading import pictures
from scenes.boat.result.result_scene import BoatResult
from scenes.boat.showcase import SCENARIOS
from scenes.menu.settings import SettingsScene
from scenes.menu.title import TitleScene
from scenes.stage.app.scene import Scene
from scenes.stage.draw import shapes
from scenes.stage.input.actions import Action
from scenes.stage.layout import Box
from scenes.table.curtain import Curtain
from scenes.table.pause import PauseMenu
from tests.scenes.boat.table_helpers import play_to_the_end, screen_of, sit
from tests.scenes.table_double import plain_table


@pytest.fixture
def slow():
    """Work that lasts until it is set."""
    done = threading.Event()
    yield done
    done.set()


def on_screen(player):
    return player.app.window.get_surface().get_buffer().raw


def test_the_window_moves_while_it_waits_and_presses_are_dropped(drive, slow):
    player, results = drive(TitleScene, background=True), []
    player.point("title.quit")
    player.read_the_screen()
    player.app.load(slow.wait, results.append)
    frames = set()
    for _ in range(10):
        player.app.step(0.1, player.events_for(Action.CONFIRM))
        frames.add(on_screen(player))
    assert len(frames) > 5
    assert results == []
    slow.set()
    player.settle()
    assert results == [True]
    assert player.app.running


def test_pause_pressed_during_a_load_is_not_lost(drive, slow):
    player = drive(plain_table("seas", 1), background=True, device="keyboard")
    player.app.load(slow.wait, bool)
    player.app.step(0.1, player.events_for(Action.PAUSE))
    slow.set()
    player.send()
    assert isinstance(player.scene, PauseMenu)


def test_a_resized_window_shows_its_last_frame_stretched(drive, slow, monkeypatch):
    player = drive(SettingsScene, background=True)
    before = player.app.paint().surface.copy()
    draw = SettingsScene.draw
    monkeypatch.setattr(SettingsScene, "draw", lambda *arguments: slow.wait() and draw(*arguments))
    for size in (1500, 900), (1100, 700):
        player.app.window.size = size
        for _ in range(3):
            player.app.step(0.01)
        stretched = pygame.transform.scale(before, size)
        assert (on_screen(player) == stretched.get_buffer().raw) is True
    slow.set()


def test_closing_the_window_during_a_load_is_not_forgotten(drive, slow):
    player = drive(TitleScene, background=True)
    player.app.load(slow.wait, bool)
    player.app.step(0.1, [pygame.Event(pygame.QUIT)])
    slow.set()
    player.settle()
    player.send()
    assert not player.app.running


def test_a_fault_in_a_load_is_raised_in_the_loop(drive):
    player = drive(TitleScene, background=True)
    player.app.load(lambda: 1 / 0, bool)
    with pytest.raises(ZeroDivisionError):
        player.finish_loading()


def test_losing_the_focus_during_a_load_still_hides_the_secrets(drive, slow):
    player = drive(plain_table("boat", 3), background=True)
    table = player.scene
    player.settle()
    player.press("table.call")
    player.lift_curtain()
    assert table.screen.is_private
    player.app.load(lambda: slow.wait(0.05), bool)
    player.app.step(0, [pygame.Event(pygame.WINDOWFOCUSLOST)])
    assert not table.screen.is_private
    player.settle()
    assert isinstance(player.scene, Curtain) or "table.call" in player.controls


def test_a_new_size_and_language_end_in_the_same_picture_as_a_fresh_start(drive):
    player = drive(SettingsScene, background=True)
    player.resize((1500, 900))
    player.app.change_settings(language="zh")
    player.rest()
    changed = player.pixels()
    fresh = drive(SettingsScene, size=(1500, 900), language="zh")
    fresh.app.change_settings(language="zh")
    assert changed == fresh.pixels()


def test_no_scenery_is_rasterised_on_the_windows_thread(drive, monkeypatch):
    made, from_file = {}, shapes.from_file

    def watched(path, size):
        if path.parent.name == "scenery":
            made.setdefault(threading.current_thread() is threading.main_thread(), []).append(path)
        return from_file(path, size)

    player = sit(drive, screen_of(SCENARIOS["vote"], people=(1,)), settle=False, background=True)
    monkeypatch.setattr(shapes, "from_file", watched)
    player.draw = True
    player.app.display.rebuild()
    player.rest()
    player.until(lambda: not player.app.background.painting)
    play_to_the_end(player, lambda legal: legal[-1])
    assert isinstance(player.scene, BoatResult)
    assert {"dawn", "island"} <= {path.stem for path in made[False]}
    assert made.get(True) is None


def test_a_packs_picture_is_never_read_on_the_windows_thread(drive, monkeypatch, tmp_path):
    class Gallery(Scene):
        shown = False

        def draw(self, ui):
            ui.fill("black")
            if self.shown:
                ui.sprite("token", lambda token: token.art(photo, token.rect), Box(0, 0, 90, 90))

    Image.new("RGB", (90, 90), "red").save(photo := tmp_path / "ship.png")
    readers, read = [], pictures.picture_pixels
    monkeypatch.setattr(
        pictures, "picture_pixels", lambda *a: readers.append(threading.get_ident()) or read(*a)
    )
    player = drive(Gallery, background=True)
    player.draw = True
    player.rest()
    player.scene.shown = True
    player.app.redraw()
    player.rest()
    assert player.app.window.get_surface().get_at((20, 20))[:3] == (255, 0, 0)
    assert readers and threading.get_ident() not in readers
