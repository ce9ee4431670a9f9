"""How likely a speaker is to have said what it said, in each deal.

A speaker either plays its role, lying where the role pays for it, or says things at random. The
second possibility keeps every deal alive, and takes over once a speaker stops making sense.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.boat.bots.possible_deals import NOBODY, Crew, Marriage, Weights, crews, marriages, times
from game.boat.bots.record import Record
from game.boat.bots.tells import STRESSES_A_LIE, dodged
from game.boat.rules.cards import FATES, IDENTITIES, SEATS
from game.boat.rules.claims import FACTUAL, contradictions
from game.boat.rules.edition import Edition
from game.boat.rules.events import Attacked, Said
from game.engine.events import Event
from game.engine.seats import Seat

CREW_CARDS = frozenset({*IDENTITIES, "disciple"})
FAITHS = ("believer", "unbeliever")
BABBLES = 0.03
"""The weight of random talk beside the likeliest deal, for a speaker who has made sense."""
SWAPPED_WITH_ONE = 0.04
"""The chance that someone who died had the soul swap, and used it on one given seat."""


class Remark(NamedTuple):
    """One piece of a statement. Saying the same piece again adds nothing."""

    kind: str
    about: Seat
    card: str = ""
    sides_fixed: bool = False
    stressed: bool = False


class Setting(NamedTuple):
    old_man: Seat
    peaceful: bool
    drowned: Seat
    """Whoever died at the first dawn, if their card may have been swapped for another's."""


class StatementOdds(NamedTuple):
    remarks: tuple[Remark, ...]
    caught: bool
    """The speaker has contradicted itself, or what everybody knows."""
    crews: Weights
    marriages: Weights


@lru_cache(256)
def _testimony(
    rules: Edition, setting: Setting, seat: Seat, events: tuple[Event, ...], dodges: tuple[str, ...]
) -> StatementOdds:
    """`events` are the milestones, without what the others said."""
    remarks: dict[tuple[object, ...], Remark] = {}
    last_fact = 0
    for place, event in enumerate(events, 1):
        if isinstance(event, Said):
            last_fact = place if event.kind in FACTUAL else last_fact
            for remark in _remarks(event):
                remarks.setdefault(remark[:3] if remark.card else remark, remark)
        elif isinstance(event, Attacked) and event.seat == seat != event.target:
            blow = Remark("attack", event.target, "", True)
            remarks[blow] = blow
    pieces = (*remarks.values(), *(Remark(f"dodged_{topic}", seat) for topic in dodges))
    facts = (e for e in events[:last_fact] if not isinstance(e, Said) or e.kind in FACTUAL)
    caught = bool(last_fact) and _contradicts(rules, tuple(facts))
    pointless = {*FATES, "old_man"} - ({"avenger"} if rules.options.clues else set())
    odd = sum(remark.card in pointless for remark in pieces)
    babbles = BABBLES * 5 ** min(3, odd + 2 * caught)
    return StatementOdds(pieces, caught, *_weigh(setting, seat, pieces, babbles))


@lru_cache(1024)
def _remarks(said: Said) -> list[Remark]:
    late = said.step != "talk1"
    if said.kind in ("am", "saw"):
        about = said.seats[0] if said.seats else said.seat
        return [Remark(said.kind, about, card, late, said.stressed) for card in said.names]
    if said.kind in ("vote", "suspect", "trust"):
        kind = "trust" if said.kind == "trust" else "against"
        return [Remark(kind, seat, "", late) for seat in said.seats]
    if said.kind == "voted":
        kind = "voted_first" if said.step == "talk2" else "against"
        return [Remark(kind, seat, "", said.step == "talk3") for seat in said.seats]
    if said.kind == "hold" and said.step == "talk3":
        return [Remark(f"holds_{item}", said.seat, "", True) for item in said.names or ("nothing",)]
    return []


@lru_cache(64)
def _contradicts(rules: Edition, events: tuple[Event, ...]) -> bool:
    return any(found.certain for found in contradictions(rules, events))


@lru_cache(512)
def _weigh(
    setting: Setting, seat: Seat, remarks: tuple[Remark, ...], babbles: float
) -> tuple[Weights, Weights]:
    old_man = setting.old_man
    pieces = [_weigh_remark(setting, seat, remark) for remark in remarks]
    by_crew = times([1.0] * len(crews(old_man).rows), *(own for own, _ in pieces if own))
    by_marriage = times([1.0] * len(marriages(old_man).rows), *(own for _, own in pieces if own))
    return _or_babble(by_crew, babbles), _or_babble(by_marriage, babbles)


def _or_babble(weights: Weights, babbles: float) -> Weights:
    top = max(weights)
    return [weight / top + babbles for weight in weights]


@cache
def _weigh_remark(setting: Setting, seat: Seat, remark: Remark) -> tuple[Weights, Weights]:
    """Each is empty if the remark is as likely in one row as in another."""
    old_man, peaceful, drowned = setting
    if drowned and not (remark.sides_fixed and remark.card in CREW_CARDS):
        return _weigh_remark(Setting(old_man, peaceful, NOBODY), seat, remark)
    by_crew = crews(old_man).weigh(lambda crew: _by_crew(crew, seat, remark, setting))
    by_marriage = marriages(old_man).weigh(lambda row: _by_marriage(row, seat, remark, peaceful))
    return by_crew if len(set(by_crew)) > 1 else (), by_marriage if len(
        set(by_marriage)
    ) > 1 else ()


def _by_crew(crew: Crew, seat: Seat, remark: Remark, setting: Setting) -> float:
    church_stands = setting.peaceful and remark.sides_fixed
    role = "disciple" if church_stands and seat == crew.disciple else "other"
    role = "missionary" if seat == crew.missionary else role
    if remark.card in CREW_CARDS:
        chance = _crew_claim(crew, seat, role, remark)
        chance *= STRESSES_A_LIE if remark.stressed and not crew.has(*remark[1:3]) else 1
        if remark.sides_fixed and setting.drowned and crew.has(setting.drowned, remark.card):
            return chance + SWAPPED_WITH_ONE
        return chance
    if remark.kind == "voted_first":
        barred = remark.about == setting.old_man and crew.has(seat, "nanny")
        return 0.1 if barred else 1.0
    if remark.kind in _CREW_TELLS:
        card, factor = _CREW_TELLS[remark.kind]
        return factor if crew.has(seat, card) else 1.0
    if remark.kind.startswith(("holds_", "dodged_")):
        return 1.0
    if remark.card or not church_stands or remark.about == seat:
        return 1.0
    target = "disciple" if remark.about == crew.disciple else "other"
    target = "missionary" if remark.about == crew.missionary else target
    return _CHURCH_OPINIONS[remark.kind][role != "other"][target]


_CREW_TELLS = {
    # By the kind of remark: a card, and how much likelier its holder is to make the remark.
    "dodged_identity": ("missionary", 2.5),
    "holds_bible": ("disciple", 0.3),
    "holds_nothing": ("thief", 0.3),
}
_SPOUSE_TELLS = {"dodged_relation": 2.0, "holds_fortune": 0.3}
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
    if remark.kind in _SPOUSE_TELLS:
        return _SPOUSE_TELLS[remark.kind] if spouse else 1.0
    if remark.card:
        if marriage.has(remark.about, remark.card):
            return 1.0
        tell = STRESSES_A_LIE if remark.stressed else 1
        if remark.kind == "saw":
            return tell * (0.25 if spouse else 0.08)
        return tell * (0.85 if remark.card == "stranger" else 0.15)
    if (peaceful and remark.sides_fixed) or remark.about == seat or not spouse:
        return 1.0
    if remark.kind == "trust":
        return 2.2 if remark.about == spouse else 0.6
    if remark.about != spouse:
        return 1.3
    return 0.06 if marriage.holds else 0.3


def testimonies(record: Record) -> dict[Seat, StatementOdds]:
    drowned = record.dawns[0].dead if record.dawns and record.swaps_souls else ()
    setting = Setting(record.old_man, record.peaceful, drowned[0] if drowned else NOBODY)
    own: dict[Seat, list[Event]] = {seat: [] for seat in SEATS}
    for event in record.milestones:
        for seat in (event.seat,) if type(event) is Said else SEATS:
            own[seat].append(event)
    dodges = dodged(record)
    return {
        seat: _testimony(record.rules, setting, seat, tuple(events), dodges.get(seat, ()))
        for seat, events in own.items()
    }
