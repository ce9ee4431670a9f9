"""What a bot says next: an answer, a retort, or the next line of its own short speech."""

from collections.abc import Iterator, Sequence

from game.boat.cards import IDENTITIES, RELATIONS
from game.boat.events import Said
from game.boat.talk import TALK_STEPS, replies_owed
from game.boat.view import BoatView
from game.bots.boat import schemes, story
from game.bots.boat.mind import Mind
from game.bots.boat.story import say
from game.bots.boat.suspicion import credit
from game.engine.moves import Move
from game.engine.seats import Seat

LONGEST_SPEECH = 3


def speakers(view: BoatView) -> Sequence[Seat]:
    """Those who owe a reply, and then whoever has the floor."""
    if view.step not in TALK_STEPS or view.to_act is None:
        return ()
    owing = replies_owed(view.statements, view.speech_start)
    return [*(seat for seat in owing if seat in view.alive and seat != view.to_act), view.to_act]


def next_statement(mind: Mind) -> Move | None:
    view = mind.view
    if view.step not in TALK_STEPS or mind.seat not in view.alive:
        return None
    owed = replies_owed(view.statements, view.speech_start).get(mind.seat)
    prompt = None if owed is None else view.statements[owed]
    if prompt and prompt.kind == "ask":
        return _answer(mind, prompt)
    if view.to_act != mind.seat:
        return _retort(mind, prompt) if prompt else None
    spoken = [said for said in view.statements[view.speech_start :] if said.seat == mind.seat]
    if any(said.kind == "vote" for said in spoken):
        return None
    if view.again:
        return _call(mind)
    if mind.wits.schemes and not spoken and (lie := schemes.best_lie(mind)):
        return lie
    if len(spoken) < LONGEST_SPEECH - 1:
        fresh = (line for line in _openings(mind) if not _said_in_this_talk(mind, line.names[0]))
        if line := next(fresh, None):
            return line
    # Naming two seats out of four goes far to show whom the church is shielding.
    boldness = mind.temperament.talk * (0.4 if mind.secrets.partner else 1.15)
    wants_to_call = mind.wits.schemes or mind.roll("call") < boldness / mind.wits.meekness
    if not spoken or (wants_to_call and len(spoken) < LONGEST_SPEECH):
        return _call(mind) if wants_to_call else _opinion(mind)
    return None


def _answer(mind: Mind, question: Said) -> Move:
    match question.names[0]:
        case "identity":
            return _name_itself(mind)
        case "relation":
            return say("am", story.relation(mind))
        case "vote":
            return story.ballot(mind, question.seat)
    return story.hand(mind)


def _name_itself(mind: Mind) -> Move:
    unnamed = mind.seat != mind.view.old_man and not story.claimed(mind, mind.seat, IDENTITIES)
    if unnamed and mind.wits.schemes and mind.secrets.partner and mind.view.step == "talk2":
        return schemes.best_cover(mind)
    return say("am", story.identity(mind))


def _retort(mind: Mind, accusation: Said) -> Move | None:
    """At most one of each kind in a talk, so that two bots cannot quarrel for ever."""
    if mind.courts_death:
        return None
    if mind.wits.schemes and not _said_in_this_talk(mind, "plead"):
        return say("plead")
    if mind.roll("retort", accusation.seat) > mind.temperament.talk / mind.wits.meekness:
        return None
    if introduction := _introduction(mind):
        return introduction
    if _said_in_this_talk(mind, "suspect") or _said_in_this_talk(mind, "plead"):
        return None
    if mind.threats[accusation.seat] > 0.25:
        lied = credit(mind.belief, accusation.seat) < 0.5
        return say("suspect", "liar" if lied else "accuser", seats=(accusation.seat,))
    return say("plead")


def _openings(mind: Mind) -> Iterator[Move]:
    """What might come before the call to vote, most telling first."""
    view, temperament = mind.view, mind.temperament
    if report := story.sighting(mind):
        yield report
    eagerness = temperament.talk * (0.3 if view.step == "talk1" else 1.2)
    if mind.wits.schemes:
        eagerness = float(view.step == "talk2" and not mind.secrets.partner)
    if view.step == "talk3":
        if mind.roll("hand") < temperament.talk / 2:
            yield story.hand(mind)
        if mind.wits.schemes and not mind.courts_death:
            yield say("plead")
    elif mind.roll("introduce") < eagerness and (introduction := _introduction(mind)):
        yield introduction
    curious = mind.roll("ask") < temperament.curiosity
    if mind.wits.schemes and mind.record.peaceful:
        curious = not mind.secrets.partner
    if curious and (question := _question(mind)):
        yield question
    friend = min((seat for seat in view.alive if seat != mind.seat), key=mind.threats.__getitem__)
    accused = mind.pressure[friend] > 0.5 and mind.threats[friend] < 0.1
    accused = accused and (friend != mind.secrets.partner or temperament.guile < 0.2)
    if accused and not mind.wits.schemes and mind.roll("defend") < temperament.talk:
        yield say("trust", _reason_to_trust(mind, friend), seats=(friend,))


def _introduction(mind: Mind) -> Move | None:
    view, seat = mind.view, mind.seat
    if view.dawns and not mind.record.peaceful:
        return None if story.claimed(mind, seat, RELATIONS) else say("am", story.relation(mind))
    if seat != view.old_man:
        return None if story.claimed(mind, seat, IDENTITIES) else _name_itself(mind)
    if view.dawns or story.claimed(mind, seat, RELATIONS):
        return None
    honest = mind.roll("faith") > mind.temperament.guile
    return say("am", mind.own.plot if honest and mind.own.plot else "believer")


def _question(mind: Mind) -> Move | None:
    view = mind.view
    others = [seat for seat in view.alive if mind.threats[seat] > 0]
    if view.step == "talk3":
        topic = "item"
    elif view.dawns and not mind.record.peaceful:
        topic = "relation" if mind.roll("topic") < 0.5 else "vote"
    else:
        topic = "identity" if view.dawns or mind.roll("topic") < 0.4 else "relation"
    if cards := {"identity": IDENTITIES, "relation": RELATIONS}.get(topic):
        others = [s for s in others if s != view.old_man and not story.claimed(mind, s, cards)]
    else:
        answers = [said for said in mind.record.latest_talk if said.kind in ("voted", "hold")]
        others = [s for s in others if all(said.seat != s for said in answers)]
    if not others:
        return None
    return say("ask", topic, seats=(max(others, key=mind.leanings.__getitem__),))


def _call(mind: Mind) -> Move:
    """It names those it means to vote for, unless a search finds a better call."""
    if mind.wits.schemes and mind.courts_death and mind.view.step == "talk3":
        return say("vote", seats=(mind.seat,))
    named = tuple(_ranked(mind)[: mind.places])
    if mind.wits.schemes and mind.view.step != "talk3":
        named = schemes.best_call(mind, _ranked(mind), mind.places)
    return say("vote", _reason_against(mind, named[0]), seats=named)


def _opinion(mind: Mind) -> Move:
    ranked = _ranked(mind)
    first, last = ranked[0], ranked[-1]
    if mind.view.step == "talk3" and not mind.courts_death:
        return say("plead")
    if mind.threats[first] > 0.3 * mind.wits.meekness:
        # "Agreed" suits only a call to vote, and a retort is not worth repeating word for word.
        given = [
            s.names for s in mind.record.latest_talk if (s.seat, s.kind) == (mind.seat, "suspect")
        ]
        reason = _reason_against(mind, first)
        stale = reason == "agreed" or (reason,) in given
        return say("suspect", "hunch" if stale else reason, seats=(first,))
    return say("trust", _reason_to_trust(mind, last), seats=(last,))


def _ranked(mind: Mind) -> list[Seat]:
    others = [seat for seat in mind.view.alive if seat != mind.seat]
    if mind.view.step == "talk1" and mind.own.identity == "nanny":
        others.remove(mind.view.old_man)
    return sorted(others, key=lambda seat: -mind.leanings[seat])


def _reason_against(mind: Mind, seat: Seat) -> str:
    """Only what the table could check, or has been told: a reason gives no secret away."""
    statements = mind.view.statements
    sightings = [said for said in statements if said.kind == "saw" and said.seats == (seat,)]
    if any({"missionary", "husband", "wife", "disciple"} & set(s.names) for s in sightings):
        return "inspected"
    card = story.claimed(mind, seat, IDENTITIES)
    rivals = [s for s in mind.view.alive if card and story.claimed(mind, s, IDENTITIES) == card]
    if len(rivals) > 1 or mind.belief.evidence.testimonies[seat].caught:
        return "liar"
    against = [s for s in mind.record.latest_talk if s.kind in ("vote", "suspect")]
    if any(said.seat == seat and mind.seat in said.seats for said in against):
        return "accuser"
    if any(said.seat != mind.seat and seat in said.seats for said in against):
        return "agreed"
    if not mind.view.dawns:
        return "hunch"
    if not any(said.seat == seat for said in statements):
        return "quiet"
    return "church" if mind.record.peaceful else "spouse"


def _reason_to_trust(mind: Mind, seat: Seat) -> str:
    testimony = mind.belief.evidence.testimonies[seat]
    told_of_itself = any(remark.card for remark in testimony.remarks)
    return "honest" if told_of_itself and not testimony.caught else "hunch"


def _said_in_this_talk(mind: Mind, kind: str) -> bool:
    return any(said.seat == mind.seat and said.kind == kind for said in mind.record.latest_talk)
