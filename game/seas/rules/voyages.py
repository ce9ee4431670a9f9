"""Launching, sailing, fuel and docking."""

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import HIGHEST_ROLL, Card, ShipCard
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import find_encounter
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Docking
from game.seas.rules.shipyard import retire
from game.seas.rules.state import SeasState
from game.seas.rules.turns import end_turn


def launch(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship = move.names[0]
    captain = edition.captain_of[ship]
    was_hidden = ship in state.unseen or captain in state.unseen
    yield ev.Launched(seat, ship, captain, edition.seat_after(seat), was_hidden)
    yield from end_turn(edition, state, chance)


def sail(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship, steps = edition.ship_of[move.names[0]], move.numbers[0]
    sea = edition.seat_after(state.ships[ship.id].at, steps)
    yield ev.Sailed(seat, ship.id, steps, sea)
    if ship.burns_fuel:
        yield from _pay_fuel(seat, ship, chance)
    if ship.kind == "merchant" and sea == seat:
        yield from _roll_for_trade(edition, state, ship, ship.rerolls, chance)
    elif encounter := find_encounter(edition, state.ships, ship.id, sea):
        yield ev.Asked(seat, encounter)
    else:
        yield from end_turn(edition, state, chance)


def _pay_fuel(seat: Seat, ship: ShipCard, chance: Chance) -> Events:
    if ship.number <= HIGHEST_ROLL:
        dice = chance.die(), chance.die()
        yield ev.Rolled(seat, ship.id, dice, "fuel")
        if sum(dice) >= ship.number:
            return
    yield ev.FeePaid(seat, FEE, "fuel")


def _roll_for_trade(
    edition: Edition, state: SeasState, ship: ShipCard, rerolls_left: int, chance: Chance
) -> Events:
    dice = chance.die(), chance.die()
    yield ev.Rolled(state.turn, ship.id, dice, "trade")
    if sum(dice) < ship.number and rerolls_left:
        yield ev.Asked(state.turn, Docking(ship.id, sum(dice), rerolls_left))
    else:
        yield from _dock(edition, state, ship.id, sum(dice), chance)


def _dock(edition: Edition, state: SeasState, ship: Card, total: int, chance: Chance) -> Events:
    yield ev.BankPaid(state.turn, total, "trade")
    yield from retire(edition, state, ship, chance)


def reroll(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    asked = state.question
    assert isinstance(asked, Docking)
    ship = edition.ship_of[asked.ship]
    return _roll_for_trade(edition, state, ship, asked.rerolls_left - 1, chance)


def keep(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    asked = state.question
    assert isinstance(asked, Docking)
    return _dock(edition, state, asked.ship, asked.total, chance)
