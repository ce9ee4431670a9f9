"""Entering a name: by typing, from a list, or letter by letter with no keyboard."""

import string
from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame

from game.files.players import LONGEST_NAME
from game.files.stock_names import person_key
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import key_codes
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_top, inset, rows, spread
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.entry import TextEntry

_LETTERS = string.ascii_lowercase + string.digits
_NOT_FOR_TYPING = (pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER)


class NamingScene(Scene):
    """Calls `accept` with a name that is not blank, not `taken`, and can be shown."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        accept: Callable[[str], object],
        *,
        taken: Collection[str] = (),
        suggestions: Sequence[str] = (),
        limit: int = LONGEST_NAME,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.accept = accept
        self.taken = {person_key(other) for other in taken}
        self.suggestions = [s for s in suggestions if person_key(s) not in self.taken][:6]
        self.problem = ""
        self.entry = TextEntry(app, name, limit, self._complain)

    def draw(self, ui: Canvas) -> None:
        box = around(ui.safe.center, 1280, 900 if self.suggestions else 810)
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 36), 80, 12)
        ui.text(self.title, head, theme.HEADING, theme.BRASS_LIGHT, bold=True)
        field, rest = cut_top(rest, 92, 8)
        ui.control(Control("name.entry", field, self._finish, default=True, label=self.title))
        self.entry.draw(ui, field)
        note, rest = cut_top(rest, 64, 8)
        noticeable = self.problem or self.app.desktop.must_paste
        ui.text(self._note(), note, theme.SMALL, theme.DAWN if noticeable else theme.MIST)
        if self.suggestions:
            offered, rest = cut_top(rest, HEIGHT, 18)
            self._draw_suggestions(ui, offered)
        foot, rest = cut_bottom(rest, HEIGHT, 28)
        self._draw_letters(ui, rest)
        cancel, *middle, done = spread(foot, 3 if self._offers_paste else 2, 360, 24)
        button(ui, "name.cancel", cancel, self.words("menu.cancel"), self.close)
        for spot in middle:
            button(ui, "name.paste", spot, self.words("typing.paste"), self._paste)
        button(ui, "name.done", done, self.words("menu.ok"), self._finish, kind="primary")

    @property
    def _offers_paste(self) -> bool:
        return self.app.desktop.must_paste

    def _note(self) -> str:
        if self.problem == "nothing_copied":
            return self.words("typing.nothing_copied")
        if not self.problem and self.app.desktop.must_paste:
            return self.words("typing.ibus")
        usual = "help" if self.suggestions else "spell"
        return self.words(f"naming.{self.problem or usual}", limit=self.entry.limit)

    def _draw_suggestions(self, ui: Canvas, box: Box) -> None:
        for index, spot in enumerate(columns(box, len(self.suggestions), 10)):
            name = self.suggestions[index]
            button(ui, f"name.pick.{index}", spot, name, partial(self._give, name), kind="paper")

    def _draw_letters(self, ui: Canvas, box: Box) -> None:
        keys = [key for row in rows(box, 4, 10) for key in columns(row, 10, 10)]
        for letter, spot in zip(_LETTERS, keys, strict=False):
            write = partial(self._write, letter)
            button(ui, f"name.key.{letter}", spot, letter.upper(), write, kind="quiet")
        space, erase = keys[-4].union(keys[-3]), keys[-2].union(keys[-1])
        button(ui, "name.space", space, self.words("naming.space"), partial(self._write, " "))
        button(ui, "name.erase", erase, self.words("naming.erase"), self.entry.erase)

    def update(self, dt: float) -> None:
        self.entry.update(dt)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            return False
        if event.type == pygame.KEYDOWN and not self.entry.preview:
            in_entry = self.focus.focused == "name.entry"
            if event.key == pygame.K_ESCAPE:
                self.close()
                return True
            sideways = event.key in (pygame.K_LEFT, pygame.K_RIGHT) and not in_entry
            if sideways or event.key in _NOT_FOR_TYPING:
                return False
        if event.type == pygame.TEXTINPUT:
            self.problem = ""
            self.focus.focused = "name.entry"
        self.entry.handle(event)
        return True

    def on_show(self) -> None:
        self.app.inputs.keys = key_codes({})  # a remapped key may be one that is typed

    def on_close(self) -> None:
        self.app.inputs.keys = key_codes(self.app.settings.keys)
        self.entry.close()

    def _write(self, letter: str) -> None:
        self.problem = ""
        self.entry.type(letter.upper() if self.entry.starts_word else letter)

    def _paste(self) -> None:
        self.problem = ""
        if not self.entry.paste():
            self._complain("nothing_copied")

    def _finish(self) -> None:
        name = " ".join(self.entry.text.split())
        if not name:
            self._complain("blank")
        elif person_key(name) in self.taken:
            self._complain("taken")
        else:
            self._give(name)

    def _give(self, name: str) -> None:
        self.close()
        self.accept(name)

    def _complain(self, problem: str) -> None:
        self.problem = problem
        self.app.sound.play("deny")
