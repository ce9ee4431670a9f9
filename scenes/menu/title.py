"""The first screen."""

from functools import partial
from pathlib import Path

from game.files.saves.library import latest_unfinished
from game.words.catalogue import language_name, languages
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action
from scenes.stage.layout import Box, around, cut_top, inset
from scenes.widgets.buttons import button
from scenes.widgets.menu import Entry, draw_entries
from scenes.widgets.page import draw_harbour


class TitleScene(Scene):
    ambience = "sea"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Path | None = None

    @property
    def music(self) -> str:
        return "title"

    def on_show(self) -> None:
        self.unfinished = latest_unfinished()
        self.app.inputs.claims.clear()

    def entries(self) -> list[Entry]:
        app, words = self.app, self.words
        entries = []
        if self.unfinished:
            resume = app.navigator.continue_latest
            entries.append(Entry("title.continue", words("title.continue"), resume, kind="primary"))
        return [
            *entries,
            Entry(
                "title.new",
                words("title.new"),
                self.app.navigator.new_game,
                kind="plain" if entries else "primary",
            ),
            Entry("title.logbook", words("logbook.title"), app.navigator.logbook),
            Entry("title.learn", words("learn.title"), app.navigator.lessons),
            Entry("title.rules", words("rulebook.title"), app.navigator.rulebook),
            Entry("title.library", words("library.title"), self.app.navigator.library),
            Entry("title.settings", words("settings.title"), self.app.navigator.settings),
            Entry("title.quit", words("title.quit"), app.navigator.quit),
        ]

    def draw(self, ui: Canvas) -> None:
        draw_harbour(ui)
        entries = self.entries()
        height = min(ui.safe.h - 40, 330 + 86 * len(entries))
        column = around((ui.rect.centerx - 570, ui.safe.centery), 640, height)
        name, rest = cut_top(column, 150)
        ui.text("Saltdeck", name, 128, theme.BRASS_LIGHT, bold=True, outline=theme.WOOD_DARK)
        ornament, rest = cut_top(rest, 90)
        ui.art("title/ornament", ornament)
        motto, rest = cut_top(rest, 76, 20)
        ui.text(self.words("title.motto"), motto, theme.BODY, theme.PARCHMENT, outline=theme.DEEP)
        draw_entries(ui, inset(rest, 90, 0), entries, theme.LARGE)
        self._draw_language(ui)
        spot = Box(ui.safe.right - 536, ui.safe.bottom - 84, 260, 72)
        button(ui, "title.packs", spot, self.words("packs.title"), self.app.navigator.packs)
        label = self.words("people.title")
        button(ui, "title.profile", spot.move(-276, 0), label, self.app.navigator.profile)

    def _draw_language(self, ui: Canvas) -> None:
        """Named in its own tongue, for someone who cannot read the present one."""
        known = languages()
        other = known[(known.index(self.words.language) + 1) % len(known)]
        switch = partial(self.app.change_settings, language=other)
        spot = Box(ui.safe.right - 260, ui.safe.bottom - 84, 220, 72)
        button(ui, "title.language", spot, language_name(other), switch, size=theme.LARGE)

    def hints(self) -> list[Action]:
        return [Action.RULES]
