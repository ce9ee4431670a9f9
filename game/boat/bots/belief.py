"""What one seat should believe about the deal.

Fates are weighed apart from the rest. Identities and the marriage are independent too, once it is
known whether the missionary rescued anyone, so the marriage is weighed for each of the two cases.
"""

import math
from functools import cached_property, lru_cache
from itertools import repeat

from game.boat.bots import feud, outcomes, tallies
from game.boat.bots.feud import FEUDS
from game.boat.bots.possible_deals import (
    NOBODY,
    Crew,
    Destiny,
    Marriage,
    Weights,
    crews,
    destinies,
    marriages,
    times,
)
from game.boat.bots.record import Record, Secrets
from game.boat.bots.statement_odds import CREW_CARDS, FAITHS, SWAPPED_WITH_ONE, testimonies
from game.boat.bots.tells import fate_tells
from game.boat.rules.cards import FATES, SEATS, Fate
from game.boat.rules.clues import SLEEP, SLEEPLESS
from game.engine.seats import Seat

OWN_VOTE_WEIGHS = 2.5
SWAPS_ANYWAY = 0.3
"""How often a dying seat swaps souls when no missionary's card is at stake."""


class Evidence:
    """All that is public, weighed once for every seat that reasons from it."""

    def __init__(self, record: Record, weighs_words: float = 1.0) -> None:
        self.record = record
        self._weighs_words = weighs_words
        self.crews = crews(record.old_man)
        self.marriages = marriages(record.old_man)
        self.destinies = destinies(record.rules.options.fates)
        self.testimonies = testimonies(record)
        self.escapes = {
            rescued: outcomes.marriage_outcomes(record, rescued) for rescued in (False, True)
        }
        self._crew_outcomes = outcomes.crew_outcomes(record)
        self.marriage_outcomes = {
            rescued: escapes.weights for rescued, escapes in self.escapes.items()
        }
        if record.dawns and record.dawns[0].tally:
            self._read_tallies()
        elif len(record.dawns) == 2:
            unrescued = self.marriage_outcomes[False]
            self.marriage_outcomes[False] = self._weighed(unrescued, [outcomes.tie_odds(record)])
        self._heard: dict[Seat, tuple[Weights, Weights]] = {}

    def _read_tallies(self) -> None:
        allowed = tallies.ties_allow(self.record)
        for rescued, weights in self.marriage_outcomes.items():
            self.marriage_outcomes[rescued] = times(weights, allowed)
        if self._weighs_words:
            by_crew, *by_marriage = tallies.tally_odds(self.record)
            self._crew_outcomes = self._weighed(self._crew_outcomes, [by_crew])
            for rescued, weights in self.marriage_outcomes.items():
                self.marriage_outcomes[rescued] = self._weighed(weights, [by_marriage[rescued]])

    def feud_heard_by(self, seat: Seat) -> Weights:
        reports = [feud.reported(self.record, other) for other in SEATS if other != seat]
        return self._weighed(feud.EVEN, reports)

    def heard_by(self, seat: Seat) -> tuple[Weights, Weights]:
        """By crew and by marriage. A seat learns nothing from its own words."""
        if seat not in self._heard:
            others = [own for s, own in self.testimonies.items() if s != seat and own.remarks]
            self._heard[seat] = (
                self._weighed(self._crew_outcomes, [own.crews for own in others]),
                self._weighed([1.0] * len(self.marriages.rows), [own.marriages for own in others]),
            )
        return self._heard[seat]

    def _weighed(self, prior: Weights, heard: list[Weights]) -> Weights:
        power = self._weighs_words
        if not heard or not power:
            return prior
        words = times(*heard)
        return times(prior, words if power == 1 else list(map(pow, words, repeat(power))))


class Belief:
    """Without `secrets`, what an onlooker should believe."""

    def __init__(self, evidence: Evidence, secrets: Secrets | None) -> None:
        self.evidence, self.record, self.secrets = evidence, evidence.record, secrets
        by_crew, by_marriage = evidence.heard_by(secrets.seat if secrets else NOBODY)
        if secrets:
            by_crew = times(by_crew, *_crew_facts(evidence, secrets))
            by_marriage = times(by_marriage, *_marriage_facts(evidence, secrets))
        self.by_crew = by_crew
        self.by_marriage = {
            rescued: times(by_marriage, weights)
            for rescued, weights in evidence.marriage_outcomes.items()
        }
        # The rows in which nobody is the disciple are the ones without a rescue.
        unrescued = evidence.crews.mass(by_crew, NOBODY, "disciple")
        self._rescue_mask = _rescue_mask(self.record.old_man)
        crew_mass = {False: unrescued, True: sum(times(by_crew, self._rescue_mask))}
        marriage_mass = {rescued: sum(own) for rescued, own in self.by_marriage.items()}
        total = sum(crew_mass[rescued] * marriage_mass[rescued] for rescued in (False, True))
        self.rescued = crew_mass[True] * marriage_mass[True] / total
        self._crew_scale = marriage_mass[False] / total, marriage_mass[True] / total
        self._marriage_scale = crew_mass[False] / total, crew_mass[True] / total

    @cached_property
    def crew_odds(self) -> Weights:
        without, within = self._crew_scale
        rows = zip(self.by_crew, self._rescue_mask, strict=True)
        return [weight * (within if rescued else without) for weight, rescued in rows]

    @cached_property
    def marriage_odds(self) -> Weights:
        without, within = self._marriage_scale
        rows = zip(self.by_marriage[False], self.by_marriage[True], strict=True)
        return [first * without + second * within for first, second in rows]

    @cached_property
    def destiny_odds(self) -> Weights:
        weights, by_feud = self._fates
        rows = feud.feud_rows(self.record.rules.options.fates)
        scale = [odds and odds / mass for odds, mass in zip(self.feud_odds, by_feud, strict=True)]
        return [weight * scale[row] for weight, row in zip(weights, rows, strict=True)]

    @cached_property
    def feud_odds(self) -> Weights:
        weights = times(self._fates[1], self._feud_weights())
        total = sum(weights)
        return [weight / total for weight in weights]

    @cached_property
    def _fates(self) -> tuple[Weights, Weights]:
        factors = tuple(sorted(self._fate_factors().items()))
        return _weigh_fates(self.record.rules.options.fates, factors)

    def odds(self, seat: Seat, card: str) -> float:
        """The chance that the seat was dealt the card, or is "disciple", "awake" or "asleep"."""
        evidence = self.evidence
        if card in SLEEP or card in SLEEPLESS:
            return FEUDS.mass(self.feud_odds, seat, card)
        if card in CREW_CARDS:
            return evidence.crews.mass(self.crew_odds, seat, card)
        if card in FATES:
            return evidence.destinies.mass(self.destiny_odds, seat, card)
        if card not in FAITHS:
            return evidence.marriages.mass(self.marriage_odds, seat, card)
        if seat != self.record.old_man:
            return 0.0
        converted = self.odds(seat, "disciple")
        believes = converted + (1 - converted) * self.faith
        return believes if card == "believer" else 1 - believes

    def holds(self, seat: Seat, identity: str) -> float:
        """The chance that a living seat has the identity now, after any soul swap."""
        record, dealt = self.record, self.odds(seat, identity)
        if swap := (self.secrets and self.secrets.swap) or record.old_man_swap:
            return self.odds(sum(swap) - seat, identity) if seat in swap else dealt
        # A swap with this seat, or with the old man, would have been seen.
        watching = (record.old_man, self.secrets.seat if self.secrets else NOBODY)
        chance = dealt
        for act in record.last_acts if seat not in watching else ():
            if act.seat != record.old_man and (swapper := self.odds(act.seat, "soul_swap")):
                given = self.odds(act.seat, identity)
                heir = self.odds(seat, "disciple") if identity == "missionary" else 0.0
                anyone = SWAPS_ANYWAY / len(act.living)
                chance += swapper * (given * max(heir, anyone) - dealt * anyone)
        return chance

    @cached_property
    def couple_holds(self) -> float:
        """The chance that the husband is loyal or the wife pregnant."""
        rows = zip(self.marriage_odds, self.evidence.marriages.rows, strict=True)
        return sum(odds for odds, marriage in rows if odds and marriage.holds)

    @cached_property
    def faith(self) -> float:
        """The chance that the old man believes, unless he is the disciple."""
        old_man, dawns = self.record.old_man, self.record.dawns
        drowned = bool(dawns) and old_man in dawns[0].dead
        if self.secrets:
            own = self.secrets.own
            for known in (own.plot, own.inspection and own.inspection.plot):
                if known in FAITHS:
                    return float(known == "believer")
            if drowned and own.tried_rescue:
                return 0.0
            if own.told_chosen == old_man:
                drowned = False
        claims = {remark.card for remark in self.evidence.testimonies[old_man].remarks}
        ratio = (1.8 if "believer" in claims else 1) / (4 if "unbeliever" in claims else 1)
        ratio *= outcomes.DECLINES_RESCUE if drowned else 1
        return ratio / (1 + ratio)

    def probability(self, crew: Crew, marriage: Marriage, destiny: Destiny, faith: str) -> float:
        """The chance of one whole deal, with the rescue that came of it."""
        evidence, rescued = self.evidence, bool(crew.disciple)
        by_marriage = self.by_marriage[rescued]
        believes = 1.0 if crew.disciple == self.record.old_man else self.faith
        return (
            self.crew_odds[evidence.crews.rows.index(crew)]
            * by_marriage[evidence.marriages.rows.index(marriage)]
            / (sum(by_marriage) or 1)
            * self.destiny_odds[evidence.destinies.rows.index(destiny)]
            * (believes if faith == "believer" else 1 - believes)
        )

    def _feud_weights(self) -> Weights:
        if not self.secrets:
            return times(self.evidence.feud_heard_by(NOBODY), feud.outlived(self.record))
        seat, own = self.secrets.seat, self.secrets.own
        weights = times(self.evidence.feud_heard_by(seat), feud.known_to(seat, own))
        if (alive := _killer_lives(self.record, self.secrets)) is not None:
            living, lives = alive
            weights = times(weights, FEUDS.weigh(lambda row: (row.killer in living) == lives))
        return times(weights, feud.outlived(self.record, seat))

    def _fate_factors(self) -> dict[tuple[Seat, Fate], float]:
        factors = outcomes.fate_outcomes(self.record)
        for seat, fate, factor in fate_tells(self.record):
            factors[seat, fate] = factors.get((seat, fate), 1.0) * factor
        if self.secrets:
            seat, own, _, swap, _ = self.secrets
            factors[seat, own.fate] = math.inf
            if swap:
                factors[swap[0], "soul_swap"] = math.inf
            if own.search and not own.search.found:
                factors.update({(target, "killer"): 0.0 for target in own.search.targets})
        return factors


@lru_cache(512)
def _weigh_fates(
    deck: str, factors: tuple[tuple[tuple[Seat, Fate], float], ...]
) -> tuple[Weights, Weights]:
    """By destiny, and summed by feud."""
    table = destinies(deck)
    weights: Weights = [1.0] * len(table.rows)
    for (seat, fate), factor in factors:
        has = table.where(seat, fate)
        weights = times(weights, has if factor == math.inf else _scaled(has, factor))
    by_feud = [0.0] * len(FEUDS.rows)
    for row, weight in zip(feud.feud_rows(deck), weights, strict=True):
        by_feud[row] += weight
    return weights, by_feud


def _killer_lives(record: Record, secrets: Secrets) -> tuple[tuple[Seat, ...], bool] | None:
    """What a dead avenger was shown: who was alive then, and whether the killer was among them."""
    seat, own = secrets.seat, secrets.own
    if own.fate != "avenger" or seat in record.alive or not record.rules.options.living_killer:
        return None
    if own.search_denied and own.search_denied.cause == "suicide":
        return None
    living = next((act.living for act in record.last_acts if act.seat == seat), record.alive)
    if own.search_denied or own.search or (record.last_act_of == seat and not record.amnesia):
        return living, not own.search_denied
    return None


def _scaled(mask: Weights, factor: float) -> Weights:
    return [factor if has else 1.0 for has in mask]


@lru_cache(len(SEATS))
def _rescue_mask(old_man: Seat) -> Weights:
    return crews(old_man).weigh(lambda crew: crew.disciple != NOBODY)


def _crew_facts(evidence: Evidence, secrets: Secrets) -> list[Weights]:
    table, record = evidence.crews, evidence.record
    seat, own, dealt, swap, _ = secrets
    facts = [table.where(seat, dealt)]
    if swap:
        facts.append(table.where(sum(swap) - seat, own.identity))
    if own.saved_by:
        facts += table.where(seat, "disciple"), table.where(own.saved_by, "missionary")
    elif dealt == "missionary" or (own.escape_spent and _escaped_first(record, secrets)):
        facts.append(table.where(own.disciple or NOBODY, "disciple"))
    elif record.peaceful:
        facts.append(_scaled(table.where(seat, "disciple"), 0.0))
        for target in own.ballots[0] if own.ballots else ():
            facts.append(_scaled(table.where(target, "disciple"), OWN_VOTE_WEIGHS))
    if own.lost and not swap:
        # The thief's card is in living hands, which a dead thief's can be only by a swap.
        robbers = {*record.alive, *(a.target for a in record.attacks)} - {seat}
        swapped = 3 * SWAPPED_WITH_ONE * record.swaps_souls
        facts += [_scaled(table.where(s, "thief"), swapped) for s in SEATS if s not in robbers]
    if sight := own.inspection:
        seen = table.where(sight.target, sight.identity)
        drowned = record.dawns[0].dead if sight.step == "vote2" else ()
        if drowned and record.swaps_souls:
            given = table.where(drowned[0], sight.identity)
            seen = [a + SWAPPED_WITH_ONE * b for a, b in zip(seen, given, strict=True)]
        facts.append(seen)
        if sight.disciple is not None:
            disciple = table.where(sight.target, "disciple")
            facts.append(disciple if sight.disciple else _scaled(disciple, 0.0))
    return facts


def _escaped_first(record: Record, secrets: Secrets) -> bool:
    """Whether the seat's escape can only have gone at the first dawn."""
    second_vote_missed = len(record.dawns) == 2 and len(record.dawns[1].dead) < 2
    attacked = any(attack.target == secrets.seat for attack in record.attacks)
    return record.peaceful and not second_vote_missed and not attacked


def _marriage_facts(evidence: Evidence, secrets: Secrets) -> list[Weights]:
    table, seat, own = evidence.marriages, secrets.seat, secrets.own
    facts = [table.where(seat, own.plot if own.spouse and own.plot else own.relation)]
    if own.spouse:
        facts.append(table.where(own.spouse, "wife" if own.relation == "husband" else "husband"))
    if own.told_chosen and evidence.record.peaceful and not own.disciple:
        facts.append(table.where(own.told_chosen, "pregnant"))
    if (sight := own.inspection) and sight.relation:
        married = sight.relation != "stranger"
        facts.append(table.where(sight.target, (married and sight.plot) or sight.relation))
    return facts
