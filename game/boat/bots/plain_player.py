"""A yardstick: a silent player that shares no code with the bots, and that none was tuned on.

It ignores all talk, spares its friends, acts on what its own cards show, and otherwise guesses.
"""

from dataclasses import dataclass
from typing import Any

from game.bots.bot import Choice, Situation
from game.engine.moves import PASS, Move


@dataclass(frozen=True)
class PlainPlayer:
    def talk(self, situation: Situation[Any, Any]) -> None:
        return None

    def choose(self, situation: Situation[Any, Any]) -> Choice:
        moves = list(situation.legal)
        situation.rng().shuffle(moves)
        return Choice(max(moves, key=lambda move: _appeal(situation, move)))


def _appeal(situation: Situation[Any, Any], move: Move) -> float:
    view, own = situation.view, situation.view.own
    if move == PASS:
        return 0
    match move.verb:
        case "rescue":
            return 1
        case "inspect":
            return 1 if view.step != "night1" and move.numbers != (view.old_man,) else -1
        case "keep":
            wanted = "bible" if own.saved_by else "fortune" if own.spouse else ""
            order = ["bible", "fortune", "amnesia", "vest", "pistol", "poison"]
            return sum(9 if item == wanted else order.index(item) for item in move.names)
        case "amnesia":
            return -1 if own.fate in ("avenger", "wolf") else 9
        case "search":
            return -sum(not clue.awake for clue in own.clues if clue.target in move.numbers)
        case "swap":
            return 1 + (move.numbers == (own.disciple,)) if own.disciple else -1
    return sum(_enmity(situation, seat) for seat in move.numbers)


def _enmity(situation: Situation[Any, Any], seat: int) -> float:
    view, own = situation.view, situation.view.own
    friend = own.disciple or own.saved_by or (own.spouse if view.day < 2 else None)
    if seat in (situation.seat, friend):
        return -5
    sight = own.inspection
    if sight and sight.target == seat:
        rescued = bool(view.dawns) and not view.dawns[0].dead
        enemy = sight.identity == "missionary" if rescued else sight.relation != "stranger"
        return 2 if enemy else 0.5
    return 1
