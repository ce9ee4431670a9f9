"""What the rules, the record and the premises each ask of a world."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from game.boat.puzzles.enumeration import Test
from game.boat.puzzles.format import BallotPremise, Premises
from game.boat.puzzles.record import Record
from game.boat.puzzles.world import World
from game.boat.rules import events as ev
from game.boat.rules.cards import IDENTITIES, RELATIONS, SEATS
from game.boat.rules.clues import SLEEPLESS
from game.boat.rules.votes import places_taken
from game.engine.seats import Seat

_SEEN_BY_NIGHT: dict[str, tuple[str, ...]] = {
    "night1": IDENTITIES,
    "night2": (*IDENTITIES, *RELATIONS),
}


Fact: TypeAlias = tuple[str, Test]
"""With the name of the premise, outcome or rule that it comes from."""


def facts(record: Record, premises: Premises, overlooked: Collection[str] = ()) -> list[Test]:
    """Less those with these names. A claim that is overlooked was made, but might say anything."""
    spoken: dict[Seat, list[Test]] = {seat: [] for seat in SEATS}
    for index, said in enumerate(record.claims):
        unread = f"claim {index}" in overlooked
        read = partial(_is_unread_true, index) if unread else partial(is_true, said)
        spoken[said.seat].append(read)
    named = _named_facts(record, premises, spoken)
    return [*_of_liars(spoken), *(test for name, test in named if name not in overlooked)]


def fact_names(record: Record, premises: Premises) -> list[str]:
    """All that a solver could overlook."""
    named = _named_facts(record, premises, {seat: [] for seat in SEATS})
    claims = (f"claim {index}" for index in range(len(record.claims)))
    return [*claims, *dict.fromkeys(name for name, _ in named)]


def _named_facts(
    record: Record, premises: Premises, spoken: dict[Seat, list[Test]]
) -> Iterator[Fact]:
    yield from _of_lying(spoken, premises)
    yield from _of_the_votes(record, premises)
    for seat in sorted({said.seat for said in record.claims if said.kind == "clue"}):
        yield "unwatched", partial(_avenger_never_sees_killer, seat)


def is_true(said: ev.Said, world: World) -> bool:
    """As `rules.claims.is_true` judges it: a report is false unless the speaker saw it."""
    seat, nights = said.seat, 1 if said.step == "talk1" else 2
    match said.kind:
        case "am":
            return all(
                nights == 2 and world.rescued() and world.chosen(1) == (seat,)
                if card == "disciple"
                else world.has(seat, card)
                for card in said.names
            )
        case "saw":
            if not world.has(seat, "detective") or (inspection := world.inspection()) is None:
                return False
            target, night = inspection
            shown = _SEEN_BY_NIGHT[night] if nights == 2 or night == "night1" else ()
            return (target,) == said.seats and all(
                card in shown and world.has(target, card) for card in said.names
            )
        case "voted":
            return said.seats == (world.ballot(1, seat) if nights == 2 else ())
        case "clue":
            (target,) = said.seats
            if not world.record.clues:
                return False
            awake = world.destiny().fates[target - 1] in SLEEPLESS
            return awake == (said.names == ("awake",)) and target in world.watched(seat)[:nights]
    return not said.names  # Nobody holds an item before the island.


def _is_unread_true(index: int, world: World) -> bool:
    return world.unread_claim_holds(index)


def _of_liars(spoken: dict[Seat, list[Test]]) -> Iterator[Test]:
    for seat, claims in spoken.items():
        yield partial(_liar_lied, seat, claims)
        yield from (partial(_honest_claim_holds, seat, claim) for claim in claims)


def _of_lying(spoken: dict[Seat, list[Test]], premises: Premises) -> Iterator[Fact]:
    if premises.liars is not None:
        yield "liars", lambda world: sum(map(world.lied, SEATS)) == premises.liars
    for seat, claims in spoken.items():
        for group in premises.truthful:
            yield f"truthful {group}", partial(_member_lied, seat, group, False)
        for group in premises.lied:
            yield f"lied {group}", partial(_member_lied, seat, group, True)
        for group in premises.always_lie:
            yield f"always_lie {group}", partial(_member_claims_fail, seat, group, claims)


def _liar_lied(seat: Seat, claims: Sequence[Test], world: World) -> bool:
    return not world.lied(seat) or not all(claim(world) for claim in claims)


def _honest_claim_holds(seat: Seat, claim: Test, world: World) -> bool:
    return world.lied(seat) or claim(world)


def _member_lied(seat: Seat, group: str, lied: bool, world: World) -> bool:
    return world.lied(seat) == lied or not world.has(seat, group)


def _member_claims_fail(seat: Seat, group: str, claims: Sequence[Test], world: World) -> bool:
    return not world.has(seat, group) or not any(claim(world) for claim in claims)


def _of_the_votes(record: Record, premises: Premises) -> Iterator[Fact]:
    for dawn in record.dawns:
        vote = dawn.number
        yield f"dawn {vote}", partial(_first_dawn if vote == 1 else _second_dawn, dawn)
        yield f"dawn {vote}", partial(_ballots_chose, vote)
        if dawn.tally is not None:
            yield f"tally {vote}", partial(_adds_up, vote, dawn.tally)
        for seat in record.voters(vote):
            if vote == 1:
                yield "nanny", partial(_nanny_spares_old_man, seat)
            yield from (
                (each, partial(_ballot_fits, each, vote, seat)) for each in premises.ballots
            )


def _nanny_spares_old_man(seat: Seat, world: World) -> bool:
    return world.ballot(1, seat) != (world.record.old_man,) or not world.has(seat, "nanny")


def _ballot_fits(premise: BallotPremise, vote: int, seat: Seat, world: World) -> bool:
    ballot = world.ballot(vote, seat)
    match premise:
        case "cast":
            return bool(ballot)
        case "not_self":
            return seat not in ballot
        case "not_spouse":
            return world.marriage().spouse(seat) not in ballot
        case "with_spouse":
            spouse = world.marriage().spouse(seat)
            if spouse is None or spouse not in world.record.voters(vote):
                return True
            return world.ballot(vote, spouse) == ballot
        case "as_called":
            call = world.record.last_call(vote, seat)
            return call is None or set(call.seats) <= set(ballot)


def _adds_up(vote: int, tally: Sequence[int], world: World) -> bool:
    """It fails at the first ballot that goes wrong, and so leaves the rest unread."""
    left, voters, places = list(tally), world.record.voters(vote), world.record.places(vote)
    for done, seat in enumerate(voters, 1):
        for target in world.ballot(vote, seat):
            left[target - 1] -= 1
        if min(left) < 0 or sum(left) > (len(voters) - done) * places:
            return False
    return True


def _ballots_chose(vote: int, world: World) -> bool:
    record, chosen = world.record, world.chosen(vote)
    voters, tally = record.voters(vote), record.dawns[vote - 1].tally
    if tally is None:
        named = [target for seat in voters for target in world.ballot(vote, seat)]
        tally = tuple(map(named.count, SEATS))

    def goes(in_line: Sequence[Seat]) -> bool:
        by_count, by_default = places_taken(tally, voters, len(chosen), in_line)
        return {*by_count, *by_default} == set(chosen)

    if vote == 1:
        return goes([record.old_man])
    # Most ballots fail however a tie is broken, and seeing that first saves trying each couple.
    if not goes(chosen):
        return False
    husband, wife, _, her_plot = world.marriage()
    return goes([record.old_man, *([wife] if her_plot == "heart" else []), husband])


def _first_dawn(dawn: ev.Dawned, world: World) -> bool:
    (chosen,) = world.chosen(1)
    if dawn.dead:
        return dawn.dead == (chosen,) and not world.rescued() and not world.has(chosen, "pregnant")
    if world.rescued():
        return not world.has(chosen, "missionary") and not world.has(chosen, "unbeliever")
    return world.has(chosen, "pregnant")


def _second_dawn(dawn: ev.Dawned, world: World) -> bool:
    # A peaceful night with no rescue was the pregnant wife's one escape.
    may_escape = bool(world.record.dawns[0].dead) or world.rescued()
    dead = (s for s in world.chosen(2) if not (may_escape and world.has(s, "pregnant")))
    return tuple(dead) == dawn.dead


def _avenger_never_sees_killer(seat: Seat, world: World) -> bool:
    if not world.has(seat, "avenger"):
        return True
    return not any(world.has(target, "killer") for target in world.watched(seat))
