"""The panel under the boat: whose decision it is, what is asked, and the buttons that answer."""

import math
from collections.abc import Sequence
from functools import partial

from game.asking.ask import Ask, Option
from game.asking.prompts import HandOff, Waiting
from game.boat.presenter.arguing import AGREE, WHY
from game.boat.presenter.presenter import WAITING
from game.boat.presenter.speech import EVIDENCE, REASONS
from game.boat.presenter.talk import ALOUD, END
from game.engine.seats import Seat
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    spread,
)
from scenes.table.host import Host
from scenes.table.options import option_button, option_control
from scenes.widgets.buttons import HEIGHT, button, button_face

_MARGIN = (28, 18)
_CLOCK_HEIGHT, _CLOCK_GAP = 68, 12


def button_row(panel: Box) -> Box:
    return cut_bottom(inset(panel, *_MARGIN), HEIGHT)[0]


def clock_box(ui: Canvas, ask: Ask) -> Box | None:
    """Above the large Done, once that is drawn."""
    if ask.topic != ALOUD or END not in ui.controls:
        return None
    done = ui.controls[END].box
    return Box(done.x, done.y - _CLOCK_GAP - _CLOCK_HEIGHT, done.w, _CLOCK_HEIGHT)


def needs_sky(ask: Ask) -> bool:
    """Cards, reasons and evidence need more room than the panel has."""
    return ask.topic in (EVIDENCE, REASONS) or any(word.target for word in ask.of_kind("word"))


def draw_prompt_panel(ui: Canvas, host: Host, panel: Box, sky: Box, ask: Ask) -> None:
    """A choice that is too large for it goes in the sky."""
    if ask.topic == ALOUD:
        _draw_aloud(ui, host, panel, ask)
        return
    buttons, words = ask.of_kind("button"), ask.of_kind("word")
    foot_height = HEIGHT if buttons or isinstance(host.prompt, HandOff) else 0
    if not foot_height:
        panel = cut_bottom(panel, panel.h - HEIGHT - 30)[0]
    ui.keep_clear(panel)
    ui.panel(panel)
    if isinstance(host.prompt, Waiting) and ask.topic == WAITING:
        # Somewhere harmless for the focus to rest, so that a key meant to skip opens nothing.
        ui.control(Control("prompt", panel, default=True, radius=18, label=ask.line))
    head, body = cut_top(inset(panel, *_MARGIN), 56 + 20 * (ui.text_scale - 1), 8)
    _draw_line(ui, head, ask.line, ask.seat)
    if words and not needs_sky(ask):
        side, grid = cut_right(body, 230 + 50 * (ui.text_scale - 1), 20)
        _draw_grid(ui, host, grid, words, _across(grid, len(words)))
        spots = rows(side, max(2, len(buttons)), 10)[-len(buttons) :]
    else:
        foot, note = cut_bottom(body, foot_height, 8)
        ui.text(ask.note, note, theme.BODY - 2, theme.MIST, ellipsis=True)
        count = max(1, len(buttons))
        spots = spread(foot, count, min(420 * ui.text_scale, (foot.w + 16) / count - 16), 16)
        if words:
            _draw_tray(ui, host, sky, words, sentences=ask.topic == EVIDENCE)
    for option, spot in zip(buttons, spots, strict=False):
        _draw_button(ui, host, spot, option)


def _draw_aloud(ui: Canvas, host: Host, panel: Box, ask: Ask) -> None:
    if abs(panel.centerx - ui.safe.centerx) < 1:  # no cards lie beside it
        panel = around(panel.center, max(panel.w, min(1720, ui.safe.w - 40)), panel.h)
    ui.keep_clear(panel)
    ui.panel(panel)
    done, rest = cut_right(inset(panel, *_MARGIN), 0.22 * panel.w, 28)
    end = ask.options[END]
    press = partial(host.press, END)
    if host.app.settings.talk_seconds:
        done = cut_top(done, _CLOCK_HEIGHT, _CLOCK_GAP)[1]
    button(ui, END, done, end.label, press, kind="primary", size=64, default=True)
    head, rest = cut_top(rest, 76, 4)
    foot, note = cut_bottom(rest, HEIGHT, 10)
    _draw_line(ui, head, ask.line, ask.seat, theme.HEADING)
    replies = [ask.options[id] for id in (AGREE, WHY) if id in ask.options]
    for option in replies:  # beside the note, since the row of phrases is full
        spot, note = cut_right(note, min(290 * ui.text_scale, 0.24 * foot.w), 10)
        option_button(ui, host, option, cut_bottom(spot, min(spot.h, HEIGHT))[0], ellipsis=True)
    ui.text(ask.note, note, theme.BODY - 2, theme.MIST, ellipsis=True)
    phrases = [option for option in ask.options.values() if option not in (end, *replies)]
    width = min(340 * ui.text_scale, (foot.w + 10) / len(phrases) - 10)
    for option, spot in zip(phrases, spread(foot, len(phrases), width, 10), strict=True):
        option_button(ui, host, option, spot, ellipsis=True)


def _draw_line(
    ui: Canvas, head: Box, line: str, seat: Seat | None, size: float = theme.LARGE
) -> None:
    if seat:
        width = min(head.w, ui.measure(line, size, bold=True)[0] + 66)
        emblem, head = cut_left(around(head.center, width, head.h), 48, 14)
        ui.art(seat_emblem(seat), emblem)
    ui.text(line, head, size, theme.BRASS_LIGHT, bold=True, ellipsis=True)


def _across(grid: Box, count: int) -> int:
    """For two rows where they fit, and three at most."""
    return 4 if grid.w > 900 and count < 9 else max(3, math.ceil(count / 3))


def _draw_tray(
    ui: Canvas, host: Host, sky: Box, words: Sequence[Option], *, sentences: bool
) -> None:
    across, cell = (7 if len(words) > 8 else 4), (266, 84)
    if sentences:
        across, cell = 2, (860, 104)
    elif words[0].target is None:
        across, cell = (6 if len(words) > 8 else 4), (300, 84)
    across = min(across, len(words))
    height = min(sky.h, cell[1] * math.ceil(len(words) / across) + 26)
    width = min(sky.w, across * cell[0] * ui.text_scale)
    tray = around((sky.centerx, sky.y + height / 2), width, height)
    ui.cover(tray)
    ui.keep_clear(tray)
    ui.keep_above_toasts(tray)
    ui.panel(tray)
    _draw_grid(ui, host, inset(tray, 18), words, across, 1)


def _draw_grid(
    ui: Canvas, host: Host, box: Box, words: Sequence[Option], across: int, fewest_rows: int = 2
) -> None:
    lines = rows(box, max(fewest_rows, math.ceil(len(words) / across)), 10)
    cells = [cell for line in lines for cell in columns(line, across, 10)]
    for option, cell in zip(words, cells, strict=False):
        colour = button_face(ui, option_control(host, option, cell), option.style)
        room = inset(cell, 10, 3)
        if option.target is not None:
            picture, room = cut_left(room, min(room.h, 60), 6)
            ui.art(f"boat/cards/{option.target}", picture)
        ui.text(option.label, room, theme.BODY - 2, colour, bold=True, ellipsis=True)


def _draw_button(ui: Canvas, host: Host, box: Box, option: Option) -> None:
    icon = "common/icons/check" if option.picked else None
    option_button(ui, host, option, box, icon=icon, ellipsis=True)
    if option.picked:
        ui.box(box, None, edge=theme.LANTERN, pen=4)
