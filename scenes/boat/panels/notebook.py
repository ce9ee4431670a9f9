"""One seat's private notebook: what it knows for certain, its own marks, and the odds."""

from collections.abc import Callable, Mapping
from functools import partial

from game.boat.bots.notebook import notebook
from game.boat.presenter import marks
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.words.goals import goal_of
from game.engine.events import PrivateEvent
from game.engine.seats import Seat
from scenes.boat.board.figures import draw_name
from scenes.boat.panels.sheets import Sheet, draw_section
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from scenes.table.host import Host
from scenes.widgets.buttons import choice, toggle

_ROWS = 7
_SECRETS_SHOWN = 6


class Notebook(Sheet):
    def __init__(
        self, host: Host, note: Callable[[Mapping[str, str]], None], headline: str
    ) -> None:
        super().__init__(host)
        self._note = note
        seen, narrator = host.screen.log(), self.narrator
        self.pages = notebook(narrator.rules, self.view, seen)
        goal = goal_of(self.view, seen, narrator)
        cases = (self.words("boat.notebook.case", label=c.label, text=c.text) for c in goal.cases)
        self.goals = [headline or goal.headline, *cases]
        routine = (ev.ItemsDealt, ev.TheftPlanned)
        secrets = (e for e in seen if isinstance(e, PrivateEvent) and not isinstance(e, routine))
        self.secrets = narrator.lines(secrets)[-_SECRETS_SHOWN:]

    @property
    def shows_odds(self) -> bool:
        return bool(self.host.screen.notes.get("odds"))

    def draw(self, ui: Canvas) -> None:
        words = self.words
        title = words("boat.notebook.whose", name=self.narrator.names[self.view.viewer])
        body, foot = self.draw_page(ui, title, words("menu.back"))
        top, bottom = cut_top(body, 440, 16)
        for seat, column in zip(SEATS, columns(top, len(SEATS), 14), strict=True):
            self._draw_seat(ui, column, seat)
        secrets, goal = columns(bottom, (2, 3), 36)
        draw_section(ui, secrets, words("boat.notebook.secrets"), self.secrets)
        draw_section(ui, goal, words("boat.sheet.goal"), self.goals)
        switch, legend = cut_left(foot, 400 * ui.text_scale, 24)
        label = words("boat.notebook.odds")
        toggle(ui, "notebook.odds", switch, self.shows_odds, self._show_odds, label=label)
        key = "boat.notebook.odds_note" if self.shows_odds else "boat.notebook.certain_note"
        ui.text(words(key), legend, theme.SMALL, theme.MIST, align="left")

    def _show_odds(self, shown: bool) -> None:
        self._note({"odds": "shown" if shown else ""})

    def _mark(self, seat: Seat, mark: str) -> None:
        self._note({marks.key_of(seat): mark})

    def _draw_seat(self, ui: Canvas, column: Box, seat: Seat) -> None:
        words = self.words
        ui.box(column, theme.faded(theme.NIGHT, 0.6), edge=theme.NAVY)
        head, rest = cut_top(inset(column, 10), 50, 8)
        ink = theme.PARCHMENT if seat in self.view.alive else theme.MIST
        draw_name(ui, head, seat, self.narrator.names[seat], ink)
        foot, rest = cut_bottom(rest, 60, 8)
        entries = self._entries(seat)
        for (card, label, odds), row in zip(entries, rows(rest, _ROWS, 4), strict=False):
            self._draw_entry(ui, row, card, label, odds)
        if not entries:
            ui.text(words("boat.notebook.nothing"), rest, theme.SMALL, theme.MIST)
        if seat != self.view.viewer:
            mark = marks.read(self.host.screen.notes)[seat]
            kinds = dict.fromkeys([*marks.CHOSEN_MARKS, mark])
            options = {kind: words(f"boat.mark.{kind or 'none'}") for kind in kinds}
            choice(ui, f"mark.{seat}", foot, options, mark, partial(self._mark, seat))

    def _entries(self, seat: Seat) -> list[tuple[str, str, float | None]]:
        """Each with its card, its label, and its odds unless it is certain."""
        page, name = self.pages[seat], self.narrator.card
        entries: list[tuple[str, str, float | None]] = [(c, name(c), None) for c in page.certain]
        if now := page.holds_now:
            entries.append((now, self.words("boat.notebook.now", card=name(now)), None))
        if self.shows_odds:
            entries += [(card, name(card), page.odds[card]) for card in page.likeliest()]
        return entries

    def _draw_entry(self, ui: Canvas, row: Box, card: str, label: str, odds: float | None) -> None:
        if odds is None:
            ui.box(row, theme.NAVY, radius=8, edge=theme.BRASS_DARK)
        else:
            ui.box(Box(row.topleft, (max(16, row.w * odds), row.h)), "#1f545c", radius=8)
        picture, room = cut_left(inset(row, 6, 2), row.h - 4, 8)
        end, room = cut_right(room, 34 if odds is None else 70, 4)
        ui.art(f"boat/cards/{card}", picture)
        ui.text(label, room, theme.SMALL, theme.FOAM, align="left", wrap=False, ellipsis=True)
        if odds is None:
            ui.art("common/icons/check", inset(end, 4))
        else:
            share = f"{min(odds, 0.99):.0%}"
            ui.text(share, end, theme.SMALL, theme.FOAM, align="right", bold=True, wrap=False)
