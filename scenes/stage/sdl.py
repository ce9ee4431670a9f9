"""The few SDL functions that pygame-ce does not wrap, called in the SDL that it has loaded."""

import ctypes
import sys
from functools import cache

import pygame

_INIT_AUDIO = 0x10
_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80


def work_areas() -> list[pygame.Rect]:
    """Each screen without its taskbar, dock or panels. The main screen is first."""
    areas = []
    for display in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        if _library().SDL_GetDisplayUsableBounds(display, bounds) == 0:
            areas.append(pygame.Rect(*bounds))
    return areas


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_covering_or_hidden(window: pygame.Window) -> bool:
    """Full screen or minimised, when its size and place say nothing of the player's choice."""
    return bool(_flags(window) & (_FULL_SCREEN | _MINIMISED))


def watch_speakers() -> bool:
    """Have SDL report devices as they appear, without opening one. False if it cannot."""
    return bool(_library().SDL_InitSubSystem(_INIT_AUDIO) == 0)


def stop_watching_speakers() -> None:
    _library().SDL_QuitSubSystem(_INIT_AUDIO)


def count_speakers() -> int:
    return int(_library().SDL_GetNumAudioDevices(0))


def _flags(window: pygame.Window) -> int:
    handle = _library().SDL_GetWindowFromID(window.id)
    return int(_library().SDL_GetWindowFlags(ctypes.c_void_p(handle)))


@cache
def _library() -> ctypes.CDLL:
    # Elsewhere the file's name varies, but a look-up in a module also searches what it links to.
    library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library
