"""What a bot says about itself. It has no memory, so it keeps to whatever it has said before."""

from game.boat.cards import IDENTITIES, RELATIONS
from game.boat.claims import cards_claimed
from game.bots.boat.mind import Mind
from game.engine.moves import Move
from game.engine.seats import Seat

COVERS = ("detective", "nanny", "thief")


def say(kind: str, *names: str, seats: tuple[Seat, ...] = ()) -> Move:
    return Move("say", (kind, *names), tuple(sorted(seats)))


def claimed(mind: Mind, seat: Seat, cards: tuple[str, ...]) -> str | None:
    """Which of `cards` the seat has said it holds."""
    for said in mind.view.statements:
        if said.seat == seat and said.kind in ("am", "saw"):
            for subject, card in sorted(cards_claimed(said)):
                if subject == seat and card in cards:
                    return card
    return None


def identity(mind: Mind) -> str:
    if mind.view.old_man == mind.seat:
        return "old_man"
    told = claimed(mind, mind.seat, IDENTITIES)
    if told and told != "old_man":
        return told
    if mind.blurts:
        return mind.own.identity
    # A second liar draws votes off the missionary, and a church must not claim one card twice.
    partner = mind.secrets.partner
    taken = claimed(mind, partner, COVERS) if partner else None
    decoy = mind.own.saved_by and mind.roll("decoy") < mind.temperament.guile + 0.3
    if mind.own.identity not in ("missionary", taken) and not decoy:
        return mind.own.identity
    covers = [cover for cover in COVERS if cover not in (taken, mind.own.identity)]
    return min(covers, key=lambda cover: _risk(mind, cover) + mind.roll("cover", cover) / 10)


def _risk(mind: Mind, cover: str) -> float:
    """The chance that someone who would give the lie away holds the card."""
    others = [seat for seat in mind.view.alive if seat != mind.secrets.partner]
    if not mind.wits.weighs_words:
        return 0.0
    if mind.wits.schemes:
        return sum(mind.belief.odds(seat, cover) for seat in others)
    return float(any(claimed(mind, seat, (cover,)) for seat in others if seat != mind.seat))


def relation(mind: Mind) -> str:
    """Once the night has been peaceful, a marriage is hardly worth hiding."""
    open_about_it = mind.record.peaceful and mind.roll("marriage") > mind.temperament.guile
    truth = mind.own.relation if open_about_it or mind.blurts else "stranger"
    return claimed(mind, mind.seat, RELATIONS) or truth


def ballot(mind: Mind, asker: Seat) -> Move:
    if told := _told_in_this_talk(mind, "voted"):
        return told
    cast = mind.own.ballots[-1] if mind.own.ballots else ()
    if asker in cast and mind.roll("ballot") < mind.temperament.guile:
        cast = ()
    return say("voted", seats=cast)


def hand(mind: Mind) -> Move:
    """Weapons and winning items are never admitted. A vest is the usual bluff."""
    if told := _told_in_this_talk(mind, "hold"):
        return told
    own = mind.own
    telling = {"pistol", "poison", "bible" if own.saved_by else "", "fortune" if own.spouse else ""}
    bluffs = bool(mind.view.day) and mind.roll("bluff") < mind.temperament.guile
    if bluffs and not mind.courts_death and "vest" in mind.situation.rules.items:
        return say("hold", "vest")
    harmless = [item for item in own.items if item not in telling]
    if own.items and not harmless:
        # Empty hands would be a tell, so it owns up to the item it left behind.
        harmless = [item for item in mind.secrets.found_today if item not in telling][:1]
    return say("hold", *harmless)


def has_reported(mind: Mind) -> bool:
    return any(said.kind == "saw" and said.seat == mind.seat for said in mind.view.statements)


def sighting(mind: Mind) -> Move | None:
    """The report of an inspection, true or invented, if there is one worth making."""
    if has_reported(mind) or identity(mind) != "detective":
        return None
    sight, friends = mind.own.inspection, (mind.secrets.partner, _dear_spouse(mind))
    if sight and sight.target in mind.view.alive and sight.target not in friends:
        cards = [sight.identity, sight.relation, sight.disciple and "disciple"]
        telling = sight.identity == "missionary" or mind.view.dawns
        if telling and sight.identity != "old_man" and not mind.secrets.partner:
            return say("saw", *(card for card in cards if card), seats=(sight.target,))
    return _framing(mind) if mind.secrets.partner and mind.view.step == "talk2" else None


def _framing(mind: Mind) -> Move | None:
    if mind.wits.schemes or mind.roll("frame") > mind.temperament.guile:
        return None
    marks = [s for s in mind.view.alive if mind.threats[s] > 0 and s != mind.view.old_man]
    return say("saw", "missionary", seats=(max(marks, key=mind.leanings.__getitem__),))


def _dear_spouse(mind: Mind) -> Seat | None:
    spouse = mind.own.spouse
    return spouse if spouse and mind.threats.get(spouse, 0.0) < 0.3 else None


def _told_in_this_talk(mind: Mind, kind: str) -> Move | None:
    for said in mind.record.latest_talk:
        if said.seat == mind.seat and said.kind == kind:
            return say(kind, *said.names, seats=said.seats)
    return None
