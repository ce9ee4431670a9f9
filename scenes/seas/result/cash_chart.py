"""Everyone's cash over a whole game, as a line chart."""

import math
from collections.abc import Sequence

from game.engine.events import Event
from game.engine.rules import AnyRules
from game.engine.seats import PUBLIC, Seat
from game.seas.rules import events as ev
from game.table.playback import Playback, Timeline
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.draw.svg import svg_document, svg_path
from scenes.stage.layout import Box, Point, around, cut_bottom, cut_left

MOST_POINTS = 120
_EMBLEM = 40
_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000)


def cash_by_turn(rules: AnyRules, events: Sequence[Event]) -> dict[Seat, list[int]]:
    """At the start, after each turn, and at the end."""
    playback, purses = Playback(rules, Timeline(events), PUBLIC), []
    for count, event in enumerate(events, 1):
        playback.seek(count)
        if isinstance(event, ev.TableLaid | ev.TurnPassed | ev.GameEnded):
            purses.append(playback.view.cash)
    return {seat: [cash[seat] for cash in purses] for seat in purses[0]}


def draw_cash_chart(
    ui: Canvas, box: Box, history: dict[Seat, list[int]], target: int, drawn: float
) -> None:
    """`drawn` is the share of the game that the lines have reached."""
    sums = [coins for line in history.values() for coins in line]
    top = max(target, *sums)
    step = next((s for s in _STEPS if (top - min(sums)) / s <= 7), _STEPS[-1])
    low, high = min(sums) // step * step, top + step / 4
    labels, plot = cut_left(cut_bottom(box, 40)[1], 76, 10)
    plot.w -= 2 * _EMBLEM

    def height(coins: float) -> float:
        return plot.bottom - plot.h * (coins - low) / (high - low)

    for coins in range(low, top + 1, step):
        y = height(coins)
        ui.box(Box(plot.x, y - 1, plot.w, 2), theme.PARCHMENT_SHADE, radius=0)
        spot = around((labels.centerx, y), labels.w, 34)
        ui.text(str(coins), spot, theme.SMALL, PAPER.quiet, align="right", wrap=False)
    _target(ui, plot, height(target), target)
    turns = len(next(iter(history.values()))) - 1
    foot = Box(plot.x, plot.bottom + 6, plot.w, 34)
    ui.text(ui.words("seas.result.start"), foot, theme.SMALL, PAPER.quiet, align="left")
    ended = ui.words("seas_table.round", number=math.ceil(turns / len(history)))
    ui.text(ended, foot, theme.SMALL, PAPER.quiet, align="right")
    lines: dict[Seat, list[Point]] = {
        # Each is nudged a little, so that equal purses show side by side.
        seat: [
            (plot.x + plot.w * turn / turns, height(line[turn]) + 2 * seat - len(history) - 1)
            for turn in (*range(0, turns, turns // MOST_POINTS + 1), turns)
        ]
        for seat, line in history.items()
    }
    _lines(ui, plot, lines, drawn)


def _lines(ui: Canvas, plot: Box, lines: dict[Seat, list[Point]], drawn: float) -> None:
    """One picture of the whole game, uncovered from the left."""
    sheet = plot.inflate(24, 24)
    ends = {seat: line[round((len(line) - 1) * drawn)] for seat, line in lines.items()}
    if ui.surface is not None:
        pen = 'fill="none" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"'
        paths = (svg_path(line, f'{pen} stroke="{ui.seat_colour(s)}"') for s, line in lines.items())
        reached = max(x for x, _ in ends.values())
        ui.clip = Box(sheet.x, sheet.y, reached + 3 - sheet.x, sheet.h)
        ui.svg(svg_document(sheet, paths), sheet)
        ui.clip = None
    _emblems(ui, ends, plot.bottom)


def _target(ui: Canvas, plot: Box, y: float, target: int) -> None:
    for dash in range(int(plot.w // 24)):
        ui.box(Box(plot.x + 24 * dash, y - 1.5, 14, 3), theme.WAX, radius=0)
    label = ui.words("seas.result.target", count=target)
    ui.text(label, Box(plot.x + 8, y + 4, 400, 36), theme.SMALL, theme.WAX, align="left", bold=True)


def _emblems(ui: Canvas, ends: dict[Seat, Point], floor: float) -> None:
    """Each line ends in its seat's emblem, moved up where it would cover another."""
    for seat, (x, y) in sorted(ends.items(), key=lambda end: -end[1][1]):
        floor = min(y, floor)
        ui.line([(x, y), (x + 30, floor)], ui.seat_colour(seat), 2)
        ui.art(seat_emblem(seat), around((x + 46, floor), _EMBLEM))
        floor -= _EMBLEM - 6
