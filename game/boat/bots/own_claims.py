"""What a bot says about itself. It has no memory, so it keeps to whatever it has said before."""

from game.boat.bots.context import Context
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.claims import FACTUAL, cards_claimed, is_true
from game.boat.rules.events import Said
from game.boat.rules.talk import STRESS
from game.engine.moves import Move
from game.engine.seats import Seat

COVERS = ("detective", "nanny", "thief")
TELL_WITH_A_LIE = 0.45
TELL_OTHERWISE = 0.06


def say(kind: str, *names: str, seats: tuple[Seat, ...] = ()) -> Move:
    return Move("say", (kind, *names), tuple(sorted(seats)))


def claimed(context: Context, seat: Seat, cards: tuple[str, ...]) -> str | None:
    """Which of `cards` the seat has said it holds."""
    for said in context.view.statements:
        if said.seat == seat and said.kind in ("am", "saw"):
            for subject, card in sorted(cards_claimed(said)):
                if subject == seat and card in cards:
                    return card
    return None


def identity(context: Context) -> str:
    if context.view.old_man == context.seat:
        return "old_man"
    told = claimed(context, context.seat, IDENTITIES)
    if told and told != "old_man":
        return told
    if context.blurts:
        return context.own.identity
    # A second liar draws votes off the missionary, and a church must not claim one card twice.
    partner = context.secrets.partner
    taken = claimed(context, partner, COVERS) if partner else None
    decoy = context.own.saved_by and context.roll("decoy") < context.temperament.guile + 0.3
    if context.own.identity not in ("missionary", taken) and not decoy:
        return context.own.identity
    covers = [cover for cover in COVERS if cover not in (taken, context.own.identity)]
    return min(covers, key=lambda cover: _risk(context, cover) + context.roll("cover", cover) / 10)


def _risk(context: Context, cover: str) -> float:
    """The chance that someone who would give the lie away holds the card."""
    others = [seat for seat in context.view.alive if seat != context.secrets.partner]
    if not context.skill.weighs_words:
        return 0.0
    if context.skill.schemes:
        return sum(context.belief.odds(seat, cover) for seat in others)
    return float(any(claimed(context, seat, (cover,)) for seat in others if seat != context.seat))


def relation(context: Context) -> str:
    """Once the night has been peaceful, a marriage is hardly worth hiding."""
    open_about_it = context.record.peaceful and context.roll("marriage") > context.temperament.guile
    truth = context.own.relation if open_about_it or context.blurts else "stranger"
    return claimed(context, context.seat, RELATIONS) or truth


def faith(context: Context) -> Move:
    """The old man's. Only a believer can be rescued, so a wily one says that he is."""
    honest = context.roll("faith") > context.temperament.guile
    plot = context.own.plot if honest and context.own.plot else "believer"
    return say("am", claimed(context, context.seat, ("believer", "unbeliever")) or plot)


def with_tell(context: Context, line: Move) -> Move:
    """Once in a game at most, and far more often with a lie. A schemer's means nothing."""
    said = Said(context.seat, context.view.step, line.names[0], line.names[1:], line.numbers)
    earlier = [each for each in context.view.statements if each.seat == context.seat]
    if said.kind not in FACTUAL or any(each.stressed for each in earlier):
        return line
    slips = not context.skill.schemes and not is_true(context.own, said)
    odds = TELL_WITH_A_LIE - context.temperament.guile / 4 if slips else TELL_OTHERWISE
    stressed = Move("say", (*line.names, STRESS), line.numbers)
    return stressed if context.roll("slip", str(line)) < odds else line


def ballot(context: Context, asker: Seat) -> Move:
    if told := _told_in_this_talk(context, "voted"):
        return told
    cast = context.own.ballots[-1] if context.own.ballots else ()
    secret = not context.record.rules.options.open_tally
    if secret and asker in cast and context.roll("ballot") < context.temperament.guile:
        cast = ()
    return say("voted", seats=cast)


def hand(context: Context) -> Move:
    """Weapons and winning items are never admitted. A vest is the usual bluff."""
    if told := _told_in_this_talk(context, "hold"):
        return told
    own = context.own
    telling = {"pistol", "poison", "bible" if own.saved_by else "", "fortune" if own.spouse else ""}
    bluffs = bool(context.view.day) and context.roll("bluff") < context.temperament.guile
    if bluffs and not context.courts_death and "vest" in context.situation.rules.items:
        return say("hold", "vest")
    harmless = [item for item in own.items if item not in telling]
    if own.items and not harmless:
        # Empty hands would be a tell, so it owns up to the item it left behind.
        harmless = [item for item in context.secrets.found_today if item not in telling][:1]
    return say("hold", *harmless)


def has_reported(context: Context) -> bool:
    return any(said.kind == "saw" and said.seat == context.seat for said in context.view.statements)


def sighting(context: Context) -> Move | None:
    """The report of an inspection, true or invented, if there is one worth making."""
    if has_reported(context) or identity(context) != "detective":
        return None
    sight, friends = context.own.inspection, (context.secrets.partner, _dear_spouse(context))
    if sight and sight.target in context.view.alive and sight.target not in friends:
        cards = [sight.identity, sight.relation, sight.disciple and "disciple"]
        telling = sight.identity == "missionary" or context.view.dawns
        if telling and sight.identity != "old_man" and not context.secrets.partner:
            return say("saw", *(card for card in cards if card), seats=(sight.target,))
    return _framing(context) if context.secrets.partner and context.view.step == "talk2" else None


def witness(context: Context) -> Move | None:
    """It speaks up, even out of turn, for a disputed claim that it knows to be true."""
    sight = context.own.inspection
    if sight is None or has_reported(context) or not context.wronged:
        return None
    if context.secrets.partner or identity(context) != "detective":
        return None
    return say("saw", sight.identity, seats=(sight.target,))


def _framing(context: Context) -> Move | None:
    if context.skill.schemes or context.roll("frame") > context.temperament.guile:
        return None
    marks = [s for s in context.view.alive if context.threats[s] > 0 and s != context.view.old_man]
    if not marks:
        return None
    return say("saw", "missionary", seats=(max(marks, key=context.leanings.__getitem__),))


def _dear_spouse(context: Context) -> Seat | None:
    spouse = context.own.spouse
    return spouse if spouse and context.threats.get(spouse, 0.0) < 0.3 else None


def _told_in_this_talk(context: Context, kind: str) -> Move | None:
    for said in context.record.latest_talk:
        if said.seat == context.seat and said.kind == kind:
            return say(kind, *said.names, seats=said.seats)
    return None


def repeated(context: Context, kind: str) -> Move | None:
    """Its latest statement of this kind, over again."""
    own = [s for s in context.view.statements if s.seat == context.seat and s.kind == kind]
    return say(kind, *own[-1].names, seats=own[-1].seats) if own else None
