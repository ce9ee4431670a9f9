"""Real cards in the rulebook: beside a topic, or all of them in the gallery."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, spread
from scenes.widgets.card import ASPECT, Enlarged, Face, draw_card

GALLERY_COLUMNS = 6
GALLERY_PAGE = 2 * GALLERY_COLUMNS
_GAP = 18


def draw_grid(
    app: App,
    ui: Canvas,
    faces: Mapping[str, Face],
    shown: Sequence[str],
    box: Box,
    shape: tuple[int, int],
) -> None:
    """Cards in a grid of so many (columns, rows). Each is the control `card.ID`, and enlarges."""
    across, down = shape
    width = min((box.w + _GAP) / across - _GAP, ((box.h + _GAP) / down - _GAP) * ASPECT)
    height = width / ASPECT
    top = around(box.center, box.w, down * (height + _GAP) - _GAP).y
    for row in range(math.ceil(len(shown) / across)):
        cards = shown[row * across : (row + 1) * across]
        line = Box(box.x, top + row * (height + _GAP), box.w, height)
        for card, spot in zip(cards, spread(line, len(cards), width, _GAP), strict=True):
            enlarge = partial(_enlarge, app, faces[card])
            name = faces[card].label(ui.words)
            hot = ui.control(Control(f"card.{card}", spot, enlarge, enlarge=enlarge, label=name))
            draw_card(ui, faces[card], spot, lift=0.25 * hot)


def _enlarge(app: App, face: Face) -> None:
    app.push(Enlarged(app, face))
