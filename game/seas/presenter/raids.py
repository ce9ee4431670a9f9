"""Sailing and attacking as one choice, which is made by pressing the victim."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.engine.moves import Move
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import duel_chance, find_encounter
from game.seas.rules.pieces import Encounter
from game.seas.rules.view import SeasView

Obstacle = Literal["warship", "guard", "escort", "peaceful", "beside"]


@dataclass(frozen=True, slots=True)
class Raid:
    sail: Move
    encounter: Encounter


def raids_on(rules: Edition, view: SeasView, legal: Iterable[Move], victim: Card) -> list[Raid]:
    """The shortest course of each ship that could attack it, the likeliest to win first."""
    raids: dict[Card, Raid] = {}
    for move in sorted((m for m in legal if m.verb == "sail"), key=lambda m: (m.numbers, m.names)):
        ship = move.names[0]
        sea = rules.seat_after(view.ships[ship].at, move.numbers[0])
        encounter = find_encounter(rules, view.ships, ship, sea)
        if encounter and victim in encounter.targets:
            raids.setdefault(ship, Raid(move, encounter))
    number = rules.ship_of[victim].number

    def chance(raid: Raid) -> float:
        raider = rules.ship_of[raid.encounter.ship]
        return duel_chance(raider.number, number) if raid.encounter.verb == "duel" else 1.0

    return sorted(raids.values(), key=chance, reverse=True)


def obstacle(
    rules: Edition, view: SeasView, legal: Iterable[Move], victim: Card
) -> tuple[Obstacle, Card] | None:
    """Why a ship that looks within reach cannot be attacked, and the ship that is the reason."""
    sea, kind = view.ships[victim].at, rules.ship_of[victim].kind
    sails = [(move.names[0], move.numbers[0]) for move in legal if move.verb == "sail"]
    armed = [(ship, steps) for ship, steps in sails if rules.ship_of[ship].kind != "merchant"]
    arriving = [s for s, steps in armed if rules.seat_after(view.ships[s].at, steps) == sea]
    here = [ship for ship, berth in view.ships.items() if berth.at == sea and not berth.captured]
    if kind == "warship":
        return ("warship", victim) if arriving else None
    for raider in (ship for ship in arriving if rules.ship_of[ship].kind == "pirate"):
        if encounter := find_encounter(rules, view.ships, raider, sea):
            return "escort", encounter.targets[0]
        return "guard", next(ship for ship in here if rules.ship_of[ship].kind == "warship")
    if arriving:
        return "peaceful", arriving[0]
    beside = (ship for ship, _ in armed if ship in here)
    hostile = (ship for ship in beside if kind == "pirate" or rules.ship_of[ship].kind == "pirate")
    return next((("beside", ship) for ship in hostile), None)
