"""Art that is mostly clear or solid and never fades: run-length coding blits it far faster."""

import pygame
from pygame import Surface

from scenes.stage.draw import shapes
from scenes.stage.draw.brush import art_path
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import Size
from scenes.stage.layout import Box


def draw_cut_out(ui: Canvas, name: str, box: Box) -> None:
    def make(size: Size) -> Surface:
        picture = shapes.from_file(art_path(name), size)
        picture.set_alpha(255, pygame.RLEACCEL)
        return picture

    ui.picture(("boat.cut_out", name), make, box)
