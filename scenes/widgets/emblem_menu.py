"""Choosing someone's emblem, and its colour with it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.files.players import EMBLEMS
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_top, inset
from scenes.widgets.buttons import HEIGHT, button, button_face


class EmblemMenu(Scene):
    overlay = True

    def __init__(
        self, app: App, own: int, wearers: Mapping[int, str], wear: Callable[[int], object]
    ) -> None:
        """`wearers` names whoever has each emblem now, the `own` one included."""
        super().__init__(app)
        self._own, self._wearers, self._wear = own, wearers, wear

    def draw(self, ui: Canvas) -> None:
        box = around(ui.safe.center, 1560, 540)
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 32), 84, 16)
        foot, row = cut_bottom(rest, HEIGHT, 24)
        title = self.words("emblem.title", name=self._wearers[self._own])
        ui.text(title, head, theme.HEADING, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        for emblem, cell in zip(EMBLEMS, columns(row, len(EMBLEMS), 16), strict=True):
            self._draw_emblem(ui, cell, emblem, self._wearers.get(emblem, ""))
        button(
            ui, "emblem.back", around(foot.center, 320, HEIGHT), self.words("menu.back"), self.close
        )

    def _draw_emblem(self, ui: Canvas, box: Box, emblem: int, wearer: str) -> None:
        own, name = emblem == self._own, self.words(f"emblem.name.{emblem}")
        tip = self.words("emblem.exchange", name=wearer) if wearer and not own else ""
        choose = partial(self._choose, emblem)
        control = Control(f"emblem.{emblem}", box, choose, tooltip=tip, default=own, label=name)
        button_face(ui, control, "quiet")
        if own:
            ui.box(box, None, edge=theme.LANTERN, pen=4)
        picture, rest = cut_top(inset(box, 10, 16), 140, 8)
        label, below = cut_top(rest, rest.h * 0.55)
        ui.art(emblem_art(emblem), picture)
        ui.text(name, label, colour=theme.FOAM, bold=True, wrap=False)
        ui.text(wearer, below, theme.SMALL, theme.MIST, wrap=False, ellipsis=True)

    def _choose(self, emblem: int) -> None:
        self.close()
        self._wear(emblem)
