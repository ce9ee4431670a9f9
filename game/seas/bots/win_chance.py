"""A seat's chance of winning from the start of a turn. It scores the end of a roll-out.

The weights are in coins, rounded from a logistic fit to the winners of games between normal bots.
"""

from math import exp, sqrt

from game.engine.seats import Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.rules.cards import Card

COIN = 0.18
"""What one coin adds to the logarithm of the odds."""
SPRINT = 24.0
"""Being sure to reach the target on this very turn. Each turn of delay halves it."""


def win_chance(look: Evaluation, seat: Seat) -> float:
    if winners := look.state.winners:
        return (seat in winners) / len(winners)
    worths = _worths(look)
    best = max(worths.values())
    odds = {other: exp(COIN * (worth - best)) for other, worth in worths.items()}
    return odds[seat] / sum(odds.values())


def _worths(look: Evaluation) -> dict[Seat, float]:
    state, prices, players = look.state, look.prices, look.edition.players
    assets = dict.fromkeys(state.cash, 0.0)
    cargoes: dict[Seat, list[tuple[int, float]]] = {seat: [] for seat in state.cash}
    for card, seat in look.holder.items():
        assets[seat] += _in_hand(look, card, seat)
        paired = look.holder.get(look.edition.captain_of.get(card, "")) == seat
        if paired and prices.kind[card] == "merchant":
            moves = 1 + look.moves_home(card, seat, look.edition.seat_after(seat))
            cargoes[seat].append((moves, prices.income[card]))
    for ship, berth in state.ships.items():
        owner, trades = berth.owner, prices.kind[ship] == "merchant"
        if berth.captured:
            assets[berth.at] += 2.6 if trades else 0.8
            assets[owner] += 3.4 if trades else 0.5
        elif trades:
            steps, risk = look.steps(berth.at, owner), look.risk(owner, berth.at)
            assets[owner] += 1.1 * prices.income[ship] - 4 * steps / players
            assets[owner] -= risk * (2 if owner == state.turn else 3.5)
            cargoes[owner].append((look.moves_home(ship, owner, berth.at), prices.income[ship]))
        else:
            assets[owner] += 3.2
    return {
        seat: cash + (assets[seat] + SPRINT * _sprint(look, seat, cargoes[seat])) * look.future
        for seat, cash in state.cash.items()
    }


def _in_hand(look: Evaluation, card: Card, seat: Seat) -> float:
    if look.prices.kind[card] != "merchant":
        return 1.4 if look.holder.get(look.edition.partner[card]) == seat else 1.1
    partner = look.edition.partner[card]
    if look.holder.get(partner) == seat:
        return 0.48 * look.prices.pair[card]
    return 2.3 if partner in look.holder or partner in look.in_yard else 1.6


def _sprint(look: Evaluation, seat: Seat, cargoes: list[tuple[int, float]]) -> float:
    """The chance of reaching the target with the ships it has, halved for each turn it takes."""
    need, cards = look.need(seat), len(look.state.hands[seat])
    if look.edition.options.dock_to_win:
        need, cards = max(need, 1), 0  # nothing but a merchant can finish
    delay = (seat - look.state.turn) % look.edition.players / look.edition.players - 1
    sprint = reached = 0.5 ** (delay + need) if need <= min(cards, 4) else 0.0
    short = need - 0.5 - 0.5 * min(cards, 2)
    for count, (steps, income) in enumerate(sorted(cargoes), 1):
        delay, short = delay + steps, short - income
        chance = 1 / (1 + exp(min(short / (1.3 * sqrt(count)), 50)))
        if chance > reached:
            sprint, reached = sprint + (chance - reached) * 0.5**delay, chance
    return sprint
