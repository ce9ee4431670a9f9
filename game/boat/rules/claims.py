"""Which statements cannot all be true, and, once every secret is out, which were lies.

Statements are numbered by their place in `BoatView.statements`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from game.boat.rules import events as ev
from game.boat.rules.cards import FATE_DECKS, FATES, IDENTITIES, PLOTS, RELATIONS, SEATS
from game.boat.rules.castaway import Castaway
from game.boat.rules.edition import Edition
from game.boat.rules.evolve import evolve
from game.boat.rules.state import BoatState
from game.boat.rules.view import BoatView
from game.engine.events import Event
from game.engine.seats import Seat

FACTUAL = ("am", "saw", "voted", "hold", "clue")
"""The kinds that are true or false. The rest are opinions, pleas and questions."""

PLOT_OWNERS = {
    "loyal": "husband",
    "unfaithful": "husband",
    "pregnant": "wife",
    "heart": "wife",
    "believer": "stranger",
    "unbeliever": "stranger",
}
_KIND_OF: dict[str, object] = {
    card: kind for kind in (IDENTITIES, RELATIONS, PLOTS, FATES) for card in kind
}


class Contradiction(Struct, frozen=True):
    statements: tuple[int, ...]
    """Two that clash, or one that clashes with itself or with what everybody knows."""
    certain: bool = True
    """False if a soul swap would explain it."""


class _Claim(Struct, frozen=True):
    """A statement, and what was public when it was made."""

    index: int
    said: ev.Said
    old_man: Seat
    dawns: tuple[ev.Dawned, ...]
    dead: frozenset[Seat]
    day: int
    cards: frozenset[tuple[Seat, str]]
    earlier: tuple[ev.Said, ...]


def contradictions(edition: Edition, events: Iterable[Event]) -> list[Contradiction]:
    """From public events alone, so it is the same whichever seat's events are given."""
    claims = list(_claims(events))
    found = [Contradiction((claim.index,)) for claim in claims if _impossible(edition, claim)]
    may_swap = "soul_swap" in FATE_DECKS[edition.options.fates]
    for first, second in combinations(claims, 2):
        pair = first.index, second.index
        clashes = list(_clashes(first.cards, second.cards))
        if _stories_differ(edition, first, second):
            found.append(Contradiction(pair))
        elif clashes:
            explained = may_swap and all(_swappable(first, second, *clash) for clash in clashes)
            found.append(Contradiction(pair, certain=not explained))
    return found


def lies(events: Iterable[Event]) -> list[int]:
    """The statements that were false when made. It takes every event of the game."""
    state, false = BoatState(), []
    for event in events:
        if isinstance(event, ev.Said) and not is_true(state.castaways[event.seat], event):
            false.append(len(state.statements))
        evolve(state, event)
    return false


def cards_claimed(said: ev.Said) -> frozenset[tuple[Seat, str]]:
    """Who is said to be what. A plot implies the relation that goes with it."""
    if said.kind not in ("am", "saw"):
        return frozenset()
    subject = said.seats[0] if said.seats else said.seat
    implied = [PLOT_OWNERS[name] for name in said.names if name in PLOT_OWNERS]
    cards = {(subject, name) for name in (*said.names, *implied)}
    return frozenset(cards | {(said.seat, "detective")} if said.kind == "saw" else cards)


def of_one_kind(card: str, other: str) -> bool:
    """Whether nobody can hold both, unless they are the same."""
    return _KIND_OF.get(card, card) is _KIND_OF.get(other)


def clues_dealt(dawns: Sequence[ev.Dawned]) -> int:
    """To each seat, by the time of a talk."""
    return 2 if dawns else 1


def clues_told(statements: Iterable[ev.Said], seat: Seat) -> list[ev.Said]:
    return [said for said in statements if (said.seat, said.kind) == (seat, "clue")]


def reverses(clue: ev.Said, told: Iterable[ev.Said]) -> bool:
    return any(each.seats == clue.seats and each.names != clue.names for each in told)


def is_impossible(edition: Edition, view: BoatView, said: ev.Said) -> bool:
    """Whether what is public rules out a statement made now."""
    dead = frozenset(SEATS).difference(view.alive)
    cards = cards_claimed(said)
    claim = _Claim(0, said, view.old_man, view.dawns, dead, view.day, cards, view.statements)
    return said.kind in FACTUAL and _impossible(edition, claim)


def is_true(own: Castaway, said: ev.Said) -> bool:
    match said.kind:
        case "am":
            held = own.identity, own.relation, own.plot, own.fate, own.saved_by and "disciple"
            return set(said.names) <= set(held)
        case "saw":
            sight = own.inspection
            if sight is None or sight.target != said.seats[0]:
                return False
            seen = sight.identity, sight.relation, sight.plot, sight.disciple and "disciple"
            return set(said.names) <= set(seen)
        case "voted":
            return set(said.seats) == set(own.ballots[-1] if own.ballots else ())
        case "clue":
            return any(
                (clue.sleep, clue.target) == (*said.names, *said.seats) for clue in own.clues
            )
        case "hold":
            return Counter(said.names) <= Counter(own.items) if said.names else not own.items
    return True


def _claims(events: Iterable[Event]) -> Iterator[_Claim]:
    old_man = day = 0
    earlier: tuple[ev.Said, ...] = ()
    dawns: tuple[ev.Dawned, ...] = ()
    dead: frozenset[Seat] = frozenset()
    for event in events:
        if isinstance(event, ev.Said):
            if event.kind in FACTUAL:
                cards = cards_claimed(event)
                yield _Claim(len(earlier), event, old_man, dawns, dead, day, cards, earlier)
            earlier += (event,)
        elif isinstance(event, ev.Boarded):
            old_man = event.old_man
        elif isinstance(event, ev.OldManMoved):
            old_man = event.seat
        elif isinstance(event, ev.Dawned):
            dawns += (event,)
        elif isinstance(event, ev.LastActEnded):
            dead |= {event.seat}
        elif isinstance(event, ev.DayBegan):
            day = event.day


def _impossible(edition: Edition, claim: _Claim) -> bool:
    said, dawns = claim.said, claim.dawns
    if said.kind == "voted":
        if not dawns:
            return bool(said.seats)
        places = 2 if len(dawns) == 2 and not dawns[0].dead else 1
        tally = dawns[-1].tally
        if tally and not said.seats:
            voters = len(SEATS) - sum(len(dawn.dead) for dawn in dawns[:-1])
            return sum(tally) == voters * places
        unnamed = tally is not None and any(not tally[seat - 1] for seat in said.seats)
        return unnamed or len(said.seats) not in (0, places)
    if said.kind == "clue":
        told = [*clues_told(claim.earlier, said.seat), said]
        watched = list(dict.fromkeys(each.seats for each in told))
        too_many = watched.index(said.seats) >= clues_dealt(dawns)
        return not edition.options.clues or too_many or reverses(said, told)
    if said.kind == "hold":
        return not Counter(said.names) <= Counter(edition.items if claim.day else ())
    if "disciple" in said.names and (not dawns or dawns[0].dead):
        return True
    if any(name in FATES and name not in FATE_DECKS[edition.options.fates] for name in said.names):
        return True
    # After a death the old man's card may have changed hands, but his relation stays behind.
    public = {(claim.old_man, "old_man"), *(() if claim.dead else [(claim.old_man, "stranger")])}
    if said.kind == "saw" and claim.dead:
        public = set()
    return any(_clashes(claim.cards, claim.cards | public))


def _clashes(
    first: Iterable[tuple[Seat, str]], second: frozenset[tuple[Seat, str]]
) -> Iterator[tuple[Seat, Seat, str]]:
    """One seat with two cards of a kind, or one card in two seats."""
    for seat, card in first:
        for other_seat, other in second:
            if seat != other_seat:
                clash = card == other and card not in ("stranger", "blank")
            else:
                clash = card != other and of_one_kind(card, other)
            if clash:
                yield seat, other_seat, card


def _swappable(first: _Claim, second: _Claim, seat: Seat, other_seat: Seat, card: str) -> bool:
    # An inspection may be reported long after it was made.
    reported = "saw" in (first.said.kind, second.said.kind)
    died = second.dead if reported else second.dead - first.dead
    return card in IDENTITIES and bool(died if seat == other_seat else died & {seat, other_seat})


def _stories_differ(edition: Edition, first: _Claim, second: _Claim) -> bool:
    one, other = first.said, second.said
    same_speaker = one.seat == other.seat
    if one.kind != other.kind:
        return False
    if one.kind == "saw":
        return not same_speaker or one.seats != other.seats
    if one.kind == "clue":
        if one.seats == other.seats:
            return one.names != other.names
        return same_speaker and other.step == "talk1"  # the second clue is still to come
    if one.kind == "voted":
        return same_speaker and one.step == other.step and one.seats != other.seats
    if one.kind == "hold" and first.day == second.day:
        if same_speaker:
            return _hands_differ(one.names, other.names)
        return not Counter(one.names + other.names) <= Counter(edition.items)
    return False


def _hands_differ(one: Sequence[str], other: Sequence[str]) -> bool:
    """An extra pocket holds two items, so only a third one or empty hands give a liar away."""
    return bool(one) != bool(other) or (Counter(one) | Counter(other)).total() > 2
