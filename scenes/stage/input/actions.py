"""What a player can ask for, and the keys and pad buttons that ask for it."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

import pygame

from scenes.stage.input.keyboard import MODIFIERS

Device = Literal["mouse", "keyboard", "pad"]


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    SKIP = auto()
    ENLARGE = auto()
    HIDE = auto()
    LOG = auto()
    RULES = auto()
    HINT = auto()
    UNDO = auto()
    GIFT = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    READ = auto()


@dataclass(frozen=True, slots=True)
class Press:
    action: Action
    device: Device
    source: Hashable = None  # the key or button, which is in `Inputs.held` until it is let go
    pad: int | None = None
    seat: int | None = None  # the seat that has claimed this pad


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

DEFAULT_KEYS = {
    Action.UP: "up",
    Action.DOWN: "down",
    Action.LEFT: "left",
    Action.RIGHT: "right",
    Action.NEXT: "tab",
    Action.CONFIRM: "return",
    Action.BACK: "escape",
    Action.PAUSE: "p",
    Action.SKIP: "space",
    Action.ENLARGE: "e",
    Action.HIDE: "h",
    Action.LOG: "l",
    Action.RULES: "f1",
    Action.HINT: "t",
    Action.UNDO: "z",
    Action.GIFT: "g",
    Action.MUTE: "m",
    Action.FULL_SCREEN: "f11",
    Action.READ: "f2",
}

# The button, and what is printed on it. Whatever has no button is in the pause menu.
PAD_BUTTONS = {
    Action.UP: (pygame.CONTROLLER_BUTTON_DPAD_UP, "↑"),
    Action.DOWN: (pygame.CONTROLLER_BUTTON_DPAD_DOWN, "↓"),
    Action.LEFT: (pygame.CONTROLLER_BUTTON_DPAD_LEFT, "←"),
    Action.RIGHT: (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, "→"),
    Action.NEXT: (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"),
    Action.PREVIOUS: (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"),
    Action.CONFIRM: (pygame.CONTROLLER_BUTTON_A, "A"),
    Action.BACK: (pygame.CONTROLLER_BUTTON_B, "B"),
    Action.ENLARGE: (pygame.CONTROLLER_BUTTON_X, "X"),
    Action.HIDE: (pygame.CONTROLLER_BUTTON_Y, "Y"),
    Action.PAUSE: (pygame.CONTROLLER_BUTTON_START, "Start"),
    Action.LOG: (pygame.CONTROLLER_BUTTON_BACK, "View"),
    Action.GIFT: (pygame.CONTROLLER_BUTTON_LEFTSTICK, "LS"),
    Action.HINT: (pygame.CONTROLLER_BUTTON_RIGHTSTICK, "RS"),
}
PAD_TRIGGERS = {
    Action.RULES: (pygame.CONTROLLER_AXIS_TRIGGERLEFT, "LT"),
    Action.SKIP: (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, "RT"),
}

_KEY_CAPS = {"return": "Enter", "escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→"}


def key_codes(remapped: Mapping[str, str]) -> dict[Action, int]:
    """The key for each action. A remapping that leaves an action without its own key is ignored."""
    defaults = {action: pygame.key.key_code(name) for action, name in DEFAULT_KEYS.items()}
    codes = dict(defaults)
    for action in codes:
        with suppress(KeyError, ValueError):
            if (key := pygame.key.key_code(remapped[action])) not in MODIFIERS:
                codes[action] = key
    taken = [code for action, code in codes.items() if action is not Action.READ]
    if codes[Action.READ] in taken and Action.READ not in remapped:
        # Settings may be older than this action, and have given its key to another.
        codes[Action.READ] = next(code for code in defaults.values() if code not in taken)
    return codes if len(set(codes.values())) == len(codes) else defaults


def remap(remapped: Mapping[str, str], action: Action, key: int) -> dict[str, str]:
    """The remapping after `action` takes `key`. Whatever had that key gets the one set free."""
    codes = key_codes(remapped)
    codes |= {other: codes[action] for other, code in codes.items() if code == key}
    codes[action] = key
    defaults = key_codes({})
    return {str(a): key_name(code) for a, code in codes.items() if code != defaults[a]}


def key_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False).lower()


def key_cap(key: int) -> str:
    name = key_name(key)
    return _KEY_CAPS.get(name, name.title())
