"""The list of controls, where keys are remapped."""

from functools import partial

import pygame

from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import PAD_BUTTONS, PAD_TRIGGERS, Action, key_cap, key_name, remap
from scenes.stage.input.focus import Control
from scenes.stage.input.keyboard import is_chord, latin_key
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_right, inset, stacked
from scenes.widgets.buttons import HEIGHT, button, button_face
from scenes.widgets.dialog import Answer, Dialog
from scenes.widgets.page import Page


class KeysScene(Page):
    def heading(self) -> str:
        return self.words("keys.title")

    def body(self, ui: Canvas, box: Box) -> None:
        ui.panel(box)
        foot, table = cut_bottom(inset(box, 36, 30), HEIGHT, 16)
        actions = list(self.app.inputs.keys)
        depth = (len(actions) + 1) // 2
        spots = [
            spot for half in columns(table, 2, 28) for spot in stacked(half, depth, HEIGHT, 10)
        ]
        for action, spot in zip(actions, spots, strict=False):
            self._row(ui, action, spot)
        reset, note = cut_right(foot, 480, 28)
        ui.text(self.words("keys.help"), note, theme.SMALL, theme.MIST, align="left")
        restore = partial(self.app.change_settings, keys={})
        button(ui, "keys.reset", reset, self.words("keys.reset"), restore)

    def _row(self, ui: Canvas, action: Action, box: Box) -> None:
        label = self.words(f"action.{action}")
        ask = Control(
            f"key.{action}", box, lambda: self.app.push(KeyCapture(self.app, action)), label=label
        )
        colour = button_face(ui, ask, "quiet")
        name, key, pad = columns(inset(box, 20, 7), (5, 3, 2.4), 16)
        ui.text(label, name, colour=colour, align="left")
        ui.box(key, theme.PARCHMENT, radius=9)
        cap = key_cap(self.app.inputs.keys[action])
        ui.text(cap, inset(key, 6, 2), colour=theme.INK, bold=True, wrap=False, ellipsis=True)
        if printed := (PAD_BUTTONS | PAD_TRIGGERS).get(action):
            caption, icon = cut_right(pad, pad.w - 52, 8)
            ui.art("common/icons/pad", around(icon.center, 40))
            ui.text(printed[1], caption, theme.SMALL, theme.MIST, align="left", wrap=False)


class KeyCapture(Dialog):
    """Gives the next key pressed to an action."""

    def __init__(self, app: App, action: Action) -> None:
        title, cancel = app.words(f"action.{action}"), app.words("menu.cancel")
        super().__init__(app, title, app.words("keys.press"), [Answer("dialog.no", cancel)])
        self.action = action

    def hints(self) -> list[Action]:
        return [Action.BACK] if self.app.inputs.device == "pad" else []

    def on_event(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or is_chord(event) or not key_name(event.key):
            return False
        # Escape cancels, as everywhere, unless it is being given back to Back.
        if event.key != pygame.K_ESCAPE or self.action is Action.BACK:
            keys = remap(self.app.settings.keys, self.action, latin_key(event))
            self.app.change_settings(keys=keys)
        self.close()
        return True
