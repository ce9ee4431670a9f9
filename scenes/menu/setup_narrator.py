"""Set-up's row for the narrator."""

from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.widgets.buttons import toggle


class NarratorRow:
    """A switch, until the system turns out to have no voice."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._missing = app.voice.is_missing

    def update(self) -> None:
        if self._missing != self._app.voice.is_missing:
            self._missing = not self._missing
            self._app.redraw()

    def draw(self, ui: Canvas, box: Box) -> None:
        words, on = ui.words, self._app.settings.narrator
        if self._missing:
            ui.text(words("narrator.no_voice"), box, theme.SMALL, theme.MIST, ellipsis=True)
        else:
            label, tip = words("settings.label.narrator"), words("settings.help.narrator")
            toggle(ui, "setup.narrator", box, on, self._switch, label=label, tooltip=tip)

    def _switch(self, on: bool) -> None:
        self._app.change_settings(narrator=on)
        self._app.voice.narrate(self._app.words("narrator.sample"))
