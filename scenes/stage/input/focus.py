"""The one list of controls that mouse, keyboard and gamepad all act on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Vector2

from scenes.stage.layout import Box, Point

Callback = Callable[[], object]


@dataclass(slots=True)
class Control:
    """Something on screen that can be pointed at. Register it with `ui.control(Control(...))`."""

    id: str  # the same from frame to frame; tests press it by this
    box: Box
    action: Callback | None = None  # without one it can still be focused, for its tooltip
    why_not: str = ""  # not empty: it is disabled, and says this
    tooltip: str = ""
    enlarge: Callback | None = None  # right click, or the enlarge key
    default: bool = False  # takes the focus when it appears
    radius: float = 14  # of the focus ring's corners
    hit: Callable[[Vector2], bool] | None = None  # narrows the box for the mouse
    adjust: Callable[[int], object] | None = None  # takes left (-1) and right (1)
    scroll: Callable[[int], object] | None = None  # takes the wheel: up is -1
    drag: Callable[[Vector2], object] | None = None  # follows the held mouse
    drop: Callable[[Vector2], object] | None = None  # it can be carried, and is let go here
    mouse_only: bool = False  # for a part of a control that keys work by `adjust`
    sound: str | None = "click"
    label: str = field(kw_only=True)  # what it is, in words, whether or not they are drawn

    @property
    def enabled(self) -> bool:
        return self.action is not None and not self.why_not

    def contains(self, point: Point) -> bool:
        return self.box.collidepoint(point) and (self.hit is None or self.hit(Vector2(point)))


class Focus:
    """One scene's controls as last drawn, and which of them is pointed at."""

    def __init__(self) -> None:
        self.controls: dict[str, Control] = {}
        self.focused: str | None = None  # by keyboard or gamepad
        self.hot: str | None = None  # by whichever device is in use
        self.pressed: str | None = None
        self.carried_to: Vector2 | None = None  # where the mouse has taken what is pressed
        self._default: str | None = None
        self._place: Vector2 | None = None

    @property
    def carried(self) -> str | None:
        """The scene draws this at `carried_to`, and need not list its control meanwhile."""
        return None if self.carried_to is None else self.pressed

    def reset(self) -> None:
        """Forget where the last person was pointing."""
        self.focused = self.hot = self.pressed = self._default = self._place = None

    def adopt(self, controls: dict[str, Control]) -> None:
        """Take a new frame's controls, and keep the focus on something that exists."""
        self.controls = controls
        stops = self.stops()
        default = next((c.id for c in stops if c.default and not c.why_not), None)
        lost = self.focused not in controls
        if default is not None and (lost or default != self._default):
            self.focused = default
        elif lost:
            self.focused = self._nearest([c for c in stops if c.enabled] or stops)
        self._default = default
        if self.focused is not None:
            self._place = Vector2(controls[self.focused].box.center)

    def stops(self) -> list[Control]:
        return [control for control in self.controls.values() if not control.mouse_only]

    def at(self, point: Point) -> Control | None:
        """The control drawn last, so uppermost, under a point."""
        under = [c for c in self.controls.values() if c.box.collidepoint(point)]
        return next((c for c in reversed(under) if c.hit is None or c.hit(Vector2(point))), None)

    def following(self, origin: str, step: int) -> str:
        """The next or previous control in drawing order, which reaches every one."""
        ids = [control.id for control in self.stops()]
        return ids[(ids.index(origin) + step) % len(ids)] if origin in ids else origin

    def towards(self, origin: str, direction: tuple[int, int]) -> str:
        """The best control in a direction; past the edge, the farthest on the other side."""
        start = self.controls[origin].box
        ahead, behind = [], []
        for control in self.stops():
            along, aside = _offsets(start, control.box, direction)
            if along > 1:
                ahead.append((aside > along, along + 3 * aside, control.id))
            elif along < -1:
                behind.append((False, along + 3 * aside, control.id))
        choices = ahead or behind
        return min(choices, key=lambda choice: choice[:2])[2] if choices else origin

    def _nearest(self, controls: list[Control]) -> str | None:
        place = self._place
        if not controls or place is None:
            return controls[0].id if controls else None
        return min(controls, key=lambda control: place.distance_to(control.box.center)).id


def _offsets(start: Box, end: Box, direction: tuple[int, int]) -> tuple[float, float]:
    """How far `end` lies in the direction, and how far out of line."""
    dx, dy = end.centerx - start.centerx, end.centery - start.centery
    along, across = (dx * direction[0], dy) if direction[0] else (dy * direction[1], dx)
    reach = (start.h + end.h if direction[0] else start.w + end.w) / 2
    clear = abs(across) - reach
    return along, (clear + 40 if clear >= 0 else 0) + abs(across) / 20
