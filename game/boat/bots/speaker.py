"""What a bot says next: an answer, a retort, or the next line of its own short speech."""

from collections.abc import Iterator, Sequence

from game.boat.bots import own_claims, speech_search
from game.boat.bots.clue_talk import clue_report
from game.boat.bots.context import Context
from game.boat.bots.own_claims import say
from game.boat.bots.suspicion import credit
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.events import Said
from game.boat.rules.talk import TALK_STEPS, replies_owed
from game.boat.rules.view import BoatView
from game.engine.moves import Move
from game.engine.seats import Seat

LONGEST_SPEECH = 3


def speakers(view: BoatView) -> Sequence[Seat]:
    """Those who owe a reply, and then whoever has the floor."""
    if view.step not in TALK_STEPS or view.to_act is None:
        return ()
    owing = replies_owed(view.statements, view.speech_start)
    return [*(seat for seat in owing if seat in view.alive and seat != view.to_act), view.to_act]


def next_statement(context: Context) -> Move | None:
    view = context.view
    if view.step not in TALK_STEPS or context.seat not in view.alive:
        return None
    owed = replies_owed(view.statements, view.speech_start).get(context.seat)
    prompt = None if owed is None else view.statements[owed]
    if prompt and prompt.kind == "ask":
        return _answer(context, prompt)
    if view.to_act != context.seat:
        return _retort(context, prompt) if prompt else None
    spoken = [said for said in view.statements[view.speech_start :] if said.seat == context.seat]
    if any(said.kind == "vote" for said in spoken):
        return None
    if view.again:
        return _call(context)
    if context.skill.schemes and not spoken and (lie := speech_search.best_lie(context)):
        return lie
    if len(spoken) < LONGEST_SPEECH - 1:
        fresh = (
            line for line in _openings(context) if not _said_in_this_talk(context, line.names[0])
        )
        if line := next(fresh, None):
            return line
    # Naming two seats out of four goes far to show whom the church is shielding.
    boldness = context.temperament.talk * (0.4 if context.secrets.partner else 1.15)
    wants_to_call = (
        context.skill.schemes or context.roll("call") < boldness / context.skill.meekness
    )
    if not spoken or (wants_to_call and len(spoken) < LONGEST_SPEECH):
        return _call(context) if wants_to_call else _opinion(context)
    return None


def _answer(context: Context, question: Said) -> Move:
    match question.names[0]:
        case "identity":
            return _name_itself(context)
        case "relation":
            return say("am", own_claims.relation(context))
        case "vote":
            return own_claims.ballot(context, question.seat)
    return own_claims.hand(context)


def _name_itself(context: Context) -> Move:
    unnamed = context.seat != context.view.old_man and not own_claims.claimed(
        context, context.seat, IDENTITIES
    )
    if (
        unnamed
        and context.skill.schemes
        and context.secrets.partner
        and context.view.step == "talk2"
    ):
        return speech_search.best_cover(context)
    return say("am", own_claims.identity(context))


def _retort(context: Context, accusation: Said) -> Move | None:
    """At most one of each kind in a talk, so that two bots cannot quarrel for ever."""
    if context.courts_death:
        return None
    if context.skill.schemes and not _said_in_this_talk(context, "plead"):
        return say("plead")
    if context.roll("retort", accusation.seat) > context.temperament.talk / context.skill.meekness:
        return None
    if introduction := _introduction(context):
        return introduction
    if _said_in_this_talk(context, "suspect") or _said_in_this_talk(context, "plead"):
        return None
    if context.threats[accusation.seat] > 0.25:
        lied = credit(context.belief, accusation.seat) < 0.5
        return say("suspect", "liar" if lied else "accuser", seats=(accusation.seat,))
    return say("plead")


def _openings(context: Context) -> Iterator[Move]:
    """What might come before the call to vote, most telling first."""
    view, temperament = context.view, context.temperament
    if report := own_claims.sighting(context):
        yield report
    if clue := clue_report(context):
        yield clue
    eagerness = temperament.talk * (0.3 if view.step == "talk1" else 1.2)
    if context.skill.schemes:
        eagerness = float(view.step == "talk2" and not context.secrets.partner)
    if view.step == "talk3":
        if context.roll("hand") < temperament.talk / 2:
            yield own_claims.hand(context)
        if context.skill.schemes and not context.courts_death:
            yield say("plead")
    elif context.roll("introduce") < eagerness and (introduction := _introduction(context)):
        yield introduction
    curious = context.roll("ask") < temperament.curiosity
    if context.skill.schemes and context.record.peaceful:
        curious = not context.secrets.partner
    if curious and (question := _question(context)):
        yield question
    friend = min(
        (seat for seat in view.alive if seat != context.seat), key=context.threats.__getitem__
    )
    accused = context.pressure[friend] > 0.5 and context.threats[friend] < 0.1
    accused = accused and (friend != context.secrets.partner or temperament.guile < 0.2)
    if accused and not context.skill.schemes and context.roll("defend") < temperament.talk:
        yield say("trust", _reason_to_trust(context, friend), seats=(friend,))


def _introduction(context: Context) -> Move | None:
    view, seat = context.view, context.seat
    if view.dawns and not context.record.peaceful:
        return (
            None
            if own_claims.claimed(context, seat, RELATIONS)
            else say("am", own_claims.relation(context))
        )
    if seat != view.old_man:
        return None if own_claims.claimed(context, seat, IDENTITIES) else _name_itself(context)
    if view.dawns or own_claims.claimed(context, seat, RELATIONS):
        return None
    honest = context.roll("faith") > context.temperament.guile
    return say("am", context.own.plot if honest and context.own.plot else "believer")


def _question(context: Context) -> Move | None:
    view = context.view
    others = [seat for seat in view.alive if context.threats[seat] > 0]
    if view.step == "talk3":
        topic = "item"
    elif view.dawns and not context.record.peaceful:
        topic = "relation" if context.roll("topic") < 0.5 else "vote"
    else:
        topic = "identity" if view.dawns or context.roll("topic") < 0.4 else "relation"
    if cards := {"identity": IDENTITIES, "relation": RELATIONS}.get(topic):
        others = [
            s for s in others if s != view.old_man and not own_claims.claimed(context, s, cards)
        ]
    else:
        answers = [said for said in context.record.latest_talk if said.kind in ("voted", "hold")]
        others = [s for s in others if all(said.seat != s for said in answers)]
    if not others:
        return None
    return say("ask", topic, seats=(max(others, key=context.leanings.__getitem__),))


def _call(context: Context) -> Move:
    """It names those it means to vote for, unless a search finds a better call."""
    if context.skill.schemes and context.courts_death and context.view.step == "talk3":
        return say("vote", seats=(context.seat,))
    named = tuple(_ranked(context)[: context.places])
    if context.skill.schemes and context.view.step != "talk3":
        named = speech_search.best_call(context, _ranked(context), context.places)
    return say("vote", _reason_against(context, named[0]), seats=named)


def _opinion(context: Context) -> Move:
    ranked = _ranked(context)
    first, last = ranked[0], ranked[-1]
    if context.view.step == "talk3" and not context.courts_death:
        return say("plead")
    if context.threats[first] > 0.3 * context.skill.meekness:
        # "Agreed" suits only a call to vote, and a retort is not worth repeating word for word.
        given = [
            s.names
            for s in context.record.latest_talk
            if (s.seat, s.kind) == (context.seat, "suspect")
        ]
        reason = _reason_against(context, first)
        stale = reason == "agreed" or (reason,) in given
        return say("suspect", "hunch" if stale else reason, seats=(first,))
    return say("trust", _reason_to_trust(context, last), seats=(last,))


def _ranked(context: Context) -> list[Seat]:
    others = [seat for seat in context.view.alive if seat != context.seat]
    if context.view.step == "talk1" and context.own.identity == "nanny":
        others.remove(context.view.old_man)
    return sorted(others, key=lambda seat: -context.leanings[seat])


def _reason_against(context: Context, seat: Seat) -> str:
    """Only what the table could check, or has been told: a reason gives no secret away."""
    statements = context.view.statements
    sightings = [said for said in statements if said.kind == "saw" and said.seats == (seat,)]
    if any({"missionary", "husband", "wife", "disciple"} & set(s.names) for s in sightings):
        return "inspected"
    card = own_claims.claimed(context, seat, IDENTITIES)
    rivals = [
        s for s in context.view.alive if card and own_claims.claimed(context, s, IDENTITIES) == card
    ]
    if len(rivals) > 1 or context.belief.evidence.testimonies[seat].caught:
        return "liar"
    against = [s for s in context.record.latest_talk if s.kind in ("vote", "suspect")]
    if any(said.seat == seat and context.seat in said.seats for said in against):
        return "accuser"
    if any(said.seat != context.seat and seat in said.seats for said in against):
        return "agreed"
    if not context.view.dawns:
        return "hunch"
    if not any(said.seat == seat for said in statements):
        return "quiet"
    return "church" if context.record.peaceful else "spouse"


def _reason_to_trust(context: Context, seat: Seat) -> str:
    testimony = context.belief.evidence.testimonies[seat]
    told_of_itself = any(remark.card for remark in testimony.remarks)
    return "honest" if told_of_itself and not testimony.caught else "hunch"


def _said_in_this_talk(context: Context, kind: str) -> bool:
    return any(
        said.seat == context.seat and said.kind == kind for said in context.record.latest_talk
    )
