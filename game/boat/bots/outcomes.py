"""How well each deal explains the deaths, survivals and last acts that everybody saw.

A weight is zero only where the rules forbid the deal. What players merely tend to do is a small
number instead, since a person may do anything legal.
"""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.boat.bots.possible_deals import NOBODY, Crew, Marriage, Weights, crews, marriages
from game.boat.bots.record import Record
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS, Fate
from game.engine.seats import Seat

DECLINES_RESCUE = 0.3
NOT_RESCUED = 0.3
"""The missionary declines, or is the one chosen."""
WEARS_VEST = 0.2
TIES = {False: 0.2, True: 0.35}
"""By whether most of the table is silent: how often a vote of four settles nothing."""


class Escapes(NamedTuple):
    """By marriage: how likely the deaths are, and that the wife's escape is spent."""

    weights: Weights
    spent: Weights


def first_choice(record: Record) -> tuple[float, ...]:
    """By seat, the chance that the first vote fell on it."""
    if tally := record.dawns[0].tally:
        leaders = [seat for seat in SEATS if tally[seat - 1] == max(tally)]
        chosen = leaders[0] if len(leaders) == 1 else record.old_man
        return tuple(float(seat == chosen) for seat in SEATS)
    calls = {s.seat: s.seats for s in record.statements if s.step == "talk1" and s.kind == "vote"}
    named = Counter(seat for seats in calls.values() for seat in seats)
    owned = {s.seat: s.seats for s in record.statements if s.step == "talk2" and s.kind == "voted"}
    named.update(seat for seats in owned.values() for seat in seats)
    # A table that does not talk scatters its votes, and a tie takes the old man.
    by_call, by_tie = (0.7, 1.7) if record.quiet else (1.1, 0.9)
    weights = [math.exp(by_call * named[s] + by_tie * (s == record.old_man)) for s in SEATS]
    return tuple(weight / sum(weights) for weight in weights)


def crew_outcomes(record: Record) -> Weights:
    if not record.peaceful:
        return _without_rescue(record.old_man, record.dawns[0].dead[0] if record.dawns else NOBODY)
    if record.day > 1:
        return _without_rescue(record.old_man, NOBODY)
    by_disciple = [1.0, *first_choice(record)]
    by_disciple[record.old_man] /= 2
    return [by_disciple[crew.disciple] for crew in crews(record.old_man).rows]


@lru_cache(64)
def _without_rescue(old_man: Seat, drowned: Seat) -> Weights:
    def weight(crew: Crew) -> float:
        excused = drowned in (NOBODY, old_man, crew.missionary)
        return 0 if crew.disciple else 1 if excused else DECLINES_RESCUE

    return crews(old_man).weigh(weight)


def marriage_outcomes(record: Record, rescued: bool) -> Escapes:
    by_wife = first_choice(record) if record.peaceful and not rescued else None
    return _escapes(record.old_man, record.dawns, record.attacks, record.day > 1, by_wife)


def tie_odds(record: Record) -> Weights:
    """By marriage, how likely a secret second vote was to take the one whom it took.

    With the old man gone, a tie takes a wife with a weak heart, or else the husband.
    """
    first, second = record.dawns
    gone = first.dead if record.old_man_at_second_vote in first.dead else ()
    return _tie_odds(record.old_man, gone, second.dead, TIES[record.quiet])


@lru_cache(128)
def _tie_odds(
    old_man: Seat, gone: tuple[Seat, ...], dead: tuple[Seat, ...], ties: float
) -> Weights:
    def weight(marriage: Marriage) -> float:
        if not gone or not dead:
            return 1.0
        weak = [marriage.wife] if marriage.her_plot == "heart" else []
        in_line = [seat for seat in (*weak, marriage.husband) if seat not in gone]
        return 1 - ties + ties * (len(SEATS) - 1) * (in_line[0] in dead) if in_line else 1.0

    return marriages(old_man).weigh(weight)


@lru_cache(256)
def _escapes(
    old_man: Seat,
    dawns: tuple[ev.Dawned, ...],
    attacks: tuple[ev.Attacked, ...],
    each_alone: bool,
    escaped_first_vote: tuple[float, ...] | None,
) -> Escapes:
    fits = {}
    for wife in SEATS:
        if escaped_first_vote:
            starts = (0.0, NOT_RESCUED * escaped_first_vote[wife - 1]), (0.0, 0.0)
        else:
            starts = (1.0, 0.0), (0.0, 1.0)
        fits[wife, "pregnant"] = _fit(wife, *starts[0], dawns, attacks)
        # A wife with a weak heart dies like one whose escape is already spent.
        fits[wife, "heart"] = _fit(wife, *starts[1], dawns, attacks)
    weights, spent = [], []
    for marriage in marriages(old_man).rows:
        kept, gone = fits[marriage.wife, marriage.her_plot]
        weights.append(0.0 if each_alone and marriage.holds else kept + gone)
        spent.append(gone / (kept + gone) if gone and marriage.her_plot == "pregnant" else 0.0)
    return Escapes(weights, spent)


def _fit(
    wife: Seat,
    kept: float,
    gone: float,
    dawns: tuple[ev.Dawned, ...],
    attacks: tuple[ev.Attacked, ...],
) -> tuple[float, float]:
    """Carry the weights of "her escape is kept" and "it is gone" through every death."""
    for dawn in dawns:
        places = 1 if dawns[0].dead else 2
        if dawn.number == 2 and len(dawn.dead) < places:
            kept, gone = 0.0, kept if _may_have_escaped(wife, dawns, places) else 0.0
        elif wife in dawn.dead:
            kept = 0.0
    for attack in attacks:
        vest = WEARS_VEST if attack.item == "pistol" else 0.0
        if attack.died:
            kept = 0.0 if attack.target == wife else kept
        elif attack.target == wife:
            kept, gone = kept * vest, gone * vest + kept * (1 - vest)
        else:
            kept, gone = kept * vest, gone * vest
    return kept, gone


def _may_have_escaped(wife: Seat, dawns: tuple[ev.Dawned, ...], places: int) -> bool:
    first, second = dawns
    if wife in first.dead + second.dead:
        return False
    if tally := second.tally:
        line = sorted(tally, reverse=True)[places]
        spared = [seat for seat in SEATS if tally[seat - 1] > line and seat not in second.dead]
        return spared in ([], [wife])
    return True


def fate_outcomes(record: Record) -> dict[tuple[Seat, Fate], float]:
    """How much likelier than otherwise it is that a seat has a fate; infinite where it must."""
    factors: dict[tuple[Seat, Fate], float] = {}
    for _, seat, item in record.uses:
        if item == "amnesia":
            factors[seat, "avenger"] = 0.1
    for attack in record.attacks:
        if attack.seat == attack.target and not record.rules.options.suicide_forfeits:
            factors[attack.seat, "avenger"] = 20.0
    for (_, seat), used in Counter(use[:2] for use in record.uses).items():
        if used > 1:
            factors[seat, "extra_pocket"] = math.inf
    if record.old_man_swap:
        factors[record.old_man_swap[0], "soul_swap"] = math.inf
    return factors
