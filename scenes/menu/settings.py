"""The settings screen. Every change applies at once."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from game.files.settings import HandOff, Speed
from game.words.catalogue import language_name, languages
from scenes.menu.keys import KeysScene
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, columns, cut_top, inset, stacked
from scenes.widgets.buttons import button, choice, slider, toggle
from scenes.widgets.page import Page

TEXT_SIZES = (100, 125, 150, 175, 200)
TV_TEXT_SIZE = 150
TALK_SECONDS = (30, 60, 90, 120, 180)


class SettingsScene(Page):
    def heading(self) -> str:
        return self.words("settings.title")

    def body(self, ui: Canvas, box: Box) -> None:
        left, right = columns(inset(box, 0, 30), 2, 32)
        self._screen_and_sound(ui, self._section(ui, left, self.words("settings.screen")))
        self._play(ui, self._section(ui, right, self.words("settings.play")))

    def _section(self, ui: Canvas, box: Box, title: str) -> list[Box]:
        ui.panel(box)
        head, rest = cut_top(inset(box, 36, 30), 76, 14)
        ui.text(title, head, theme.LARGE, theme.PARCHMENT, bold=True)
        return stacked(rest, 8, 96, 10)

    def _screen_and_sound(self, ui: Canvas, spots: list[Box]) -> None:
        words = self.words
        names: dict[str | None, str] = {None: words("settings.system_language")}
        names |= {code: language_name(code) for code in languages()}
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        sizes[TV_TEXT_SIZE] = words("settings.tv", size=TV_TEXT_SIZE)
        self._choice(ui, spots[0], "language", names)
        self._choice(ui, spots[1], "text_size", sizes)
        self._toggle(ui, spots[2], "full_screen")
        self._toggle(ui, spots[3], "reduced_motion")
        self._slider(ui, spots[4], "volume", self._set_volume)
        self._slider(ui, spots[5], "music_volume", self._changer("music_volume"))
        self._toggle(ui, spots[6], "muted")
        self._toggle(ui, spots[7], "screen_reader")

    def _play(self, ui: Canvas, spots: list[Box]) -> None:
        words = self.words
        speeds = {speed: words(f"settings.speed.{speed}") for speed in get_args(Speed)}
        styles = {style: words(f"settings.hand_off.{style}") for style in get_args(HandOff)}
        self._choice(ui, spots[0], "speed", speeds)
        self._choice(ui, spots[1], "hand_off", styles)
        times = {seconds: words("settings.seconds", count=seconds) for seconds in TALK_SECONDS}
        self._choice(ui, spots[2], "talk_seconds", {0: words("menu.switch_off"), **times})
        self._toggle(ui, spots[3], "visit_timers")
        self._toggle(ui, spots[4], "narrator")
        self._toggle(ui, spots[5], "deals")
        self._toggle(ui, spots[6], "rule_notes")
        button(
            ui,
            "keys",
            spots[7],
            words("keys.title"),
            lambda: self.app.push(KeysScene(self.app)),
            icon="common/icons/keyboard",
        )

    def _choice(self, ui: Canvas, box: Box, name: str, options: Mapping[Any, str]) -> None:
        value, label = getattr(self.app.settings, name), self.words(f"settings.label.{name}")
        change = self._changer(name)
        choice(ui, name, box, options, value, change, label=label, tooltip=self._help(name))

    def _toggle(self, ui: Canvas, box: Box, name: str) -> None:
        on, label = getattr(self.app.settings, name), self.words(f"settings.label.{name}")
        toggle(ui, name, box, on, self._changer(name), label=label, tooltip=self._help(name))

    def _slider(self, ui: Canvas, box: Box, name: str, change: Callable[[int], None]) -> None:
        value, label = getattr(self.app.settings, name), self.words(f"settings.label.{name}")
        slider(ui, name, box, value, range(0, 101, 10), change, label=label)

    def _help(self, name: str) -> str:
        key = f"settings.help.{name}"
        return self.words(key) if key in self.words else ""

    def _changer(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume)
        self.app.sound.play("coin")
