"""What an announced tally says of who is friend to whom, and of who is the nanny.

Ballots are secret, so every way of casting them that adds up to the tally is weighed. A voter
seldom names a friend, and often names those whom it called for or says it voted for.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.boat.bots.possible_deals import Marriage, Weights, crews, marriages, times
from game.boat.bots.record import Record
from game.boat.rules.cards import SEATS
from game.boat.rules.events import Dawned
from game.boat.rules.votes import places_taken
from game.engine.seats import Seat

NAMES_FRIEND = 0.06
NAMES_ITSELF = 0.08
ABSTAINS = 0.05
FOLLOWS_A_CALL = 1.6
KEEPS_TO_ITS_CALL = 4.0
OWNS_UP = 8.0
LEAST = 0.1
"""The weight beside the likeliest deal that a tally leaves to any deal that the rules allow."""

Leanings: TypeAlias = tuple[tuple[float, ...], ...]
"""By voter, then by the seat named."""


class Vote(NamedTuple):
    tally: tuple[int, ...]
    voters: tuple[Seat, ...]
    places: int
    leanings: Leanings


def tally_odds(record: Record) -> tuple[Weights, Weights, Weights]:
    """By crew, by marriage if nobody was rescued, and by marriage if somebody was."""
    votes = tuple(_vote(record, dawn) for dawn in record.dawns if dawn.tally)
    return _weigh(record.old_man, votes)


def leanings_in(record: Record, number: int) -> Leanings:
    """From the talk before vote `number`, and what was claimed of it in the talk after."""
    calls, owned = {}, {}
    for said in record.statements:
        if said.kind == "vote" and said.step == f"talk{number}":
            calls[said.seat] = said.seats
        elif said.kind == "voted" and said.step == f"talk{number + 1}":
            owned[said.seat] = said.seats
    called = [FOLLOWS_A_CALL ** sum(seat in named for named in calls.values()) for seat in SEATS]
    return tuple(
        tuple(
            called[seat - 1]
            * (NAMES_ITSELF if seat == voter else 1)
            * (KEEPS_TO_ITS_CALL if seat in calls.get(voter, ()) else 1)
            * (OWNS_UP if seat in owned.get(voter, ()) else 1)
            for seat in SEATS
        )
        for voter in SEATS
    )


def _vote(record: Record, dawn: Dawned) -> Vote:
    assert dawn.tally
    gone = record.dawns[0].dead if dawn.number == 2 else ()
    places = 2 if dawn.number == 2 and not gone else 1
    voters = tuple(seat for seat in SEATS if seat not in gone)
    return Vote(dawn.tally, voters, places, leanings_in(record, dawn.number))


@lru_cache(32)
def _weigh(old_man: Seat, votes: tuple[Vote, ...]) -> tuple[Weights, Weights, Weights]:
    by_crew: Weights = [1.0] * len(crews(old_man).rows)
    unrescued: Weights = [1.0] * len(marriages(old_man).rows)
    rescued = unrescued
    for number, vote in enumerate(votes, 1):
        friends = _by_friends(vote)
        married = [_by_marriage(friends, row) for row in marriages(old_man).rows]
        unrescued = times(unrescued, married)
        if number == 1:
            rescued, nannies = married, _by_nanny(vote, old_man)
            by_crew = [nannies[row.identities.index("nanny") + 1] for row in crews(old_man).rows]
        else:
            church = [
                friends.get(frozenset((row.missionary, row.disciple)), 1.0)
                for row in crews(old_man).rows
            ]
            by_crew = times(by_crew, church)
    return by_crew, unrescued, rescued


def _by_marriage(friends: dict[frozenset[Seat], float], marriage: Marriage) -> float:
    weight = friends.get(frozenset(marriage[:2]), 1.0)
    return weight if marriage.his_plot == "loyal" else (1 + weight) / 2


@lru_cache(32)
def _by_friends(vote: Vote) -> dict[frozenset[Seat], float]:
    """How much likelier the tally is if two voters spare each other than if nobody does."""
    plain = _chance(vote, {})
    return {
        frozenset((a, b)): LEAST
        + (1 - LEAST) * _chance(vote, {a: (b, NAMES_FRIEND), b: (a, NAMES_FRIEND)}) / plain
        for a, b in combinations(vote.voters, 2)
    }


def _by_nanny(vote: Vote, old_man: Seat) -> dict[Seat, float]:
    plain = _chance(vote, {})
    return {
        seat: LEAST + (1 - LEAST) * _chance(vote, {seat: (old_man, 0.0)}) / plain
        for seat in SEATS
        if seat != old_man
    }


def _chance(vote: Vote, spared: dict[Seat, tuple[Seat, float]]) -> float:
    """Of the tally, where some voters name one seat so much less readily."""
    left = {vote.tally: 1.0}
    for place, voter in enumerate(vote.voters):
        later = len(vote.voters) - place - 1
        ballots = _ballots(vote, voter, spared.get(voter))
        after: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for tally, so_far in left.items():
            for ballot, chance in ballots:
                if rest := _take(tally, ballot, later, vote.places):
                    after[rest] += so_far * chance
        left = after
    return sum(left.values())


@lru_cache(128)
def _ballots(
    vote: Vote, voter: Seat, spared: tuple[Seat, float] | None
) -> list[tuple[tuple[Seat, ...], float]]:
    leaning = list(vote.leanings[voter - 1])
    if spared:
        leaning[spared[0] - 1] *= spared[1]
    weights = {
        ballot: leaning[ballot[0] - 1] * (leaning[ballot[1] - 1] if len(ballot) > 1 else 1)
        for ballot in combinations(vote.voters, vote.places)
    }
    total = sum(weights.values()) / (1 - ABSTAINS)
    return [((), ABSTAINS), *((ballot, weight / total) for ballot, weight in weights.items())]


@lru_cache(1 << 15)
def _take(
    tally: tuple[int, ...], ballot: tuple[Seat, ...], later: int, places: int
) -> tuple[int, ...] | None:
    """The votes left for the later voters to cast, if they could cast them."""
    rest = tuple(votes - (seat in ballot) for seat, votes in enumerate(tally, 1))
    return rest if min(rest) >= 0 and max(rest) <= later and sum(rest) <= later * places else None


def ties_allow(record: Record) -> Weights:
    """1 for the marriages with which the second tally would have taken those who died."""
    return _ties_allow(record.old_man, record.old_man_at_second_vote, record.dawns)


@lru_cache(32)
def _ties_allow(old_man: Seat, holder: Seat, dawns: tuple[Dawned, ...]) -> Weights:
    def allowed(marriage: Marriage) -> bool:
        if len(dawns) < 2 or not dawns[1].tally:
            return True
        voters = [seat for seat in SEATS if seat not in dawns[0].dead]
        weak = [marriage.wife] if marriage.her_plot == "heart" else []
        in_line = [holder, *weak, marriage.husband]
        by_count, by_default = places_taken(dawns[1].tally, voters, len(voters) - 3, in_line)
        spared = {*by_count, *by_default}.symmetric_difference(dawns[1].dead)
        return not spared or (not weak and spared == {marriage.wife} - set(dawns[1].dead))

    return marriages(old_man).weigh(allowed)
