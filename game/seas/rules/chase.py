"""Merchants that could win the game with their next move."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import HIGHEST_ROLL, Card, chance_below
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Berth
from game.seas.rules.state import SeasState


class Position(Protocol):
    """A state, or anyone's view of it."""

    @property
    def cash(self) -> Mapping[Seat, int]: ...

    @property
    def ships(self) -> Mapping[Card, Berth]: ...

    @property
    def winners(self) -> tuple[Seat, ...]: ...


class Finisher(Struct, frozen=True):
    ship: Card
    owner: Seat
    needs: int
    """The total that its dice must reach. 2 is a sure win."""
    chance: float
    """Of that total, with every reroll that the ship allows."""


def about_to_win(edition: Edition, position: Position) -> list[Finisher]:
    """The merchants, docking or one move from home, whose dice could reach the target."""
    if position.winners:
        return []
    found = []
    for ship, berth in position.ships.items():
        needs = max(2, edition.options.target - position.cash[berth.owner])
        card = edition.ship_of[ship]
        if needs > HIGHEST_ROLL or card.kind != "merchant" or berth.captured:
            continue
        if (berth.owner - berth.at) % edition.players <= card.reach:
            hit, again = 1 - chance_below(needs), chance_below(min(needs, card.number))
            chance = sum(hit * again**roll for roll in range(card.rerolls + 1))
            found.append(Finisher(ship, berth.owner, needs, chance))
    return found


def announce(edition: Edition, state: SeasState) -> Events:
    """Tell the table of each change in who is about to win, where only docking wins."""
    if not edition.options.dock_to_win:
        return
    finishers = {finisher.ship: finisher for finisher in about_to_win(edition, state)}
    for ship in state.chased:
        if ship not in finishers:
            yield ev.ChaseEnded(ship)
    for ship, finisher in finishers.items():
        if ship not in state.chased:
            yield ev.ChaseBegan(finisher.owner, ship, finisher.needs)
