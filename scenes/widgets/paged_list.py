"""A list too long for the screen, shown a page at a time, with one item chosen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box, around, cut_bottom, inset, stacked
from scenes.widgets.buttons import HEIGHT, button_face, stepper

T = TypeVar("T")


class PagedList:
    """Its controls are `ID.0`, `ID.1`… by place in the whole list, and `ID.page`."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.chosen = 0
        self._each = self._count = 1

    def pick(self, items: Sequence[T]) -> T | None:
        self.chosen = max(0, min(self.chosen, len(items) - 1))
        return items[self.chosen] if items else None

    def places(self, ui: Canvas, box: Box, count: int, height: float) -> list[tuple[int, Box]]:
        """The index and box of each item on the present page. Draws the way to other pages."""
        if count * (height + 12) - 12 > box.h:
            foot, box = cut_bottom(box, HEIGHT, 12)
            self._each, self._count = max(1, int((box.h + 12) // (height + 12))), count
            page, pages = self.chosen // self._each + 1, -(-count // self._each)
            shown = ui.words("library.page", page=page, pages=pages)
            spot = around(foot.center, min(foot.w, 420 * ui.text_scale), HEIGHT)
            stepper(ui, f"{self.id}.page", spot, shown, self._turn)
            ui.control(
                Control(f"{self.id}.wheel", box, scroll=self._turn, mouse_only=True, label=shown)
            )
        else:
            self._each = self._count = max(1, count)
        first = self.chosen // self._each * self._each
        indexes = range(first, min(count, first + self._each))
        return list(zip(indexes, stacked(box, len(indexes), height, 12), strict=True))

    def rows(
        self,
        ui: Canvas,
        box: Box,
        items: Sequence[T],
        height: float,
        name: Callable[[T], str],
        then: Callback | None = None,
    ) -> Iterator[tuple[T, Box]]:
        """Draws a button for each item, and gives the room on it. Pressing one chooses it."""
        for index, spot in self.places(ui, box, len(items), height):
            choose = partial(self._choose, index, then)
            button_face(
                ui, Control(f"{self.id}.{index}", spot, choose, label=name(items[index])), "quiet"
            )
            if index == self.chosen:
                ui.box(spot, theme.faded(theme.BRASS, 0.16), edge=theme.BRASS, pen=3)
            yield items[index], inset(spot, 16, 10)

    def _choose(self, index: int, then: Callback | None) -> None:
        self.chosen = index
        if then is not None:
            then()

    def _turn(self, by: int) -> None:
        pages = -(-self._count // self._each)
        self.chosen = (self.chosen // self._each + by) % pages * self._each
