"""Every option of a game, at set-up."""

import math
from functools import partial
from typing import Any

from msgspec import inspect

from game.engine.errors import BadValueError, SaltdeckError
from game.table.starting import try_dealing
from game.words.phrases import translated
from scenes.menu.table_draft import TableDraft
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_bottom, inset, spread, stacked
from scenes.widgets.buttons import HEIGHT, button, choice, toggle
from scenes.widgets.page import Page

MOST_ROWS = 7


class OptionsScene(Page):
    def __init__(self, app: App, draft: TableDraft) -> None:
        super().__init__(app)
        self.draft = draft
        self.page = 0
        self._check()

    def heading(self) -> str:
        return self.words("setup.options")

    def body(self, ui: Canvas, box: Box) -> None:
        kind = inspect.type_info(self.draft.game.options)
        assert isinstance(kind, inspect.StructType)
        pages = math.ceil(len(kind.fields) / MOST_ROWS)
        rows = math.ceil(len(kind.fields) / pages)
        box = around(box.center, box.w, min(box.h, 170 + 102 * rows))
        ui.panel(box)
        foot, table = cut_bottom(inset(box, 36), HEIGHT, 24)
        fields = kind.fields[self.page * rows :]
        for field, row in zip(fields, stacked(table, rows, 90, 12), strict=False):
            setting, note = columns(row, (6, 5), 28)
            self._draw_option(ui, setting, field)
            self._draw_note(ui, note, field.name)
        reset, *more, done = spread(foot, 3, 420, 24) if pages > 1 else spread(foot, 2, 520, 24)
        button(ui, "options.reset", reset, self.words("setup.reset"), self._restore)
        if more:
            label = self.words("options.more", page=self.page + 1, pages=pages)
            turn = partial(setattr, self, "page", (self.page + 1) % pages)
            button(ui, "options.more", more[0], label, turn)
        button(ui, "options.done", done, self.words("menu.ok"), self.close, kind="primary")

    def _set(self, name: str, value: Any) -> None:
        self.draft.set_option(name, value)
        self._check()

    def _restore(self) -> None:
        self.draft.choose_preset(self.draft.choice.preset)
        self._check()

    def _check(self) -> None:
        self._fault: BadValueError | None = None
        try:
            try_dealing(self.draft.rules())
        except SaltdeckError as error:  # Starting explains any that is no one option's.
            self._fault = error if isinstance(error, BadValueError) else None

    def _draw_note(self, ui: Canvas, box: Box, name: str) -> None:
        words, fault = self.words, self._fault
        if fault and fault.path == ("options", name):
            why = words("setup.unplayable", cause=translated(fault.cause, words))
            ui.text(why, box, theme.BODY, theme.DAWN, align="left", bold=True)
        else:
            ui.text(words(f"option.{name}.help"), box, theme.BODY, theme.MIST, align="left")

    def _draw_option(self, ui: Canvas, box: Box, field: inspect.Field) -> None:
        name, value = field.name, self.draft.options[field.name]
        id, label = f"option.{name}", self.words(f"option.{name}.label")
        change = partial(self._set, name)
        if isinstance(field.type, inspect.BoolType):
            toggle(ui, id, box, value, change, label=label)
        elif isinstance(field.type, inspect.LiteralType):
            values: dict[Any, str] = {
                v: self.words(f"option.{name}.{v}") for v in field.type.values
            }
            choice(ui, id, box, values, value, change, label=label)
        else:
            usual = self.draft.preset.options_for(len(self.draft.seats))[name]
            steps = self.draft.game.option_steps.get(name, ())
            numbers = {number: str(number) for number in sorted({usual, value, *steps})}
            choice(ui, id, box, numbers, value, change, label=label)
