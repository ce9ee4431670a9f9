"""Items: dealing, keeping, stealing and using them."""

from typing import cast

from game.boat.rules import events as ev
from game.boat.rules.cards import Item
from game.boat.rules.edition import Edition
from game.boat.rules.state import BoatState
from game.boat.rules.votes import can_escape
from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat


def deal_items(edition: Edition, state: BoatState, chance: Chance) -> Events:
    yield ev.DayBegan(state.day + 1)
    pool = list(edition.items)
    for seat in state.alive:
        dealt: list[Item] = []
        for _ in range(2):
            dealt.append(cast(Item, chance.draw(pool)))
            pool.remove(dealt[-1])
        yield ev.ItemsDealt(seat, tuple(dealt))


def kept_items(state: BoatState, seat: Seat, move: Move) -> ev.ItemsKept:
    """In the order they were dealt, which decides what a thief takes."""
    offered = state.castaways[seat].offered
    kept = sorted(cast(tuple[Item, ...], move.names), key=offered.index)
    return ev.ItemsKept(seat, tuple(kept))


def carry_out_theft(state: BoatState) -> Events:
    for thief in state.alive:
        if victim := state.castaways[thief].robbing:
            item = state.castaways[victim].items[0]
            yield ev.Robbed(victim, item)
            yield ev.Stole(thief, victim, item)


def attack(state: BoatState, seat: Seat, item: Item, target: Seat) -> Events:
    if item == "pistol" and "vest" in state.castaways[target].items:
        yield ev.Attacked(seat, item, target, died=False)
        yield ev.VestHeld(target)
    elif can_escape(state, target):
        yield ev.Attacked(seat, item, target, died=False)
        yield ev.EscapeSpent(target)
    else:
        yield ev.Attacked(seat, item, target, died=True)
