"""The first screen. What it leads to is imported when chosen, so that it shows sooner."""

from functools import partial
from pathlib import Path

from game.files.library import latest_unfinished
from game.words.catalogue import language_name, languages
from scenes import routes
from scenes.menu.page import draw_harbour
from scenes.stage import look
from scenes.stage.actions import Action
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, cut_top, inset
from scenes.stage.scene import Scene
from scenes.widgets.buttons import button
from scenes.widgets.menu import Entry, draw_entries


class TitleScene(Scene):
    ambience = "sea"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Path | None = None

    def on_show(self) -> None:
        self.unfinished = latest_unfinished()
        self.app.inputs.claims.clear()

    def entries(self) -> list[Entry]:
        app, words = self.app, self.words
        entries = []
        if self.unfinished:
            resume = partial(routes.open_file, app, self.unfinished)
            entries.append(Entry("title.continue", words("title.continue"), resume, kind="primary"))
        return [
            *entries,
            Entry(
                "title.new",
                words("title.new"),
                self._new_game,
                kind="plain" if entries else "primary",
            ),
            Entry("title.learn", words("learn.title"), partial(routes.lessons, app)),
            Entry("title.rules", words("rulebook.title"), partial(routes.rulebook, app)),
            Entry("title.library", words("library.title"), self._library),
            Entry("title.settings", words("settings.title"), self._settings),
            Entry("title.quit", words("title.quit"), app.quit),
        ]

    def draw(self, ui: Canvas) -> None:
        draw_harbour(ui)
        entries = self.entries()
        height = min(ui.safe.h - 40, 330 + 86 * len(entries))
        column = around((ui.rect.centerx - 570, ui.safe.centery), 640, height)
        name, rest = cut_top(column, 150)
        ui.text("Saltdeck", name, 128, look.BRASS_LIGHT, bold=True, outline=look.WOOD_DARK)
        ornament, rest = cut_top(rest, 90)
        ui.art("title/ornament", ornament)
        motto, rest = cut_top(rest, 76, 20)
        ui.text(self.words("title.motto"), motto, look.BODY, look.PARCHMENT, outline=look.DEEP)
        draw_entries(ui, inset(rest, 90, 0), entries, look.LARGE)
        self._draw_language(ui)
        spot = Box(ui.safe.right - 536, ui.safe.bottom - 84, 260, 72)
        button(ui, "title.packs", spot, self.words("packs.title"), self._packs)
        label = self.words("statistics.title")
        button(ui, "title.statistics", spot.move(-276, 0), label, self._statistics)

    def _draw_language(self, ui: Canvas) -> None:
        """Named in its own tongue, for someone who cannot read the present one."""
        known = languages()
        other = known[(known.index(self.words.language) + 1) % len(known)]
        switch = partial(self.app.change_settings, language=other)
        spot = Box(ui.safe.right - 260, ui.safe.bottom - 84, 220, 72)
        button(ui, "title.language", spot, language_name(other), switch, size=look.LARGE)

    def hints(self) -> list[Action]:
        return [Action.RULES]

    def _library(self) -> None:
        from scenes.library.games import LibraryScene

        self.app.push(LibraryScene(self.app))

    def _statistics(self) -> None:
        from scenes.library.statistics import StatisticsScene

        self.app.push(StatisticsScene(self.app))

    def _packs(self) -> None:
        from scenes.library.packs import PacksScene

        self.app.push(PacksScene(self.app))

    def _new_game(self) -> None:
        from scenes.menu.games import GamesScene

        self.app.push(GamesScene(self.app))

    def _settings(self) -> None:
        from scenes.menu.settings import SettingsScene

        self.app.push(SettingsScene(self.app))
