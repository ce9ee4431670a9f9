"""Who sits at the table, and with which cards: what stays the same all game."""

from collections.abc import Mapping
from typing import cast

from game.engine.seats import Seat
from game.files.players import Player
from game.seas.rules.edition import Edition
from game.seas.words.narrator import Narrator
from game.table.screen import Screen
from game.words.catalogue import Catalogue
from scenes.seas.board.faces import card_faces
from scenes.stage import theme


def seat_colour(seat: Seat) -> theme.Colour:
    return theme.SEAT_COLOURS[seat - 1]


class TableInfo:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.rules = cast(Edition, screen.rules)
        self.faces = card_faces(self.rules.cards)
        self.home = next((seat for seat, player in self.players.items() if player.is_person), 1)
        """The seat whose sea is nearest the bottom of the screen."""

    @property
    def players(self) -> Mapping[Seat, Player]:
        return self._screen.players

    @property
    def people(self) -> tuple[Seat, ...]:
        return self._screen.people

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in self.players.items()}

    def narrator(self, words: Catalogue) -> Narrator:
        return Narrator(words, self.rules, self.names)
