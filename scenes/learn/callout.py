"""A message laid on the table wherever it hides least."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scenes.learn.highlight import LIGHT, light_up, overlap
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.drawing_lock import let_a_frame_pass
from scenes.stage.draw.shapes import Material
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_bottom, cut_right, cut_top, inset, spread
from scenes.widgets.buttons import button
from scenes.widgets.menu import Entry

_SLATE = Material(theme.DEEP, LIGHT, theme.TEAL, theme.WHITE, theme.MIST)
_PAD = 26
_CLEARANCE = 18  # round any text, for the bubble or button that it stands on
_WIDTHS = (620, 460, 820, 340)
_PLACES = 12  # tried along each side of the screen


@dataclass(frozen=True, slots=True)
class Message:
    heading: str
    text: str
    buttons: Sequence[Entry] = ()
    takes_focus: bool = False
    aside: str = ""
    """Said first, in another colour."""
    compact: bool = False
    """In smaller type, to fit its area, unless the player asked for large text."""


def draw_banner(ui: Canvas, id: str, message: Message, lit: Collection[str]) -> None:
    """Along the top, in one place and size whatever it says, for a screen that may be glimpsed."""
    box = Box(10, 4, ui.safe.w - 660 - 100 * (ui.text_scale - 1), 84 + 24 * (ui.text_scale - 1))
    _draw_in_a_row(ui, id, box, message, lit)


def draw_over_dialog(ui: Canvas, id: str, message: Message, lit: Collection[str]) -> None:
    """Right across the top, since a dialog leaves no room at its sides."""
    box = Box(ui.safe.x + 10, ui.safe.y + 4, ui.safe.w - 20, 92 + 56 * (ui.text_scale - 1))
    _draw_in_a_row(ui, id, box, message, lit)


def _draw_in_a_row(ui: Canvas, id: str, box: Box, message: Message, lit: Collection[str]) -> None:
    light_up(ui, lit)
    _lay(ui, id, box, message)
    row, room = cut_right(inset(box, _PAD, 10), 130, 12)
    ui.text(message.text, room, theme.BODY, _SLATE.text, align="left")
    _draw_buttons(ui, around(row.center, row.w, min(row.h - 8, 80)), message)


class Callout:
    """Keep one, since it stays where it is for as long as that is a good place."""

    def __init__(self, id: str) -> None:
        self.id = id
        self._box: Box | None = None
        self._placed_for: object = None

    def draw(
        self, ui: Canvas, message: Message, lit: Collection[str] = (), area: Box | None = None
    ) -> None:
        """`lit` are the controls that it must leave in view, and lights up."""
        light_up(ui, lit)
        box = _in_area(ui, message, area) or self._place(ui, message, lit)
        _lay(ui, self.id, box, message)
        head, rest = cut_top(inset(box, _PAD), _line(ui), 6)
        ui.text(message.heading, head, theme.SMALL, LIGHT, align="left", bold=True, wrap=False)
        foot, body = cut_bottom(rest, _foot(ui, message))
        aside, body = cut_top(body, _aside(ui, message, body.w))
        ui.text(message.aside, aside, _size(ui, message), theme.LANTERN, align="left", valign="top")
        ui.text(message.text, body, _size(ui, message), _SLATE.text, align="left", valign="top")
        _draw_buttons(ui, cut_top(foot, 12)[1], message)

    def _place(self, ui: Canvas, message: Message, lit: Collection[str]) -> Box:
        usable = frozenset(c.id for c in ui.controls.values() if c.enabled)
        near = self._box and inset(self._box, -_CLEARANCE)
        beneath = [w.text for w in ui.audit.texts if near and near.colliderect(w.box)]
        reason = (message.aside, message.text, lit, usable, beneath, ui.rect, ui.text_scale)
        if self._box is None or reason != self._placed_for:
            self._box, self._placed_for = self._best_place(ui, message, lit), reason
        return self._box

    def _best_place(self, ui: Canvas, message: Message, lit: Collection[str]) -> Box:
        worth = _things_on_table(ui, lit)
        boxes = [box for box, _ in worth]
        room, old = inset(ui.safe, 10), self._box

        def cost_in_the_open(box: Box) -> float:
            moved = 0 if old is None else sum(abs(box[i] - old[i]) for i in range(3))
            return (6000 + 4 * moved if moved else 0) + 12 * box.bottom - 6 * box.right

        places = []
        for width in (w * min(ui.text_scale, 1.35) for w in _WIDTHS):
            height = min(room.h, _height(ui, message, width))
            for down in range(_PLACES + 1):
                y = room.y + (room.h - height) * down / _PLACES
                places += [
                    Box(room.x + (room.w - width) * across / _PLACES, y, width, height)
                    for across in range(_PLACES + 1)
                ]
            if old is not None:
                places.append(Box(old.x, old.y, width, height).clamp(room))
        best, least = places[0], math.inf
        for box, cost in sorted(
            ((box, cost_in_the_open(box)) for box in places), key=lambda p: p[1]
        ):
            let_a_frame_pass()
            for index in box.collidelistall(boxes):
                if cost >= least:
                    break
                cost += overlap(box, boxes[index]) * worth[index][1]
            if cost < least:
                best, least = box, cost
        return best


def _in_area(ui: Canvas, message: Message, area: Box | None) -> Box | None:
    """None if the text is too large for its area, or if it would hide more to press than a log."""
    if area is None or ui.text_scale > 1:
        return None
    height = _height(ui, message, area.w)
    box = Box(area.x, area.bottom - height, area.w, height)
    keyed = (c for c in ui.controls.values() if c.enabled and not (c.mouse_only or c.scroll))
    return None if any(box.collidepoint(c.box.center) for c in keyed) else box


def _lay(ui: Canvas, id: str, box: Box, message: Message) -> None:
    ui.cover(box)
    ui.keep_clear(box)
    ui.panel(box, _SLATE)
    ui.to_read += [message.aside, message.text]
    ui.control(Control(id, box, mouse_only=True, label=message.text))


def _things_on_table(ui: Canvas, lit: Collection[str]) -> list[tuple[Box, float]]:
    """What the callout might hide, each with the cost of hiding one square unit of it."""
    things = [(inset(written.box, -_CLEARANCE), 10.0) for written in ui.audit.texts]
    things += [(box, 100.0) for box in ui.kept_clear]
    for control in ui.controls.values():
        area = max(1.0, control.box.w * control.box.h)
        if control.id in lit:
            things.append((inset(control.box, -50), 500))
        things.append((control.box, (400_000 if control.enabled else 20_000) / area))
    return things


def _size(ui: Canvas, message: Message) -> float:
    """Beyond half as large again, a callout would hide what it speaks of."""
    size = theme.SMALL if message.compact and ui.text_scale == 1 else theme.BODY
    return size * min(ui.text_scale, 1.5) / ui.text_scale


def _aside(ui: Canvas, message: Message, width: float) -> float:
    return ui.measure(message.aside, _size(ui, message), width)[1] + 12 if message.aside else 0


def _line(ui: Canvas) -> float:
    return 28 * min(ui.text_scale, 1.5)


def _foot(ui: Canvas, message: Message) -> float:
    return 36 + _line(ui) if message.buttons else 0


def _height(ui: Canvas, message: Message, width: float) -> float:
    width -= 2 * _PAD
    text = _aside(ui, message, width) + ui.measure(message.text, _size(ui, message), width)[1]
    return 2 * _PAD + _line(ui) + 8 + text + _foot(ui, message)


def _draw_buttons(ui: Canvas, row: Box, message: Message) -> None:
    count = len(message.buttons)
    if count and message.takes_focus:
        for control in ui.controls.values():
            control.default = False
    width = min(280 * ui.text_scale, (row.w + 12) / max(1, count) - 12)
    for entry, spot in zip(message.buttons, spread(row, count, width, 12), strict=True):
        default = message.takes_focus and entry.kind == "primary"
        button(ui, entry.id, spot, entry.label, entry.action, kind=entry.kind, default=default)
