"""Turning keys, pad buttons and sticks into actions."""

from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.files.settings import Settings
from scenes.stage.input import actions, keyboard
from scenes.stage.input.actions import Action, Device, Press

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09
_PUSHED, _RELEASED = 20_000, 12_000  # of 32,767; the gap keeps a trembling stick from chattering

_BUTTONS = {button: action for action, (button, _) in actions.PAD_BUTTONS.items()}
_AXES: dict[int, tuple[Action | None, Action]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    **{axis: (None, action) for action, (axis, _) in actions.PAD_TRIGGERS.items()},
}
_MOUSE = {pygame.BUTTON_LEFT: Action.CONFIRM, pygame.BUTTON_RIGHT: Action.ENLARGE}


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.device: Device = "mouse"  # the one last used
        self.held: set[Hashable] = set()
        self.claims: dict[int, int] = {}  # pad -> seat
        self.pads: dict[int, controller.Controller] = {}
        self.keys = actions.key_codes(settings.keys)
        self._repeating: Press | None = None
        self._repeat_in = 0.0

    def cap(self, action: Action) -> str | None:
        """What is printed on the key, or on the pad's button if a pad is in use."""
        if self.device == "pad":
            button = (actions.PAD_BUTTONS | actions.PAD_TRIGGERS).get(action)
            return button[1] if button else None
        return self.key_cap(action) if action in self.keys else None

    def key_cap(self, action: Action) -> str:
        return actions.key_cap(self.keys[action])

    def read(self, event: pygame.Event) -> Press | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._down(self._key_action(event), "keyboard", _key_source(event))
            case pygame.KEYUP:
                self.held.discard(_key_source(event))
            case pygame.MOUSEBUTTONDOWN:
                return self._down(_MOUSE.get(event.button), "mouse", ("mouse", event.button))
            case pygame.MOUSEBUTTONUP:
                self.held.discard(("mouse", event.button))
            case pygame.CONTROLLERBUTTONDOWN:
                source = (event.instance_id, event.button)
                return self._down(_BUTTONS.get(event.button), "pad", source, event.instance_id)
            case pygame.CONTROLLERBUTTONUP:
                self.held.discard((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._axis(event.instance_id, event.axis, event.value)
        return None

    def action_of(self, event: pygame.Event) -> Action | None:
        """What a key or a pad's button stands for, without counting it as pressed."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return _BUTTONS.get(event.button)
        return self._key_action(event) if event.type == pygame.KEYDOWN else None

    def repeat(self, dt: float) -> Press | None:
        """A held direction presses itself again. Nothing else ever does."""
        if self._repeating is None or self._repeating.source not in self.held:
            self._repeating = None
            return None
        self._repeat_in -= dt
        if self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_EVERY
        return self._repeating

    def plug(self, device_index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            pad = controller.Controller(device_index)
            self.pads[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, pad: int) -> None:
        self.pads.pop(pad, None)
        self.claims.pop(pad, None)
        self.held.clear()

    def _key_action(self, event: pygame.Event) -> Action | None:
        if keyboard.is_alt_enter(event):
            return Action.FULL_SCREEN
        if keyboard.is_chord(event):
            return Action.UNDO if keyboard.is_shortcut(event, pygame.K_z) else None
        by_key = {key: action for action, key in self.keys.items()}
        action = by_key.get(event.key) or by_key.get(keyboard.latin_key(event))
        if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT:
            return Action.PREVIOUS
        return Action.CONFIRM if action is None and event.key in keyboard.ENTER else action

    def _axis(self, pad: int, axis: int, value: int) -> Press | None:
        # Each side is held apart, since a flicked stick is never seen in the middle.
        source = (pad, "axis", axis, value > 0)
        self.held.discard((pad, "axis", axis, value <= 0))
        if abs(value) < _RELEASED:
            self.held.discard(source)
        elif abs(value) > _PUSHED and axis in _AXES:
            return self._down(_AXES[axis][value > 0], "pad", source, pad)
        return None

    def _down(
        self, action: Action | None, device: Device, source: Hashable, pad: int | None = None
    ) -> Press | None:
        if action is None or source in self.held:
            return None
        self.held.add(source)
        self.device = device
        press = Press(action, device, source, pad, None if pad is None else self.claims.get(pad))
        if action in actions.DIRECTIONS:
            self._repeating, self._repeat_in = press, REPEAT_AFTER
        return press


def _key_source(event: pygame.Event) -> Hashable:
    """By its place where that is known, since the layout may change while a key is down."""
    place = getattr(event, "scancode", 0)
    return ("key at", place) if place else ("key", event.key)
