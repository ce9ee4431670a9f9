"""Mindless players: each has an order of verbs, and looks at nothing else."""

from dataclasses import dataclass
from typing import Any

from game.bots.bot import Choice, Situation
from game.engine.moves import Move

ATTACKS = "hijack fire duel"


@dataclass(frozen=True)
class Routine:
    verbs: str
    """It makes any move of the first that is legal; `VERB:KIND` is for that kind of ship alone.

    A bid is the lowest, and nothing is said.
    """

    def choose(self, situation: Situation[Any, Any]) -> Choice:
        legal, rng = situation.legal, situation.rng()
        for step in self.verbs.split():
            verb, _, kind = step.partition(":")
            moves = [move for move in legal if move.verb == verb]
            if kind:
                moves = [m for m in moves if situation.rules.ship_of[m.names[0]].kind == kind]
            if moves:
                return Choice(moves[0] if verb == "bid" else rng.choice(moves))
        return Choice(legal[0] if legal[0].verb == "bid" else rng.choice(legal))

    def talk(self, situation: Situation[Any, Any]) -> Move | None:
        return None


ROUTINES = {
    "always-pass": Routine("pass keep"),
    "always-auction": Routine("auction reward pass keep take"),
    "always-bid": Routine("bid reward keep launch sail"),
    "always-build": Routine("take split flip reward pass keep"),
    "always-attack": Routine(f"{ATTACKS} reward pass reroll launch sail refit"),
    "always-sail": Routine("reward pass keep sail launch take"),
    "always-trade": Routine(
        "reward:merchant reward pass keep sail:merchant launch:merchant take:merchant auction"
    ),
    "always-launch": Routine(f"{ATTACKS} reward pass keep launch take sail"),
}
