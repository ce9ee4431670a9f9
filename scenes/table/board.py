"""What a game draws. The same board serves a game in progress, a lesson and a replay."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import ClassVar

from game.engine.events import Event
from game.engine.seats import PUBLIC, Seat
from game.table.playback import Beat
from game.table.table import Table
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.input.actions import Action, Press
from scenes.stage.layout import Box, around, cut_bottom
from scenes.table.ask_dialog import AskDialog
from scenes.table.host import Host
from scenes.widgets.buttons import HEIGHT
from scenes.widgets.log import Lines
from scenes.widgets.menu import Entry


class Board:
    """It draws `host.screen.view` and `host.ask`, and hands each press to `host.press`.

    A game gives `draw` and `result_scene`. The rest may be left as it is.
    """

    dialogs: ClassVar[Mapping[str, type[AskDialog]]] = {}
    """By topic, for questions that lie over the table and need more than words and buttons."""
    usable_in_beats: ClassVar[tuple[str, ...]] = ()
    """Options that a key presses during an animation, where it would otherwise skip it."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def draw(self, ui: Canvas) -> None:
        """Call `host.draw_toolbar` somewhere in it."""
        raise NotImplementedError

    def result_scene(self, table: Table) -> Scene:
        raise NotImplementedError

    def seconds_for(self, event: Event) -> float:
        """How long a public event takes to play out, at normal speed."""
        return 0

    def play_beat(self, beat: Beat) -> None:
        """Start this event's tweens and sounds. The next beat comes when the tweens are over."""

    def next_part(self) -> bool:
        """Go on to the next part of a beat that has several. False if there is none."""
        return False

    def draw_speech(self, ui: Canvas, seat: Seat, line: str, heading: str) -> Box | None:
        """A bubble from a seat, and where it lies. None where the board has no place for one."""
        return None

    def announcement(self, beat: Beat) -> str:
        """What the narrator says of a public event. The board shows the same words."""
        return ""

    def music(self) -> str:
        """The track to play. The room hears it, so it must follow public facts alone."""
        return "sea"

    def scenery(self) -> Hashable:
        """As for a scene."""
        return None

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        """As for a scene."""
        return None, ()

    def tell(self, events: Sequence[Event]) -> list[str]:
        host = self.host
        narrator = host.game.narrator(host.app.words, host.screen.rules, host.names)
        return [line for event in events if (line := narrator.tell(event))]

    def full_log(self) -> Lines:
        return self.host.log_lines()

    def update(self, dt: float) -> None:
        """Called with the real seconds passed."""

    def on_prompt(self) -> None:
        """`host.prompt` has changed."""

    def on_viewer(self) -> None:
        """The screen has changed hands, or jumped in time: drop all that was on it."""

    def on_action(self, press: Press) -> bool:
        """First sight of an action in a game that is being played. True ends its handling."""
        return False

    def hints(self) -> list[Action]:
        return []

    def tools(self) -> list[Entry]:
        """Toolbar buttons that only show things, so that a replay has them too."""
        return []

    def wakes(self, event: Event) -> bool:
        """Whether a room with its eyes closed is called back to see this."""
        secret_moves = self.host.screen.rules.secret_moves
        return event.seen_by(PUBLIC) and (event.discloses or not secret_moves)

    def call_box(self, ui: Canvas) -> Box:
        """Where the button `table.call` goes, which brings down the curtain for a `HandOff`."""
        return around((ui.safe.centerx, ui.safe.bottom - 56), 520, HEIGHT)

    def note_area(self, ui: Canvas) -> Box | None:
        """A place clear of the action. A rule note takes its width and stands on its lower edge."""
        return None

    def clock_box(self, ui: Canvas) -> Box | None:
        """A place for the talk timer to stand large. Without one it goes in the hint strip."""
        return None

    def replay_box(self, ui: Canvas) -> Box:
        """Where a replay's controls go."""
        return around(cut_bottom(ui.safe, 100)[0].center, 1200, HEIGHT)
