"""Something added to a table that is being played: hints, a lesson's coach, a timer."""

from game.engine.moves import Move
from game.engine.seats import Seat
from game.table.playback import Beat
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Callback
from scenes.widgets.menu import Entry


class Addon:
    """`TableScene` calls each of its `addons` in order. By default one does nothing."""

    @property
    def working(self) -> bool:
        """It is about to change without any input."""
        return False

    @property
    def wants_time(self) -> bool:
        """The person is reading it or waiting for it, so no choice should confirm itself."""
        return False

    @property
    def holds_table(self) -> bool:
        """The bots are to wait."""
        return False

    @property
    def advised(self) -> Move | None:
        """The move that it is showing as a hint."""
        return None

    def draw(self, ui: Canvas) -> None:
        """Called last, so `ui.controls` already holds the table's."""

    def draw_above(self, ui: Canvas) -> None:
        """Called after an overlay that lies on the table has drawn itself."""

    def update(self, dt: float) -> None:
        """Called with the real seconds passed."""

    def first_tools(self) -> list[Entry]:
        """Toolbar buttons that go before the usual ones."""
        return []

    def tools(self) -> list[Entry]:
        return []

    def hints(self) -> list[Action]:
        """For the strip of key hints."""
        return []

    def allows(self, seat: Seat, move: Move) -> bool:
        """Asked before a person's move is made. Whoever refuses says why."""
        return True

    def allows_hint(self, ask_again: Callback) -> bool:
        """Asked before a hint is worked out. Whoever refuses says why."""
        return True

    def on_action(self, press: Press) -> bool:
        """True ends its handling."""
        return False

    def on_press(self, option: str) -> None:
        """This option of the `Ask` is about to be pressed."""

    def on_prompt(self) -> None:
        """The scene's prompt has changed."""

    def on_beat(self, beat: Beat) -> None:
        """The viewer is being shown this event."""

    def on_viewer(self) -> None:
        """The screen has changed hands, or a move was undone: drop anything secret."""

    def on_close(self) -> None:
        """The table has been left."""
