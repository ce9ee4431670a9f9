"""Duels, hijacks and the warship's guns, and what becomes of the loot."""

from collections.abc import Mapping

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Berth, Encounter
from game.seas.rules.shipyard import retire
from game.seas.rules.state import SeasState
from game.seas.rules.turns import end_turn


def find_encounter(
    edition: Edition, ships: Mapping[Card, Berth], ship: Card, sea: Seat
) -> Encounter | None:
    """What `ship` could attack if it stopped in `sea`."""
    kind = edition.ship_of[ship].kind
    if kind == "merchant":
        return None
    owner = ships[ship].owner
    rivals: dict[str, list[Card]] = {"merchant": [], "pirate": [], "warship": []}
    for other, berth in ships.items():
        if berth.at == sea and not berth.captured:
            other_kind = edition.ship_of[other].kind
            if kind == "pirate" and other_kind == "warship":
                return None
            if berth.owner != owner:
                rivals[other_kind].append(other)
    if rivals["pirate"]:
        return Encounter(ship, "duel" if kind == "pirate" else "fire", tuple(rivals["pirate"]))
    if kind == "pirate" and rivals["merchant"]:
        return Encounter(ship, "hijack", tuple(rivals["merchant"]))
    return None


def duel_chance(attacker: int, defender: int) -> float:
    """The chance that a pirate numbered `attacker` wins, with ties rolled again."""
    margins = [attacker + mine - defender - theirs for mine in range(6) for theirs in range(6)]
    return sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)


def _attacker(state: SeasState) -> Card:
    assert isinstance(state.question, Encounter)
    return state.question.ship


def duel(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship, target = _attacker(state), move.names[0]
    lead = edition.ship_of[ship].number - edition.ship_of[target].number
    rolls, margin = [], 0
    while margin == 0:
        rolls.append((chance.die(), chance.die()))
        margin = lead + rolls[-1][0] - rolls[-1][1]
    winner, loser = (ship, target) if margin > 0 else (target, ship)
    yield ev.Duelled(seat, ship, state.ships[target].owner, target, tuple(rolls), winner)
    yield ev.Captured(state.ships[winner].owner, winner, loser, state.ships[loser].owner, "duel")
    yield from retire(edition, state, winner, chance)


def hijack(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship, target = _attacker(state), move.names[0]
    yield ev.Captured(seat, ship, target, state.ships[target].owner, "hijack")
    yield from retire(edition, state, ship, chance)


def fire(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship, target = _attacker(state), move.names[0]
    yield ev.Sunk(seat, ship, target, edition.captain_of[target], state.ships[target].owner)
    if edition.options.bounty:
        yield ev.BankPaid(seat, edition.options.bounty, "bounty")
    yield from retire(edition, state, ship, chance)


def release(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship = move.names[0]
    yield ev.Released(seat, ship, state.ships[ship].owner)
    yield from end_turn(edition, state, chance)


def refit(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    ship = move.names[0]
    yield ev.FeePaid(seat, FEE, "refit")
    yield ev.Refitted(seat, ship, edition.captain_of[ship], state.ships[ship].owner)
    yield from end_turn(edition, state, chance)
