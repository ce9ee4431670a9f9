"""A seat's chance of winning in a known world, at a dawn or at the start of an island day.

A search stops there and takes this estimate. The figures are rough rates from games between bots.
"""

from game.boat.cards import SEATS
from game.boat.edition import Edition
from game.boat.state import BoatState
from game.engine.seats import Seat

SURVIVES_VOTE = 0.62
SURVIVES_ISLAND = 0.7
HOLDS_WINNING_ITEM = 0.33
"""Is dealt a bible or a fortune, is not robbed of it, and lives."""
CHURCH_AT_FIRST_DAWN = 0.4
AVENGER_DIES = {1: 0.68, 2: 0.42}
"""By the number of dawns so far."""
AVENGER_HITS = 0.62


def prospects(rules: Edition, state: BoatState, seat: Seat) -> float:
    side = _side_chance(rules, state, seat)
    avenger = next((s for s in SEATS if state.fate_in_force(s) == "avenger"), None)
    if avenger in state.dying:
        dies, hits = 1.0, len(state.dawns) / (len(SEATS) - 1)
    elif avenger in state.alive:
        dies, hits = AVENGER_DIES[len(state.dawns)], AVENGER_HITS
    else:
        return side
    return dies * hits + (1 - dies) * side if seat == avenger else (1 - dies * hits) * side


def _side_chance(rules: Edition, state: BoatState, seat: Seat) -> float:
    lives = SURVIVES_ISLAND * (SURVIVES_VOTE if len(state.dawns) == 1 else 1.0)
    if state.sides == "alone":
        return (seat in state.alive) / len(state.alive)
    living = [member for member in state.pair if member in state.alive]
    if state.sides == "church":
        pair_wins = CHURCH_AT_FIRST_DAWN if len(state.dawns) == 1 else _church_chance(state)
        gone = (1 - pair_wins) * (1 - lives * (state.pair[1] in living))
    else:
        pair_wins = _couple_chance(rules, state, living, lives)
        gone = min(1 - pair_wins, (1 - lives) ** len(living))
    wolf = next((s for s in state.alive if state.fate_in_force(s) == "wolf"), None)
    wolf_wins = 0.8 * lives * gone if wolf and wolf not in state.pair else 0.0
    if seat in state.pair:
        return pair_wins
    return 1 - pair_wins if seat == wolf else 1 - pair_wins - wolf_wins


def _church_chance(state: BoatState) -> float:
    holder, disciple = state.holder("missionary"), state.pair[1]
    swapper = next((s for s in state.dying if state.fate_in_force(s) == "soul_swap"), None)
    card_lives = float(holder in state.alive or (holder == swapper and holder in state.pair))
    if swapper and swapper not in state.pair:
        card_lives *= 0.4
    bible = HOLDS_WINNING_ITEM * (disciple in state.alive)
    return 1 - (1 - card_lives * SURVIVES_ISLAND) * (1 - bible)


def _couple_chance(rules: Edition, state: BoatState, living: list[Seat], lives: float) -> float:
    fails = 1.0
    for spouse in living:
        own = state.castaways[spouse]
        if own.plot == "pregnant":
            fails *= (1 - lives) * (1.0 if own.escape_spent else 0.25)
        elif own.plot == "loyal" and not rules.options.loyal_needs_fortune:
            fails *= 1 - lives
        else:
            fails *= 1 - HOLDS_WINNING_ITEM * lives / SURVIVES_ISLAND
    return 1 - fails
