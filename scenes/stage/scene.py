"""One screen.

A scene keeps only its own state. `draw` paints it and lists its controls afresh each time:

    class Harbour(Scene):
        def draw(self, ui: Canvas) -> None:
            ui.fill(look.NIGHT)
            head, rest = cut_top(ui.safe, 120)
            ui.text(self.words("harbour.title"), head, look.HEADING, bold=True)
            button(ui, "leave", around(rest.center, 320, 72), self.words("menu.back"), self.close)

`draw` runs after every input and while anything moves, sometimes with nothing to paint on (then
`ui.surface` is None), so it must change nothing in the game. If something changes for any other
reason, call `self.app.redraw()`. Only the top scene is updated and gets input.

Through `self.app`: `go`, `push`, `toast`, `sound.play`, `settings`, `press` (the input being
acted on, with its `seat`) and `inputs.device`.
"""

from typing import TYPE_CHECKING

import pygame

from game.words.catalogue import Catalogue
from scenes.stage.actions import Action, Press
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Focus
from scenes.stage.motion import Motion

if TYPE_CHECKING:
    from scenes.stage.app import App


class Scene:
    overlay = False  # True: the scene beneath shows, dimmed and still
    ambience: str | None = None  # the sound that loops behind it

    def __init__(self, app: "App") -> None:
        self.app = app
        self.motion = Motion(app.settings)
        self.focus = Focus()  # `focus.hot` is the id pointed at; set `focus.focused` to move it

    @property
    def words(self) -> Catalogue:
        """The language can change at any moment, so look text up while drawing."""
        return self.app.words

    @property
    def animating(self) -> bool:
        """While true, every frame is drawn."""
        return self.motion.moving

    @property
    def working(self) -> bool:
        """It will change without any input, as while a bot thinks. Drivers wait for this."""
        return self.motion.busy

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def draw_above(self, ui: Canvas) -> None:
        """Add something on top of the overlay that lies directly on this scene."""

    def update(self, dt: float) -> None:
        """Called with the real seconds passed, whether or not a frame is drawn."""

    def hints(self) -> list[Action]:
        """Actions to list in the strip of key hints, besides moving and choosing."""
        return [Action.BACK]

    def on_action(self, press: Press) -> bool:
        """First sight of every action, a left click (CONFIRM) too. True ends its handling."""
        if press.action is Action.BACK:
            self.close()
            return True
        return False

    def on_event(self, event: pygame.Event) -> bool:
        """First sight of every raw event, such as typed text. True ends its handling."""
        return False

    def on_show(self) -> None:
        """It has become the top scene, for the first time or again."""

    def on_hide(self) -> bool:
        """Put away any secret, and say whether there was one.

        Asked on the hide key, when the window loses the focus, and before a full page covers it.
        """
        return False

    def keep(self) -> bool:
        """Save whatever leaving now would lose. False if that cannot be done."""
        return True

    def on_close(self) -> None:
        """It has left the stack for good."""

    def close(self) -> None:
        """Go back to the scene beneath, if there is one."""
        self.app.remove(self)
