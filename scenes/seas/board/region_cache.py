"""Parts of the table that seldom change, kept as pictures from one frame to the next."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass

from pygame import Surface

from scenes.stage.draw.audit import Written
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box


@dataclass(frozen=True, slots=True)
class _Region:
    key: object
    pixels: Surface
    controls: dict[str, Control]
    texts: list[Written]


class RegionCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Region] = {}

    def draw(self, ui: Canvas, name: Hashable, box: Box, key: object, paint: Callback) -> None:
        """Call `paint`, which stays inside the box and straight on the backdrop, if need be.

        The key names all that it depends on. A part that is pointed at is always painted, so a
        kept control is never the one that is pressed.
        """
        if ui.surface is None:
            paint()
            return
        area, kept = ui.px(box).clip(ui.surface.get_rect()), self._kept.pop(name, None)
        key = (ui.cache, key)
        if kept and kept.key == key and ui.focus.hot not in kept.controls:
            ui.surface.blit(kept.pixels, area)
            ui.controls.update(kept.controls)
            ui.audit.texts += map(copy, kept.texts)
            self._kept[name] = kept
            return
        listed, written = len(ui.controls), len(ui.audit.texts)
        left_out = ui.left_out
        paint()
        controls = dict(list(ui.controls.items())[listed:])
        if ui.focus.hot not in controls and ui.left_out == left_out:
            texts = [copy(text) for text in ui.audit.texts[written:]]
            self._kept[name] = _Region(key, ui.surface.subsurface(area).copy(), controls, texts)
