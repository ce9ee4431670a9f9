"""A short list of things to do, over the present scene."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from scenes.stage import theme
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.gui_theme import Kind
from scenes.stage.input.focus import Callback
from scenes.stage.layout import Box, around, columns, cut_top, inset, stacked
from scenes.widgets.buttons import HEIGHT, button

LONGEST_COLUMN = 8


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    label: str
    action: Callback
    icon: str | None = None
    kind: Kind = "plain"
    why_not: str = ""


def draw_entries(ui: Canvas, box: Box, entries: Sequence[Entry], size: float = theme.BODY) -> None:
    """A column of buttons from the top of the box."""
    for entry, spot in zip(entries, stacked(box, len(entries), HEIGHT, 14), strict=True):
        button(
            ui,
            entry.id,
            spot,
            entry.label,
            entry.action,
            kind=entry.kind,
            icon=entry.icon,
            size=size,
            why_not=entry.why_not,
            ellipsis=True,
        )


def draw_icons(ui: Canvas, box: Box, entries: Sequence[Entry]) -> None:
    """A row of square buttons that ends at the right of the box, labelled by their tooltips."""
    side = min(box.h, (box.w + 8) / len(entries) - 8)
    for place, entry in enumerate(entries, -len(entries)):
        spot = Box(box.right + 8 + place * (side + 8), box.centery - side / 2, side, side)
        tip, why = entry.label, entry.why_not
        button(ui, entry.id, spot, "", entry.action, icon=entry.icon, tooltip=tip, why_not=why)


class Menu(Scene):
    """Subclasses give a `heading`, the `entries`, and perhaps a `note`."""

    overlay = True

    def heading(self) -> str:
        raise NotImplementedError

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def draw(self, ui: Canvas) -> None:
        entries, note = self.entries(), self.note()
        across = 1 if len(entries) <= LONGEST_COLUMN else 2
        down = math.ceil(len(entries) / across)
        width = min(ui.safe.w - 40, 96 + across * (544 + 340 * (ui.text_scale - 1)))
        noted = ui.measure(note, theme.SMALL, width - 96)[1] + 24 if note else 0
        height = min(ui.safe.h - 24, 166 + noted + down * (HEIGHT + 14))
        box = around(ui.safe.center, width, height)
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 40), 84, 16)
        ui.text(self.heading(), head, theme.HEADING, theme.BRASS_LIGHT, bold=True)
        top, rest = cut_top(rest, noted)
        ui.text(note, top, theme.SMALL, theme.MIST, valign="top")
        for index, column in enumerate(columns(rest, across, 20)):
            draw_entries(ui, column, entries[index * down : (index + 1) * down])
