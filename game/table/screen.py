"""What a board is drawn from, be it a game in progress or a replay."""

from collections.abc import Mapping
from typing import Any, Protocol

from game.asking.presenter import Moment
from game.asking.prompts import Prompt
from game.engine.events import Event
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.players import Player
from game.table.playback import Beat


class Screen(Protocol):
    """Everything on it belongs to `viewer`."""

    rules: AnyRules
    players: dict[Seat, Player]

    @property
    def viewer(self) -> Seat: ...

    @property
    def view(self) -> Any:
        """As of the latest beat. The same object for as long as nothing has changed."""

    @property
    def people(self) -> tuple[Seat, ...]:
        """Those who play at this screen."""

    @property
    def stand_ins(self) -> tuple[Seat, ...]: ...

    @property
    def is_private(self) -> bool:
        """Whether someone is behind the curtain."""

    @property
    def is_behind(self) -> bool:
        """Whether the game has gone on beyond what has been shown."""

    @property
    def notes(self) -> Mapping[str, str]: ...

    def moment(self, prompt: Prompt) -> Moment: ...

    def next_beat(self) -> Beat | None: ...

    def log(self) -> list[Event]: ...

    def recap(self) -> list[Event]:
        """What the viewer has had to see since their last visit ended."""
