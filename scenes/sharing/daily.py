"""Today's deal of one game: who is at the table, the last four weeks, and the result to copy."""

from datetime import date
from functools import partial

from game.files.profiles import current_profile
from game.files.sharing.daily import DAY
from game.files.sharing.message import message
from game.table import daily
from scenes.sharing.outcome import copy, draw_outcome
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    spread,
)
from scenes.widgets.buttons import button
from scenes.widgets.page import Page, draw_picture
from scenes.widgets.portraits import draw_portrait

WEEKS = 4


class DailyScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._read()

    def heading(self) -> str:
        return f"{self.words('daily.title')} · {self.words(f'game.{self._game}')}"

    def update(self, dt: float) -> None:
        if daily.today() != self.daily.day:
            self._read()
            self.app.redraw()

    def body(self, ui: Canvas, box: Box) -> None:
        today, record = columns(box, (11, 7), 32)
        ui.panel(today, PAPER)
        ui.panel(record)
        self._draw_today(ui, inset(today, 36))
        self._draw_record(ui, inset(record, 36))

    def _read(self) -> None:
        self.daily = daily.DailyDeal(self._game, current_profile(self.words.language))

    def _draw_today(self, ui: Canvas, box: Box) -> None:
        words, deal, grown = self.words, self.daily, ui.text_scale - 1
        foot, rest = cut_bottom(box, 96, 20)
        about, rest = cut_bottom(rest, 150 + 60 * grown, 20)
        seats, rest = cut_bottom(rest, 200 + 40 * grown, 16)
        head, picture = cut_bottom(rest, 76, 12)
        draw_picture(ui, self._game, inset(picture, 3))
        ui.text(self._date(deal.day), head, theme.HEADING, PAPER.text, bold=True)
        self._draw_seats(ui, seats)
        if deal.outcome:
            draw_outcome(ui, about, deal.game, deal.outcome)
        else:
            said = words("daily.given_up" if deal.is_given_up else "daily.about")
            ui.text(said, inset(about, 20, 0), theme.BODY, PAPER.text)
        self._draw_buttons(ui, foot)

    def _draw_seats(self, ui: Canvas, box: Box) -> None:
        players = self.daily.players(self.words)
        width = min(220, (box.w + 8) / len(players) - 8)
        for player, spot in zip(players, spread(box, len(players), width, 8), strict=True):
            face, lines = cut_top(spot, 120, 4)
            if player.is_person:
                ui.art(emblem_art(player.emblem), around(face.center, 104))
            else:
                draw_portrait(ui, face, self._game, player.character)
            name, level = rows(lines, 2)
            ui.text(player.name, name, theme.BODY, PAPER.text, bold=True, wrap=False, ellipsis=True)
            kind = self.words(f"setup.kind.{player.level}" if player.level else "daily.you")
            colour = theme.WAX if player.level == "hard" else PAPER.quiet
            ui.text(kind, level, theme.SMALL, colour, wrap=False)

    def _draw_buttons(self, ui: Canvas, box: Box) -> None:
        words, deal = self.words, self.daily
        begin = "daily.again" if deal.outcome or deal.is_given_up else "daily.play"
        label = words("title.continue" if deal.in_progress else begin)
        if deal.outcome is None:
            spot = around(box.center, 560, box.h)
            button(ui, "daily.play", spot, label, self._play, kind="primary", size=40, default=True)
            return
        again, give = columns(box, 2, 24)
        button(
            ui, "daily.play", again, label, self._play, size=34, tooltip=words("daily.again_help")
        )
        label = words("share.copy_result")
        button(ui, "daily.copy", give, label, self._copy, kind="primary", size=34, default=True)

    def _draw_record(self, ui: Canvas, box: Box) -> None:
        words, deal = self.words, self.daily
        head, rest = cut_top(box, 130, 4)
        icon, figure = cut_left(head, 130, 20)
        ui.art("common/icons/sun", inset(icon, 8), alpha=1 if deal.streak else 0.4)
        streak = (
            words("daily.streak", count=deal.streak) if deal.streak else words("daily.no_streak")
        )
        ui.text(streak, figure, 52, theme.BRASS_LIGHT, align="left", bold=True)
        totals, rest = cut_top(rest, 90, 16)
        outcomes = deal.days.outcomes.values()
        played, won = len(outcomes), sum(outcome.won for outcome in outcomes)
        said = words("daily.totals", played=played, won=won, best=deal.days.best_streak)
        ui.text(said, totals, theme.BODY, theme.FOAM)
        note, rest = cut_bottom(rest, 120 + 60 * (ui.text_scale - 1), 16)
        ui.text(words("daily.rule"), note, theme.SMALL, theme.MIST)
        self._draw_calendar(ui, rest)

    def _draw_calendar(self, ui: Canvas, box: Box) -> None:
        today = self.daily.day
        first = today - (today.weekday() + 7 * (WEEKS - 1)) * DAY
        names, weeks = cut_top(box, 48, 8)
        for weekday, spot in enumerate(columns(names, 7, 8)):
            ui.text(self.words(f"daily.letter.{weekday}"), spot, theme.SMALL, theme.MIST, bold=True)
        cells = [cell for week in rows(weeks, WEEKS, 8) for cell in columns(week, 7, 8)]
        for offset, cell in enumerate(cells):
            self._draw_day(ui, cell, first + offset * DAY)

    def _draw_day(self, ui: Canvas, cell: Box, day: date) -> None:
        deal = self.daily
        outcome, is_today = deal.days.outcomes.get(day), day == deal.day
        fill = theme.WAX if outcome and outcome.won else theme.TEAL if outcome else theme.NIGHT
        edge = theme.BRASS_LIGHT if is_today else None
        ui.box(cell, fill, radius=10, edge=edge, pen=4, alpha=0.3 if day > deal.day else 1)
        number, mark = rows(inset(cell, 4), 2)
        ink = theme.FOAM if day <= deal.day else theme.MIST
        ui.text(str(day.day), number, theme.SMALL, ink, bold=True, wrap=False)
        if outcome:
            art = "common/icons/trophy" if outcome.won else "common/icons/check"
            ui.art(art, around(mark.center, 0.85 * min(mark.size)))
            tip = f"{self._date(day)}\n{outcome.line(deal.game, self.words)}"
            ui.control(Control(f"day.{day}", cell, tooltip=tip, mouse_only=True, label=tip))

    def _date(self, day: date) -> str:
        words = self.words
        weekday, month = words(f"daily.weekday.{day.weekday()}"), words(f"daily.month.{day.month}")
        return words("daily.date", weekday=weekday, month=month, day=day.day)

    def _copy(self) -> None:
        deal = self.daily
        copy(
            self.app, message(self.words, deal.game, deal.code, deal.outcome, deal.day, deal.streak)
        )

    def _play(self) -> None:
        self._read()  # another window may have begun or finished it
        app, deal = self.app, self.daily
        if deal.in_progress:
            app.navigator.open_file(deal.in_progress)
        else:
            app.load(partial(deal.table, self.words, app.thinker), app.navigator.sit_down)
