"""How a game stands, in words, from what the whole table knows."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.seats import Seat


@dataclass(frozen=True)
class Standings:
    progress: str
    seats: Mapping[Seat, str]
    """Whoever is ahead comes first."""
