"""Who won and why, the standings, the awards, and how everyone's fortune rose and fell."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.engine.events import Event
from game.engine.seats import Seat
from game.files.players import emblems_of
from game.seas.rules import events as ev
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView
from game.seas.words.awards import earned
from game.seas.words.standings import ranked
from game.table.starting import series_scores
from game.table.table import Table
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import draw_portrait
from scenes.seas.panels.log import log_entries
from scenes.seas.result.award_list import draw_awards
from scenes.seas.result.cash_chart import cash_by_turn, draw_cash_chart
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    spread,
    stacked,
)
from scenes.table.overlays import LogScene
from scenes.table.review_button import review_button
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.page import leave_button
from scenes.widgets.share_button import share_button


class SeasResult(Scene):
    ambience = "sea"

    def __init__(self, app: App, table: Table, info: TableInfo, log: Sequence[Event]) -> None:
        super().__init__(app)
        self._log = log
        self.table = table
        self.emblems = emblems_of(table.players.values())
        self.info = info
        self.story = table.story()
        self.view: SeasView = self.story.view
        self.history = cash_by_turn(table.rules, self.story.events)
        self.scores = series_scores(table)
        self.awards = earned(cast(SeasRules, table.rules), self.story.events)
        self._turn_to("awards" if self.awards else "chart")

    @property
    def music(self) -> str:
        return "homecoming"

    def draw(self, ui: Canvas) -> None:
        sheet = around(ui.safe.center, 1880, 1010)
        ui.backdrop("seas.result", partial(_paint_sheet, sheet))
        head, rest = cut_top(inset(sheet, 84, 64), 170, 12)
        foot, body = cut_bottom(rest, HEIGHT, 20)
        standings, story = cut_left(body, 660, 36)
        share, standings = cut_bottom(standings, 64, 12)
        self._heading(ui, head)
        self._standings(ui, standings)
        share_button(ui, share, self.app, self.table)
        self._story(ui, story)
        self._buttons(ui, foot)

    def is_picked(self, control: str) -> bool:
        return control == f"result.tab.{self.tab}"

    def hints(self) -> list[Action]:
        return [Action.LOG]

    def on_action(self, press: Press) -> bool:
        if press.action is Action.LOG:
            self._show_log()
        return press.action is Action.LOG or super().on_action(press)

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        self.drawing = self.motion.play(1.6)

    def _story(self, ui: Canvas, box: Box) -> None:
        ui.panel(box, PAPER)
        head, page = cut_top(inset(box, 24, 18), 60, 12)
        tabs = {"chart": self.words("seas.result.chart")}
        if self.awards:
            tabs = {"awards": self.words("award.heading")} | tabs
            for (tab, label), spot in zip(tabs.items(), columns(head, 2, 16), strict=True):
                show = partial(self._turn_to, tab)
                _tab(ui, Control(f"result.tab.{tab}", spot, show, label=label), tab == self.tab)
        else:
            ui.text(tabs["chart"], head, colour=PAPER.text, bold=True)
        if self.tab == "awards":
            draw_awards(ui, page, self.awards, self.info.narrator(self.words), self.drawing.value)
        else:
            target = self.info.rules.options.target
            draw_cash_chart(ui, page, self.history, target, self.drawing.value)

    def _heading(self, ui: Canvas, box: Box) -> None:
        winners, words = self.view.winners, self.words
        names = words.join([self.info.names[seat] for seat in winners])
        top, below = cut_top(box, 108)
        title = words("seas.result.title", name=names, count=len(winners))
        taken = ui.text(title, inset(top, 120, 0), 76, theme.WAX, bold=True, ellipsis=True)
        for x in (taken.left - 70, taken.right + 70):
            ui.art("seas/effects/crown", around((x, top.centery), 90))
        why = self._how_it_ended()
        ui.text(why, below, theme.LARGE, theme.INK, ellipsis=True)
        ui.to_read += [title, why]

    def _how_it_ended(self) -> str:
        say, ending = self.info.narrator(self.words), self.view.ending
        assert ending is not None
        if ending != "docked":
            return say.tell(ev.GameEnded(self.view.winners, ending)) or ""
        roll = next(event for event in reversed(self.story.events) if isinstance(event, ev.Rolled))
        return self.words(
            "seas_table.won_by_docking",
            ship=say.card(roll.ship),
            pay=say.coins(sum(roll.dice)),
            coins=say.coins(self.view.cash[roll.seat]),
            target=self.info.rules.options.target,
        )

    def _standings(self, ui: Canvas, box: Box) -> None:
        seats = ranked(self.view)
        head, rest = cut_top(box, 40, 4)
        for key, spot in zip(("coins", "wins"), _figures(head)[1:], strict=True):
            ui.text(self.words(f"seas.result.{key}"), spot, theme.SMALL, theme.INK_SOFT, bold=True)
        for seat, row in zip(seats, stacked(rest, len(seats), 136, 8), strict=True):
            self._standing(ui, seat, row)

    def _standing(self, ui: Canvas, seat: Seat, row: Box) -> None:
        won = seat in self.view.winners
        fill, edge = (theme.BRASS_LIGHT, theme.WAX) if won else (theme.PARCHMENT, theme.BRASS_DARK)
        ui.box(row, fill, edge=edge, pen=3 if won else 2)
        who, coins, wins = _figures(row)
        face, name = cut_left(inset(who, 12, 8), row.h - 16, 14)
        player = self.info.players[seat]
        draw_portrait(ui, seat, player, face)
        ui.text(player.name, name, theme.LARGE, theme.INK, align="left", bold=True, ellipsis=True)
        ui.to_read.append(
            f"{player.name} · {self.info.narrator(self.words).coins(self.view.cash[seat])}"
        )
        figures = (("coin", self.view.cash[seat], coins), ("icons/trophy", self.scores[seat], wins))
        for icon, count, spot in figures:
            picture, figure = cut_left(inset(spot, 8), 40, 6)
            ui.art(f"common/{icon}", picture)
            ui.text(str(count), figure, 38, theme.INK, align="left", bold=True, wrap=False)

    def _buttons(self, ui: Canvas, box: Box) -> None:
        count = 3 if self.table.file is None else 5
        menu, log, *others, again = spread(box, count, min(400, (box.w + 24) / count - 24), 24)
        words, app = self.words, self.app
        leave_button(ui, self, "result.menu", menu, words("seas.result.menu"))
        button(ui, "result.log", log, words("table.log"), self._show_log)
        if self.table.file is not None:
            unsaved = words("pause.unsaved") if self.table.save_error else ""
            replay = partial(app.navigator.watch, self.table.file.path)
            button(ui, "result.watch", others[0], words("library.watch"), replay, why_not=unsaved)
            review_button(ui, others[1], app, self.table)
        label, rematch = words("seas.result.again"), partial(app.navigator.rematch, self.table)
        button(ui, "result.again", again, label, rematch, kind="primary", default=True)

    def _show_log(self) -> None:
        lines = log_entries(self._log, self.info.narrator(self.words))
        self.app.push(LogScene(self.app, lambda: lines))


def _tab(ui: Canvas, control: Control, shown: bool) -> None:
    box, hot = control.box, ui.control(control)
    ink = theme.WAX if shown else theme.INK if hot else theme.INK_SOFT
    ui.text(control.label, inset(box, 8, 4), theme.BODY, ink, bold=True)
    rule = cut_bottom(box, 5 if shown else 2)[0]
    ui.box(rule, theme.WAX if shown else theme.PARCHMENT_SHADE, radius=2)


def _figures(row: Box) -> tuple[Box, Box, Box]:
    numbers, who = cut_right(row, 316)
    coins, wins = columns(numbers, 2)
    return who, coins, wins


def _paint_sheet(sheet: Box, ui: Canvas) -> None:
    ui.art("common/wood", ui.rect, fit="cover")
    ui.art("seas/chart/sheet", sheet, fit="stretch")
