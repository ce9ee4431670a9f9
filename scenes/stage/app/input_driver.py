"""Working the app through real input events and no real clock, for the self-test and for tests."""

import time
from collections import deque
from collections.abc import Callable, Sequence

import pygame
from pygame import Event, Vector2

from scenes.stage.app.app import App
from scenes.stage.input.actions import DIRECTIONS, PAD_BUTTONS, PAD_TRIGGERS, Action, Device
from scenes.stage.input.focus import Control

TICK = 0.1
FRAME = 1 / 60


class DriverError(Exception):
    """The screen did not allow what was asked."""


class InputDriver:
    def __init__(self, app: App, device: Device = "mouse", *, draw: bool = False) -> None:
        self.app = app
        self.device = device
        self.draw = draw
        self.pad = 0

    @property
    def controls(self) -> dict[str, Control]:
        self.app.lay_out()
        return self.app.scene.focus.controls

    def enabled(self, prefix: str = "") -> list[str]:
        """The ids that this device could press now."""
        usable = (c for c in self.controls.values() if self.device == "mouse" or not c.mouse_only)
        return [c.id for c in usable if c.enabled and c.id.startswith(prefix)]

    def send(self, *events: Event) -> None:
        self._step(0, events)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self._step(TICK)

    def until(self, done: Callable[[], object], patience: float = 60) -> None:
        """Let time pass until `done()`; `patience` is in real seconds, for the bots' sake."""
        deadline = time.monotonic() + patience
        while not done():
            if time.monotonic() > deadline:
                raise DriverError(f"still waiting in {type(self.app.scene).__name__}")
            self._step(TICK)

    def settle(self) -> None:
        """Wait until nothing more will happen without input."""
        self._step(0)
        self.until(lambda: not self.app.scene.working)

    def rest(self) -> None:
        """Settle, and wait for decorative movement to die down as well."""
        self.settle()
        self.until(lambda: not self.app.animating)

    def press(self, control_id: str, hold: float = 0) -> None:
        """Point at a control and press it, holding for so many seconds."""
        self.point(control_id)
        if self.app.guard.is_shut:
            self.read_the_screen()
            self.point(control_id)
        self.act(Action.CONFIRM, hold)

    def lift_curtain(self) -> bool:
        """Hold the curtain open, if that is what is showing."""
        if "curtain.begin" in self.controls:
            self.press("curtain.begin")
        showing = "curtain.open" in self.controls
        if showing:
            self.press("curtain.open", hold=0.8)
        return showing

    def point(self, control_id: str) -> None:
        if control_id not in self.controls:
            raise DriverError(f"no control {control_id!r} among {list(self.controls)}")
        for _ in range(len(self.controls) + 8):
            if self.app.inputs.device == self.device and self.app.scene.focus.hot == control_id:
                return
            if self.device == "mouse":
                place = self._to_window(self._bare_spot(self.controls[control_id]))
                self.send(Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0)))
            else:
                self.act(self._first_step(control_id))
        raise DriverError(f"cannot reach {control_id!r} by {self.device}")

    def act(self, action: Action, hold: float = 0) -> None:
        """Press this device's key or button for an action. The mouse borrows the keyboard's."""
        if action in (Action.CONFIRM, Action.BACK, Action.UNDO):
            self.read_the_screen()
        down, up = self.events_for(action)
        if hold:
            self.send(down)
            self.wait(hold)
            self.send(up)
        else:
            self.send(down, up)

    def events_for(self, action: Action) -> tuple[Event, Event]:
        """The events of pressing and of letting go."""
        if self.device == "pad":
            return self._pad_events(action)
        if self.device == "mouse" and action in (Action.CONFIRM, Action.ENLARGE):
            button = pygame.BUTTON_LEFT if action is Action.CONFIRM else pygame.BUTTON_RIGHT
            click = {"button": button, "pos": self._to_window(self.app.router.pointer or Vector2())}
            return Event(pygame.MOUSEBUTTONDOWN, click), Event(pygame.MOUSEBUTTONUP, click)
        shifted = action is Action.PREVIOUS
        code = self.app.inputs.keys[Action.NEXT if shifted else action]
        key = {"key": code, "mod": pygame.KMOD_SHIFT if shifted else 0, "unicode": ""}
        return Event(pygame.KEYDOWN, key), Event(pygame.KEYUP, key)

    def _step(self, dt: float, events: Sequence[Event] = ()) -> None:
        self.app.step(dt, events, draw=self.draw)
        self.finish_loading()

    def finish_loading(self) -> None:
        while self.app.background.loading:
            self.app.step(FRAME, draw=self.draw)

    def read_the_screen(self) -> None:
        """As a person does, before answering something new."""
        while self.app.guard.is_shut:
            self._step(TICK)

    def _pad_events(self, action: Action) -> tuple[Event, Event]:
        if action in PAD_TRIGGERS:
            axis = {"instance_id": self.pad, "axis": PAD_TRIGGERS[action][0]}
            kind = pygame.CONTROLLERAXISMOTION
            return Event(kind, axis | {"value": 32767}), Event(kind, axis | {"value": 0})
        button = {"instance_id": self.pad, "button": PAD_BUTTONS[action][0]}
        return Event(pygame.CONTROLLERBUTTONDOWN, button), Event(pygame.CONTROLLERBUTTONUP, button)

    def _to_window(self, point: Vector2) -> tuple[int, int]:
        place = point / self.app.to_units((1, 1)).x
        return round(place.x), round(place.y)

    def _bare_spot(self, control: Control) -> Vector2:
        """A point of the control that no other covers."""
        box, shares = control.box, (0.5, 0.3, 0.7, 0.15, 0.85, 0.08, 0.92, 0.03, 0.97)
        for down in shares:
            for across in shares:
                spot = Vector2(box.x + box.w * across, box.y + box.h * down)
                if self.app.scene.focus.at(self.app.to_units(self._to_window(spot))) is control:
                    return spot
        raise DriverError(f"{control.id!r} is covered by other controls")

    def _first_step(self, goal: str) -> Action:
        """The first key of a shortest way to the control."""
        focus = self.app.scene.focus
        if self.app.inputs.device != self.device or focus.focused is None:
            return Action.NEXT
        first: dict[str, Action | None] = {focus.focused: None}
        queue = deque(first)
        while queue and goal not in first:
            here = queue.popleft()
            ways = {
                action: focus.towards(here, direction)
                for action, direction in DIRECTIONS.items()
                if not (direction[0] and focus.controls[here].adjust)
            }
            ways[Action.NEXT] = focus.following(here, 1)
            ways[Action.PREVIOUS] = focus.following(here, -1)
            for action, there in ways.items():
                if there not in first:
                    first[there] = first[here] or action
                    queue.append(there)
        return first.get(goal) or Action.NEXT
