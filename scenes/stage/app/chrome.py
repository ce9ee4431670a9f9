"""What is drawn over every scene: the focus ring, toasts and key hints."""

from dataclasses import dataclass

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.medals import draw_medal
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action
from scenes.stage.input.focus import Control
from scenes.stage.input.inputs import Inputs
from scenes.stage.layout import Box, cut_bottom, cut_left, cut_top, inset


@dataclass(slots=True)
class Toast:
    text: str
    seconds_left: float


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
    widest = 460 * ui.text_scale
    title = ui.measure(honour.title, theme.BODY, widest, bold=True)
    text = ui.measure(honour.text, theme.SMALL, widest)
    box = Box(0, 0, max(title[0], text[0]) + 180, max(140, title[1] + text[1] + 36))
    box.topright = (ui.rect.right - 20, 16)
    ui.cover(box)
    ui.keep_clear(box)
    ui.shadow(box, radius=18)
    ui.box(box, theme.DEEP, radius=18, edge=theme.LANTERN, pen=4)
    medal, room = cut_left(inset(box, 16, 10), 120, 12)
    if honour.game:
        draw_medal(ui, medal, honour.game, honour.art)
    else:
        ui.art(honour.art, inset(medal, 24))
    top, bottom = cut_top(inset(room, 0, (room.h - title[1] - text[1]) / 2 - 2), title[1] + 2)
    ui.text(honour.title, top, theme.BODY, theme.BRASS_LIGHT, align="left", bold=True)
    ui.text(honour.text, bottom, theme.SMALL, theme.FOAM, align="left")


def draw_hints(ui: Canvas, inputs: Inputs, hot: Control | None, extra: list[Action]) -> None:
    hints = _hints(ui, inputs, hot, extra)
    strip = inset(cut_bottom(ui.rect, theme.HINT_STRIP)[0], 16, 5)
    size = 20 / ui.text_scale * min(ui.text_scale, 1.35)  # the strip cannot grow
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
