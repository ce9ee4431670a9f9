import sys

import pygame
import pytest
from pygame import Rect

from game.files.settings import Settings
from game.files.window_place import WindowPlace, load_place, place_path, save_place
from scenes.menu.settings import SettingsScene
from scenes.stage import sdl
from scenes.stage.app.desktop import SETTLE_S, Desktop
from scenes.stage.app.placement import TITLE_BAR, place_window
from scenes.stage.app.system import input_method_is_unreachable, system_language
from scenes.widgets.naming import NamingScene

MAIN, SECOND = Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)


def framed(box):
    return Rect(box.x, box.y - TITLE_BAR, box.w, box.h + TITLE_BAR)


@pytest.mark.parametrize(
    "area", [Rect(0, 0, 1366, 720), Rect(0, 0, 1280, 672), Rect(70, 32, 1210, 688), MAIN], ids=str
)
def test_the_first_window_fits_beside_the_taskbar(area):
    box = place_window(None, [area, SECOND])
    assert area.contains(framed(box))
    assert box.w >= 1024 and box.h >= 600


@pytest.mark.parametrize(
    "left", [Rect(300, 200, 1100, 700), Rect(-1200, 90, 1100, 700), Rect(0, 24, 1024, 1016)]
)
def test_a_window_that_can_be_reached_stays_where_it_was(left):
    assert place_window(left, [MAIN, SECOND]) == left


@pytest.mark.parametrize(
    "left",
    [(-1200, 90, 1100, 700), (1800, 900, 1100, 700), (0, 0, 3840, 2160), (9, -300, 5, -5)],
    ids=["screen gone", "mostly outside", "too large", "nonsense"],
)
def test_a_window_never_reopens_off_screen(left):
    box = place_window(Rect(left), [MAIN])
    assert MAIN.contains(framed(box))
    assert box.w >= 1024 and box.h >= 600


def test_sdl_is_asked_for_the_work_area():
    pygame.display.init()
    assert [area.size for area in sdl.work_areas()] == pygame.display.get_desktop_sizes()


@pytest.fixture
def large_screen(monkeypatch):
    monkeypatch.setattr(sdl, "work_areas", lambda: [MAIN])


def move(desktop, position, size):
    desktop.window.size, desktop.window.position = size, position
    desktop.handle(pygame.Event(pygame.WINDOWSIZECHANGED))


def test_the_window_reopens_as_it_was_left_unless_a_size_is_given(large_screen):
    first = Desktop(Settings(), None)
    move(first, (210, 130), (1111, 666))
    first.close()
    Desktop(Settings(), (1400, 900)).close()
    again = Desktop(Settings(), None)
    assert (again.window.position, again.window.size) == ((210, 130), (1111, 666))
    again.close()


def test_a_maximised_window_remembers_its_size_from_before(large_screen, monkeypatch):
    desktop = Desktop(Settings(), None)
    move(desktop, (210, 130), (1111, 666))
    desktop.update(SETTLE_S)
    move(desktop, (0, 30), (1920, 1010))
    desktop.update(SETTLE_S / 5)
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    desktop.close()
    assert load_place() == WindowPlace((210, 130, 1111, 666), maximised=True)


def test_full_screen_is_not_remembered_as_the_windows_size(large_screen):
    save_place(left := WindowPlace((210, 130, 1111, 666)))
    desktop = Desktop(Settings(full_screen=True), None)
    desktop.follow_full_screen()
    desktop.close()
    assert load_place() == left


@pytest.mark.parametrize("content", ["", "[]", '{"box": [1, 2, 3, 99999999999]}'])
def test_a_damaged_place_is_no_place(home, content):
    home.mkdir()
    place_path().write_text(content)
    assert load_place() is None


def test_the_screen_may_sleep_unless_the_window_has_the_focus(drive):
    player, allowed = drive(SettingsScene), []
    for kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
        player.send(pygame.Event(kind))
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [False, True]


def test_text_input_is_stopped_again_when_the_focus_returns_but_not_in_an_entry(drive, monkeypatch):
    player, calls = drive(SettingsScene), []
    player.app.push(NamingScene(player.app, "Name", "", print))
    for call in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{call}_text_input", lambda call=call: calls.append(call))
    player.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert "stop" not in calls
    player.press("name.cancel")
    calls.clear()
    player.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert calls == ["stop"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_CN:en"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "fr:en"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "fr", "LC_ALL": ""}, "zh"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "zh_TW.UTF-8"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({}, "en"),
    ],
)
def test_the_language_follows_the_variables_in_the_usual_order(monkeypatch, variables, language):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


@pytest.mark.parametrize(
    ("driver", "method", "unreachable"),
    [("x11", "@im=ibus", True), ("x11", "@im=fcitx", False), ("wayland", "@im=ibus", False)],
)
def test_ibus_is_known_to_be_out_of_reach_under_x11(monkeypatch, driver, method, unreachable):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setenv("XMODIFIERS", method)
    assert input_method_is_unreachable() == unreachable
