"""Each name's record by game, role and bot level."""

from functools import partial

from game.files.games import GAMES, built_in_cards
from game.files.players import LEVELS
from game.files.statistics import PEOPLE, Record, Tally, read_results, records
from scenes.games import GAME_UIS
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    stacked,
)
from scenes.widgets.page import Page, draw_picture
from scenes.widgets.paged_list import PagedList

_MOST_LINES = 11


class StatisticsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records = records(read_results(), self.words.language)
        self.pages = PagedList("name")

    def heading(self) -> str:
        return self.words("statistics.title")

    def body(self, ui: Canvas, box: Box) -> None:
        chosen = self.pages.pick(list(self.records))
        if chosen is None:
            sheet = around(box.center, 900, 520)
            ui.panel(sheet, PAPER)
            trophy, note = rows(inset(sheet, 70), 2, 20)
            ui.art("common/icons/trophy", trophy)
            ui.text(self.words("statistics.none"), note, theme.LARGE, PAPER.text)
            return
        names, rest = cut_left(box, 440, 28)
        ui.panel(names)
        height = 96 + 56 * (ui.text_scale - 1)
        for name, room in self.pages.rows(ui, inset(names, 28), list(self.records), height, str):
            top, bottom = rows(room, (5, 4))
            left = partial(ui.text, align="left", wrap=False, ellipsis=True)
            left(name, top, 30, theme.BRASS_LIGHT, bold=True)
            played = sum(record.total.played for record in self.records[name].values())
            left(self.words("statistics.games", count=played), bottom, theme.SMALL, theme.FOAM)
        for game, sheet in zip(GAMES, columns(rest, len(GAMES), 28), strict=True):
            ui.panel(sheet, PAPER)
            self._draw_game(ui, inset(sheet, 36, 32), game, self.records[chosen].get(game))

    def _draw_game(self, ui: Canvas, box: Box, game: str, record: Record | None) -> None:
        words = self.words
        head, rest = cut_top(box, 140, 20)
        picture, head = cut_left(head, 200, 20)
        draw_picture(ui, game, inset(picture, 3))
        name, total = rows(head, 2)
        ui.text(
            words(f"game.{game}"),
            name,
            38,
            PAPER.text,
            bold=True,
            align="left",
            wrap=False,
            ellipsis=True,
        )
        if record is None:
            ui.text(words("statistics.unplayed"), rest, theme.BODY, PAPER.quiet)
            return
        won = words("statistics.total", won=record.total.won, played=record.total.played)
        ui.text(
            won, total, theme.LARGE, theme.WAX, bold=True, align="left", wrap=False, ellipsis=True
        )
        lines = self._lines(game, record)
        if art := GAME_UIS[game].statistics_art:
            ui.art(art, inset(rows(rest, 2)[1], 30))
        for (label, tally), spot in zip(lines, stacked(rest, _MOST_LINES, 64, 4), strict=False):
            if tally is None:
                ui.text(label, spot, theme.SMALL, PAPER.quiet, bold=True, align="left", wrap=False)
                ui.line([spot.bottomleft, spot.bottomright], theme.PARCHMENT_SHADE, 2)
            else:
                self._draw_tally(ui, spot, label, tally)

    def _lines(self, game: str, record: Record) -> list[tuple[str, Tally | None]]:
        """A line with no tally is a heading."""
        words, cards = self.words, built_in_cards(game)
        levels = {PEOPLE: words("statistics.people")}
        levels |= {level: words(f"setup.kind.{level}") for level in LEVELS}
        lines: list[tuple[str, Tally | None]] = [(words("statistics.by_level"), None)]
        lines += [(label, record.by_level[level]) for level, label in levels.items()]
        if roles := GAMES[game].role_names(cards, words):
            lines.append((words("statistics.by_role"), None))
            lines += [(name, record.by_role[role]) for role, name in roles.items()]
        return lines

    def _draw_tally(self, ui: Canvas, box: Box, label: str, tally: Tally) -> None:
        ink = PAPER.text if tally.played else PAPER.quiet
        name, rest = cut_left(box, 190 * ui.text_scale**0.5, 12)
        score, bar = cut_right(rest, 120 * ui.text_scale**0.5, 12)
        ui.text(label, name, 24, ink, align="left", wrap=False)
        track = around(bar.center, bar.w, 20)
        ui.box(track, theme.faded(theme.BRASS_DARK, 0.28 if tally.played else 0.1), radius=10)
        if tally.won:
            track.w = max(20, round(track.w * tally.won / tally.played))
            ui.box(track, theme.TEAL, radius=10)
        figures = f"{tally.won} / {tally.played}" if tally.played else "–"
        ui.text(figures, score, 24, ink, bold=True, align="right", wrap=False)
