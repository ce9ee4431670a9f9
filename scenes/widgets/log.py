"""A list of lines that scrolls, newest at the bottom."""

from collections.abc import Sequence
from functools import partial

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import DUSK, Material
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, cut_right


class LogPanel:
    """Keep one in the scene, since it remembers how far back the reader is."""

    def __init__(self, id: str = "log") -> None:
        self.id = id
        self.back = 0  # lines hidden below the bottom
        self._furthest = 0

    def scroll(self, by: int) -> None:
        self.back = min(self._furthest, max(0, self.back - by))

    def draw(
        self,
        ui: Canvas,
        box: Box,
        lines: Sequence[str],
        material: Material = DUSK,
        size: float = theme.SMALL,
    ) -> None:
        """Write inside `box`, on a panel of `material` that the caller has drawn."""
        bar, page = cut_right(box, 32, 6)
        self.back = min(self.back, max(0, len(lines) - 1))
        end = len(lines) - self.back
        heights = self._heights_that_fit(ui, page, lines, end, size)
        start = end - len(heights)
        self._furthest = self.back + start
        y = page.y
        for index, height in enumerate(heights, start):
            colour = material.text if index == len(lines) - 1 else material.quiet
            row = Box(page.x, y, page.w, height)
            ui.text(lines[index], row, size, colour, align="left", ellipsis=True)
            y += height + size / 2
        if len(heights) < len(lines):
            ui.control(
                Control(
                    self.id, box, scroll=self.scroll, mouse_only=True, label=ui.words("table.log")
                )
            )
            self._draw_bar(ui, bar, start / len(lines), end / len(lines), material)

    def _heights_that_fit(
        self, ui: Canvas, page: Box, lines: Sequence[str], end: int, size: float
    ) -> list[float]:
        heights: list[float] = []
        room = page.h
        for index in reversed(range(end)):
            height = min(page.h, ui.measure(lines[index], size, page.w)[1])
            if height > room:
                break
            heights.insert(0, height)
            room -= height + size / 2
        return heights

    def _draw_bar(self, ui: Canvas, bar: Box, top: float, bottom: float, ink: Material) -> None:
        track = Box(bar.centerx - 3, bar.y + 36, 6, max(24, bar.h - 72))
        ui.box(track, theme.faded(ink.quiet, 0.25), radius=3)
        thumb = Box(track.x, track.y + track.h * top, 6, max(16, round(track.h * (bottom - top))))
        ui.box(thumb.clamp(track), ink.quiet, radius=3)
        for name, way, y in (("older", -1, bar.top + 16), ("newer", 1, bar.bottom - 16)):
            spot, x = Box(bar.x, y - 16, 32, 32), bar.centerx
            step = partial(self.scroll, 3 * way)
            hot = ui.control(
                Control(
                    f"{self.id}.{name}",
                    spot,
                    step,
                    mouse_only=True,
                    label=ui.words(f"control.{name}"),
                )
            )
            arrow = [(x, y + 7 * way), (x - 10, y - 6 * way), (x + 10, y - 6 * way)]
            ui.polygon(arrow, ink.text if hot else ink.quiet)
