"""Choosing which character a bot plays."""

import math
from functools import partial

from game.engine.seats import Seat
from scenes.menu.table_draft import TableDraft
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.brush import art_path
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows
from scenes.widgets.buttons import button_face
from scenes.widgets.page import Page

ACROSS = 2


def draw_portrait(ui: Canvas, box: Box, game: str, character: str) -> None:
    portrait = f"{game}/bots/{character}"
    if art_path(portrait).exists():
        ui.art(portrait, box)
    else:
        ui.art("common/icons/bot", around(box.center, 0.66 * min(box.size)))


class CharactersScene(Page):
    def __init__(self, app: App, draft: TableDraft, seat: Seat) -> None:
        super().__init__(app)
        self.draft, self.seat = draft, seat

    def heading(self) -> str:
        return self.words("setup.name_seat", seat=self.seat)

    def body(self, ui: Canvas, box: Box) -> None:
        characters = self.draft.game.roster.characters
        ui.panel(box)
        lines = rows(inset(box, 36), max(3, math.ceil(len(characters) / ACROSS)), 20)
        cells = [cell for line in lines for cell in columns(line, ACROSS, 20)]
        seats = {character: seat for seat, character in self.draft.cast.items()}
        for character, cell in zip(characters, cells, strict=False):
            self._draw_character(ui, cell, character, seats.get(character))

    def _draw_character(self, ui: Canvas, box: Box, character: str, seat: Seat | None) -> None:
        game, words, chosen = self.draft.game.id, self.words, seat == self.seat
        name, about = (words(f"bot.{game}.{character}.{part}") for part in ("name", "about"))
        control = Control(
            f"character.{character}",
            box,
            partial(self._choose, character),
            tooltip=words("characters.exchange", seat=seat) if seat and not chosen else "",
            default=chosen,
            label=f"{name} · {about}",
        )
        button_face(ui, control, "quiet")
        if chosen:
            ui.box(box, None, edge=theme.LANTERN, pen=4)
        face, room = cut_left(inset(box, 20, 14), box.h - 28, 24)
        draw_portrait(ui, face, game, character)
        head, rest = cut_top(room, 76, 4)
        ui.text(name, head, theme.HEADING, theme.BRASS_LIGHT, align="left", bold=True)
        ui.text(about, rest, theme.BODY, theme.FOAM, align="left", valign="top", ellipsis=True)
        if seat:
            ui.art(seat_emblem(seat), around((face.x + 22, face.y + 28), 52))

    def _choose(self, character: str) -> None:
        self.draft.choose_character(self.seat, character)
        self.close()
