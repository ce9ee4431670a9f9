"""The menu over a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.table.challenge import ChallengeTurns
from game.table.hot_seat import HotSeat
from game.table.lesson import LessonTurns
from scenes.stage.app.app import App
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Callback
from scenes.table.stand_ins import StandInsMenu
from scenes.widgets.dialog import confirm
from scenes.widgets.menu import Entry, Menu
from scenes.widgets.pads import PadsMenu, pads_in_use


class PauseMenu(Menu):
    """The table's own `extras` close the menu before they act."""

    pauses = True

    def __init__(self, app: App, screen: HotSeat, extras: Callable[[], list[Entry]]) -> None:
        super().__init__(app)
        self.screen = screen
        self.table = screen.table
        self.is_lesson = isinstance(self.table.turns, LessonTurns)
        self.extras = extras

    def heading(self) -> str:
        return self.words("pause.title")

    def note(self) -> str:
        if self.is_lesson:
            return self.words("learn.unsaved")
        return self.words("pause.unsaved" if self.table.save_error else "pause.saved")

    def entries(self) -> list[Entry]:
        words, table, icons = self.words, self.table, "common/icons"
        entries = [
            Entry("pause.resume", words("pause.resume"), self.close, kind="primary"),
            *(replace(e, action=partial(self._close_then, e.action)) for e in self.extras()),
        ]
        if table.review_of is not None:
            back = partial(self.app.navigator.to_review, table.review_of)
            entries.append(Entry("pause.review", words("review.back"), back, f"{icons}/graph"))
        if pads_in_use(self.app) and len(table.people) > 1:
            entries.append(Entry("pause.pads", words("pads.title"), self._pads, f"{icons}/pad"))
        if isinstance(table.turns, ChallengeTurns):
            leave = partial(self.app.navigator.to_logbook, table.turns.challenge.key)
            entries += [
                Entry("pause.anew", words("logbook.anew"), self._start_again, f"{icons}/reroll"),
                Entry("pause.logbook", words("logbook.title"), leave, f"{icons}/star"),
            ]
        elif (table.people or self.screen.stand_ins) and not self.is_lesson:
            label = words("stand_ins.title")
            entries.append(Entry("pause.stand_ins", label, self._stand_ins, f"{icons}/bot"))
            if table.game.phone is not None:
                show = partial(self._close_then, partial(self.app.navigator.phones, table))
                entries.append(Entry("pause.phones", words("phones.title"), show, f"{icons}/phone"))
            if table.is_free_game:
                secret = words("share.secret") if table.is_code_secret else ""
                show = partial(self.app.navigator.share, table)
                label, icon = words("share.code"), f"{icons}/share"
                entries.append(Entry("pause.code", label, show, icon, why_not=secret))
            if table.may_call_early:
                label = words("pause.call")
                entries.append(Entry("pause.call", label, self._call_early, f"{icons}/trophy"))
        return [
            *entries,
            Entry(
                "pause.settings",
                words("settings.title"),
                self.app.navigator.settings,
                f"{icons}/gear",
            ),
            Entry(
                "pause.leave", words("pause.leave"), self.app.navigator.to_title, f"{icons}/anchor"
            ),
        ]

    def on_action(self, press: Press) -> bool:
        if press.action is Action.PAUSE:
            self.close()
            return True
        return super().on_action(press)

    def _close_then(self, action: Callback) -> None:
        self.close()
        action()

    def _pads(self) -> None:
        people = {seat: self.table.players[seat].name for seat in self.table.people}
        self.app.push(PadsMenu(self.app, people))

    def _stand_ins(self) -> None:
        self.app.push(StandInsMenu(self.app, self.screen))

    def _start_again(self) -> None:
        title, again = self.words("logbook.anew"), partial(self.app.navigator.rematch, self.table)
        confirm(self.app, title, self.words("logbook.anew_help"), title, again)

    def _call_early(self) -> None:
        def end() -> None:
            self.table.call_early()
            self.close()

        title = self.words("pause.call")
        confirm(self.app, title, self.words("pause.call_help"), title, end)
