"""Scenery that is slow to rasterise, made on another thread before it is needed."""

from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from game.bots.worker import give_way
from scenes.stage.draw import shapes
from scenes.stage.draw.brush import art_path
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import Size
from scenes.stage.layout import Box


class SceneryLoader:
    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, "scenery", give_way)
        self._ahead: dict[tuple[str, Size], Future[Surface]] = {}

    def expect(self, ui: Canvas, coming: Mapping[str, Box]) -> None:
        """Start on these pictures, and let go of any that were expected before."""
        if ui.surface is None:
            return
        wanted = [(name, ui.px(box).size) for name, box in coming.items()]
        for key in self._ahead.keys() - wanted:
            self._ahead.pop(key).cancel()
        for key in wanted:
            if key not in self._ahead:
                self._ahead[key] = self._painter.submit(_rasterise, *key)

    def draw(self, ui: Canvas, name: str, box: Box, alpha: float = 1) -> None:
        """Stretched over the box. A picture that was not expected is made on the spot."""

        def make(size: Size) -> Surface:
            ahead = self._ahead.get((name, size))
            return _rasterise(name, size) if ahead is None else ahead.result()

        ui.picture(("boat.scenery", name), make, box, alpha=alpha)


def draw_cut_out(ui: Canvas, name: str, box: Box) -> None:
    """Art that is mostly clear or solid and never fades: run-length coding blits it far faster."""

    def make(size: Size) -> Surface:
        picture = shapes.from_file(art_path(name), size)
        picture.set_alpha(255, pygame.RLEACCEL)
        return picture

    ui.picture(("boat.cut_out", name), make, box)


def _rasterise(name: str, size: Size) -> Surface:
    return shapes.from_file(art_path(f"boat/scenery/{name}"), size)
