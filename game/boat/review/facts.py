"""What came of a move in one world, in the terms that matter to the seat that made it."""

from collections.abc import Iterator, Sequence

from game.boat.rules import events as ev
from game.boat.rules.cards import BoatOptions
from game.boat.rules.powers import search_denied
from game.boat.rules.state import BoatState
from game.engine.events import Event
from game.engine.seats import Seat
from game.review.reviewer import Fact

WEIGHTS = {
    "you_die": -1.0,
    "you_lose_tie": -1.1,
    "partner_dies": -1.0,
    "rival_dies": 0.6,
    "missionary_gone": 1.2,
    "missionary_kept": 1.2,
    "heir_suspected": -0.7,
    "disciple_dies": 0.7,
    "spouse_dies": 1.0,
    "killer_dies": 0.8,
    "killer_lost": -1.0,
    "avenger_searches": -1.2,
    "you_search": 1.2,
    "you_find": 1.0,
    "church_joined": 0.8,
    "church_opposes": -0.8,
    "couple_stands": 0.8,
    "holds_bible": 0.8,
    "holds_fortune": 0.8,
    "enemy_fortune": -0.8,
    "enemy_bible": -0.8,
    "wolf_wins": -1.0,
    "fate_lost": -0.8,
    "threat_cancelled": 0.6,
}
ABOUT_CARDS = {
    "missionary_gone": ("missionary",),
    "disciple_dies": ("disciple",),
    "enemy_bible": ("disciple",),
    "spouse_dies": ("husband", "wife"),
    "enemy_fortune": ("husband", "wife"),
    "killer_dies": ("killer",),
    "killer_lost": ("killer",),
    "you_find": ("killer",),
    "avenger_searches": ("avenger",),
    "wolf_wins": ("wolf",),
}
"""The hidden cards on which a fact turns, so that the seat's odds of them can be quoted."""
_WIN_ALONE = ("avenger", "wolf")


def cards_of_others(seat: Seat, world: BoatState) -> frozenset[Fact]:
    facts = set()
    for other in set(world.alive) - {seat}:
        own = world.castaways[other]
        cards = {own.identity, world.fate_in_force(other), *own.items} - {"blank"}
        facts |= {Fact("holds", other, card) for card in cards}
        if own.spouse:
            facts.add(Fact("married", other))
        if own.saved_by:
            facts.add(Fact("holds", other, "disciple"))
    return frozenset(facts)


def facts_of(
    options: BoatOptions, seat: Seat, before: BoatState, after: BoatState, events: Sequence[Event]
) -> Iterator[Fact]:
    dead = [other for other in before.alive if other not in after.alive]
    if seat in dead:
        tied = any(isinstance(e, ev.VotesCounted) and seat in e.by_default for e in events)
        yield Fact("you_lose_tie" if tied else "you_die")
    yield from _of_the_feud(options, seat, before, after, events)
    if after.ending in ("wolf", "wolf_outlasted") and seat not in after.winners:
        yield Fact("wolf_wins")
    if after.amnesia and after.castaways[seat].fate in _WIN_ALONE:
        yield Fact("fate_lost", card=after.castaways[seat].fate)
    for other in set(after.alive) - {seat} if after.amnesia else ():
        if (fate := after.castaways[other].fate) in _WIN_ALONE:
            yield Fact("threat_cancelled", card=fate)
    spouse = after.castaways[seat].spouse
    if spouse and spouse in dead and after.sides != "church":
        yield Fact("partner_dies", spouse)
    if before.sides == "church":
        yield from _of_the_church(seat, after, dead)
    elif before.sides:
        yield from _of_the_marriage(seat, after, dead)
    elif after.sides == "church":
        yield Fact("church_joined" if seat in after.pair else "church_opposes")
    elif spouse and after.sides == "couple" and spouse not in dead:
        yield Fact("couple_stands", spouse)


def _of_the_feud(
    options: BoatOptions, seat: Seat, before: BoatState, after: BoatState, events: Sequence[Event]
) -> Iterator[Fact]:
    holder = {before.fate_in_force(each): each for each in before.alive}
    avenger, killer = holder.get("avenger"), holder.get("killer")
    searches = [event for event in events if isinstance(event, ev.Searched)]
    if any(search.seat == seat and search.found for search in searches):
        yield Fact("you_find")
    if avenger is None:
        return
    if searches or (avenger in after.dying and not search_denied(options, after, avenger)):
        yield Fact("you_search" if avenger == seat else "avenger_searches")
    if options.living_killer and killer and killer != seat and killer not in after.alive:
        yield Fact("killer_lost" if avenger == seat else "killer_dies")


def _of_the_marriage(seat: Seat, after: BoatState, dead: Sequence[Seat]) -> Iterator[Fact]:
    """Whether or not the couple holds, which the seat may not know."""
    spouses = {each: own for each, own in after.castaways.items() if own.spouse}
    if any("fortune" in own.items for each, own in spouses.items() if each in after.alive):
        yield Fact("holds_fortune" if seat in spouses else "enemy_fortune")
    if seat not in spouses and spouses.keys() & set(dead):
        yield Fact("spouse_dies")
    if after.sides == "alone" and set(dead) - {seat}:
        yield Fact("rival_dies")


def _of_the_church(seat: Seat, after: BoatState, dead: Sequence[Seat]) -> Iterator[Fact]:
    within, disciple = seat in after.pair, after.pair[1]
    if within == (after.holder("missionary") in after.alive):
        yield Fact("missionary_kept" if within else "missionary_gone")
    if disciple in after.alive and "bible" in after.castaways[disciple].items:
        yield Fact("holds_bible" if within else "enemy_bible")
    if disciple in dead and disciple != seat:
        yield Fact("partner_dies", disciple) if within else Fact("disciple_dies")
