"""The hard bot's speech: it tries each line on a model of the listeners before it says one."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from game.boat.bots import own_claims
from game.boat.bots.context import Context
from game.boat.bots.own_claims import COVERS, say
from game.boat.bots.search import Search
from game.boat.bots.searched_choice import best_of
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.events import Said
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

SWAY = 0.25
"""How far a call is expected to move the others, counting those who take it up."""
WORTH_A_LIE = 0.02


def best_call(context: Context, ranked: Sequence[Seat], places: int) -> tuple[Seat, ...]:
    worlds = context.skill.worlds // 2
    calls = [Move("vote", (), seats) for seats in combinations(ranked, places)]
    return best_of(Search(context, worlds).ballot_chances(calls, SWAY), calls[0], worlds).numbers


def best_cover(context: Context) -> Move:
    """The answer to "who are you?" from a member of the church who has not yet said."""
    return max((say("am", cover) for cover in COVERS), key=lambda line: _chance(context, line))


def best_lie(context: Context) -> Move | None:
    """A line that fits its story so far and does better than silence, if there is one."""
    lines = _lies(context)
    if not lines:
        return None
    chances = {line: _chance(context, line) for line in lines}
    best = max(lines, key=chances.__getitem__)
    return best if chances[best] > _chance(context, None) + WORTH_A_LIE else None


def _lies(context: Context) -> list[Move]:
    view, seat, peaceful = context.view, context.seat, context.record.peaceful
    unnamed = seat != view.old_man and not own_claims.claimed(context, seat, IDENTITIES)
    lines = []
    if view.step == "talk2" and (context.secrets.partner or (context.own.spouse and not peaceful)):
        if unnamed and peaceful:
            lines += [say("am", cover) for cover in COVERS]
        if (unnamed or own_claims.identity(context) == "detective") and not own_claims.has_reported(
            context
        ):
            card = "missionary" if peaceful else "wife"
            marks = [
                s for s in view.alive if context.threats[s] > 0 and s != context.record.old_man
            ]
            lines += [say("saw", card, seats=(mark,)) for mark in marks if mark != view.old_man]
    if view.step == "talk3" and context.courts_death:
        if peaceful and not own_claims.claimed(context, seat, ("disciple",)):
            lines.append(say("am", "disciple"))
        if (
            not peaceful
            and seat != context.record.old_man
            and not own_claims.claimed(context, seat, RELATIONS)
        ):
            lines.append(say("am", "wife"))
    return lines


def _chance(context: Context, line: Move | None) -> float:
    situation, view = context.situation, context.view
    if line:
        said = Said(context.seat, view.step, line.names[0], line.names[1:], line.numbers)
        view = replace(view, statements=(*view.statements, said))
        context = Context(
            replace(situation, view=view, seen=(*situation.seen, said)), context.skill
        )
    search = Search(context, context.skill.worlds // 2)
    if view.step == "talk3":
        return search.chances([PASS])[PASS]
    ranked = sorted(view.alive, key=lambda seat: -context.leanings[seat])
    ballot = Move("vote", (), tuple(ranked[: context.places]))
    return search.ballot_chances([ballot], SWAY)[ballot]
