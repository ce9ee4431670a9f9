"""One seat's finished game in a line and a row of marks, which give no secret away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from game.engine.match import AnyMatch
from game.engine.seats import Seat


class Summary(Struct, frozen=True):
    """It is stored, and so holds no text."""

    line: str
    """Under `summary.GAME` in the catalogues, with the `numbers` for its placeholders."""
    numbers: dict[str, int] = {}
    marks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mark:
    emoji: str
    """For a message. On screen it is the `art`."""
    art: str


@dataclass(frozen=True)
class Summaries:
    of: Callable[[AnyMatch, Seat], Summary]
    marks: Mapping[str, Mark] = field(default_factory=dict)
