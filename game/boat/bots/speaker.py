"""What a bot says next: an answer, a retort, or the next line of its own short speech."""

from collections.abc import Iterator, Sequence

from game.boat.bots import arguments, own_claims, speech_search
from game.boat.bots.clue_talk import avenger_claim, clue_report
from game.boat.bots.context import Context
from game.boat.bots.own_claims import say
from game.boat.bots.questioning import may_ask, next_question, targets
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.claims import FACTUAL
from game.boat.rules.events import Said
from game.boat.rules.evidence import CITATIONS, awaits_witness, caller_of
from game.boat.rules.phrasing import WORDINGS
from game.boat.rules.questions import is_last_call, last_accusation
from game.boat.rules.talk import TALK_STEPS, replies_owed
from game.boat.rules.view import BoatView
from game.engine.moves import Move
from game.engine.seats import Seat

LONGEST_SPEECH = 3
VOICES_TO_GO_ON = 2
"""So many others must have claimed something before it calls a first vote without evidence."""


def speakers(view: BoatView) -> Sequence[Seat]:
    """Those who owe a reply, any who might challenge or bear witness, and whoever has the floor."""
    if view.step not in TALK_STEPS or view.to_act is None:
        return ()
    owing = replies_owed(view.statements, view.speech_start)
    open_to_all = arguments.unchallenged(view) or awaits_witness(view)
    others = dict.fromkeys([*owing, *(view.alive if open_to_all else ())])
    return [*(seat for seat in others if seat in view.alive and seat != view.to_act), view.to_act]


def next_statement(context: Context) -> Move | None:
    view = context.view
    if view.step not in TALK_STEPS or context.seat not in view.alive:
        return None
    owed = replies_owed(view.statements, view.speech_start).get(context.seat)
    prompt = None if owed is None else view.statements[owed]
    if prompt and prompt.kind == "ask":
        line = _answer(context, prompt)
    elif challenge := arguments.challenge(context):
        line = challenge
    elif view.to_act == context.seat:
        line = _summing_up(context) if view.again else _in_turn(context)
    else:
        line = own_claims.witness(context) or (_retort(context, prompt) if prompt else None)
    return line and own_claims.with_tell(context, line)


def _in_turn(context: Context) -> Move | None:
    """With nothing to go on, it claims and asks before it calls for a vote."""
    spoken = _this_speech(context)
    if len(spoken) >= LONGEST_SPEECH or any(said.kind == "vote" for said in spoken):
        return None
    if context.view.day > 1:
        return None if spoken else _on_a_later_day(context)
    if context.skill.schemes and not spoken and (lie := speech_search.best_lie(context)):
        return lie
    room = len(spoken) < LONGEST_SPEECH - 1
    fresh = (line for line in _openings(context) if not _said_in_this_talk(context, line.names[0]))
    if room and (line := next(fresh, None)):
        return line
    # Naming two seats out of four goes far to show whom the church is shielding.
    boldness = context.temperament.talk * (0.4 if context.secrets.partner else 1.15)
    bold = context.skill.schemes or context.roll("call") < boldness / context.skill.meekness
    heard = {said.seat for said in context.view.statements if said.kind in FACTUAL}
    informed = len(heard - {context.seat}) >= VOICES_TO_GO_ON
    # That someone slept makes them safe to lose, but is nothing against them.
    cited = arguments.citation(context, targets(context)[:1], "suspect")
    if context.view.dawns or (cited and not bold):
        return _call(context) if bold else None if spoken else _remark(context)
    if cited and (cited in (call := _call(context)).names or informed):
        return _unless_a_hunch(context, call)
    has_spoken = any(said.seat == context.seat for said in context.view.statements)
    if room and (not has_spoken or (bold and not informed)) and (line := _feeler(context)):
        return line
    return _unless_a_hunch(context, _call(context)) if bold and informed else None


def _on_a_later_day(context: Context) -> Move | None:
    """It is everyone for themselves and the stories are told, so one line will do."""
    rival = targets(context)[0]
    if threat := avenger_claim(context):
        return threat
    if context.roll("weary") > context.temperament.talk + context.skill.schemes:
        return None
    # With two left there is nobody to call on.
    if len(context.view.alive) > 2:
        return _call(context)
    if cited := arguments.citation(context, (rival,), "suspect"):
        return say("suspect", cited, seats=(rival,))
    return None if context.courts_death or context.view.day > 2 else _plea(context)


def _unless_a_hunch(context: Context, call: Move) -> Move | None:
    """Sooner than agree with one, it asks why or says nothing."""
    caller = caller_of(context.view, context.seat, call.numbers)
    if caller and "agreed" in call.names and arguments.wants_evidence(context, call.numbers):
        return say("ask", "why", seats=(caller,)) if may_ask(context, "why", caller) else None
    return call


def _summing_up(context: Context) -> Move | None:
    """The last speaker stands by the call that it has just made, unless it has more to cite."""
    if any(said.kind == "vote" for said in _this_speech(context)):
        return None
    call = _call(context)
    if is_last_call(context.view, context.seat, call.numbers) and call.names[-1] not in CITATIONS:
        return say("vote", seats=call.numbers)
    return call


def _answer(context: Context, question: Said) -> Move | None:
    match question.names[0]:
        case "identity" | "relation" if (
            context.seat == context.view.old_man == context.record.old_man
        ):
            return own_claims.faith(context)
        case "identity":
            return _name_itself(context)
        case "relation":
            return say("am", own_claims.relation(context))
        case "vote":
            return own_claims.ballot(context, question.seat) if context.view.dawns else None
        case "clue":
            return clue_report(context, asked=True) or own_claims.repeated(context, "clue")
        case "why":
            return _explanation(context, question.seat)
    return own_claims.hand(context)


def _explanation(context: Context, asker: Seat) -> Move | None:
    accusation = last_accusation(context.view, context.seat)
    accused = [s for s in accusation.seats if s != context.seat] if accusation else []
    accused = [asker] if asker in accused else accused
    for seat in accused:
        cited = arguments.citation(context, (seat,), recap=True)
        if (
            cited := cited
            or arguments.cited_before(context, seat)
            or arguments.proof(context, (seat,))
        ):
            return say("because", cited, seats=(seat,))
    if not accused:
        return None
    reason = arguments.opinion(context, accused[:1])
    follows = caller_of(context.view, context.seat, accused[:1])
    if reason == "hunch" and follows and not arguments.wants_evidence(context, accused[:1]):
        reason = "agreed"
    return say("because", reason, seats=(accused[0],))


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
    accuser, temperament = accusation.seat, context.temperament
    if threat := avenger_claim(context):
        return threat
    if context.courts_death or context.view.day > 2:
        return None
    if context.skill.schemes and (plea := _plea(context)):
        return plea
    if context.roll("retort", accuser) > temperament.talk / context.skill.meekness:
        return None
    curious = context.roll("why", accuser) < temperament.curiosity + 0.4
    if curious and may_ask(context, "why", accuser):
        return say("ask", "why", seats=(accuser,))
    if introduction := _introduction(context):
        return introduction
    if _said_in_this_talk(context, "suspect") or _said_in_this_talk(context, "plead"):
        return None
    if context.threats[accuser] > 0.25:
        if cited := arguments.citation(context, (accuser,), "suspect"):
            return say("suspect", cited, seats=(accuser,))
        if accusation.grounds is None and arguments.opinion(context, (accuser,)) == "accuser":
            return say("suspect", "accuser", seats=(accuser,))
    return _plea(context)


def _plea(context: Context) -> Move | None:
    """Once in a talk, and on the island only until it has run out of ways to ask."""
    step = context.view.step
    made = [
        s
        for s in context.view.statements
        if (s.seat, s.kind, s.step) == (context.seat, "plead", step)
    ]
    return None if _said_in_this_talk(context, "plead") or len(made) >= WORDINGS else say("plead")


def _openings(context: Context) -> Iterator[Move]:
    """What might come before the call to vote, most telling first."""
    view, temperament = context.view, context.temperament
    if report := own_claims.sighting(context) or own_claims.witness(context):
        yield report
    if threat := avenger_claim(context):
        yield threat
    if clue := clue_report(context):
        yield clue
    if rival_claim := _rival_claim(context):
        yield rival_claim
    eagerness = temperament.talk * (0.3 if view.step == "talk1" else 1.2)
    if context.skill.schemes:
        eagerness = float(view.step == "talk2" and not context.secrets.partner)
    if view.step == "talk3":
        if context.roll("hand") < temperament.talk / 2:
            yield own_claims.hand(context)
        if context.skill.schemes and not context.courts_death and (plea := _plea(context)):
            yield plea
    elif context.roll("introduce") < eagerness and (introduction := _introduction(context)):
        yield introduction
    curious = context.roll("ask") < temperament.curiosity
    if context.skill.schemes and context.record.peaceful:
        curious = not context.secrets.partner
    if curious and (question := next_question(context)):
        yield question
    friend = min(
        (seat for seat in view.alive if seat != context.seat), key=context.threats.__getitem__
    )
    accused = context.pressure[friend] > 0.5 and context.threats[friend] < 0.1
    accused = accused and (friend != context.secrets.partner or temperament.guile < 0.2)
    accused = accused and friend not in targets(context)[: context.places]
    if accused and not context.skill.schemes and context.roll("defend") < temperament.talk:
        yield _vouch(context, friend)


def _rival_claim(context: Context) -> Move | None:
    """Someone else has claimed its card."""
    card, seat = context.own.identity, context.seat
    if card not in own_claims.COVERS or own_claims.claimed(context, seat, IDENTITIES):
        return None
    friends = seat, context.secrets.partner, context.own.spouse
    rivals = [s for s in context.view.alive if own_claims.claimed(context, s, (card,))]
    speaks_up = context.roll("rival") < context.temperament.talk / context.skill.meekness
    exposes = speaks_up and set(rivals).difference(friends) and own_claims.identity(context) == card
    return (
        say("am", card) if exposes and (context.record.peaceful or not context.view.dawns) else None
    )


def _introduction(context: Context) -> Move | None:
    """The old man's card and relation are public, so he has only his faith to tell."""
    view, seat = context.view, context.seat
    if seat in (view.old_man, context.record.old_man):
        told = view.dawns or own_claims.claimed(context, seat, RELATIONS)
        return None if told else own_claims.faith(context)
    if view.dawns and not context.record.peaceful:
        told = own_claims.claimed(context, seat, RELATIONS)
        return None if told else say("am", own_claims.relation(context))
    return None if own_claims.claimed(context, seat, IDENTITIES) else _name_itself(context)


def _feeler(context: Context) -> Move | None:
    """A claim or a question, for a bot with nothing to go on."""
    claims = context.seat == context.view.old_man or context.blurts
    return (_introduction(context) if claims else None) or next_question(context)


def _call(context: Context) -> Move:
    """It names those it means to vote for, unless a search finds a better call."""
    if context.skill.schemes and context.courts_death and context.view.day == 1:
        return say("vote", seats=(context.seat,))
    named = tuple(targets(context)[: context.places])
    if context.skill.schemes and context.view.step != "talk3":
        named = speech_search.best_call(context, targets(context), context.places)
    reason = arguments.reason_to_call(context, named)
    return say("vote", *filter(None, [reason]), seats=named)


def _remark(context: Context) -> Move | None:
    """From a bot that will not call a vote, and has said nothing else."""
    ranked = targets(context)
    first, last = ranked[0], ranked[-1]
    if context.view.step == "talk3" and not context.courts_death:
        return _plea(context)
    if context.threats[first] > 0.3 * context.skill.meekness:
        if cited := arguments.citation(context, (first,), "suspect"):
            return say("suspect", cited, seats=(first,))
        if question := next_question(context):
            return question
    return _vouch(context, last) if context.view.dawns else _feeler(context)


def _vouch(context: Context, seat: Seat) -> Move:
    reason = arguments.reason_to_trust(context, seat)
    return say("trust", *(() if reason == "hunch" else (reason,)), seats=(seat,))


def _this_speech(context: Context) -> list[Said]:
    view = context.view
    return [said for said in view.statements[view.speech_start :] if said.seat == context.seat]


def _said_in_this_talk(context: Context, kind: str) -> bool:
    return any(
        said.seat == context.seat and said.kind == kind for said in context.record.latest_talk
    )
