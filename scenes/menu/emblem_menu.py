"""Choosing a seat's emblem, and its colour with it."""

from functools import partial

from game.engine.seats import Seat
from game.files.players import EMBLEMS
from scenes.menu.table_draft import TableDraft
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

    def __init__(self, app: App, draft: TableDraft, seat: Seat) -> None:
        super().__init__(app)
        self.draft, self.seat = draft, seat

    def draw(self, ui: Canvas) -> None:
        players = self.draft.players(self.words)
        box = around(ui.safe.center, 1560, 540)
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 32), 84, 16)
        foot, row = cut_bottom(rest, HEIGHT, 24)
        title = self.words("emblem.title", name=players[self.seat - 1].name)
        ui.text(title, head, theme.HEADING, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        wearers = {player.emblem: player.name for player in players}
        for emblem, cell in zip(EMBLEMS, columns(row, len(EMBLEMS), 16), strict=True):
            self._draw_emblem(ui, cell, emblem, wearers.get(emblem, ""))
        button(
            ui, "emblem.back", around(foot.center, 320, HEIGHT), self.words("menu.back"), self.close
        )

    def _draw_emblem(self, ui: Canvas, box: Box, emblem: int, wearer: str) -> None:
        own, name = emblem == self.draft.emblems[self.seat - 1], self.words(f"emblem.name.{emblem}")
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
        self.draft.choose_emblem(self.seat, emblem)
        self.close()
