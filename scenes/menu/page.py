"""The frame that menu screens share: the harbour, a heading and a way back."""

from collections.abc import Callable, Mapping
from functools import partial

from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_top, inset
from scenes.stage.scene import Scene
from scenes.widgets.buttons import HEIGHT, button

ROW_GAP = 14


class Page(Scene):
    """Subclasses give a `heading` and draw the `body`. The way back is the control `back`."""

    def heading(self) -> str:
        raise NotImplementedError

    def body(self, ui: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw(self, ui: Canvas) -> None:
        ui.backdrop("menu.page", _paint_dusk)
        head, body = cut_top(inset(around(ui.safe.center, 1920, 1036), 60, 14), 116, 10)
        title = around(head.center, 1200, 96)
        ui.text(self.heading(), title, 56, look.BRASS_LIGHT, bold=True, ellipsis=True)
        self.body(ui, body)
        back = Box(head.x, head.centery - HEIGHT / 2, 220, HEIGHT)
        button(ui, "back", back, self.words("menu.back"), self.close, icon="common/icons/left")


def _paint_dusk(ui: Canvas) -> None:
    ui.art("title/backdrop", ui.rect, fit="cover")
    ui.fill(look.NIGHT, 0.62)


def stacked(box: Box, count: int, height: float = HEIGHT, gap: float = ROW_GAP) -> list[Box]:
    """Rows from the top of a box, made lower if that is the only way they fit."""
    height = min(height, (box.h + gap) / max(1, count) - gap)
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def tabs(
    ui: Canvas,
    id: str,
    box: Box,
    labels: Mapping[str, str],
    shown: str,
    show: Callable[[str], object],
) -> None:
    """One button for each key, called `id.key`; the one shown is lit."""
    for (key, label), spot in zip(labels.items(), columns(box, len(labels), ROW_GAP), strict=True):
        lit = key == shown
        button(ui, f"{id}.{key}", spot, label, partial(show, key), kind="paper" if lit else "quiet")
