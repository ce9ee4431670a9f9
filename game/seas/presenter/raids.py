"""Sailing and attacking as one choice, which is made by pressing the victim."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.moves import Move
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import duel_chance, find_encounter
from game.seas.rules.pieces import Encounter
from game.seas.rules.view import SeasView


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
