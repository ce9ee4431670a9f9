"""A hand or the discards, laid out face up over the table."""

import math
from collections.abc import Sequence
from functools import partial

from game.seas.presenter.previews import Previews
from game.seas.rules.cards import Card
from scenes.seas.board.table_info import TableInfo
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_bottom, cut_top, inset, rows, spread, step_of
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.card import ASPECT, Enlarged, draw_card

PER_ROW = 14
CARD_HEIGHT = 224


class CardSpread(Scene):
    overlay = True

    def __init__(
        self, app: App, info: TableInfo, previews: Previews, title: str, cards: Sequence[Card]
    ) -> None:
        super().__init__(app)
        self.info = info
        self.previews = previews
        self.title = title
        self.cards = info.rules.in_order(tuple(cards))

    def draw(self, ui: Canvas) -> None:
        lines = math.ceil(len(self.cards) / PER_ROW)
        each = math.ceil(len(self.cards) / lines)
        height = min(ui.safe.h - 24, 248 + lines * (CARD_HEIGHT + 12))
        box = around(ui.safe.center, min(1840, max(760, 96 + each * 172)), height)
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 32), 76, 12)
        foot, table = cut_bottom(rest, HEIGHT, 24)
        ui.text(self.title, head, theme.HEADING, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        for line, row in enumerate(rows(table, lines, 12)):
            cards = self.cards[line * each : (line + 1) * each]
            spots = spread(row, len(cards), row.h * ASPECT, 12)
            for card, spot in zip(cards, spots, strict=True):
                self._card(ui, card, spot, step_of(spots))
        back = around(foot.center, 320, HEIGHT)
        button(ui, "spread.close", back, self.words("menu.back"), self.close, default=True)

    def _card(self, ui: Canvas, card: Card, box: Box, step: float) -> None:
        face, note = self.info.face(card, box.w, step), self.previews.card(card)
        enlarge = partial(self._enlarge, card)
        name = face.label(ui.words)
        hot = ui.control(Control(f"spread.{card}", box, tooltip=note, enlarge=enlarge, label=name))
        draw_card(ui, face, box, lift=self.motion.glide(card, 0.5 * hot))

    def _enlarge(self, card: Card) -> None:
        self.app.push(Enlarged(self.app, self.info.faces[card], self.previews.card(card)))
