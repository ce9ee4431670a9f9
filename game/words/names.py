"""What the seats are called, and which character speaks from each."""

from collections.abc import Mapping
from typing import Protocol

from game.engine.seats import Seat


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def character(self) -> str: ...


class SeatNames(dict[Seat, str]):
    """Names by seat. Any other mapping serves a narrator too, with every voice plain."""

    def __init__(self, players: Mapping[Seat, Named]) -> None:
        super().__init__({seat: player.name for seat, player in players.items()})
        self.characters = {seat: player.character for seat, player in players.items()}


def character_of(names: Mapping[Seat, str], seat: Seat) -> str:
    """Empty for a person."""
    return names.characters[seat] if isinstance(names, SeatNames) else ""
