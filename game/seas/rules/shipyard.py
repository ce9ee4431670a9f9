"""Flipping, splitting and taking, and the reward for a retired ship."""

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.deck import draw_pile
from game.seas.rules.edition import Edition
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Reward
from game.seas.rules.state import SeasState
from game.seas.rules.turns import end_turn, victory


def flip(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    yield ev.Flipped(seat, (yield from draw_pile(edition, state, chance)))
    yield from end_turn(edition, state, chance)


def split(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    index = next(i for i, pile in enumerate(state.yard) if move.names[0] in pile)
    rest = tuple([card for card in state.yard[index] if card not in move.names])
    yield ev.Split(seat, index, move.names, rest)
    yield from end_turn(edition, state, chance)


def take(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    yield ev.Taken(seat, move.names[0], as_reward=False)
    yield from end_turn(edition, state, chance)


def retire(edition: Edition, state: SeasState, ship: Card, chance: Chance) -> Events:
    """Discard a ship that has done its work, and finish the turn it happened in."""
    owner = state.ships[ship].owner
    yield ev.Retired(owner, ship, edition.captain_of[ship])
    docked = owner if edition.ship_of[ship].kind == "merchant" else None
    if won := victory(edition, state, docked):
        yield won
    elif state.yard:
        yield ev.Asked(owner, Reward())
    else:
        yield from end_turn(edition, state, chance)


def reward(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.Taken(seat, move.names[0], as_reward=True)
    yield from end_turn(edition, state, chance)
