"""Who sits at the table, and with which cards: what stays the same all game."""

from collections.abc import Mapping
from typing import cast

from game.engine.seats import Seat
from game.files.players import Player
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.words.narrator import Narrator
from game.table.screen import Screen
from game.words.catalogue import Catalogue
from game.words.names import SeatNames
from scenes.seas.board.faces import NAMED_FROM, card_faces
from scenes.widgets.card import Face

_NAME_ENDS = 0.9


class TableInfo:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.rules = cast(Edition, screen.rules)
        self.faces = card_faces(self.rules.cards)
        self._unnamed = card_faces(self.rules.cards, named=False)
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
        return SeatNames(self.players)

    def face(self, card: Card, width: float, step: float) -> Face:
        """For a row of cards `step` apart. A name that would be partly hidden is left out."""
        hidden = width >= NAMED_FROM and step < width * _NAME_ENDS
        return (self._unnamed if hidden else self.faces)[card]

    def narrator(self, words: Catalogue) -> Narrator:
        return Narrator(words, self.rules, self.names)
