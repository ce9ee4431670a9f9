"""A house rule: on each of two nights, everyone sees whether one other person is asleep."""

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS, BoatOptions
from game.boat.rules.state import BoatState
from game.engine.chance import Chance
from game.engine.rules import Events

SLEEPLESS = ("avenger", "killer")
SLEEP = ("awake", "asleep")
"""What a clue shows, as a statement words it."""


def deal_clues(options: BoatOptions, state: BoatState, chance: Chance) -> Events:
    """The avenger is never shown the killer, and so needs what the others saw."""
    sleepless = [seat for seat, own in state.castaways.items() if own.fate in SLEEPLESS]
    for seat in SEATS if options.clues else ():
        unseen = [clue.target for clue in state.castaways[seat].clues]
        unseen += sleepless if state.castaways[seat].fate == "avenger" else [seat]
        target = chance.pick([other for other in SEATS if other not in unseen])
        yield ev.ClueFound(seat, target, target in sleepless)
