"""A QR code, with sharp edges at any size."""

from functools import partial

import pygame
import qrcode

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import Size
from scenes.stage.layout import Box


def draw_qr(ui: Canvas, text: str, box: Box) -> None:
    ui.picture(("qr", text), partial(_picture, text), box)


def _picture(text: str, size: Size) -> pygame.Surface:
    """Each square is a whole number of pixels, and what is left over widens the margin."""
    code = qrcode.QRCode(border=4)
    code.add_data(text)
    rows = code.get_matrix()
    side = min(size) // len(rows)
    left, top = ((length - side * len(rows)) // 2 for length in size)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(theme.WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            picture.fill(theme.NIGHT, (left + x * side, top + y * side, side, side))
    return picture
