"""Starting SDL and opening the window."""

import os
import sys
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.stage.layout import SMALLEST_WINDOW


def open_window(size: tuple[int, int] | None) -> pygame.Window:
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
