"""Bringing people to the screen one at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.seats import PUBLIC, Seat
from game.table.prompts import HandOff
from scenes.menu.pause import PauseMenu
from scenes.stage.canvas import Canvas
from scenes.table.curtain import Curtain, Exits, Eyes
from scenes.table.overlays import LookMenu
from scenes.widgets.buttons import button

if TYPE_CHECKING:
    from scenes.table.base import TableScene


class Usher:
    """A hand-off waits on the public table until someone asks for the curtain.

    The curtain comes at once only for a resumed game, and between one secret move and the next.
    """

    def __init__(self, scene: "TableScene", clear_screen: Callable[[], None]) -> None:
        self.scene = scene
        self.app = scene.app
        self.table = scene.table
        self._clear_screen = clear_screen
        self._eyes = Eyes()
        self._at_once = isinstance(self.table.prompt, HandOff)

    def lookers(self) -> dict[Seat, str]:
        return {s: self.scene.name(s) for s in self.table.people if self.table.may_look(s)}

    def look(self) -> None:
        """Let someone see their own cards again, through the curtain."""
        people = self.lookers()
        if (seat := self.app.press.seat) in people:
            self.call(seat)
        else:
            self.app.push(LookMenu(self.app, people, self.call))

    def follow(self, prompt: HandOff) -> None:
        if self._at_once:
            people = {seat: self.scene.name(seat) for seat in self.table.people}
            exits = Exits(self._lift, self._peek, self._pause)
            self.app.push(Curtain(self.app, prompt.seat, people, self._eyes, exits))
            self.app.wipe()

    def draw_call(self, ui: Canvas, prompt: HandOff) -> None:
        if prompt.seat == PUBLIC:
            return
        label = ui.words("curtain.call", name=self.scene.name(prompt.seat))
        box = self.scene.call_box(ui)
        ui.cover(box)
        button(
            ui, "table.call", box, label, self._summon, kind="primary", default=True, ellipsis=True
        )

    def end_visit(self) -> None:
        self.scene.motion.skip()
        self.table.close()
        self._at_once = self.table.rules.secret_moves
        self._clear_screen()
        self._close_overlays()

    def gather(self) -> None:
        """The table is everyone's again, unless someone is still behind the curtain."""
        if self.table.is_private:
            return
        self._at_once = False
        if self._eyes.closed:
            self._eyes.closed = False
            self.app.sound.play("chime_all")

    def _summon(self) -> None:
        self._at_once = True
        self.scene.catch_up()

    def call(self, seat: Seat) -> None:
        self.table.ask_to_look(seat)
        self._summon()

    def _lift(self) -> None:
        self.table.open()
        self._clear_screen()
        self._close_overlays()

    def _peek(self) -> None:
        self.table.close()
        self.gather()
        self._close_overlays()

    def _pause(self) -> None:
        """The curtain goes, since the menu may change who is called. It is hung again after."""
        curtain = self.app.scene
        self.app.push(PauseMenu(self.app, self.table, list))
        curtain.close()

    def _close_overlays(self) -> None:
        scenes = self.app.scenes
        if self.scene in scenes:
            for scene in scenes[scenes.index(self.scene) + 1 :]:
                scene.close()
