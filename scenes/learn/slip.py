"""A message laid on the table wherever it hides least, and a light on what to touch."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from game.engine.moves import Move
from scenes.boat import autoplay as boat
from scenes.boat.scene import BoatScene
from scenes.seas import autoplay as seas
from scenes.seas.scene import SeasScene
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Control
from scenes.stage.layout import Box, cut_bottom, cut_right, cut_top, inset, spread
from scenes.stage.shapes import Material
from scenes.table.base import TableScene
from scenes.widgets.buttons import button
from scenes.widgets.menu import Entry

LIGHT = "#5ff2d6"  # nothing else on either table is this colour
_SLATE = Material(look.DEEP, LIGHT, look.TEAL, look.WHITE, look.MIST)
_PAD = 26
_WIDTHS = (620, 460, 820, 340)
_PLACES = 12  # tried along each side of the screen


@dataclass(frozen=True, slots=True)
class Message:
    heading: str
    text: str
    buttons: Sequence[Entry] = ()
    takes_focus: bool = False


def next_touch(scene: TableScene, move: Move) -> list[str]:
    """The control to press next on the way to a move, if there is one."""
    if isinstance(scene, SeasScene):
        return list(islice(seas.controls_for(scene, move), 1))
    assert isinstance(scene, BoatScene)
    return list(islice(boat.controls_for(scene, move), 1))


def light_up(ui: Canvas, ids: Iterable[str]) -> None:
    """One ring round all these controls, and a pointer, so that colour is not the only cue."""
    boxes = [ui.controls[id].box for id in ids if id in ui.controls]
    if not boxes:
        return
    box = boxes[0].unionall(boxes)
    ui.box(inset(box, -11), None, radius=25, edge=look.NIGHT, pen=11)
    ui.box(inset(box, -9), None, radius=23, edge=LIGHT, pen=7)
    way, edge = (-1, box.top) if box.top > 60 else (1, box.bottom)
    for half, colour, gap in ((22, look.NIGHT, 4), (15, LIGHT, 10)):
        tip = edge + way * gap
        base, x = tip + way * half * 1.4, box.centerx
        ui.polygon([(x, tip), (x - half, base), (x + half, base)], colour)


def draw_banner(ui: Canvas, id: str, message: Message, lit: Collection[str]) -> None:
    """Along the top, in one place and size whatever it says, for a screen that may be glimpsed."""
    light_up(ui, lit)
    box = Box(10, 4, ui.safe.w - 660, 84 + 24 * (ui.text_scale - 1))
    _lay(ui, id, box)
    row, room = cut_right(inset(box, _PAD, 10), 130, 12)
    ui.text(message.text, room, look.BODY, _SLATE.text, align="left")
    _draw_buttons(ui, inset(row, 0, 4), message)


class Slip:
    """Keep one, since it stays where it is for as long as that is a good place."""

    def __init__(self, id: str) -> None:
        self.id = id
        self._box: Box | None = None
        self._placed_for: object = None

    def draw(self, ui: Canvas, message: Message, lit: Collection[str] = ()) -> None:
        """`lit` are the controls that it must leave in view, and lights up."""
        light_up(ui, lit)
        usable = frozenset(c.id for c in ui.controls.values() if c.enabled)
        reason = (message.text, tuple(lit), usable, tuple(ui.rect), ui.text_scale)
        if self._box is None or reason != self._placed_for:
            self._box, self._placed_for = self._best_place(ui, message, lit), reason
        box = self._box
        _lay(ui, self.id, box)
        head, rest = cut_top(inset(box, _PAD), _line(ui), 6)
        ui.text(message.heading, head, look.SMALL, LIGHT, align="left", bold=True, wrap=False)
        foot, body = cut_bottom(rest, _foot(ui, message))
        ui.text(message.text, body, look.BODY, _SLATE.text, align="left", valign="top")
        _draw_buttons(ui, cut_top(foot, 12)[1], message)

    def _best_place(self, ui: Canvas, message: Message, lit: Collection[str]) -> Box:
        worth = _things_on_table(ui, lit)
        boxes = [box for box, _ in worth]
        room, old = inset(ui.safe, 10), self._box

        def cost(box: Box) -> float:
            hidden = sum(_overlap(box, boxes[i]) * worth[i][1] for i in box.collidelistall(boxes))
            moved = 0 if old is None else sum(abs(box[i] - old[i]) for i in range(3))
            return hidden + (6000 + 4 * moved if moved else 0) + 12 * box.bottom

        places = []
        for width in (w * (0.5 + ui.text_scale / 2) for w in _WIDTHS):
            height = min(room.h / 2, _height(ui, message, width))
            for down in range(_PLACES + 1):
                y = room.y + (room.h - height) * down / _PLACES
                places += [
                    Box(room.x + (room.w - width) * across / _PLACES, y, width, height)
                    for across in range(_PLACES + 1)
                ]
            if old is not None:
                places.append(Box(old.x, old.y, width, height).clamp(room))
        return min(places, key=cost)


def _lay(ui: Canvas, id: str, box: Box) -> None:
    ui.cover(box)
    ui.panel(box, _SLATE)
    ui.control(Control(id, box, mouse_only=True))


def _things_on_table(ui: Canvas, lit: Collection[str]) -> list[tuple[Box, float]]:
    """What the slip might hide, each with the cost of hiding one square unit of it."""
    things = [(written.box, 3.0) for written in ui.audit.texts]
    for control in ui.controls.values():
        area = max(1.0, control.box.w * control.box.h)
        if control.id in lit:
            things.append((inset(control.box, -50), 500))
        things.append((control.box, (400_000 if control.enabled else 20_000) / area))
    return things


def _overlap(one: Box, other: Box) -> float:
    both = one.clip(other)
    return both.w * both.h


def _line(ui: Canvas) -> float:
    return 28 * min(ui.text_scale, 1.5)


def _foot(ui: Canvas, message: Message) -> float:
    return 36 + _line(ui) if message.buttons else 0


def _height(ui: Canvas, message: Message, width: float) -> float:
    text = ui.measure(message.text, look.BODY, width - 2 * _PAD)[1]
    return 2 * _PAD + _line(ui) + 8 + text + _foot(ui, message)


def _draw_buttons(ui: Canvas, row: Box, message: Message) -> None:
    count = len(message.buttons)
    width = min(280 * ui.text_scale, (row.w + 12) / max(1, count) - 12)
    for entry, spot in zip(message.buttons, spread(row, count, width, 12), strict=True):
        default = message.takes_focus and entry.kind == "primary"
        button(ui, entry.id, spot, entry.label, entry.action, kind=entry.kind, default=default)
