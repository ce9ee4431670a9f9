"""Every seat's winning chance as a line, with the big events above and the turning points on it."""

from collections.abc import Mapping, Sequence

from game.engine.seats import Seat
from game.review.graph import Graph
from game.review.reviewer import percent
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.draw.svg import svg_document, svg_path
from scenes.stage.layout import Box, Point, around, cut_left, cut_right, cut_top

MARK = 46
_EMBLEM = 38


class ChanceGraph:
    """Keep one for as long as its box is the same, since its lines are slow to write out."""

    def __init__(self, graph: Graph, box: Box) -> None:
        self.graph, self.box = graph, box
        below_marks = cut_top(box, MARK, 22)[1]
        self.plot = cut_right(cut_left(below_marks, 76, 14)[1], 30)[1]
        marked = [index for index, step in enumerate(graph) if step.mark]
        places = _spread([self.x_of(index) for index in marked], MARK + 6, self.plot)
        self._marks = dict(zip(marked, places, strict=True))
        self._markup: dict[Seat, str] = {}

    def x_of(self, index: int) -> float:
        return self.plot.x + self.plot.w * index / max(1, len(self.graph) - 1)

    def spot(self, index: int, seat: Seat) -> Point:
        """Each line is nudged a little, so that equal chances show side by side."""
        plot, step = self.plot, self.graph[index]
        nudge = 2 * (seat - (len(step.chances) + 1) / 2)
        return self.x_of(index), plot.bottom - plot.h * step.chance(seat) + nudge

    def index_at(self, point: Point) -> int:
        """The nearest step, or among the marks the nearest mark's."""
        marks = self._marks
        if point[1] < self.box.y + MARK and marks:
            return min(marks, key=lambda index: abs(marks[index] - point[0]))
        share = (point[0] - self.plot.x) / self.plot.w
        return round(min(1.0, max(0.0, share)) * (len(self.graph) - 1))

    def draw(self, ui: Canvas, seat: Seat, pictures: Mapping[str, str], at: int) -> None:
        """The line of `seat` stands out, and the step `at` is being read."""
        plot = self.plot
        for share in 0, 0.5, 1:
            y = plot.bottom - plot.h * share
            ui.box(Box(plot.x, y - 1, plot.w, 2), theme.PARCHMENT_SHADE, radius=0)
            label = Box(self.box.x, y - 17, 76, 34)
            ui.text(percent(share), label, theme.SMALL, PAPER.quiet, align="right", wrap=False)
        if ui.surface is not None:
            self._draw_lines(ui, seat)
        ui.box(Box(self.x_of(at) - 1.5, plot.y - 10, 3, plot.h + 20), theme.INK_SOFT, radius=0)
        for index, x in self._marks.items():
            self._draw_mark(ui, index, (x, self.box.y + MARK / 2), pictures, index == at)
        self._draw_emblems(ui, at)

    def draw_pins(self, ui: Canvas, pins: Sequence[tuple[int, theme.Colour]]) -> None:
        """Numbered from 1, under the plot, each at a step."""
        places = _spread([self.x_of(index) for index, _ in pins], 40, self.plot)
        for number, ((index, colour), x) in enumerate(zip(pins, places, strict=True), 1):
            foot = self.plot.bottom
            ui.line([(self.x_of(index), foot + 4), (x, foot + 24)], colour, 4)
            draw_pin(ui, (x, foot + 38), number, colour, 18)

    def _draw_lines(self, ui: Canvas, seat: Seat) -> None:
        sheet = self.box.inflate(0, 24)
        if seat not in self._markup:
            self._markup[seat] = self._lines(ui, seat, sheet)
        ui.svg(self._markup[seat], sheet)

    def _lines(self, ui: Canvas, own: Seat, sheet: Box) -> str:
        plot, steps = self.plot, range(len(self.graph))
        pen = 'fill="none" stroke-linejoin="round" stroke-linecap="round"'
        faint = f'{pen} stroke="{theme.BRASS_DARK}" stroke-width="2" stroke-opacity="0.4"'
        shapes = []
        for index, x in self._marks.items():
            down = self.x_of(index)
            leader = [(x, self.box.y + MARK), (down, plot.y - 6), (down, plot.bottom)]
            shapes.append(svg_path(leader, faint))
        for seat in sorted(range(1, len(self.graph[0].chances) + 1), key=lambda s: s == own):
            line, colour = [self.spot(index, seat) for index in steps], ui.seat_colour(seat)
            if seat == own:
                under = [*line, plot.bottomright, plot.bottomleft]
                shapes.append(svg_path(under, f'fill="{colour}" fill-opacity="0.16"', closed=True))
            width = 7 if seat == own else 3.5
            rim = f'stroke="{theme.INK}" stroke-opacity="0.45" stroke-width="{width + 2}"'
            shapes.append(svg_path(line, f"{pen} {rim}"))
            shapes.append(svg_path(line, f'{pen} stroke="{colour}" stroke-width="{width}"'))
        return svg_document(sheet, shapes)

    def _draw_mark(
        self, ui: Canvas, index: int, centre: Point, pictures: Mapping[str, str], read: bool
    ) -> None:
        mark = self.graph[index].mark
        assert mark is not None
        edge = ui.seat_colour(mark.seat) if mark.seat else theme.BRASS
        ui.disc(centre, MARK / 2 + 3 * read, theme.TEAL if read else theme.NAVY, edge=edge, pen=4)
        ui.art(pictures[mark.kind], around(centre, 0.66 * MARK))

    def _draw_emblems(self, ui: Canvas, at: int) -> None:
        """Each on its line, moved sideways where it would cover another."""
        spots = {seat: self.spot(at, seat) for seat in range(1, len(self.graph[at].chances) + 1)}
        way, placed = -1 if self.x_of(at) > self.plot.centerx else 1, list[Box]()
        for seat, spot in spots.items():
            box = around(spot, _EMBLEM)
            while box.inflate(-8, -8).collidelist(placed) >= 0:
                box.x += way * _EMBLEM / 4
            placed.append(box)
            ui.art(seat_emblem(seat), box)


def draw_pin(ui: Canvas, centre: Point, number: int, colour: theme.Colour, radius: float) -> None:
    ui.disc(centre, radius, colour, edge=theme.PARCHMENT, pen=2)
    ui.text(str(number), around(centre, 2 * radius), radius + 4, theme.WHITE, bold=True, wrap=False)


def _spread(places: Sequence[float], gap: float, plot: Box) -> list[float]:
    """Rising places, moved as little as keeps them `gap` apart within the plot."""
    spread, most = [], plot.right
    for rank in reversed(range(len(places))):
        most = max(min(places[rank], most), plot.left + gap * rank)
        spread.append(most)
        most -= gap
    return spread[::-1]
