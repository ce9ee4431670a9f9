"""Positions built from one seat's view. Bots think on these, never on the game's own state."""

import random

from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.state import SeasState
from game.seas.rules.view import SeasView

GUESSES = 2
"""How many ways the hidden cards are dealt."""


def known_world(edition: Edition, view: SeasView) -> SeasState:
    """Every card that has been seen is in its place. The others are the deck, if there is one."""
    hands = {seat: list(hand.cards or hand.known) for seat, hand in view.hands.items()}
    unseen = {c for seat, hand in view.hands.items() for c in hands[seat] if c not in hand.known}
    return SeasState(
        cash=view.cash.copy(),
        hands=hands,
        deck=_unplaced(edition, view) if view.deck_size else [],
        discard=list(view.discard),
        yard=list(view.yard),
        ships=view.ships.copy(),
        unseen=unseen,
        turn=view.turn,
        to_act=view.to_act,
        question=view.question,
        turns=view.turns,
        rounds=view.rounds,
        idle=view.idle,
        offers_made=view.offers_made,
        offers=view.offers,
        promises=view.promises,
        settled=view.settled,
        set_aside=view.set_aside,
        chased=view.chased,
    )


def _unplaced(edition: Edition, view: SeasView) -> list[Card]:
    placed = {*view.discard, *view.ships, *(edition.captain_of[ship] for ship in view.ships)}
    placed.update(
        view.set_aside, *view.yard, *(hand.cards or hand.known for hand in view.hands.values())
    )
    return [card for card in edition.order if card not in placed]


def sample_world(
    edition: Edition, view: SeasView, known: SeasState, rng: random.Random
) -> SeasState:
    """`known`, with the hidden part of each hand dealt as the opening might have dealt it."""
    world = known.clone()
    world.deck = world.deck or _unplaced(edition, view)
    rng.shuffle(world.deck)
    pairs_dealt = edition.options.opening_merchants + edition.options.opening_pirates
    for seat, hand in world.hands.items():
        missing = view.hands[seat].size - len(hand)
        pairs = min(pairs_dealt, max(0, missing - edition.options.opening_cards) // 2)
        for _ in range(pairs):
            half = next((card for card in world.deck if edition.partner[card] in world.deck), None)
            for card in (half, edition.partner[half]) if half else ():
                world.deck.remove(card)
                hand.append(card)
    for seat, hand in world.hands.items():
        hand += [world.deck.pop() for _ in range(view.hands[seat].size - len(hand))]
    return world


def likely_worlds(
    edition: Edition, view: SeasView, known: SeasState, rng: random.Random
) -> list[SeasState]:
    """A few guesses at the hidden cards, or just `known` if there are none."""
    if all(len(known.hands[seat]) == hand.size for seat, hand in view.hands.items()):
        return [known]
    return [sample_world(edition, view, known, rng) for _ in range(GUESSES)]
