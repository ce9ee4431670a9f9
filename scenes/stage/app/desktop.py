"""The window on the player's desktop: its place, the screen saver and text input."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.files.settings import Settings
from game.files.window_place import WindowPlace, load_place, save_place
from scenes.stage import sdl
from scenes.stage.app.placement import place_window
from scenes.stage.app.system import input_method_is_unreachable
from scenes.stage.layout import SMALLEST_WINDOW

SETTLE_S = 0.5
"""On its way to being maximised a window passes through sizes that nobody chose."""


class Desktop:
    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        """With no `size`, the window opens as it was left, and is remembered again."""
        self._settings = settings
        _start_video()
        self._place = None if size else _opening_place()
        self.window = _open_window(size, self._place)
        self.must_paste = input_method_is_unreachable()
        self._moved_ago: float | None = None
        self.set_typing(False)

    def follow_full_screen(self) -> None:
        if self._settings.full_screen:
            self._note_place()
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def set_typing(self, typing: bool) -> None:
        """Off except in a text entry, or an input method would swallow the game's keys."""
        self._typing = typing
        if typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self.set_typing(self._typing)  # Windows ignores it while the focus is elsewhere.
                # The system does not count a gamepad's presses as a reason to stay awake.
                pygame.display.set_allow_screensaver(False)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                pygame.display.set_allow_screensaver(True)
            case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                self._moved_ago = 0.0

    def update(self, dt: float) -> None:
        if self._moved_ago is not None:
            self._moved_ago += dt
            if self._moved_ago >= SETTLE_S:
                self._note_place()

    def close(self) -> None:
        self._note_place()
        if self._place is not None:
            save_place(self._place)
        self.window.destroy()

    def _note_place(self) -> None:
        self._moved_ago = None
        if self._place is None or sdl.is_covering_or_hidden(self.window):
            return
        if sdl.is_maximised(self.window):
            self._place = WindowPlace(self._place.box, maximised=True)
        else:
            self._place = WindowPlace((*self.window.position, *self.window.size))


def _opening_place() -> WindowPlace:
    left = load_place()
    areas = sdl.work_areas() or [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]
    box = place_window(pygame.Rect(left.box) if left else None, areas)
    return WindowPlace((box.x, box.y, box.w, box.h), left is not None and left.maximised)


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    pygame.display.set_allow_screensaver(True)
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in memory. Showing them through OpenGL only costs its whole driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    _keep_xinput_loaded()
    controller.init()


def _open_window(size: tuple[int, int] | None, place: WindowPlace | None) -> pygame.Window:
    window = pygame.Window(
        "Saltdeck",
        place.box[2:] if place else size or SMALLEST_WINDOW,
        place.box[:2] if place else pygame.WINDOWPOS_UNDEFINED,
        resizable=True,
        allow_high_dpi=True,
    )
    window.minimum_size = SMALLEST_WINDOW
    if place:
        window.position = place.box[:2]  # X11 has put the frame there, a title bar too low.
        if place.maximised:
            window.maximize()
    window.get_surface()  # pictures can be converted only once it exists
    return window


def _keep_xinput_loaded() -> None:
    """SDL unloads it on the way out, which under Wine crashes a thread still running in it."""
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.WinDLL("xinput1_4")
