"""Sending each input to the top scene, and then to its controls."""

from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from scenes.stage.actions import DIRECTIONS, Action, Press
from scenes.stage.focus import Control, Focus

if TYPE_CHECKING:
    from scenes.stage.app import App


class Router:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.pointer: Vector2 | None = None  # in design units; None outside the window

    @property
    def _focus(self) -> Focus:
        return self.app.scene.focus

    def pointed_at(self) -> Control | None:
        if self.app.inputs.device != "mouse":
            return self._focus.controls.get(self._focus.focused or "")
        return None if self.pointer is None else self._focus.at(self.pointer)

    def centre_pointer(self) -> None:
        if self.pointer is not None and pygame.mouse.get_focused():
            pygame.mouse.set_pos(Vector2(self.app.window.size) / 2)
        self.pointer = None

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(-event.y)
            return
        self.pointer = self.app.to_units(event.pos)
        held = self._focus.controls.get(self._focus.pressed or "")
        if event.type == pygame.MOUSEMOTION:
            if self.app.inputs.device != "mouse" and any(event.rel):
                self.app.inputs.device = "mouse"
                self.app.redraw()
            if held is not None and held.drag is not None:
                held.drag(self.pointer)
                self.app.redraw()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._focus.pressed = None
            self.app.redraw()
            if held is not None and held.drag is None and held is self._focus.at(self.pointer):
                self._activate(held)

    def act(self, press: Press, *, ring_shown: bool) -> None:
        if press.action is Action.FULL_SCREEN:
            self.app.change_settings(full_screen=not self.app.settings.full_screen)
        elif press.action is Action.MUTE:
            self.app.change_settings(muted=not self.app.settings.muted)
            words = self.app.words
            self.app.toast(words("menu.muted" if self.app.settings.muted else "menu.unmuted"))
        elif press.action is Action.RULES and self.app.on_rules is not None:
            self.app.on_rules()
        elif self._hides(press) or self.app.scene.on_action(press):
            return
        elif press.action is Action.SKIP:
            self.app.scene.motion.skip()
        elif control := self.pointed_at():
            self._work(control, press, ring_shown)

    def _hides(self, press: Press) -> bool:
        return press.action is Action.HIDE and self.app.hide_secrets()

    def _work(self, control: Control, press: Press, ring_shown: bool) -> None:
        if press.action is Action.ENLARGE and control.enlarge is not None:
            control.enlarge()
        elif press.action is Action.CONFIRM and press.device == "mouse":
            self._focus.pressed = control.id
            if not control.mouse_only:
                self._focus.focused = control.id
            if control.drag is not None and self.pointer is not None:
                control.drag(self.pointer)
        elif press.action is Action.CONFIRM:
            self._activate(control)
        elif press.action in (Action.NEXT, Action.PREVIOUS):
            step = 1 if press.action is Action.NEXT else -1
            self._focus.focused = self._focus.following(control.id, step)
        # After the mouse, the first arrow only shows where the focus is.
        elif press.action in DIRECTIONS and ring_shown:
            direction = DIRECTIONS[press.action]
            if direction[0] and control.adjust is not None:
                control.adjust(direction[0])
            else:
                self._focus.focused = self._focus.towards(control.id, direction)

    def _activate(self, control: Control) -> None:
        if control.why_not:
            self.app.sound.play("deny")
            self.app.toast(control.why_not)
        elif control.action is not None:
            if control.sound:
                self.app.sound.play(control.sound)
            control.action()
        elif control.enlarge is not None:
            control.enlarge()

    def _wheel(self, steps: int) -> None:
        for control in reversed(self._focus.controls.values()):
            if steps and control.scroll and self.pointer and control.contains(self.pointer):
                control.scroll(1 if steps > 0 else -1)
                self.app.redraw()
                return
