"""Winning chances from one viewer's knowledge, among players of equal skill."""

import random
from collections.abc import Iterable

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.lookahead import Lookahead, blend
from game.seas.bots.network import shipped_network
from game.seas.bots.worlds import known_world, likely_worlds
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState
from game.seas.rules.view import SeasView


def win_chances(rules: SeasRules, view: SeasView) -> dict[Seat, float]:
    """Every seat's chance, at any moment of a game. They add up to 1."""
    if view.winners:
        return {seat: (seat in view.winners) / len(view.winners) for seat in rules.seats}
    ahead, worlds = _prepare(rules, view)
    forecast = blend((1 / len(worlds), ahead.position(world)) for world in worlds)
    return {seat: forecast[seat] for seat in rules.seats}


def move_chances(rules: SeasRules, view: SeasView, moves: Iterable[Move]) -> dict[Move, float]:
    """The chance of the seat to act after each of these legal moves, before any dice fall.

    The view must show that seat's hand.
    """
    ahead, worlds = _prepare(rules, view)
    return {
        move: blend((1 / len(worlds), ahead.after(world, move)) for world in worlds)[ahead.seat]
        for move in moves
    }


def _prepare(rules: SeasRules, view: SeasView) -> tuple[Lookahead, list[SeasState]]:
    assert view.to_act is not None
    worlds = likely_worlds(rules, view, known_world(rules, view), random.Random(0))
    return Lookahead(rules, shipped_network(), view.to_act), worlds
