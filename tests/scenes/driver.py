"""A headless player for tests. Ask for the `drive` fixture:

    def test_leaving(drive):
        player = drive(Harbour, device="pad", language="zh", text_size=200)
        player.press("leave")
        assert player.faults() == []

`drive(make_scene)` calls `make_scene(app)`. Other keywords are settings; the speed is `instant`
unless given. With `background`, slow work is done on the other thread, as in a real window.
`press`, `point`, `act`, `wait`, `settle` and `enabled` are the `InputDriver`'s.
"""

import pygame

from game.files.settings import Settings
from scenes.games import GAME_UIS
from scenes.routes import Routes
from scenes.stage.app.app import App
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.input.actions import Action

DEVICES = ["mouse", "keyboard", "pad"]


def bare_table(app, screen):
    """The game's own table, without hints or rule notes."""
    return GAME_UIS[screen.rules.game].table_scene(app, screen)


class Driver(InputDriver):
    @classmethod
    def open(
        cls,
        make_scene,
        device="mouse",
        size=(1280, 720),
        language="en",
        background=False,
        **settings,
    ):
        app = App(Settings(**{"speed": "instant", **settings}), Routes, size, language)
        app.background.enabled = background
        app.go(make_scene(app))
        driver = cls(app, device)
        driver.send()
        return driver

    @property
    def scene(self):
        return self.app.scene

    def texts(self):
        """Every string on the top scene, except those painted into sprites."""
        return [written.text for written in self.app.paint().audit.texts]

    def faults(self):
        """Text that is cut off or overlaps, and controls off screen."""
        ui = self.app.paint()
        return ui.audit.faults(ui.rect, ui.controls.values())

    def pixels(self):
        return self.app.paint().surface.get_buffer().raw

    def screenshot(self, path):
        pygame.image.save(self.app.paint().surface, path)

    def resize(self, size):
        self.app.window.size = size
        self.send(*pygame.event.get(pygame.WINDOWSIZECHANGED))

    def tap(self, action=Action.CONFIRM):
        """Press at once, however new what is on screen."""
        self.send(*self.events_for(action))

    def key(self, code, mod=0):
        self.read_the_screen()
        key = {"key": code, "mod": mod, "unicode": ""}
        self.send(pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.KEYUP, key))

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def lose_focus(self):
        self.send(pygame.Event(pygame.WINDOWFOCUSLOST))
