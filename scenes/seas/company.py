"""Who sits at the table, and with which cards: what stays the same all game."""

from collections.abc import Mapping, Sequence
from typing import cast

from game.engine.seats import PUBLIC, Seat
from game.files.players import Player
from game.seas.cards import Card
from game.seas.edition import Edition
from game.seas.view import SeasView
from game.table.table import Table
from game.words.catalogue import Catalogue
from game.words.seas import Narrator
from scenes.seas.faces import card_faces
from scenes.stage import look


def seat_colour(seat: Seat) -> look.Colour:
    return look.SEAT_COLOURS[seat - 1]


class Company:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.rules = cast(Edition, table.rules)
        self.faces = card_faces(self.rules.cards)
        self.home = next((seat for seat, player in self.players.items() if player.is_person), 1)
        """The seat whose sea is nearest the bottom of the screen."""

    @property
    def players(self) -> Mapping[Seat, Player]:
        return self._table.players

    @property
    def people(self) -> Sequence[Seat]:
        return self._table.people

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: player.name for seat, player in self.players.items()}

    def narrator(self, words: Catalogue) -> Narrator:
        return Narrator(words, self.rules, self.names)

    def holder(self, view: SeasView) -> Seat:
        """Whose hand lies at the table's edge: the viewer's, or the next person's to play."""
        if view.viewer > PUBLIC:
            return view.viewer
        coming = (self.rules.seat_after(view.turn, steps) for steps in range(self.rules.players))
        return next((seat for seat in coming if seat in self.people), view.turn)

    def steps_home(self, view: SeasView, ship: Card) -> int:
        berth = view.ships[ship]
        return (berth.owner - berth.at - 1) % self.rules.players + 1

    def would_win(self, view: SeasView, seat: Seat, coins: int) -> bool:
        return view.cash[seat] + coins >= self.rules.options.target
