"""What a bot tells of its clues.

The table spares whoever may be the avenger, so a killer whose side needs it alive passes for the
avenger, though that shows the true one whom to search. Any other killer wins dead or alive, and
calls a sleeper awake to draw the search away. Others call a friend awake to shield them.
"""

from game.boat.bots.context import Context
from game.boat.bots.own_claims import claimed, say
from game.boat.rules.clues import SLEEPLESS
from game.boat.rules.events import ClueFound
from game.engine.chance import derive_seed
from game.engine.moves import Move
from game.engine.seats import Seat

IN_DANGER = 0.6
"""The pressure at which a seat fears for its life."""
SURE = 0.8
"""The odds on the killer at which an avenger would rather die than be spared."""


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


def may_claim_avenger(context: Context) -> bool:
    """Whether the threat is worth making: it is in danger, and the boat could believe it."""
    view, seat, own = context.view, context.seat, context.own
    if not own.clues or view.amnesia or own.fate not in SLEEPLESS:
        return False
    if any(claimed(context, each, ("avenger",)) for each in (seat, _friend(context) or seat)):
        return False
    in_danger = context.pressure[seat] > IN_DANGER
    if own.fate == "killer":
        return in_danger and _must_live(context) and _reports_of(context, seat) != {"asleep"}
    return in_danger or (bool(view.day) and _must_live(context))


def avenger_claim(context: Context) -> Move | None:
    """From an avenger who would rather live, or a killer who would like to be feared."""
    if not may_claim_avenger(context) or context.skill.schemes:
        return None
    if context.own.fate == "killer":
        readiness = _readiness_to_lie(context)
    else:
        sure = max(context.belief.odds(seat, "killer") for seat in context.view.alive) > SURE
        readiness = 0.0 if sure else 0.9
    return say("am", "avenger") if context.roll("threat") < readiness else None


def _readiness_to_lie(killer: Context) -> float:
    lies = killer.skill.hides_guilt and not killer.blurts
    return lies * (0.7 + killer.temperament.guile / 3)


def _must_live(context: Context) -> bool:
    """Whether it is, or may become, one of a side of two, or is on its own."""
    may_rescue = context.own.identity == "missionary" and not context.view.dawns
    return bool(_friend(context)) or may_rescue or context.view.day > 1


def _friend(context: Context) -> Seat | None:
    return context.secrets.partner or (None if context.record.peaceful else context.own.spouse)


def _reports_of(context: Context, seat: Seat) -> set[str]:
    return {s.names[0] for s in context.view.statements if s.kind == "clue" and seat in s.seats}


def _frames(context: Context, clue: ClueFound) -> bool:
    own, guile = context.own, context.temperament.guile
    reports = [s for s in context.view.statements if s.kind == "clue" and s.seat == context.seat]
    awake = {s.seats[0] for s in reports if s.names == ("awake",)}
    if awake or context.blurts or "asleep" in _reports_of(context, clue.target):
        return False
    if own.fate == "killer":
        readiness = 0.0 if _must_live(context) else _readiness_to_lie(context)
    elif context.skill.schemes:
        return False  # One true report would show the lie, and turn the boat against it.
    elif (
        clue.target in (context.secrets.partner, own.spouse)
        and context.threats.get(clue.target, 0) < 0
    ):
        readiness = guile
    else:
        readiness = guile * 0.3
    return derive_seed(context.situation.seed, "frame", clue.target) / 2**63 < readiness
