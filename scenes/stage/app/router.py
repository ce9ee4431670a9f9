"""Sending each input to the top scene, and then to its controls."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from scenes.stage.app.layer import Layer
from scenes.stage.input.actions import DIRECTIONS, Action, Press
from scenes.stage.input.focus import Callback, Control, Focus
from scenes.stage.input.inputs import Inputs
from scenes.stage.layout import Point
from scenes.stage.sound import Speaker

CARRY_FROM = 20
"""A press that slides less than this is still a click."""


class Router:
    def __init__(
        self,
        scenes: Sequence[Layer],
        inputs: Inputs,
        sound: Speaker,
        toast: Callable[[str], object],
        redraw: Callback,
    ) -> None:
        self._scenes = scenes
        self._inputs = inputs
        self._sound = sound
        self._toast = toast
        self._redraw = redraw
        self.pointer: Vector2 | None = None  # in design units; None outside the window
        self._grip: tuple[Vector2, Callable[[Vector2], object]] | None = None

    @property
    def _focus(self) -> Focus:
        return self._scenes[-1].focus

    def pointed_at(self) -> Control | None:
        if self._inputs.device != "mouse":
            return self._focus.controls.get(self._focus.focused or "")
        return None if self.pointer is None else self._focus.at(self.pointer)

    def mouse(self, event: pygame.Event, to_units: Callable[[Point], Vector2]) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(-event.y)
            return
        self.pointer = to_units(event.pos)
        held = self._focus.controls.get(self._focus.pressed or "")
        if event.type == pygame.MOUSEMOTION:
            if self._inputs.device != "mouse" and any(event.rel):
                self._inputs.device = "mouse"
                self._redraw()
            if held is not None and held.drag is not None:
                held.drag(self.pointer)
                self._redraw()
            self._carry(self.pointer, still_held=getattr(event, "buttons", (True,))[0])
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            carried, self._focus.pressed = self._focus.carried, None
            self._redraw()
            if carried and self._grip:
                self._grip[1](self.pointer)
            elif held is not None and held.drag is None and held is self._focus.at(self.pointer):
                self._activate(held)

    def act(self, press: Press, *, ring_shown: bool) -> None:
        if self._focus.carried:
            self._focus.pressed = None  # any other key or button puts it back
            if press.action in (Action.BACK, Action.ENLARGE):
                return
        if self._scenes[-1].on_action(press):
            return
        if press.action is Action.SKIP:
            self._scenes[-1].motion.skip()
        elif control := self.pointed_at():
            self._work(control, press, ring_shown)

    def _work(self, control: Control, press: Press, ring_shown: bool) -> None:
        if press.action is Action.ENLARGE and control.enlarge is not None:
            control.enlarge()
        elif press.action is Action.CONFIRM and press.device == "mouse":
            self._focus.pressed, self._focus.carried_to = control.id, None
            self._grip = (
                (self.pointer, control.drop) if control.drop and self.pointer is not None else None
            )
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

    def _carry(self, pointer: Vector2, *, still_held: bool) -> None:
        focus = self._focus
        if focus.pressed is None or self._grip is None:
            return
        if focus.carried or pointer.distance_to(self._grip[0]) >= CARRY_FROM:
            focus.carried_to = pointer
            if not still_held:  # it was let go outside the window
                focus.pressed = None
            self._redraw()

    def _activate(self, control: Control) -> None:
        if control.why_not:
            self._sound.play("deny")
            self._toast(control.why_not)
        elif control.action is not None:
            if control.sound:
                self._sound.play(control.sound)
            control.action()
        elif control.enlarge is not None:
            control.enlarge()

    def _wheel(self, steps: int) -> None:
        for control in reversed(self._focus.controls.values()):
            if steps and control.scroll and self.pointer and control.contains(self.pointer):
                control.scroll(1 if steps > 0 else -1)
                self._redraw()
                return
