"""Whole game states drawn from a belief, each one as the seat's view says it must be."""

from collections.abc import Iterator
from copy import copy
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.boat.bots.context import Context
from game.boat.bots.possible_deals import Crew, Destiny, Marriage
from game.boat.bots.rules_of_thumb import item_worth
from game.boat.bots.suspicion import credit
from game.boat.rules.cards import SEATS, Item, Plot
from game.boat.rules.castaway import Castaway
from game.boat.rules.state import BoatState
from game.engine.seats import Seat

FINDS_THE_MISSIONARY = 0.6
"""How often a dying enemy of the church swaps with the right seat."""
SHOWS_TRUE_HAND = 0.4


class World(NamedTuple):
    state: BoatState
    crew: Crew


def sample_worlds(context: Context, count: int, rng: Random) -> Iterator[World]:
    belief, evidence = context.belief, context.belief.evidence
    crews = rng.choices(evidence.crews.rows, belief.crew_odds, k=count)
    destinies = rng.choices(evidence.destinies.rows, belief.destiny_odds, k=count)
    totals = {rescued: list(accumulate(own)) for rescued, own in belief.by_marriage.items()}
    rows = range(len(evidence.marriages.rows))
    for crew, destiny in zip(crews, destinies, strict=True):
        rescued = bool(crew.disciple)
        (row,) = rng.choices(rows, cum_weights=totals[rescued])
        marriage = evidence.marriages.rows[row]
        believes = crew.disciple == context.record.old_man or rng.random() < belief.faith
        castaways = _castaways(context, crew, marriage, destiny, believes)
        castaways[marriage.wife].escape_spent = rng.random() < evidence.escapes[rescued].spent[row]
        state = _laid_out(context, castaways, crew, marriage)
        _swap_souls(context, state, rng)
        state.castaways[context.seat] = copy(context.own)
        if state.day:
            _hand_out_items(context, state, rng)
        yield World(state, crew)


def _castaways(
    context: Context, crew: Crew, marriage: Marriage, destiny: Destiny, believes: bool
) -> dict[Seat, Castaway]:
    castaways = {
        seat: Castaway(identity, "stranger", None, fate, marriage.spouse(seat), ballots=((),))
        for seat, identity, fate in zip(SEATS, crew.identities, destiny.fates, strict=True)
    }
    faith: Plot = "believer" if believes else "unbeliever"
    castaways[context.record.old_man].plot = faith
    husband, wife = castaways[marriage.husband], castaways[marriage.wife]
    husband.relation, husband.plot = "husband", marriage.his_plot
    wife.relation, wife.plot = "wife", marriage.her_plot
    if crew.disciple:
        castaways[crew.missionary].disciple = crew.disciple
        castaways[crew.disciple].saved_by = crew.missionary
    return castaways


def _laid_out(
    context: Context, castaways: dict[Seat, Castaway], crew: Crew, marriage: Marriage
) -> BoatState:
    view, told = context.view, context.own.told_chosen
    state = BoatState(
        castaways=castaways,
        old_man=view.old_man,
        alive=view.alive,
        step=view.step,
        to_act=view.to_act,
        again=view.again,
        dying=view.dying,
        dawns=view.dawns,
        day=view.day,
        attacks=view.attacks,
        amnesia=view.amnesia,
        chosen=(told,) if told else (),
    )
    if crew.disciple:
        state.sides, state.pair = "church", (crew.missionary, crew.disciple)
    elif view.dawns:
        couple = marriage.husband, marriage.wife
        state.sides, state.pair = ("couple", couple) if marriage.holds else ("alone", ())
    return state


def _swap_souls(context: Context, state: BoatState, rng: Random) -> None:
    swap = context.secrets.swap or context.record.old_man_swap or _unseen_swap(context, state, rng)
    if swap:
        one, other = (state.castaways[seat] for seat in swap)
        one.identity, other.identity = other.identity, one.identity


def _unseen_swap(context: Context, state: BoatState, rng: Random) -> tuple[Seat, Seat] | None:
    """Only a swap of the missionary's card changes who wins, so no other is imagined."""
    for seat, _, living, _ in context.record.last_acts:
        if state.sides == "church" and state.castaways[seat].fate == "soul_swap":
            missionary, disciple = state.pair
            unseen = [other for other in living if other not in (context.seat, state.old_man)]
            if seat == missionary and unseen:
                target = disciple if disciple in living else rng.choice(living)
                return (seat, target) if target in unseen else None
            hostile = seat not in (disciple, state.old_man) and missionary in unseen
            if hostile and rng.random() < FINDS_THE_MISSIONARY:
                return seat, missionary
    return None


def _hand_out_items(context: Context, state: BoatState, rng: Random) -> None:
    """Deal the others what this seat has not seen, and let them keep what suits them."""
    own = context.own
    used = [(seat, item) for day, seat, item in context.record.uses if day == state.day]
    pool = list(context.record.rules.items)
    for item in (
        *context.secrets.found_today,
        own.stolen,
        *(i for s, i in used if s != context.seat),
    ):
        if item in pool:
            pool.remove(item)
    rng.shuffle(pool)
    others = [seat for seat in state.alive if seat != context.seat]
    for seat in others:
        theirs = state.castaways[seat]
        shown = _shown(context, seat, pool, rng) if state.step != "pick" else ()
        dealt = (*shown, *(pool.pop() for _ in range(min(len(pool), 2 - len(shown)))))
        thief = theirs.identity == "thief"
        if state.step == "pick" and (thief or seat > context.seat):
            theirs.offered = dealt
            continue
        if thief and own.lost and all(item != own.lost for _, item in used):
            dealt += (own.lost,)
        theirs.items = _kept(context, theirs, dealt, shown, sum(user == seat for user, _ in used))
    _rob(context, state, others, rng)


def _shown(context: Context, seat: Seat, pool: list[Item], rng: Random) -> tuple[Item, ...]:
    """An item that the seat is taken to hold because it said so."""
    for said in context.record.latest_talk:
        if said.seat == seat and said.kind == "hold":
            for item in pool:
                if item in said.names[:1]:
                    if rng.random() > SHOWS_TRUE_HAND * credit(context.belief, seat):
                        return ()
                    pool.remove(item)
                    return (item,)
    return ()


def _kept(
    context: Context, theirs: Castaway, dealt: tuple[Item, ...], shown: tuple[Item, ...], used: int
) -> tuple[Item, ...]:
    pockets = 2 if theirs.fate == "extra_pocket" else 1
    peaceful = context.record.peaceful
    best = sorted(dealt, key=lambda item: (item not in shown, -item_worth(item, theirs, peaceful)))
    return tuple(best[: max(0, pockets - used)])


def _rob(context: Context, state: BoatState, others: list[Seat], rng: Random) -> None:
    thief, own = state.holder("thief"), context.own
    if state.step == "pick":
        if thief in others and thief < context.seat:
            state.castaways[thief].robbing = rng.choice([s for s in state.alive if s != thief])
        return
    victims = [seat for seat in others if seat != thief]
    victim = own.robbing
    if thief in others and victims and not own.lost:
        victim = rng.choice(victims)
    if victim:
        state.castaways[victim].items = state.castaways[victim].items[1:]
