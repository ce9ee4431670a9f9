"""Something that sits beside the players at any table: a teacher, an adviser, a commentator."""

from game.engine.moves import Move
from game.engine.seats import Seat
from game.table.playback import Beat
from scenes.stage.actions import Press
from scenes.stage.canvas import Canvas
from scenes.widgets.menu import Entry


class Companion:
    """`TableScene` calls each of its `companions` in order. By default one does nothing."""

    @property
    def working(self) -> bool:
        """It is about to change without any input."""
        return False

    def draw(self, ui: Canvas) -> None:
        """Called last, so `ui.controls` already holds the table's."""

    def draw_above(self, ui: Canvas) -> None:
        """Called after an overlay that lies on the table has drawn itself."""

    def update(self, dt: float) -> None:
        """Called with the real seconds passed."""

    def tools(self) -> list[Entry]:
        return []

    def allows(self, seat: Seat, move: Move) -> bool:
        """Asked before a person's move is made. Whoever refuses says why."""
        return True

    def on_action(self, press: Press) -> bool:
        """True ends its handling."""
        return False

    def on_beat(self, beat: Beat) -> None:
        """The viewer is being shown this event."""

    def on_viewer(self) -> None:
        """The screen has changed hands, or a move was undone: drop anything secret."""

    def on_close(self) -> None:
        """The table has been left."""
