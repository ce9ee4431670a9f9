"""What the app asks of each scene on its stack. Screens are written as a `Scene`."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

import pygame

from game.files.settings import Settings
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Focus
from scenes.stage.motion import Motion

if TYPE_CHECKING:
    from game.reading.card_format import Cards
    from game.words.rulebook import Topic


class Layer:
    overlay = False  # True: the scene beneath shows, dimmed and still
    pauses = False  # True: a game beneath it waits
    ambience: str | None = None  # the sound that loops behind it
    emblems: tuple[int, ...] = ()  # by seat; a scene that is pushed with none takes those beneath

    def __init__(self, settings: Settings) -> None:
        self.motion = Motion(settings)
        self.focus = Focus()  # `focus.hot` is the id pointed at; set `focus.focused` to move it

    @property
    def music(self) -> str | None:
        """The track to play. None leaves it to the scene beneath."""
        return None

    @property
    def animating(self) -> bool:
        """While true, every frame is drawn."""
        return self.motion.moving

    @property
    def working(self) -> bool:
        """It will change without any input, as while a bot thinks. Drivers wait for this."""
        return self.motion.busy

    @property
    def is_private(self) -> bool:
        """It, and whatever lies over it, is for one of several people in the room."""
        return False

    def is_picked(self, control: str) -> bool:
        """Whether the control with this id is drawn as chosen, for a screen reader to say so."""
        return False

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def draw_above(self, ui: Canvas) -> None:
        """Add something on top of the overlay that lies directly on this scene."""

    def update(self, dt: float) -> None:
        """Called with the real seconds passed, whether or not a frame is drawn."""

    def update_beneath(self, dt: float) -> None:
        """Called in place of `update` while other scenes lie on top, unless one `pauses`."""

    def scenery(self) -> Hashable:
        """Whenever this changes, the scene is first drawn out of sight, as a new one is."""
        return None

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        """What it is likely to draw next, to be painted between frames, the soonest first.

        The painters are gone through again whenever the key changes.
        """
        return None, ()

    def rules_page(self) -> tuple[Topic, Cards] | None:
        """Where the rulebook should open from here, and the cards in play."""
        return None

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

    def on_close(self) -> None:
        """It has left the stack for good."""

    def close(self) -> None:
        """Go back to the scene beneath, if there is one."""
        raise NotImplementedError
