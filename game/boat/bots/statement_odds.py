"""How likely a speaker is to have said what it said, in each deal.

A speaker either plays its role, lying where the role pays for it, or says things at random. The
second possibility keeps every deal alive, and takes over once a speaker stops making sense.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.boat.bots.possible_deals import Crew, Marriage, Weights, crews, marriages, times
from game.boat.bots.record import Record
from game.boat.rules.cards import FATES, IDENTITIES, SEATS
from game.boat.rules.claims import FACTUAL, contradictions
from game.boat.rules.edition import Edition
from game.boat.rules.events import Said
from game.engine.events import Event
from game.engine.seats import Seat

CREW_CARDS = frozenset({*IDENTITIES, "disciple"})
FAITHS = ("believer", "unbeliever")
BABBLES = 0.03
"""The weight of random talk beside the likeliest deal, for a speaker who has made sense."""


class Remark(NamedTuple):
    """One piece of a statement. Saying the same piece again adds nothing."""

    kind: str
    about: Seat
    card: str = ""
    sides_fixed: bool = False


class StatementOdds(NamedTuple):
    remarks: tuple[Remark, ...]
    caught: bool
    """The speaker has contradicted itself, or what everybody knows."""
    crews: Weights
    marriages: Weights


def _testimony(record: Record, seat: Seat) -> StatementOdds:
    said = record.said_by(seat)
    remarks: dict[tuple[object, ...], Remark] = {}
    for statement in said:
        for remark in _remarks(statement):
            remarks.setdefault(remark[:3] if remark.card else remark, remark)
    for attack in record.attacks:
        if attack.seat == seat != attack.target:
            blow = Remark("attack", attack.target, "", True)
            remarks[blow] = blow
    pieces = tuple(remarks.values())
    caught = _is_caught(record, seat, said)
    odd = sum(remark.card in FATES or remark.card == "old_man" for remark in pieces)
    babbles = BABBLES * 5 ** min(3, odd + 2 * caught)
    weights = _weigh(record.old_man, record.peaceful, seat, pieces, babbles)
    return StatementOdds(pieces, caught, *weights)


@lru_cache(1024)
def _remarks(said: Said) -> list[Remark]:
    late = said.step != "talk1"
    if said.kind in ("am", "saw"):
        about = said.seats[0] if said.seats else said.seat
        return [Remark(said.kind, about, card, late) for card in said.names]
    if said.kind in ("vote", "suspect", "trust"):
        kind = "trust" if said.kind == "trust" else "against"
        return [Remark(kind, seat, "", late) for seat in said.seats]
    return []


def _is_caught(record: Record, seat: Seat, said: list[Said]) -> bool:
    facts = tuple(statement for statement in said if statement.kind in FACTUAL)
    if not facts:
        return False
    last = len(record.milestones) - record.milestones[::-1].index(facts[-1])
    events = tuple(
        event
        for event in record.milestones[:last]
        if type(event) is not Said or (event.seat == seat and event.kind in FACTUAL)
    )
    return _contradicts(record.rules, events)


@lru_cache(64)
def _contradicts(rules: Edition, events: tuple[Event, ...]) -> bool:
    return any(found.certain for found in contradictions(rules, events))


@lru_cache(512)
def _weigh(
    old_man: Seat, peaceful: bool, seat: Seat, remarks: tuple[Remark, ...], babbles: float
) -> tuple[Weights, Weights]:
    pieces = [_weigh_remark(old_man, peaceful, seat, remark) for remark in remarks]
    by_crew = times([1.0] * len(crews(old_man).rows), *(piece[0] for piece in pieces))
    by_marriage = times([1.0] * len(marriages(old_man).rows), *(piece[1] for piece in pieces))
    return _or_babble(by_crew, babbles), _or_babble(by_marriage, babbles)


def _or_babble(weights: Weights, babbles: float) -> Weights:
    top = max(weights)
    return [weight / top + babbles for weight in weights]


@cache
def _weigh_remark(
    old_man: Seat, peaceful: bool, seat: Seat, remark: Remark
) -> tuple[Weights, Weights]:
    return (
        crews(old_man).weigh(lambda crew: _by_crew(crew, seat, remark, peaceful)),
        marriages(old_man).weigh(lambda marriage: _by_marriage(marriage, seat, remark, peaceful)),
    )


def _by_crew(crew: Crew, seat: Seat, remark: Remark, peaceful: bool) -> float:
    church_stands = peaceful and remark.sides_fixed
    role = "disciple" if church_stands and seat == crew.disciple else "other"
    role = "missionary" if seat == crew.missionary else role
    if remark.card in CREW_CARDS:
        return _crew_claim(crew, seat, role, remark)
    if remark.card or not church_stands or remark.about == seat:
        return 1.0
    target = "disciple" if remark.about == crew.disciple else "other"
    target = "missionary" if remark.about == crew.missionary else target
    return _CHURCH_OPINIONS[remark.kind][role != "other"][target]


_CHURCH_OPINIONS = {
    # By the kind of remark, then (outside the church, inside it), then whom it is about.
    "against": (
        {"missionary": 1.25, "disciple": 1.0, "other": 0.9},
        {"missionary": 0.05, "disciple": 0.15, "other": 1.3},
    ),
    "attack": (
        {"missionary": 1.3, "disciple": 1.0, "other": 0.8},
        {"missionary": 0.03, "disciple": 0.03, "other": 1.3},
    ),
    "trust": (
        {"missionary": 0.6, "disciple": 0.9, "other": 1.1},
        {"missionary": 2.5, "disciple": 2.0, "other": 0.6},
    ),
}
_SELF_CLAIMS = {
    # By the speaker's role: the chance of the truth, and of any one lie.
    "other": (0.9, 0.03),
    "disciple": (0.5, 0.2),
    "missionary": (0.04, 0.32),
}
_SIGHTINGS = {
    # By the speaker's role: a detective's true report, a false one, and an impostor's.
    "other": (1.0, 0.02, 0.01),
    "disciple": (0.6, 0.15, 0.06),
    "missionary": (0.0, 0.0, 0.12),
}


def _crew_claim(crew: Crew, seat: Seat, role: str, remark: Remark) -> float:
    true = crew.has(remark.about, remark.card)
    if remark.card == "old_man":
        return 1.0
    if remark.kind == "am":
        if remark.card == "disciple":
            return 1.0 if true else 0.25
        if remark.card == "missionary":
            return 1.0 if true else 0.4 if role == "disciple" else 0.1
        return _SELF_CLAIMS[role][not true]
    honest, false, impostor = _SIGHTINGS[role]
    if not crew.has(seat, "detective"):
        return impostor
    betrays = role == "disciple" and remark.about == crew.missionary
    return false if not true else 0.02 if betrays else honest


def _by_marriage(marriage: Marriage, seat: Seat, remark: Remark, peaceful: bool) -> float:
    spouse = marriage.spouse(seat)
    if remark.card in CREW_CARDS or remark.card in FATES or remark.card in FAITHS:
        return 1.0
    if remark.card:
        if marriage.has(remark.about, remark.card):
            return 1.0
        if remark.kind == "saw":
            return 0.25 if spouse else 0.08
        return 0.85 if remark.card == "stranger" else 0.15
    if (peaceful and remark.sides_fixed) or remark.about == seat or not spouse:
        return 1.0
    if remark.kind == "trust":
        return 2.2 if remark.about == spouse else 0.6
    if remark.about != spouse:
        return 1.3
    return 0.06 if marriage.holds else 0.3


def testimonies(record: Record) -> dict[Seat, StatementOdds]:
    return {seat: _testimony(record, seat) for seat in SEATS}
