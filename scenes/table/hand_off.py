"""Bringing people to the screen one at a time."""

from game.asking.prompts import HandOff
from game.engine.seats import PUBLIC, Seat
from game.table.hot_seat import HotSeat
from scenes.stage.draw.canvas import Canvas
from scenes.table.board_scene import BoardScene
from scenes.table.curtain import Curtain, Exits, Eyes
from scenes.table.overlays import LookMenu
from scenes.table.pause import PauseMenu
from scenes.widgets.buttons import button


class HandOffs:
    """A hand-off waits on the public table until someone asks for the curtain.

    The curtain comes at once only for a resumed game, and between one secret move and the next.
    """

    def __init__(self, scene: BoardScene, screen: HotSeat) -> None:
        self.scene = scene
        self.app = scene.app
        self.screen = screen
        self._eyes = Eyes()
        self._at_once = isinstance(self.screen.prompt, HandOff)

    def lookers(self) -> dict[Seat, str]:
        return {s: self.scene.names[s] for s in self.screen.people if self.screen.may_look(s)}

    def look(self) -> None:
        """Let someone see their own cards again, through the curtain."""
        people = self.lookers()
        if (seat := self.app.press.seat) in people:
            self.call(seat)
        else:
            self.app.push(LookMenu(self.app, people, self.call))

    def follow(self, prompt: HandOff) -> None:
        if self._at_once:
            people = {seat: self.scene.names[seat] for seat in self.screen.people}
            exits = Exits(self._lift, self._peek, self._pause)
            self.app.push(Curtain(self.app, prompt.seat, people, self._eyes, exits))
            self.app.wipe()

    def draw_call(self, ui: Canvas, prompt: HandOff) -> None:
        if prompt.seat == PUBLIC:
            return
        label = ui.words("curtain.call", name=self.scene.names[prompt.seat])
        box = self.scene.board.call_box(ui)
        ui.cover(box)
        button(
            ui, "table.call", box, label, self._summon, kind="primary", default=True, ellipsis=True
        )

    def end_visit(self) -> None:
        self.scene.motion.skip()
        self.screen.close()
        self._at_once = self.screen.rules.secret_moves
        self.scene.clear_screen()
        self._close_overlays()

    def gather(self) -> None:
        """The table is everyone's again, unless someone is still behind the curtain."""
        if self.screen.is_private:
            return
        self._at_once = False
        if self._eyes.closed:
            self._eyes.closed = False
            self.app.sound.play("chime_all")

    def _summon(self) -> None:
        self._at_once = True
        self.scene.catch_up()

    def call(self, seat: Seat) -> None:
        """Bring down the curtain for this person."""
        self.screen.ask_to_look(seat)
        self._summon()

    def _lift(self) -> None:
        self.screen.open()
        self.scene.clear_screen()
        self._close_overlays()

    def _peek(self) -> None:
        self.screen.close()
        self.gather()
        self._close_overlays()

    def _pause(self) -> None:
        """The curtain goes, since the menu may change who is called. It is hung again after."""
        curtain = self.app.scene
        self.app.push(PauseMenu(self.app, self.screen, list))
        curtain.close()

    def _close_overlays(self) -> None:
        scenes = self.app.scenes
        if self.scene in scenes:
            for scene in scenes[scenes.index(self.scene) + 1 :]:
                scene.close()
