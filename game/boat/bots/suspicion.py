"""Whom a seat wants gone, and whom the table is pressing it to name."""

from typing import TypeAlias

from game.boat.bots.belief import Belief
from game.boat.bots.feud import FEUDS
from game.boat.bots.possible_deals import Weights
from game.boat.bots.record import Record, Secrets
from game.boat.bots.statement_odds import CREW_CARDS
from game.boat.bots.sway import backing
from game.boat.rules.cards import SEATS
from game.boat.rules.castaway import Castaway
from game.engine.seats import Seat

Scores: TypeAlias = dict[Seat, float]

FRIEND = -2.0
RIVAL = 0.5
CAUGHT_LYING = 0.2
"""What is left of a liar's word."""
SUMMING_UP = 1.5
AGAINST_ITS_WILL = 0.45
OWN_WORD = 1.0
"""What holds a seat to its own call, whatever it had to show for it."""
FABRICATED = 2.0
"""The pressure on a seat that has said something plainly false in this talk."""
WAKES_THE_AVENGER = 1.0
ENDS_THE_FEUD = 0.3
SPOILS_REVENGE = 0.5
_PRESSURE = {"vote": 1.0, "suspect": 0.6, "trust": -0.5, "plead": -0.4}


def threats(belief: Belief, secrets: Secrets) -> Scores:
    """By living seat: about the chance that it is the enemy, and below zero for a friend."""
    scores = side_threats(belief, secrets)
    if belief.record.rules.options.clues:
        seat, own = secrets.seat, secrets.own
        for other, worth in feud_scores(belief.record, belief.feud_odds, seat, own).items():
            scores[other] += worth * (other != seat)
    return scores


def side_threats(belief: Belief, secrets: Secrets) -> Scores:
    """The same, leaving aside the avenger and the killer."""
    record, seat, own = belief.record, secrets.seat, secrets.own
    if not record.dawns:
        scores = _before_sides(belief, secrets)
    elif secrets.partner:
        scores = dict.fromkeys(record.alive, RIVAL) | {secrets.partner: FRIEND}
    elif belief.rescued > 0.5:
        # The wolf needs the disciple dead as well; to the rest he matters only with a bible.
        disciple = 0.8 if own.fate == "wolf" and not record.amnesia else 0.4
        scores = {
            other: belief.holds(other, "missionary") + disciple * belief.odds(other, "disciple")
            for other in record.alive
        }
    else:
        scores = _without_church(belief, secrets)
    scores[seat] = FRIEND
    return {other: scores[other] for other in record.alive}


def feud_scores(record: Record, feuds: Weights, seat: Seat, own: Castaway) -> Scores:
    """By living seat, what its death is worth for the sake of the avenger's search alone."""
    scores = dict.fromkeys(record.alive, 0.0)
    needs_killer = record.rules.options.living_killer
    for odds, (avenger, killer) in zip(feuds, FEUDS.rows, strict=True):
        if not odds or record.amnesia or avenger not in scores:
            continue
        if needs_killer and killer in scores:
            scores[killer] += odds * (-SPOILS_REVENGE if own.fate == "avenger" else ENDS_THE_FEUD)
        if avenger != seat and (killer in scores or not needs_killer):
            scores[avenger] -= odds * WAKES_THE_AVENGER
    return scores


def _before_sides(belief: Belief, secrets: Secrets) -> Scores:
    if secrets.dealt == "missionary":
        old_man = belief.record.old_man
        scores = dict.fromkeys(SEATS, 0.3) | {old_man: 0.3 * belief.faith}
    else:
        scores = {other: belief.odds(other, "missionary") for other in SEATS}
    if spouse := secrets.own.spouse:
        scores[spouse] = FRIEND if secrets.own.plot != "unfaithful" else scores[spouse] - 0.1
    return scores


def _without_church(belief: Belief, secrets: Secrets) -> Scores:
    alive, together = belief.record.alive, belief.couple_holds
    if spouse := secrets.own.spouse:
        return dict.fromkeys(alive, RIVAL) | {spouse: 0.7 - 1.2 * together}
    return {
        other: together * (1 - belief.odds(other, "stranger")) + (1 - together) * RIVAL
        for other in alive
    }


def swayed(threat: float, pull: float) -> float:
    """No argument talks a seat into naming itself, and little into naming one it wants alive."""
    return threat + (pull if threat >= 0 else min(pull, AGAINST_ITS_WILL))


def credit(belief: Belief, speaker: Seat) -> float:
    """What a speaker's word is worth: 1, unless it is thought to have lied."""
    testimony = belief.evidence.testimonies[speaker]
    if testimony.caught:
        return CAUGHT_LYING
    claims = [
        belief.odds(remark.about, remark.card)
        for remark in testimony.remarks
        if remark.card and (remark.card in CREW_CARDS or remark.kind == "saw")
    ]
    return CAUGHT_LYING + (1 - CAUGHT_LYING) * min(1.0, 1.5 * min(claims, default=1.0))


def pressure(belief: Belief, seat: Seat) -> Scores:
    """By seat, how hard this talk has pressed against it. Each speaker's last word counts."""
    record = belief.record
    stances: dict[Seat, Scores] = {}
    for said in record.latest_talk:
        if weight := _PRESSURE.get(said.kind):
            stance = stances.setdefault(said.seat, {})
            if said.kind == "vote":
                for earlier, old in stance.items():
                    stance[earlier] = min(old, 0.0)
            stance.update(dict.fromkeys(said.seats or [said.seat], weight))
    scores, backed = dict.fromkeys(SEATS, 0.0), backing(record.statements, record.latest_talk)
    for speaker, stance in stances.items():
        worth = 1.0 if speaker == seat else credit(belief, speaker)
        worth *= SUMMING_UP if speaker == record.summed_up_by else 1.0
        for target, weight in stance.items():
            backs = OWN_WORD if speaker == seat else backed.get((speaker, target), 1.0)
            scores[target] += worth * weight * backs
    for liar in {said.seat for said in record.latest_talk if said.baseless}:
        scores[liar] += FABRICATED
    return scores
