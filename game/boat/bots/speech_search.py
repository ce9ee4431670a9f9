"""The hard bot's speech: it tries each line on a model of the listeners before it says one."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.boat.bots import arguments, clue_talk, own_claims
from game.boat.bots.context import Context
from game.boat.bots.own_claims import COVERS, say
from game.boat.bots.search import Search
from game.boat.bots.searched_choice import best_of
from game.boat.bots.suspicion import SUMMING_UP, Scores
from game.boat.bots.sway import shown_against, worth
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.events import Said
from game.boat.rules.talk import statement
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

TAKEN_UP = 1.3
"""How much more a call weighs for those who will repeat it."""
WORTH_A_LIE = 0.02
SHARE = 4
"""A line is tried in one world for so many of a move's."""


def best_call(context: Context, ranked: Sequence[Seat], places: int) -> tuple[Seat, ...]:
    worlds = context.skill.worlds // SHARE
    calls = [Move("vote", (), seats) for seats in combinations(ranked, places)]
    sway = {call: _sway(context, call.numbers) for call in calls}
    unbacked = not context.view.dawns and all(max(own.values()) < 1 for own in sway.values())
    if context.record.quiet or unbacked:
        return tuple(sorted(calls[0].numbers))
    return best_of(Search(context, worlds).ballot_chances(calls, sway), calls[0], worlds).numbers


def _sway(context: Context, named: tuple[Seat, ...]) -> Scores:
    """By seat, what a call for these would weigh with the best reason that it could give."""
    reason = arguments.reason_to_call(context, tuple(sorted(named)))
    said = _as_said(context, say("vote", *filter(None, [reason]), seats=named))
    shown = shown_against(context.record.latest_talk)
    reach = SUMMING_UP if context.view.again else TAKEN_UP
    return {seat: reach * worth(said, seat, shown) for seat in named}


def _as_said(context: Context, line: Move) -> Said:
    return statement(context.situation.rules, context.view, context.seat, line)


def best_cover(context: Context) -> Move:
    """The answer to "who are you?" from a member of the church who has not yet said."""
    return max((say("am", cover) for cover in COVERS), key=lambda line: _chance(context, line))


def best_lie(context: Context) -> Move | None:
    """A line that fits its story so far and does better than silence, if there is one."""
    lines = [] if context.record.quiet else _lies(context)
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
    if context.courts_death or context.own.saved_by:
        lines += _bait(context, unnamed)
    if view.dawns and clue_talk.may_claim_avenger(context):
        lines.append(say("am", "avenger"))
    return lines


def _bait(context: Context, unnamed: bool) -> Iterator[Move]:
    """Claims that draw fire: an avenger wants it, and a disciple may take it for the missionary."""
    seat = context.seat
    if context.record.peaceful:
        if unnamed:
            yield say("am", "missionary")
        if context.courts_death and not own_claims.claimed(context, seat, ("disciple",)):
            yield say("am", "disciple")
    elif seat != context.record.old_man and not own_claims.claimed(context, seat, RELATIONS):
        yield say("am", "wife")


def _chance(context: Context, line: Move | None) -> float:
    situation, view = context.situation, context.view
    if line:
        said = _as_said(context, line)
        view = replace(view, statements=(*view.statements, said))
        context = Context(
            replace(situation, view=view, seen=(*situation.seen, said)), context.skill
        )
    search = Search(context, context.skill.worlds // SHARE)
    if view.step == "talk3":
        return search.chances([PASS])[PASS]
    ranked = sorted(view.alive, key=lambda seat: -context.leanings[seat])
    ballot = Move("vote", (), tuple(ranked[: context.places]))
    return search.ballot_chances([ballot], {ballot: _sway(context, ballot.numbers)})[ballot]
