"""The window on the player's desktop, and what the system says about it."""

import os
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.files.settings import Settings
from game.words.catalogue import FALLBACK_LANGUAGE, languages
from scenes.stage.layout import SMALLEST_WINDOW


def system_language() -> str:
    preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in preferred if code in languages()), FALLBACK_LANGUAGE)


class Desktop:
    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        self._settings = settings
        self.window = _open_window(size)

    def follow_full_screen(self) -> None:
        if self._settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def close(self) -> None:
        self.window.destroy()


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in memory. Showing them through OpenGL only costs its whole driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    _keep_xinput_loaded()
    controller.init()
    if size is None:
        desktop = pygame.display.get_desktop_sizes()[0]
        width = max(SMALLEST_WINDOW[0], int(0.85 * min(desktop[0], desktop[1] * 16 / 9)))
        size = (width, width * 9 // 16)
    window = pygame.Window("Saltdeck", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST_WINDOW
    window.get_surface()  # pictures can be converted only once it exists
    pygame.key.stop_text_input()  # or an input method would swallow the game's keys
    return window


def _keep_xinput_loaded() -> None:
    """SDL unloads it on the way out, which under Wine crashes a thread still running in it."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError):
            ctypes.WinDLL("xinput1_4")
