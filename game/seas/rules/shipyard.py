"""Flipping, splitting and taking, and the reward for a retired ship."""

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Reward
from game.seas.rules.state import SeasState
from game.seas.rules.turns import end_turn, victory


def flip(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    pile = draw_cards(state.deck, edition.players, chance)
    if len(pile) < edition.players and state.discard:
        pile += draw_cards(state.discard, edition.players - len(pile), chance)
        yield ev.Reshuffled()
    yield ev.Flipped(seat, pile)
    yield from end_turn(edition, state)


def draw_cards(source: list[Card], count: int, chance: Chance) -> tuple[Card, ...]:
    """Up to `count` different cards. The source is left as it is."""
    pool, drawn = source.copy(), []
    for _ in range(min(count, len(pool))):
        drawn.append(chance.draw(pool))
        pool.remove(drawn[-1])
    return tuple(drawn)


def split(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    index = next(i for i, pile in enumerate(state.yard) if move.names[0] in pile)
    rest = tuple([card for card in state.yard[index] if card not in move.names])
    yield ev.Split(seat, index, move.names, rest)
    yield from end_turn(edition, state)


def take(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.FeePaid(seat, FEE, "yard")
    yield ev.Taken(seat, move.names[0], as_reward=False)
    yield from end_turn(edition, state)


def retire(edition: Edition, state: SeasState, ship: Card) -> Events:
    """Discard a ship that has done its work, and finish the turn it happened in."""
    owner = state.ships[ship].owner
    yield ev.Retired(owner, ship, edition.captain_of[ship])
    if won := victory(edition, state):
        yield won
    elif state.yard:
        yield ev.Asked(owner, Reward())
    else:
        yield from end_turn(edition, state)


def reward(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.Taken(seat, move.names[0], as_reward=True)
    yield from end_turn(edition, state)
