"""Blocks of different heights, one below the other, on as many pages as they need."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_bottom
from scenes.widgets.buttons import stepper

_PAGER = 52


class Block(NamedTuple):
    height: float
    draw: Callable[[Box], object]
    is_heading: bool = False


class PagedColumn:
    def __init__(self, id: str, gap: float) -> None:
        self.id = id
        self.gap = gap
        self.page = 0
        """-1 is the last."""

    def height(self, blocks: Sequence[Block]) -> float:
        return sum(block.height + self.gap for block in blocks) - self.gap

    def draw(self, ui: Canvas, box: Box, blocks: Sequence[Block]) -> None:
        if len(blocks) > 1 and self.height(blocks) > box.h + 1:
            foot, box = cut_bottom(box, _PAGER + 12 * (ui.text_scale - 1), self.gap)
            pages = self._pages(blocks, box.h)
            self.page %= len(pages)
            blocks = pages[self.page]
            shown = ui.words("boat.page", page=self.page + 1, pages=len(pages))
            ui.control(
                Control(f"{self.id}.wheel", box, scroll=self._turn, mouse_only=True, label=shown)
            )
            pager = around(foot.center, min(foot.w, 300 * ui.text_scale), foot.h)
            ui.box(pager, theme.NAVY)
            stepper(ui, f"{self.id}.page", pager, shown, self._turn)
        y = box.y
        for block in blocks:
            block.draw(Box(box.x, y, box.w, min(block.height, box.bottom - y + 1)))
            y += block.height + self.gap

    def _pages(self, blocks: Sequence[Block], room: float) -> list[list[Block]]:
        pages: list[list[Block]] = [[]]
        for block in blocks:
            page = pages[-1]
            if page and self.height([*page, block]) > room:
                pages.append([page.pop()] if page[-1].is_heading and page[1:] else [])
            pages[-1].append(block)
        return pages

    def _turn(self, by: int) -> None:
        self.page += by
