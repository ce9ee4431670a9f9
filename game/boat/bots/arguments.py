"""The reasons that a bot gives. They rest on what is public, so they give no secret away."""

from collections.abc import Iterator, Sequence

from game.boat.bots import own_claims
from game.boat.bots.context import Context
from game.boat.bots.own_claims import say
from game.boat.bots.sway import is_proof, shown_against
from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.events import Grounds
from game.boat.rules.evidence import ACCUSATIONS, CITATIONS, IN_FAVOUR, caller_of, evidence, piece
from game.boat.rules.phrasing import REASON_WORDINGS, REASONED
from game.boat.rules.questions import last_accusation, this_talk
from game.boat.rules.view import BoatView
from game.engine.moves import Move
from game.engine.seats import Seat


def unchallenged(view: BoatView) -> list[Seat]:
    """Living seats that have said something plainly false, and not yet been told so."""
    waiting: dict[Seat, None] = {}
    for said in this_talk(view):
        if said.grounds and said.names == ("caught",):
            waiting.pop(said.grounds.about, None)
        if said.baseless:
            waiting[said.seat] = None
    return [seat for seat in waiting if seat in view.alive]


def challenge(context: Context) -> Move | None:
    """It lets a friend's slip pass."""
    for seat in unchallenged(context.view):
        if seat not in (context.seat, context.secrets.partner, context.own.spouse):
            return say("suspect", "caught", seats=(seat,))
    return None


def citation(
    context: Context, seats: Sequence[Seat], kind: str = "vote", *, recap: bool = False
) -> str | None:
    """The strongest evidence that this talk has not heard, or with `recap` not from this bot."""
    view = context.view
    heard = [said.grounds for said in this_talk(view) if said.seat == context.seat or not recap]
    heard += [s.grounds for s in view.statements if s.seat == context.seat and s.day]
    ever = [said.grounds for said in view.statements]
    for reason in CITATIONS:
        found = piece(view, context.seat, reason, seats)
        if found is None or found in heard or ever.count(found) >= REASON_WORDINGS:
            continue
        if (found.form in IN_FAVOUR) == (kind == "trust") and _is_apt(context, found, kind):
            return reason
    return None


def cited_before(context: Context, seat: Seat) -> str | None:
    """What it has already held against the seat in this talk."""
    for said in this_talk(context.view):
        own = said.seat == context.seat and said.kind in ACCUSATIONS
        if own and said.grounds and said.grounds.about == seat and said.names[0] in CITATIONS:
            return said.names[0]
    return None


def proof(context: Context, seats: Sequence[Seat]) -> str | None:
    """A lie or a card that the record shows, however often the table has heard of it."""
    for reason in CITATIONS:
        found = piece(context.view, context.seat, reason, seats)
        if found and is_proof(found) and _is_apt(context, found, "suspect"):
            return reason
    return None


def wants_evidence(context: Context, seats: Sequence[Seat]) -> bool:
    """In the first talk, a bot that weighs words joins no call that nothing has been shown for."""
    if context.view.dawns or not context.skill.weighs_words:
        return False
    return shown_against(this_talk(context.view)).isdisjoint(seats)


def has_explained(view: BoatView, seat: Seat) -> bool:
    """Whether it has given any reason in this talk against those that it last accused."""
    accusation = last_accusation(view, seat)
    accused = set(accusation.seats if accusation else ())
    own = (said for said in this_talk(view) if said.seat == seat and said.kind in REASONED)
    return any(said.names and not accused.isdisjoint(said.seats) for said in own)


def _is_apt(context: Context, grounds: Grounds, kind: str) -> bool:
    view, me, peaceful = context.view, context.seat, context.record.peaceful
    match grounds.form:
        case "strangers" | "pushed" | "defended" | "survived" if view.day > 1:
            return False  # A second day shows that there are no sides.
        case "strangers":
            # It is one fact, whichever of them it is held against.
            cited = [said for said in view.statements if said.names == ("strangers",)]
            return not peaceful and not any(s.seat == me or s in this_talk(view) for s in cited)
        case "admitted" | "inspected" if grounds.cards[0] in ("husband", "wife"):
            return not peaceful or context.belief.rescued < 0.5
        case "admitted" | "inspected" if grounds.cards[0] == "missionary":
            return peaceful or not view.dawns
        case "restless" | "sleepless":
            # It does not hunt one sleepless seat and shield another in the same breath.
            own = {said.names for said in this_talk(view) if said.seat == me}
            opposite = "sleepless" if grounds.form == "restless" else "restless"
            slept = [each.seats for each in evidence(view, me, "slept", grounds.about)]
            return not view.amnesia and (opposite,) not in own and (me,) not in slept
        case "slept":
            # It is only a way to choose when someone must die and another may be the avenger.
            awake = [s for s in view.alive if s != me and evidence(view, me, "restless", s)]
            forced = kind == "vote" and not view.day
            return forced and bool(awake) and grounds.about not in awake
        case "clash_clue" if _sides_with(context, grounds.about, grounds.seats[1]):
            return False
        case "clash" | "clash_clue":
            cleared = evidence(view, me, "inspected", grounds.about)
            settled = any(each.cards == grounds.cards for each in cleared)
            return grounds.seats[0] in view.alive and not settled
        case "pushed" | "defended":
            reason = grounds.form
            return all(own.seats != grounds.seats for own in evidence(view, 0, reason, me))
    return True


def _sides_with(context: Context, witness: Seat, watched: Seat) -> bool:
    """Whether it has told the same of the one watched, or is that one and was said to sleep."""
    reports = [s for s in context.view.statements if s.kind == "clue" and watched in s.seats]
    own = {said.names for said in reports if said.seat == context.seat}
    own |= {("asleep",)} if watched == context.seat else set()
    return any(said.seat == witness and said.names in own for said in reports)


def reason_to_call(context: Context, seats: tuple[Seat, ...]) -> str | None:
    """None leaves the table to ask why."""
    view, temperament = context.view, context.temperament
    follows = not view.again and caller_of(view, context.seat, seats) is not None
    cited = citation(context, seats, recap=view.again)
    if cited or follows:
        return cited or "agreed"
    if proof(context, seats):
        return citation(context, seats, recap=True)
    if view.again and any(_was_named(context, seat) for seat in seats):
        return None
    curt = context.roll("curt") < 0.15 + temperament.haste / 2
    return None if curt else opinion(context, seats)


def opinion(context: Context, seats: Sequence[Seat]) -> str:
    """For want of evidence. It is one that this talk has not heard about these seats."""
    given = {
        said.names[0]
        for said in this_talk(context.view)
        if said.names and (said.seat == context.seat or not set(seats).isdisjoint(said.seats))
    }
    fitting = [list(_opinions(context, seat)) for seat in seats]
    shared = (each for each in fitting[0] if all(each in others for others in fitting))
    return next((each for each in shared if each not in given), "hunch")


def _opinions(context: Context, seat: Seat) -> Iterator[str]:
    view, me = context.view, context.seat
    if any(s.seat == seat and s.kind in ACCUSATIONS and me in s.seats for s in this_talk(view)):
        yield "accuser"
    if seat in (view.old_man, context.record.old_man):
        yield from () if view.dawns else ("eldest",)
        return
    had_a_turn = seat < me or view.again or view.dawns
    if had_a_turn and not _has_claimed(context, seat) and _has_claimed(context, me):
        yield "quiet"
    if view.dawns and view.day < 2:
        yield "church" if context.record.peaceful else "spouse"


def reason_to_trust(context: Context, seat: Seat) -> str:
    if cited := citation(context, (seat,), "trust"):
        return cited
    doubted = any(evidence(context.view, 0, each, seat) for each in ("caught", "changed", "clash"))
    return "honest" if _has_claimed(context, seat) and not doubted else "hunch"


def _has_claimed(context: Context, seat: Seat) -> bool:
    shown = seat == context.view.old_man
    return shown or own_claims.claimed(context, seat, (*IDENTITIES, *RELATIONS)) is not None


def _was_named(context: Context, seat: Seat) -> bool:
    return any(said.kind == "vote" and seat in said.seats for said in this_talk(context.view))
