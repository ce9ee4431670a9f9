"""Typing or pasting a friend's game code."""

from collections.abc import Callable
from functools import partial
from operator import call

import pygame

from game.engine.errors import SaltdeckError
from game.files.sharing.codes import read_code, write_code
from game.files.sharing.deal import Deal
from game.files.sharing.deal_of_the_day import daily_deal
from game.table import daily
from game.words.phrases import translated
from scenes.stage.app.app import App
from scenes.stage.input.keyboard import is_shortcut
from scenes.widgets.naming import NamingScene

LONGEST_CODE = 120


class CodeEntry(NamingScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.words("code.enter"), "", self._open, limit=LONGEST_CODE)
        self._refusal = ""

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and is_shortcut(event, pygame.K_v):
            self._paste()
            return True
        return super().on_event(event)

    @property
    def _offers_paste(self) -> bool:
        return True

    def _note(self) -> str:
        if self.problem == "refused":
            return translated(self._refusal, self.words)
        return self.words(
            "typing.nothing_copied" if self.problem == "nothing_copied" else "code.help"
        )

    def _write(self, letter: str) -> None:
        self.problem = ""
        self.entry.type(letter.upper())

    def _paste(self) -> None:
        """A friend's whole message will do."""
        if copied := pygame.scrap.get_text().strip():
            self._open(copied)
        else:
            self._complain("nothing_copied")

    def _finish(self) -> None:
        self._open(self.entry.text)

    def _open(self, text: str) -> None:
        def read() -> Callable[[], None]:
            try:
                return partial(self._go_to, read_code(text))
            except SaltdeckError as error:
                return partial(self._refuse, error.cause)

        self.app.load(read, call)

    def _refuse(self, cause: str) -> None:
        self._refusal = cause
        self._complain("refused")

    def _go_to(self, deal: Deal) -> None:
        """Today's deal is played as that, so that a friend's code cannot spoil it."""
        self.close()
        game = deal.rules.game
        if write_code(deal) == write_code(daily_deal(game, daily.today())):
            self.app.navigator.daily(game)
        else:
            self.app.navigator.set_up_deal(deal)
