from functools import partial

import pygame
import pytest

from scenes.stage.app.scene import Scene
from scenes.stage.draw.surface_cache import SurfaceCache
from scenes.stage.input.actions import Action
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, between
from scenes.widgets.buttons import button
from scenes.widgets.dialog import confirm
from tests.scenes.driver import DEVICES


class Grid(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.pressed = []

    def note(self, number):
        self.pressed.append((number, self.app.press.seat))

    def draw(self, ui):
        ui.fill("#000000")
        for n in range(9):
            box = Box(100 + n % 3 * 300, 100 + n // 3 * 200, 240, 72)
            note = partial(self.note, n)
            button(ui, f"b{n}", box, str(n), note, why_not="Not yet" if n == 4 else "")


def sketch(draw):
    """A scene class from a function of the scene and the canvas."""
    return type("Sketch", (Scene,), {"draw": draw})


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_presses_controls_and_is_told_why_not(drive, device):
    player = drive(Grid, device=device)
    for control in ("b8", "b4", "b0"):
        player.press(control)
    assert player.scene.pressed == [(8, None), (0, None)]
    assert "Not yet" in player.texts()
    assert list(player.app.sound.played) == ["click", "deny", "click"]


def test_arrows_follow_the_layout_and_wrap_at_the_edge(drive):
    player = drive(Grid, device="keyboard")
    player.point("b0")
    visited = []
    for action in (Action.RIGHT, Action.DOWN, Action.LEFT, Action.LEFT, Action.UP, Action.UP):
        player.act(action)
        visited.append(player.scene.focus.focused)
    assert visited == ["b1", "b4", "b3", "b5", "b2", "b8"]


def test_a_held_direction_repeats_and_a_held_confirm_does_not(drive):
    player = drive(Grid, device="pad")
    player.press("b0", hold=2)
    assert player.scene.pressed == [(0, None)]
    seen = set()
    player.send(player.events_for(Action.RIGHT)[0])
    for _ in range(10):
        player.wait(0.1)
        seen.add(player.scene.focus.focused)
    assert seen == {"b0", "b1", "b2"}


def test_a_claimed_pad_names_its_seat_until_it_is_unplugged(drive):
    player = drive(Grid, device="pad")
    player.app.inputs.claims[player.pad] = 3
    player.press("b1")
    player.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=player.pad))
    player.press("b1")
    assert player.scene.pressed == [(1, 3), (1, None)]


def test_a_click_that_ends_elsewhere_presses_nothing(drive):
    player = drive(Grid)
    player.point("b0")
    player.send(player.events_for(Action.CONFIRM)[0])
    player.point("b1")
    player.send(player.events_for(Action.CONFIRM)[1])
    assert player.scene.pressed == []


def test_a_dialog_keeps_input_from_the_scene_beneath(drive):
    player = drive(Grid)
    grid, answers = player.scene, []
    player.point("b0")
    confirm(player.app, "Sure?", "It cannot be undone.", "Yes", lambda: answers.append("yes"))
    player.act(Action.CONFIRM)
    player.press("dialog.yes")
    assert (grid.pressed, answers, player.scene) == ([], ["yes"], grid)


def test_a_still_or_minimised_window_draws_nothing(drive):
    player = drive(Grid, speed="normal")
    app = player.app
    app.step(1)
    assert [app.step(0.1) for _ in range(5)] == [False] * 5
    app.scene.motion.play(1)
    assert app.step(0.1)
    assert not app.step(0.1, [pygame.Event(pygame.WINDOWMINIMIZED)])
    assert app.step(0.1, [pygame.Event(pygame.WINDOWRESTORED)])


@pytest.mark.parametrize("size", [(1280, 800), (1280, 960), (2560, 1080)])
def test_a_resize_in_mid_flight_keeps_the_flight_and_the_mouse_true(drive, size):
    def draw(scene, ui):
        centre = between((0, 0), ui.rect.bottomright, flight.value)
        ui.control(
            Control("coin", Box(centre, (10, 10)), lambda: caught.append(centre), label="Coin")
        )

    caught, flight = [], None
    player = drive(Grid, speed="normal")
    player.app.go(sketch(draw)(player.app))
    flight = player.scene.motion.play(1)
    player.until(lambda: not player.app.display.fade.running)
    player.wait(0.5)
    player.resize(size)
    player.press("coin")
    assert caught[0] * player.app.cache.scale == pygame.Vector2(size) / 2


def test_the_audit_finds_each_kind_of_fault_but_not_what_is_covered_on_purpose(drive):
    def draw(scene, ui):
        ui.text("far too long for this", Box(0, 0, 40, 24))
        ui.text("one", Box(300, 0, 100, 40))
        ui.text("two", Box(305, 0, 100, 40))
        ui.text("under", Box(600, 0, 100, 40))
        ui.cover(Box(600, 0, 100, 40))
        ui.text("over", Box(600, 0, 100, 40))
        ui.sprite("card", lambda card: card.text("in a sprite", card.rect), Box(0, 99, 30, 24))
        ui.control(Control("lost", Box(1900, 0, 100, 40), label="Lost"))

    assert drive(sketch(draw)).faults() == [
        "cut off: 'in a sprite'",
        "cut off: 'far too long for this'",
        "control off screen: lost",
        "overlap: 'one' and 'two'",
    ]


def test_the_picture_cache_forgets_the_oldest_and_keeps_its_budget():
    cache = SurfaceCache(100_000)
    kept = cache.get("kept", lambda: pygame.Surface((50, 50)))
    for number in range(100):
        cache.get(number, lambda: pygame.Surface((50, 50)))
        assert cache.get("kept", lambda: pygame.Surface((1, 1))) is kept
        assert cache.used <= cache.budget


def test_a_picture_that_will_not_load_is_left_blank_and_logged(drive, tmp_path, caplog):
    (tmp_path / "torn.png").write_text("not a picture")

    def draw(scene, ui):
        ui.fill("#000000")
        for name in ("torn.png", "gone.svg"):
            ui.art(tmp_path / name, ui.rect)

    assert drive(sketch(draw)).app.paint().surface.get_at((640, 360))[:3] == (0, 0, 0)
    assert "torn.png" in caplog.text and "gone.svg" in caplog.text


def test_the_first_frame_in_full_screen_is_drawn_at_its_new_size(drive):
    player = drive(Grid)
    app, windowed = player.app, player.app.cache.pixels
    assert app.step(0, player.events_for(Action.FULL_SCREEN))
    assert app.cache.pixels == app.window.get_surface().size != windowed


def test_a_toast_stays_under_a_dialog_and_goes_with_its_screen_unless_meant_for_the_next(drive):
    player = drive(Grid)
    app = player.app
    app.toast("Copied.")
    player.wait(0.1)
    confirm(app, "Leave?", "", "Leave", app.quit)
    assert "Copied." in player.texts()
    app.go(Grid(app))
    assert "Copied." not in player.texts()
    app.toast("Welcome.")
    app.push(Grid(app))
    player.wait(0.1)
    assert "Welcome." in player.texts()
    app.scene.close()
    assert "Welcome." not in player.texts()
