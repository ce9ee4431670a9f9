"""The log in full, and the question of who wants to see their cards."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.engine.seats import Seat
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import DIRECTIONS, Action, Press
from scenes.stage.layout import around, columns, cut_bottom, cut_right, cut_top, inset
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.log import Lines, LogPanel
from scenes.widgets.menu import Entry, Menu

_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class LogScene(Scene):
    overlay = True

    def __init__(
        self, app: App, lines: Callable[[], Lines], is_behind: Callable[[], bool] = bool
    ) -> None:
        super().__init__(app)
        self._is_behind = is_behind
        self._was_behind = False
        self.lines = lines
        self.panel = LogPanel()

    def update(self, dt: float) -> None:
        if self._is_behind() != self._was_behind:
            self._was_behind = not self._was_behind
            self.app.redraw()

    def draw(self, ui: Canvas) -> None:
        box = around(ui.safe.center, 1100 + 600 * (ui.text_scale - 1), ui.safe.h - 60)
        ui.panel(box, PAPER)
        head, rest = cut_top(inset(box, 48, 32), 80, 12)
        foot, page = cut_bottom(rest, HEIGHT, 16)
        ui.text(self.words("table.log"), head, theme.HEADING, PAPER.text, bold=True)
        self.panel.draw(ui, page, self.lines() or [self.words("table.no_log")], PAPER, theme.BODY)
        older, close, newer = columns(foot, 3, 16)
        for way, name, spot in (-1, "older", older), (1, "newer", newer):
            if self.panel.can_turn(way):
                label, turn = self.words(f"control.{name}"), partial(self.panel.turn_page, way)
                icon = f"common/icons/{'left' if way < 0 else 'right'}"
                button(ui, f"log.page.{name}", spot, label, turn, kind="quiet", icon=icon)
                ui.controls[f"log.page.{name}"].mouse_only = True  # keys turn it wherever they are
        if self._was_behind:
            note = cut_right(head, head.w / 3)[0]
            ui.text(self.words("table.plays_on"), note, theme.SMALL, PAPER.quiet, align="right")
        button(ui, "log.close", close, self.words("menu.back"), self.close)

    def on_event(self, event: pygame.Event) -> bool:
        way = _PAGE_KEYS.get(event.key) if event.type == pygame.KEYDOWN else None
        if way:
            self.panel.turn_page(way)
        return bool(way)

    def on_action(self, press: Press) -> bool:
        if press.action in DIRECTIONS:
            across, down = DIRECTIONS[press.action]
            if across:
                self.panel.turn_page(across)
            self.panel.scroll(down)
        elif press.action in (Action.PREVIOUS, Action.NEXT):
            self.panel.turn_page(1 if press.action is Action.NEXT else -1)
        elif press.action in (Action.LOG, Action.BACK):
            self.close()
        return press.action is not Action.CONFIRM


class LookMenu(Menu):
    pauses = True

    def __init__(self, app: App, people: Mapping[Seat, str], call: Callable[[Seat], None]) -> None:
        super().__init__(app)
        self.people = people
        self.call = call

    def heading(self) -> str:
        return self.words("table.whose_cards")

    def entries(self) -> list[Entry]:
        seats = [
            Entry(f"look.{seat}", name, partial(self._choose, seat), seat_emblem(seat))
            for seat, name in self.people.items()
        ]
        return [*seats, Entry("look.cancel", self.words("menu.cancel"), self.close, kind="quiet")]

    def _choose(self, seat: Seat) -> None:
        self.close()
        self.call(seat)
