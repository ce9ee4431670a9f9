"""The panel under the boat: whose decision it is, what is asked, and the buttons that answer."""

import math
from collections.abc import Sequence

from game.engine.seats import Seat
from scenes.boat.asking import Ask, Option
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Control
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
from scenes.widgets.buttons import HEIGHT, button, button_face

_MARGIN = (28, 18)


def button_row(panel: Box) -> Box:
    return cut_bottom(inset(panel, *_MARGIN), HEIGHT)[0]


def draw_dock(ui: Canvas, panel: Box, sky: Box, ask: Ask) -> None:
    """A choice of cards is too large, and goes in the sky."""
    foot_height = HEIGHT if ask.buttons or ask.called else 0
    if not foot_height:
        panel = cut_bottom(panel, panel.h - HEIGHT - 30)[0]
    ui.panel(panel)
    if ask.waiting:
        # Somewhere harmless for the focus to rest, so that a key meant to skip opens nothing.
        ui.control(Control("prompt", panel, default=True, radius=18))
    head, body = cut_top(inset(panel, *_MARGIN), 56 + 20 * (ui.text_scale - 1), 8)
    _draw_line(ui, head, ask.line, ask.seat)
    if ask.words and not ask.offers_cards:
        side, grid = cut_right(body, 230 + 50 * (ui.text_scale - 1), 20)
        _draw_grid(ui, grid, ask.words, 4 if grid.w > 900 and len(ask.words) < 9 else 3)
        spots = rows(side, max(2, len(ask.buttons)), 10)[-len(ask.buttons) :]
    else:
        foot, note = cut_bottom(body, foot_height, 8)
        ui.text(ask.note, note, look.BODY - 2, look.MIST, ellipsis=True)
        count = max(1, len(ask.buttons))
        spots = spread(foot, count, min(420 * ui.text_scale, (foot.w + 16) / count - 16), 16)
        if ask.words:
            _draw_card_words(ui, sky, ask.words)
    for option, spot in zip(ask.buttons, spots, strict=False):
        _draw_button(ui, spot, option)


def _draw_line(ui: Canvas, head: Box, line: str, seat: Seat | None) -> None:
    if seat:
        width = min(head.w, ui.measure(line, look.LARGE, bold=True)[0] + 66)
        emblem, head = cut_left(around(head.center, width, head.h), 48, 14)
        ui.art(f"common/emblem{seat}", emblem)
    ui.text(line, head, look.LARGE, look.BRASS_LIGHT, bold=True, ellipsis=True)


def _draw_card_words(ui: Canvas, sky: Box, words: Sequence[Option]) -> None:
    across = 7 if len(words) > 8 else 4
    height = min(sky.h, 84 * math.ceil(len(words) / across) + 26)
    tray = around(
        (sky.centerx, sky.y + height / 2), min(sky.w, across * 266 * ui.text_scale), height
    )
    ui.cover(tray)
    ui.panel(tray)
    _draw_grid(ui, inset(tray, 18), words, across)


def _draw_grid(ui: Canvas, box: Box, words: Sequence[Option], across: int) -> None:
    lines = rows(box, max(2 if words[0].card is None else 1, math.ceil(len(words) / across)), 10)
    cells = [cell for line in lines for cell in columns(line, across, 10)]
    for option, cell in zip(words, cells, strict=False):
        colour = button_face(ui, Control(option.id, cell, option.action, default=option.default))
        room = inset(cell, 10, 3)
        if option.card is not None:
            picture, room = cut_left(room, min(room.h, 60), 6)
            ui.art(f"boat/cards/{option.card}", picture)
        ui.text(option.label, room, look.BODY - 2, colour, bold=True, ellipsis=True)


def _draw_button(ui: Canvas, box: Box, option: Option) -> None:
    button(
        ui,
        option.id,
        box,
        option.label,
        option.action,
        kind=option.kind,
        icon="common/icons/check" if option.picked else None,
        why_not=option.why_not,
        default=option.default,
        ellipsis=True,
    )
    if option.picked:
        ui.box(box, None, edge=look.LANTERN, pen=4)
