"""The cards and options of one game, indexed the ways the rules look them up."""

from game.boat.rules.cards import SEATS, BoatCards, BoatOptions


class Edition:
    def __init__(self, cards: BoatCards, options: BoatOptions, players: int = len(SEATS)) -> None:
        self.cards = cards
        self.options = options
        self.players = players
        self.card = {card.id: card for card in cards.cards}
        self.items = cards.items
