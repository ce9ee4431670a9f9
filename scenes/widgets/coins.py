"""Coins on their way from one purse to another."""

from pygame import Vector2

from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, Point, around, between
from scenes.stage.motion import smooth

COIN = 44
MOST_FLYING = 12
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
