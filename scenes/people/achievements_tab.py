"""Every achievement, earned or still to come."""

import math

from game.files.achievements import Progress
from scenes.people.career import Career
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.medals import draw_medal
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, columns, cut_left, cut_top, inset, rows

_ACROSS = 3


def draw_achievements(ui: Canvas, box: Box, career: Career) -> None:
    ui.panel(box)
    lines = rows(inset(box, 24), max(6, math.ceil(len(career.achievements) / _ACROSS)), 8)
    cells = [cell for line in lines for cell in columns(line, _ACROSS, 12)]
    for achievement, cell in zip(career.achievements, cells, strict=False):
        _draw_achievement(ui, cell, achievement)


def _draw_achievement(ui: Canvas, box: Box, each: Progress) -> None:
    words, earned = ui.words, each.is_earned
    name, about = (words(f"achievement.{each.key}.{part}") for part in ("name", "about"))
    if each.needed > 1 and not earned:
        about = words("people.progress", about=about, done=each.done, needed=each.needed)
    state = words("people.is_earned" if earned else "people.not_earned")
    roomy = ui.text_scale == 1
    label, tip = f"{name} · {state} · {about}", "" if roomy else about
    ui.control(Control(f"achievement.{each.key}", box, tooltip=tip, label=label))
    if earned:
        ui.box(box, theme.faded(theme.BRASS, 0.12), edge=theme.faded(theme.BRASS, 0.5), pen=2)
    medal, room = cut_left(inset(box, 6, 4), 108, 8)
    draw_medal(ui, medal, each.game, each.art, earned=earned)
    head, rest = cut_top(room, 36) if roomy else (room, None)
    ui.text(name, head, 24, theme.BRASS_LIGHT if earned else theme.MIST, align="left", bold=True)
    if rest is not None:
        colour = theme.FOAM if earned else theme.MIST
        ui.text(about, rest, theme.FLOOR, colour, align="left", valign="top")
