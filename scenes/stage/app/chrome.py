"""What is drawn over every scene: the focus ring, toasts and key hints."""

from dataclasses import dataclass

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.medals import draw_medal
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action
from scenes.stage.input.focus import Control
from scenes.stage.input.inputs import Inputs
from scenes.stage.layout import Box, cut_bottom, cut_left, cut_right, inset


@dataclass(slots=True)
class Toast:
    text: str
    seconds_left: float
    is_new: bool = True
    """No time has passed for it, so it may be meant for a screen that is on its way."""


@dataclass(slots=True)
class Honour:
    """News of a person's record. It comes after a moment, so that a result is read first."""

    title: str
    text: str
    game: str | None
    """Whose medal the picture goes on, if any."""
    art: str
    wait: float = 2.5
    seconds_left: float = 4.5


def draw_ring(ui: Canvas, control: Control) -> None:
    """Light on dark, so that it shows on parchment and at night alike."""
    ui.box(inset(control.box, -9), None, radius=control.radius + 9, edge=theme.NIGHT, pen=9)
    ui.box(inset(control.box, -7), None, radius=control.radius + 7, edge=theme.WHITE, pen=5)


def draw_toast(ui: Canvas, toast: Toast) -> None:
    width, height = ui.measure(toast.text, theme.BODY, 1300)
    box = Box(0, 0, width + 64, min(height + 36, ui.safe.h / 2))
    box.midtop = (ui.rect.centerx, ui.toast_top)
    ui.keep_clear(box)
    draw_note(ui, toast.text, box, theme.BODY)


def draw_honour(ui: Canvas, honour: Honour) -> None:
    """Along the bottom edge, which the result screens leave free."""
    size = _size_in_strip(ui, 24)
    title_width = ui.measure(honour.title, size, bold=True)[0]
    text_width = ui.measure(honour.text, size)[0]
    box = Box(0, 0, min(ui.rect.w - 32, title_width + text_width + 150), theme.HINT_STRIP + 6)
    box.bottomright = (ui.rect.right - 16, ui.rect.bottom - 2)
    ui.cover(box)
    ui.keep_clear(box)
    ui.box(box, theme.DEEP, radius=14, edge=theme.LANTERN, pen=3)
    title, rest = cut_left(inset(box, 20, 2), title_width + 2, 20)
    ui.text(honour.title, title, size, theme.BRASS_LIGHT, bold=True, wrap=False)
    end, text = cut_right(rest, 76, 8)
    ui.text(honour.text, text, size, theme.FOAM, align="left", wrap=False, ellipsis=True)
    if honour.game:
        draw_medal(ui, Box(end.x, box.bottom - 96, 92, 96), honour.game, honour.art)
    else:
        ui.art(honour.art, end)


def _size_in_strip(ui: Canvas, size: int) -> float:
    """The strip along the bottom cannot grow with the text."""
    return size / ui.text_scale * min(ui.text_scale, 1.35)


def draw_hints(ui: Canvas, inputs: Inputs, hot: Control | None, extra: list[Action]) -> None:
    hints = _hints(ui, inputs, hot, extra)
    strip = inset(cut_bottom(ui.rect, theme.HINT_STRIP)[0], 16, 5)
    size = _size_in_strip(ui, 20)
    x = strip.left
    end = min([strip.right, *(b.left - 16 for b in ui.kept_clear if b.top >= ui.safe.bottom)])
    for cap, label in hints:
        key = Box(x, strip.y, max(34, ui.measure(cap, size, bold=True)[0] + 18), strip.h)
        says = Box(key.right + 8, strip.y, ui.measure(label, size)[0], strip.h)
        if says.right > end:
            return
        ui.box(key.union(says).inflate(12, 6).move(3, 0), theme.faded(theme.NIGHT, 0.85), radius=10)
        ui.box(key.inflate(0, -4), theme.PARCHMENT, radius=7)
        ui.text(cap, key, size, theme.INK, bold=True, wrap=False)
        ui.text(label, says, size, theme.FOAM, wrap=False)
        x = says.right + 22


def _hints(
    ui: Canvas, inputs: Inputs, hot: Control | None, extra: list[Action]
) -> list[tuple[str, str]]:
    enlarge = [Action.ENLARGE] if hot and hot.enlarge else []
    if inputs.device == "mouse":
        return [(ui.words("keys.right_click"), ui.words("action.enlarge")) for _ in enlarge]
    caps = [inputs.cap(a) or "" for a in (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)]
    arrows = ("" if all(len(cap) == 1 for cap in caps) else " ").join(caps)
    hints = [(arrows, ui.words("keys.move"))] if len(ui.controls) > 1 else []
    confirm = [Action.CONFIRM] if hot and hot.enabled else []
    onwards = [Action.NEXT] if hot and hot.adjust else []  # since left and right are taken
    for action in [*confirm, *onwards, *enlarge, *extra]:
        if cap := inputs.cap(action):
            hints.append((cap, ui.words(f"action.{action}")))
    return hints


def draw_note(ui: Canvas, text: str, box: Box, size: int) -> None:
    ui.cover(box)
    ui.panel(box, PAPER, radius=12)
    ui.text(text, inset(box, 18, 12), size, PAPER.text, align="left")
