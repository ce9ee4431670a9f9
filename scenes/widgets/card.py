"""A card on the table, and the same card enlarged."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from game.engine.presets import Translated
from game.words.catalogue import Catalogue
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, inset

ASPECT = 5 / 7
LIFT = 28


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a card. `paint` fills the `rect` of the canvas it is given, whatever its size."""

    key: Hashable
    paint: Painter
    name: Translated | str = ""
    """The card's own, or a catalogue key for a face that is no card of the game."""

    def label(self, words: Catalogue) -> str:
        return words(self.name) if isinstance(self.name, str) else words.printed(self.name)


def draw_card(
    ui: Canvas,
    face: Face,
    box: Box,
    *,
    back: Face | None = None,
    flip: float = 1,
    lift: float = 0,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
    glow: theme.Colour | None = None,
) -> None:
    """`flip` runs from 0 (its back shows) to 1 (its face); `lift` from 0 to 1 raises it."""
    side = back if back is not None and flip < 0.5 else face
    squash = abs(math.cos(math.pi * flip))
    box = box.move(0, -LIFT * lift)
    radius = box.w / 16
    if squash > 0.9 and alpha >= 1 and zoom >= 1:
        if glow is not None:
            ui.glow(inset(box, -6), glow, blur=16, radius=radius, angle=angle)
        else:
            ui.shadow(box, height=4 + 10 * lift, radius=radius, angle=angle)
    ui.cover(box)
    if flip == 0:
        ui.sprite(face.key, face.paint, box, alpha=0, can_wait=True)  # ready for the turn
    key, paint = side.key, side.paint
    ui.sprite(key, paint, box, angle=angle, zoom=zoom, squash=squash, alpha=alpha, can_wait=True)


class Enlarged(Scene):
    """`app.push(Enlarged(app, face, caption))` shows a card large until the next press."""

    overlay = True

    def __init__(self, app: App, face: Face, caption: str = "", aspect: float = ASPECT) -> None:
        super().__init__(app)
        self.face = face
        self.caption = caption
        self.aspect = aspect
        self.opening = self.motion.play(0.15)

    def draw(self, ui: Canvas) -> None:
        card = around(ui.safe.center, 800 * self.aspect, 800)
        ui.control(
            Control(
                "enlarged.close",
                inset(ui.rect, -1),
                self.close,
                mouse_only=True,
                label=self.words("menu.back"),
            )
        )
        if self.caption:
            width = 560 + 300 * (ui.text_scale - 1)
            card.x -= width / 2 + 20
            height = min(card.h, ui.measure(self.caption, theme.BODY, width - 72)[1] + 72)
            note = Box(card.right + 40, card.centery - height / 2, width, height)
            ui.panel(note, PAPER)
            ui.text(self.caption, inset(note, 36), colour=PAPER.text, align="left")
        draw_card(ui, self.face, card, zoom=0.8 + 0.2 * self.opening.value)

    def on_action(self, press: Press) -> bool:
        if press.action in (Action.CONFIRM, Action.BACK, Action.ENLARGE):
            self.close()
        return True
