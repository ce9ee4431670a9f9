"""The review: a graph of winning chances, and one player's three turning points."""

from collections.abc import Hashable
from functools import partial

from pygame import Vector2

from game.engine.seats import Seat
from game.files.players import emblems_of
from game.files.profiles import current_profile
from game.files.saves.loading import SavedGame
from game.review.reviewer import percent
from game.review.telling import Teller, points_gained
from game.review.turning_points import SHOWN, Findings, TurningPoint
from game.table.review import Review
from game.table.table import Table
from scenes.games import GAME_UIS
from scenes.review.chance_graph import ChanceGraph, draw_pin
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    stacked,
)
from scenes.widgets.buttons import HEIGHT, button, button_face, choice
from scenes.widgets.page import Page, corner

COLOURS = {
    "mistake": theme.WAX,
    "good_move": theme.MOSS,
    "good_luck": theme.TEAL,
    "bad_luck": theme.TEAL,
    "twist": theme.INK_SOFT,
}


class ReviewScene(Page):
    def __init__(self, app: App, saved: SavedGame, title: str) -> None:
        super().__init__(app)
        self.review = Review(saved, app.thinker, current_profile(app.words.language).id)
        self.title = title
        self.emblems = emblems_of(saved.players)
        self.picked = 0
        """Which turning point is open."""
        self.reading: int | None = None
        """The step of the graph that is read out, unless it is that turning point's."""
        self._drawn: ChanceGraph | None = None
        self._pointer: Vector2 | None = None

    @property
    def working(self) -> bool:
        return self.review.working

    def heading(self) -> str:
        return self.words("review.title")

    def scenery(self) -> Hashable:
        return bool(self.review.graph), self.review.seat, self.review.working

    def is_picked(self, control: str) -> bool:
        return control == f"review.point.{self.picked}"

    def update(self, dt: float) -> None:
        if self.review.update():
            self.app.redraw()
        pointer = self.app.router.pointer
        if pointer is not None and pointer != self._pointer and self.focus.hot == "review.graph":
            self._read_at(pointer)
        self._pointer = pointer

    def body(self, ui: Canvas, box: Box) -> None:
        review, teller = self.review, self.review.teller(self.words)
        above, below = cut_top(box, 470 - 70 * (ui.text_scale - 1), 16)
        ui.panel(above, PAPER)
        if review.graph:
            self._draw_graph(ui, inset(above, 24, 16), teller)
        if review.findings:
            self._draw_findings(ui, below, review.findings, teller)
        else:
            self._draw_progress(ui, below)
        if review.is_challenge:
            note, spot = self.words("review.not_the_goal"), corner(ui).inflate(380, 30)
            ui.text(note, spot.move(-190, 0), theme.SMALL, theme.BRASS_LIGHT, align="right")
            ui.to_read.append(note)
        elif len(review.seats) > 1:
            names = {seat: review.players[seat].name for seat in review.seats}
            spot = corner(ui).inflate(190, 0).move(-95, 0)
            choice(ui, "review.seat", spot, names, review.seat, self._choose)

    @property
    def _points(self) -> tuple[TurningPoint, ...]:
        return self.review.findings.points if self.review.findings else ()

    @property
    def _step(self) -> int:
        if self.reading is not None:
            return self.reading
        return self._points[self.picked].step if self._points else len(self.review.graph) - 1

    def _draw_graph(self, ui: Canvas, box: Box, teller: Teller) -> None:
        review, step = self.review, self.review.graph[self._step]
        legend, rest = cut_right(box, 360, 16)
        news, chart = cut_bottom(rest, 66, 58)
        if self._drawn is None or self._drawn.box != chart:
            self._drawn = ChanceGraph(review.graph, chart)
        said = " · ".join(filter(None, [teller.when(step.stage), teller.news(step)]))
        figures = [f"{p.name} {percent(step.chance(s))}" for s, p in review.players.items()]
        label = " ".join([said, self.words.join(figures)])
        area = Box(chart.x, chart.y, chart.w, chart.h + 58)
        ui.control(Control("review.graph", area, adjust=self._go, drag=self._read_at, label=label))
        self._drawn.draw(ui, review.seat, GAME_UIS[review.game_id].review_marks, self._step)
        self._drawn.draw_pins(ui, [(point.step, COLOURS[point.kind]) for point in self._points])
        ui.text(said, news, theme.BODY - 2, theme.INK, ellipsis=True)
        head, legend = cut_top(legend, 70, 6)
        own = f"{review.game_id}_review.graph"
        heading = self.words(own if own in self.words else "review.graph")
        ui.text(heading, head, theme.SMALL, PAPER.quiet, bold=True)
        for seat, row in zip(review.players, stacked(legend, len(figures), 64, 2), strict=True):
            self._draw_chance(ui, row, seat, step.chance(seat))

    def _draw_chance(self, ui: Canvas, row: Box, seat: Seat, chance: float) -> None:
        own = seat == self.review.seat
        if own:
            ui.box(row, theme.BRASS_LIGHT, edge=theme.BRASS_DARK)
        emblem, rest = cut_left(inset(row, 10, 2), 42, 10)
        figure, name = cut_right(rest, 90, 4)
        ui.art(seat_emblem(seat), around(emblem.center, 42))
        write = partial(ui.text, colour=theme.INK, wrap=False)
        write(self.review.players[seat].name, name, align="left", bold=own, ellipsis=True)
        write(percent(chance), figure, align="right", bold=True)

    def _draw_progress(self, ui: Canvas, box: Box) -> None:
        review, words = self.review, self.words
        ui.panel(box)
        line, below = rows(around(box.center, 900, 200), 2, 10)
        said = words("review.failed" if review.failed else "review.working")
        ui.text(said, line, theme.LARGE, theme.FOAM)
        ui.to_read.append(said)
        if review.failed:
            again, spot = partial(self._choose, review.seat), around(below.center, 360, HEIGHT)
            button(ui, "review.again", spot, words("review.again"), again, kind="primary")
            return
        track = around(below.center, 720, 28)
        ui.box(track, theme.NIGHT, edge=theme.BRASS_DARK)
        filled = 28 + 692 * round(review.done * 50) / 50
        ui.box(Box(track.x, track.y, filled, track.h), theme.BRASS_LIGHT)

    def _draw_findings(self, ui: Canvas, box: Box, findings: Findings, teller: Teller) -> None:
        listing, page = cut_left(box, 560, 16) if findings.points else (box, box)
        ui.panel(listing)
        head, rest = cut_top(inset(listing, 22, 16), 104, 8)
        whose = self.words("review.whose", name=self.review.players[self.review.seat].name)
        title, summary = cut_top(head, 46)
        ui.text(whose, title, 30, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        ui.text(teller.summary(findings), summary, theme.SMALL, theme.FOAM)
        ui.to_read += [whose, teller.summary(findings)]
        for place, point in enumerate(findings.points):
            self._draw_entry(ui, rows(rest, SHOWN, 8)[place], place, point, teller)
        if findings.points:
            self._draw_point(ui, page, findings.points[self.picked], teller)

    def _draw_entry(
        self, ui: Canvas, row: Box, place: int, point: TurningPoint, teller: Teller
    ) -> None:
        told = teller.point(point, self.review.graph[point.step])
        gained = f"{points_gained(point):+}%".replace("-", "−")
        label, pick = f"{told.title} · {told.when} · {gained}", partial(self._pick, place)
        control = Control(f"review.point.{place}", row, pick, default=not place, label=label)
        colour = button_face(ui, control, "paper" if place == self.picked else "quiet")
        pin, rest = cut_left(inset(row, 14, 4), 48, 12)
        figure, rest = cut_right(rest, 110, 4)
        title, when = rows(rest, (6, 5))
        draw_pin(ui, pin.center, place + 1, COLOURS[point.kind], 22)
        ui.text(told.title, title, theme.BODY, colour, align="left", bold=True, wrap=False)
        ui.text(told.when, when, theme.SMALL, colour, align="left", wrap=False)
        ui.text(gained, figure, theme.LARGE, colour, align="right", bold=True, wrap=False)

    def _draw_point(self, ui: Canvas, box: Box, point: TurningPoint, teller: Teller) -> None:
        *lines, worth = teller.point(point, self.review.graph[point.step]).rows
        ui.panel(box, PAPER)
        foot, page = cut_bottom(inset(box, 28, 22), HEIGHT + 28 * (point.on_graph is not None), 8)
        spot, foot = cut_right(foot, 320, 16)
        spot = cut_bottom(spot, HEIGHT)[0]
        for line in lines[:-1]:
            row, page = cut_top(page, 46, 2)
            _draw_row(ui, row, *line, bold=True)
        for line in lines[-1:]:
            _draw_row(ui, page, *line)
        _draw_row(ui, foot, *worth)
        label, tip = self.words("review.try"), self.words("review.try_tip")
        try_it = partial(self._try, point, lines)
        button(ui, "review.try", spot, label, try_it, kind="primary", tooltip=tip)

    def _choose(self, seat: Seat) -> None:
        self.review.choose(seat)
        self._pick(0)

    def _pick(self, place: int) -> None:
        self.picked, self.reading = place, None

    def _read_at(self, pointer: Vector2) -> None:
        if self._drawn and (index := self._drawn.index_at(pointer)) != self._step:
            self.reading = index
            self.app.redraw()

    def _go(self, way: int) -> None:
        """To the next big event or turning point, or the next step of a short game."""
        graph, now = self.review.graph, self._step
        stops = {0, *(point.step for point in self._points)}
        stops |= {at for at, step in enumerate(graph) if step.mark or len(graph) < 30}
        ahead = [index for index in stops if (index - now) * way > 0]
        self.reading = min(ahead, key=lambda index: abs(index - now), default=now)

    def _try(self, point: TurningPoint, lines: list[tuple[str, str]]) -> None:
        """The two moves are said again at the table, where the review can no longer be read."""
        words = self.words
        moves = lines[:2] if point.comparison else []
        told = [words("review.row", label=label, text=text) for label, text in moves]

        def sit_down(table: Table) -> None:
            self.app.navigator.sit_down(table)
            self.app.toast(words("review.space").join([*told, words("review.trying")]))

        title = words("review.branch", title=self.title)
        self.app.load(partial(self.review.try_from, point, title), sit_down)


def _draw_row(ui: Canvas, box: Box, label: str, text: str, *, bold: bool = False) -> None:
    head, rest = cut_left(box, 200, 12)
    head.h = min(head.h, 46)
    ui.text(label, head, theme.BODY - 2, theme.WAX, align="left", valign="top", bold=True)
    ui.text(text, rest, theme.BODY - 2, theme.INK, align="left", valign="top", bold=bold)
    ui.to_read.append(f"{label} {text}")
