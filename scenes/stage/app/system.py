"""What the system says of the player's language and input method, and what it is asked."""

import ctypes
import os
import platform
import re
import sys

import pygame

from game.words.catalogue import FALLBACK_LANGUAGE, languages

_M_MMAP_THRESHOLD = -3


def system_language() -> str:
    return next((code for code in _preferred() if code in languages()), FALLBACK_LANGUAGE)


def input_method_is_unreachable() -> bool:
    """Under X11, pygame-ce's SDL talks to Fcitx but not to IBus."""
    if pygame.display.get_driver() != "x11":
        return False
    named = (os.environ.get(name) for name in ("XMODIFIERS", "GTK_IM_MODULE", "QT_IM_MODULE"))
    return "ibus" in next(filter(None, named), "")


def _preferred() -> list[str]:
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # The order of gettext, which other programs follow. SDL would put LANG first.
    locales = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    names = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, locales), "")]
    return [re.split(r"[-_.@]", name)[0].lower() for name in names]


def give_back_large_memory() -> None:
    """Left to itself, glibc learns to keep the memory of large pictures that were freed."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def give_back_small_memory() -> None:
    """The gaps that small pictures leave in glibc's heap stay resident until it is asked."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
