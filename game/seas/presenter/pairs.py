"""A ship and its captain in one hand are shown as one card, which goes by the ship's id."""

from collections.abc import Collection

from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition


def is_paired(rules: Edition, hand: Collection[Card], card: Card) -> bool:
    return card in hand and rules.partner[card] in hand


def shown_as(rules: Edition, hand: Collection[Card], card: Card) -> Card:
    return rules.ship_of[card].id if is_paired(rules, hand, card) else card


def shown_cards(rules: Edition, hand: Collection[Card]) -> list[Card]:
    return [card for card in hand if shown_as(rules, hand, card) == card]
