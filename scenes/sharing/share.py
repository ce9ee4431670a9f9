"""A game's code, and one person's result, to copy to a friend."""

from functools import partial

from game.files.results import read_results
from game.files.sharing.daily import days_played
from game.files.sharing.message import message
from game.table.table import Table
from scenes.sharing.outcome import copy, draw_outcome
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, around, cut_bottom, cut_top, inset, spread
from scenes.widgets.buttons import HEIGHT, button


class ShareScene(Scene):
    overlay = True
    pauses = True

    def __init__(self, app: App, table: Table, *, code_only: bool = False) -> None:
        super().__init__(app)
        self._game, self._code = table.game, table.code()
        people = {seat: player for seat, player in table.players.items() if player.is_person}
        self._outcome = table.outcome(*people) if len(people) == 1 and not code_only else None
        self._day, self._streak = None, 0
        results = read_results() if self._outcome and table.counted_day else []
        ended_here = any(table.file and result.id == table.file.id for result in results)
        if ended_here and (day := table.counted_day):
            (person,) = people.values()
            days = days_played(results, person.profile, table.game.id)
            self._day, self._streak = day, days.streak(day)
            self._outcome = days.outcomes.get(day, self._outcome)

    def draw(self, ui: Canvas) -> None:
        words, grown = self.words, ui.text_scale - 1
        result = 170 + 60 * grown if self._outcome else 0
        box = around(ui.safe.center, 1100 + 400 * grown, 500 + 130 * grown + result)
        ui.panel(box, PAPER)
        head, rest = cut_top(inset(box, 56, 40), 84, 8)
        title = words("share.title" if self._outcome else "share.code")
        if self._day:
            title = f"{words('daily.title')} · {words('daily.streak', count=self._streak)}"
        ui.text(title, head, theme.HEADING, PAPER.text, bold=True)
        if self._outcome:
            spot, rest = cut_top(rest, result - 28, 28)
            draw_outcome(ui, spot, self._game, self._outcome)
        foot, rest = cut_bottom(rest, HEIGHT, 20)
        self._draw_code(ui, rest)
        close, give = spread(foot, 2, 380 + 160 * grown, 24)
        button(ui, "share.close", close, words("share.close"), self.close)
        text = message(words, self._game, self._code, self._outcome, self._day, self._streak)
        label = words("share.copy_result" if self._outcome else "share.copy_code")
        why_not = "" if self._code or self._outcome else words("share.no_code")
        send = partial(copy, self.app, text)
        button(ui, "share.copy", give, label, send, kind="primary", default=True, why_not=why_not)

    def _draw_code(self, ui: Canvas, box: Box) -> None:
        if self._code is None:
            ui.text(self.words("share.no_code"), box, theme.BODY, PAPER.quiet)
            return
        field, help = cut_top(box, 110, 12)
        ui.box(field, theme.DEEP, edge=theme.BRASS_DARK, pen=3)
        # Smaller than a title, whose face has a 9 that is easily typed as a Q.
        ui.text(self._code, inset(field, 20, 8), theme.HEADING - 1, theme.BRASS_LIGHT, bold=True)
        ui.text(self.words("share.help"), help, theme.BODY, PAPER.quiet)
        ui.to_read.append(" ".join(self._code))
