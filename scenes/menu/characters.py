"""Choosing which character a bot plays."""

import math
from collections.abc import Mapping
from functools import partial

from game.engine.seats import Seat
from game.files.records import Rivalry
from scenes.menu.table_draft import TableDraft
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.gui_theme import Kind
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_left, cut_top, inset, rows
from scenes.widgets.buttons import button, button_face
from scenes.widgets.page import Page, corner
from scenes.widgets.portraits import draw_portrait, rivalry_text

ACROSS = 2


class CharactersScene(Page):
    def __init__(
        self, app: App, draft: TableDraft, seat: Seat, rivalries: Mapping[str, Rivalry]
    ) -> None:
        super().__init__(app)
        self.draft, self.seat, self.rivalries = draft, seat, rivalries

    def heading(self) -> str:
        return self.words("setup.name_seat", seat=self.seat)

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        label, tip = self.words("people.anyone"), self.words("people.anyone_help")
        kind: Kind = "paper" if self.draft.is_open(self.seat) else "plain"
        button(ui, "character.anyone", corner(ui), label, self._leave_open, kind=kind, tooltip=tip)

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
        if rivalry := self.rivalries.get(character):
            score, rest = cut_bottom(rest, 34 * ui.text_scale**0.6)
            ui.text(rivalry_text(words, rivalry), score, theme.SMALL, theme.MIST, align="left")
        ui.text(about, rest, theme.BODY, theme.FOAM, align="left", valign="top", ellipsis=True)
        if seat:
            ui.art(seat_emblem(seat), around((face.x + 22, face.y + 28), 52))

    def _leave_open(self) -> None:
        self.draft.leave_open(self.seat)
        self.close()

    def _choose(self, character: str) -> None:
        self.draft.choose_character(self.seat, character)
        self.close()
