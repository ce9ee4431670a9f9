"""The hard bot's speech: it tries each line on a model of the listeners before it says one."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from game.boat.cards import IDENTITIES, RELATIONS
from game.boat.events import Said
from game.bots.boat import story
from game.bots.boat.judgement import best_of
from game.bots.boat.mind import Mind
from game.bots.boat.search import Search
from game.bots.boat.story import COVERS, say
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

SWAY = 0.25
"""How far a call is expected to move the others, counting those who take it up."""
WORTH_A_LIE = 0.02


def best_call(mind: Mind, ranked: Sequence[Seat], places: int) -> tuple[Seat, ...]:
    worlds = mind.wits.worlds // 2
    calls = [Move("vote", (), seats) for seats in combinations(ranked, places)]
    return best_of(Search(mind, worlds).ballot_chances(calls, SWAY), calls[0], worlds).numbers


def best_cover(mind: Mind) -> Move:
    """The answer to "who are you?" from a member of the church who has not yet said."""
    return max((say("am", cover) for cover in COVERS), key=lambda line: _chance(mind, line))


def best_lie(mind: Mind) -> Move | None:
    """A line that fits its story so far and does better than silence, if there is one."""
    lines = _lies(mind)
    if not lines:
        return None
    chances = {line: _chance(mind, line) for line in lines}
    best = max(lines, key=chances.__getitem__)
    return best if chances[best] > _chance(mind, None) + WORTH_A_LIE else None


def _lies(mind: Mind) -> list[Move]:
    view, seat, peaceful = mind.view, mind.seat, mind.record.peaceful
    unnamed = seat != view.old_man and not story.claimed(mind, seat, IDENTITIES)
    lines = []
    if view.step == "talk2" and (mind.secrets.partner or (mind.own.spouse and not peaceful)):
        if unnamed and peaceful:
            lines += [say("am", cover) for cover in COVERS]
        if (unnamed or story.identity(mind) == "detective") and not story.has_reported(mind):
            card = "missionary" if peaceful else "wife"
            marks = [s for s in view.alive if mind.threats[s] > 0 and s != mind.record.old_man]
            lines += [say("saw", card, seats=(mark,)) for mark in marks if mark != view.old_man]
    if view.step == "talk3" and mind.courts_death:
        if peaceful and not story.claimed(mind, seat, ("disciple",)):
            lines.append(say("am", "disciple"))
        if (
            not peaceful
            and seat != mind.record.old_man
            and not story.claimed(mind, seat, RELATIONS)
        ):
            lines.append(say("am", "wife"))
    return lines


def _chance(mind: Mind, line: Move | None) -> float:
    situation, view = mind.situation, mind.view
    if line:
        said = Said(mind.seat, view.step, line.names[0], line.names[1:], line.numbers)
        view = replace(view, statements=(*view.statements, said))
        mind = Mind(replace(situation, view=view, seen=(*situation.seen, said)), mind.wits)
    search = Search(mind, mind.wits.worlds // 2)
    if view.step == "talk3":
        return search.chances([PASS])[PASS]
    ranked = sorted(view.alive, key=lambda seat: -mind.leanings[seat])
    ballot = Move("vote", (), tuple(ranked[: mind.places]))
    return search.ballot_chances([ballot], SWAY)[ballot]
