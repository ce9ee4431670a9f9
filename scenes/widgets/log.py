"""A list of lines that scrolls, newest at the bottom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.seats import Seat
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import DUSK, Material
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left, cut_right

_NARROW = 700
"""A page this narrow has no room for emblems."""


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    seat: Seat | None = None
    icon: str = ""
    heading: bool = False


Lines = Sequence[str | LogLine]


class LogPanel:
    """Keep one in the scene, since it remembers how far back the reader is."""

    def __init__(self, id: str = "log") -> None:
        self.id = id
        self.back = 0  # lines hidden below the bottom
        self._count = self._furthest = self._shown = self._next_page = 0

    def scroll(self, by: int) -> None:
        self.back = min(self._furthest, max(0, self.back - by))

    def turn_page(self, way: int) -> None:
        self.scroll(self._next_page if way > 0 else -self._shown)

    def can_turn(self, way: int) -> bool:
        return self.back > 0 if way > 0 else self.back < self._furthest

    def draw(
        self,
        ui: Canvas,
        box: Box,
        lines: Lines,
        material: Material = DUSK,
        size: float = theme.SMALL,
    ) -> None:
        """Write inside `box`, on a panel of `material` that the caller has drawn."""
        bar, page = cut_right(box, 32, 6)
        sheet, count = _Page(ui, page, lines, material, size), len(lines)
        if self.back:  # new lines must not move what is being read
            self.back += max(0, count - self._count)
        self._count, self._furthest = count, count - len(sheet.fitting(range(count)))
        self.scroll(0)
        end = count - self.back
        self._shown = len(sheet.fitting(reversed(range(end))))
        self._next_page = len(sheet.fitting(range(end, count)))
        start = end - self._shown
        sheet.write(range(start, end))
        if self._shown < count:
            label = ui.words("table.log")
            ui.control(Control(self.id, box, scroll=self.scroll, mouse_only=True, label=label))
            self._draw_bar(ui, bar, start / count, end / count, material)

    def _draw_bar(self, ui: Canvas, bar: Box, top: float, bottom: float, ink: Material) -> None:
        track = Box(bar.centerx - 3, bar.y + 36, 6, max(24, bar.h - 72))
        ui.box(track, theme.faded(ink.quiet, 0.25), radius=3)
        thumb = Box(track.x, track.y + track.h * top, 6, max(16, round(track.h * (bottom - top))))
        ui.box(thumb.clamp(track), ink.quiet, radius=3)
        for name, way, half in zip(("older", "newer"), (-1, 1), _halves(bar, thumb), strict=True):
            turn, label = partial(self.turn_page, way), ui.words(f"control.{name}")
            hot = ui.control(Control(f"{self.id}.{name}", half, turn, mouse_only=True, label=label))
            x, y = bar.centerx, bar.centery + way * (bar.h / 2 - 16)
            arrow = [(x, y + 7 * way), (x - 10, y - 6 * way), (x + 10, y - 6 * way)]
            ui.polygon(arrow, ink.text if hot else ink.quiet)


def _halves(bar: Box, thumb: Box) -> tuple[Box, Box]:
    """Above the thumb and below it, each with its arrow."""
    y = min(thumb.centery, bar.bottom - 32)
    return Box(bar.x, bar.y, bar.w, y - bar.y), Box(bar.x, y, bar.w, bar.bottom - y)


@dataclass(frozen=True, slots=True)
class _Page:
    ui: Canvas
    box: Box
    lines: Lines
    ink: Material
    size: float

    def fitting(self, indices: Iterable[int]) -> list[int]:
        """As many of these lines as make one page."""
        taken, room = [], self.box.h
        for index in indices:
            room -= self._height(self._line(index))
            if room < 0:
                break
            taken.append(index)
            room -= self._gap
        return taken

    def write(self, indices: range) -> None:
        y = self.box.y
        for index in indices:
            line = self._line(index)
            row = Box(self.box.x, y, self.box.w, self._height(line))
            if line.heading:
                self._write_heading(line, row)
            else:
                self._write_line(line, row, latest=index == len(self.lines) - 1)
            y += row.h + self._gap

    @property
    def _gap(self) -> float:
        return self.size / 3

    @property
    def _picture(self) -> float:
        return round(self.size * 1.3)

    def _line(self, index: int) -> LogLine:
        line = self.lines[index]
        return LogLine(line) if isinstance(line, str) else line

    def _pictures(self, line: LogLine) -> list[str]:
        emblem = seat_emblem(line.seat) if line.seat else ""
        return [emblem, line.icon][self.box.w < _NARROW :] if line.icon else []

    def _margin(self, line: LogLine) -> float:
        return 9 + len(self._pictures(line)) * (self._picture + 5) if line.icon else 0

    def _height(self, line: LogLine) -> float:
        width = self.box.w - self._margin(line)
        return min(self.box.h, self.ui.measure(line.text, self.size, width, bold=line.heading)[1])

    def _write_heading(self, line: LogLine, row: Box) -> None:
        words = self.ui.text(line.text, row, self.size, self.ink.text, bold=True, ellipsis=True)
        for left, right in (row.left, words.left - 12), (words.right + 12, row.right):
            self.ui.line([(left, row.centery), (right, row.centery)], theme.BRASS_DARK, 2)

    def _write_line(self, line: LogLine, row: Box, *, latest: bool) -> None:
        ui, side = self.ui, self._picture
        margin, room = cut_left(row, self._margin(line))
        if line.seat:
            ui.box(Box(margin.x, row.y, 5, round(row.h)), ui.seat_colour(line.seat), radius=2)
        for place, picture in enumerate(self._pictures(line)):
            if picture:
                ui.art(
                    picture,
                    around((margin.x + 9 + side / 2 + place * (side + 5), row.centery), side),
                )
        colour = self.ink.text if latest else self.ink.quiet
        ui.text(line.text, room, self.size, colour, align="left", ellipsis=True)
