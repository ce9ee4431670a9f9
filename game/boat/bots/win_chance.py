"""A seat's chance of winning in a known world, at a dawn or at the start of an island day.

A search stops there and takes this estimate. The figures are rough rates from games between bots.
"""

from game.boat.bots.suspicion import Scores
from game.boat.rules.cards import SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.state import BoatState
from game.engine.seats import Seat

ARMED_ENEMY = 0.3
"""The chance that one enemy on the island kills somebody of a side."""
SURVIVES_VOTE = (0.0, 0.4, 0.8)
"""A spouse's chance in the second vote, by how many of the two are alive."""
HOLDS_WINNING_ITEM = 0.42
CHURCH_AT_FIRST_DAWN = 0.62
AVENGER_DIES = {1: 0.68, 2: 0.5}
AVENGER_DIES_ALONE = 0.85
AVENGER_HITS = {1: 0.6, 2: 0.68}
"""By the number of dawns so far."""
WOLF_LIVES = 0.55


def prospects(rules: Edition, state: BoatState, seat: Seat, exposure: Scores) -> float:
    """`exposure` is, by seat, how sure an onlooker is that it is the missionary."""
    side, dawns = _side_chance(rules, state, seat, exposure), len(state.dawns)
    avenger = next((s for s in SEATS if state.fate_in_force(s) == "avenger"), None)
    if avenger in state.dying:
        dies, hits = 1.0, dawns / (len(SEATS) - 1)
    elif avenger in state.alive:
        dies = AVENGER_DIES_ALONE if state.sides == "alone" else AVENGER_DIES[dawns]
        hits = AVENGER_HITS[dawns]
    else:
        return side
    return dies * hits + (1 - dies) * side if seat == avenger else (1 - dies * hits) * side


def _side_chance(rules: Edition, state: BoatState, seat: Seat, exposure: Scores) -> float:
    if state.sides == "alone":
        return (seat in state.alive) / len(state.alive)
    living = [member for member in state.pair if member in state.alive]
    ashore = len(state.dawns) == 2
    enemies = len(state.alive) - len(living) if ashore else 3 - len(living)
    lives = max(0.2, 1 - ARMED_ENEMY * enemies / max(1, len(living)))
    if state.sides == "church":
        first_dawn = CHURCH_AT_FIRST_DAWN * (1 - exposure.get(state.pair[0], 1.0))
        pair_wins = _church_chance(state, lives) if ashore else first_dawn
        disciple_lives = lives * (state.pair[1] in living) if ashore else 0.3
        gone = (1 - pair_wins) * (1 - disciple_lives)
    else:
        lives *= 1.0 if ashore else SURVIVES_VOTE[len(living)]
        pair_wins = _couple_chance(rules, state, living, lives)
        gone = min(1 - pair_wins, (1 - lives) ** len(living))
    wolf = next((s for s in state.alive if state.fate_in_force(s) == "wolf"), None)
    wolf_wins = WOLF_LIVES * gone if wolf and wolf not in state.pair else 0.0
    if seat in state.pair:
        return pair_wins
    return 1 - pair_wins if seat == wolf else 1 - pair_wins - wolf_wins


def _church_chance(state: BoatState, lives: float) -> float:
    holder, disciple = state.holder("missionary"), state.pair[1]
    swapper = next((s for s in state.dying if state.fate_in_force(s) == "soul_swap"), None)
    card_lives = float(holder in state.alive or (holder == swapper and holder in state.pair))
    if swapper and swapper not in state.pair:
        card_lives *= 0.4
    bible = HOLDS_WINNING_ITEM * (disciple in state.alive)
    return 1 - (1 - card_lives * lives) * (1 - bible * lives)


def _couple_chance(rules: Edition, state: BoatState, living: list[Seat], lives: float) -> float:
    fails = 1.0
    for spouse in living:
        own = state.castaways[spouse]
        if own.plot == "pregnant":
            fails *= (1 - lives) ** (1 if own.escape_spent else 2)
        elif own.plot == "loyal" and not rules.options.loyal_needs_fortune:
            fails *= 1 - lives
        else:
            fails *= 1 - HOLDS_WINNING_ITEM * lives
    return 1 - fails
