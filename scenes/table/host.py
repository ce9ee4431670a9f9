"""What a board and its dialogs may ask of the scene that they are drawn in."""

from typing import Any, Protocol

from game.asking.ask import Ask
from game.asking.prompts import Prompt
from game.engine.seats import Seat
from game.spec import GameSpec
from game.table.playback import Beat
from game.table.screen import Screen
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Focus
from scenes.stage.layout import Box
from scenes.stage.motion import Motion


class Host(Protocol):
    app: App
    motion: Motion
    focus: Focus
    game: GameSpec
    names: dict[Seat, str]
    beat: Beat | None
    """The event being played out."""
    prompt: Prompt
    """Waiting, until the animations have caught up."""
    is_replay: bool

    @property
    def screen(self) -> Screen: ...

    @property
    def ask(self) -> Ask: ...

    @property
    def draft(self) -> Any: ...

    def press(self, option: str) -> None: ...

    def pause(self) -> None: ...

    def log_lines(self) -> list[str]: ...

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        """Square buttons from the right of the box. Leave room for seven."""
