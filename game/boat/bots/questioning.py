"""Whom a bot questions, and about what."""

from game.boat.bots import arguments
from game.boat.bots.context import Context
from game.boat.bots.own_claims import say
from game.boat.rules.evidence import ACCUSATIONS
from game.boat.rules.questions import open_topics
from game.engine.moves import Move
from game.engine.seats import Seat


def next_question(context: Context) -> Move | None:
    """To whoever it most suspects, among those with something still to tell."""
    view = context.view
    for said in context.record.latest_talk:
        if said.kind in ACCUSATIONS and may_ask(context, "why", said.seat):
            return say("ask", "why", seats=(said.seat,))
    others = [seat for seat in targets(context) if context.threats[seat] > 0]
    if view.step == "talk3":
        topics = {"item": 1.0, "clue": 0.3}
    elif not view.dawns:
        topics = {"identity": 0.6, "relation": 0.8, "clue": 1.2}
    elif context.record.peaceful:
        topics = {"identity": 4.0, "vote": 0.5, "clue": 0.5}
    else:
        topics = {"relation": 1.0, "vote": 1.0, "clue": 0.7}
    for topic in sorted(topics, key=lambda t: -topics[t] * context.roll("topic", t)):
        if asked := next((seat for seat in others if may_ask(context, topic, seat)), None):
            return say("ask", topic, seats=(asked,))
    return None


def may_ask(context: Context, topic: str, seat: Seat) -> bool:
    if topic == "relation" and seat == context.record.old_man:
        return False
    if topic == "why" and (seat == context.seat or arguments.has_explained(context.view, seat)):
        return False
    asked = [said for said in context.record.latest_talk if said.kind == "ask"]
    repeats = any(
        s.names == (topic,) and (s.seats == (seat,) or s.seat == context.seat) for s in asked
    )
    clues = context.situation.rules.options.clues and not context.view.amnesia
    return not repeats and topic in open_topics(context.view, seat, clues=clues)


def targets(context: Context) -> list[Seat]:
    """Those it might name, with the one it would most like to first."""
    others = [seat for seat in context.view.alive if seat != context.seat]
    if context.view.step == "talk1" and context.own.identity == "nanny":
        others.remove(context.view.old_man)
    return sorted(others, key=lambda seat: -context.leanings[seat])
