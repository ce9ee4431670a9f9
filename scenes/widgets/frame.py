"""Placing things on a card's frame, which both games draw 300 wide and 420 high."""

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around

FRAME_WIDTH = 300
LINE = theme.FLOOR * 1.3  # the height that the smallest text needs


def on_frame(ui: Canvas, x: float, y: float, width: float, height: float) -> Box:
    """A box given in the frame's own coordinates, on a canvas that the card fills."""
    return Box([length * ui.rect.w / FRAME_WIDTH for length in (x, y, width, height)])


def line_high(box: Box) -> Box:
    """The box, made tall enough for one line of the smallest text."""
    return around(box.center, box.w, max(box.h, LINE))
