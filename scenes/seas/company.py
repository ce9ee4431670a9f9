"""Who sits at the table, and with which cards: what stays the same all game."""

from collections.abc import Mapping

from game.engine.seats import PUBLIC, Seat
from game.files.players import Player
from game.seas.cards import Card
from game.seas.edition import Edition
from game.seas.view import SeasView
from game.words.catalogue import Catalogue
from game.words.seas import Narrator
from scenes.seas.faces import card_faces
from scenes.stage import look


def seat_colour(seat: Seat) -> look.Colour:
    return look.SEAT_COLOURS[seat - 1]


class Company:
    def __init__(self, rules: Edition, players: Mapping[Seat, Player]) -> None:
        self.rules = rules
        self.players = players
        self.faces = card_faces(rules.cards)
        self.home = next(iter(self.people), 1)
        """The seat whose sea is nearest the bottom of the screen."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if player.is_person]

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
        return next((seat for seat in coming if self.players[seat].is_person), view.turn)

    def steps_home(self, view: SeasView, ship: Card) -> int:
        berth = view.ships[ship]
        return (berth.owner - berth.at - 1) % self.rules.players + 1

    def would_win(self, view: SeasView, seat: Seat, coins: int) -> bool:
        return view.cash[seat] + coins >= self.rules.options.target
