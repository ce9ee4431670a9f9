"""What a bot tells of its clues.

The table spares whoever lies awake, for fear of the avenger. So the killer calls a sleeper awake to
draw the search away, a friend to shield a friend, and anyone to keep the avenger guessing.
"""

from game.boat.bots.context import Context
from game.boat.bots.own_claims import say
from game.boat.rules.events import ClueFound
from game.engine.chance import derive_seed
from game.engine.moves import Move


def clue_report(context: Context, asked: bool = False) -> Move | None:
    """The next clue worth telling, true or false. It tells of each seat once."""
    view = context.view
    told = [s.seats[0] for s in view.statements if s.kind == "clue" and s.seat == context.seat]
    for clue in reversed(context.own.clues):
        if clue.target in told or not (asked or clue.target in view.alive or clue.awake):
            continue
        awake = clue.awake or _frames(context, clue)
        # Every sleeper named is one fewer for the avenger to choose from.
        readiness = 0.4 + context.temperament.talk / 2 if awake else context.temperament.talk / 2
        if asked or context.roll("tell", clue.target) < readiness:
            return say("clue", "awake" if awake else "asleep", seats=(clue.target,))
    return None


def _frames(context: Context, clue: ClueFound) -> bool:
    own, guile = context.own, context.temperament.guile
    reports = [s for s in context.view.statements if s.kind == "clue" and s.seat == context.seat]
    awake = {s.seats[0] for s in reports if s.names == ("awake",)}
    told = (s.names for s in context.view.statements if s.kind == "clue" and clue.target in s.seats)
    if awake or context.blurts or ("asleep",) in told:
        return False
    if own.fate == "killer":
        readiness = 0.25 + guile / 2
    elif context.skill.schemes:
        return False  # One true report would show the lie, and turn the boat against it.
    elif (
        clue.target in (context.secrets.partner, own.spouse)
        and context.threats.get(clue.target, 0) < 0
    ):
        readiness = guile
    else:
        readiness = guile * 0.7
    return derive_seed(context.situation.seed, "frame", clue.target) / 2**63 < readiness
