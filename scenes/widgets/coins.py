"""Coins on their way from one purse to another, and a picker for how many."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Callback, Control
from scenes.stage.layout import Box, Point, around, between, columns, cut_left, inset
from scenes.stage.motion import smooth
from scenes.widgets.buttons import button, button_face

COIN = 44
MOST_FLYING = 12
STRIDE = 5
_STAGGER = 0.4
_SHOWER = 48


def draw_flying_coins(ui: Canvas, start: Point, end: Point, count: int, progress: float) -> None:
    shown = min(count, MOST_FLYING)
    for index in range(shown):
        own = (progress - _STAGGER * index / shown) / (1 - _STAGGER * (shown - 1) / shown)
        if 0 < own < 1:
            scatter = Vector2(26 * 4 * own * (1 - own) * (index > 0), 0).rotate(137 * index)
            ui.art("common/coin", around(between(start, end, smooth(own), 70) + scatter, COIN))


def draw_coin_shower(ui: Canvas, room: Box, progress: float) -> None:
    for index in range(_SHOWER):
        # Multiples of the golden ratio scatter evenly, and the same way every time.
        across, late = index * 0.618 % 1, index / _SHOWER * 0.55
        if 0 < (fallen := (progress - late) / 0.45) < 1:
            spot = (room.x + room.w * across, room.y + room.h * fallen**2)
            ui.art("common/coin", around(spot, COIN), alpha=min(1.0, 6 * fallen, 6 * (1 - fallen)))


def amount_picker(
    ui: Canvas,
    id: str,
    box: Box,
    value: int,
    values: range,
    change: Callable[[int], object],
    *,
    confirm: Callback,
    default: bool = False,
) -> None:
    """A sum between `id.less5`, `id.less`, `id.more` and `id.more5`.

    The sum itself takes left, right and the wheel, and pressing it confirms.
    """

    def step(by: int) -> None:
        change(min(values[-1], max(values[0], value + by)))

    less5, less, middle, more, more5 = columns(box, (1, 1, 2.3, 1, 1), 8)
    for name, spot, by in (
        ("less5", less5, -STRIDE),
        ("less", less, -1),
        ("more", more, 1),
        ("more5", more5, STRIDE),
    ):
        limit = values[-1] if by > 0 else values[0]
        reason = "amount.most" if by > 0 else "amount.least"
        why_not = ui.words(reason, count=limit) if value == limit else ""
        label = f"{by:+}".replace("-", "−")
        button(ui, f"{id}.{name}", spot, label, partial(step, by), why_not=why_not)
    control = Control(
        id, middle, confirm, adjust=step, scroll=lambda by: step(-by), default=default
    )
    button_face(ui, control, "quiet")
    coin, figure = cut_left(inset(middle, 14, 4), 44, 4)
    ui.art("common/coin", coin)
    ui.text(str(value), figure, look.HEADING, look.BRASS_LIGHT, bold=True, wrap=False)
