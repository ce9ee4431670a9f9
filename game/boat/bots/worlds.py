"""Whole game states drawn from a belief, each one as the seat's view says it must be."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.boat.bots.belief import SWAPS_ANYWAY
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
HOLDS_BACK = 0.15
"""How often a seat ends its turn with a weapon or the amnesia unused."""
REDEALS = 8
_STRIDES = (0.8191725134, 0.6710436067, 0.5497004779)
"""Steps through the three tables that cover them more evenly than independent draws would."""


class World(NamedTuple):
    state: BoatState
    crew: Crew


def sample_worlds(context: Context, count: int, rng: Random) -> Iterator[World]:
    belief, evidence = context.belief, context.belief.evidence
    by_crew, by_destiny = list(accumulate(belief.crew_odds)), list(accumulate(belief.destiny_odds))
    by_marriage = {rescued: list(accumulate(own)) for rescued, own in belief.by_marriage.items()}
    starts = [rng.random() for _ in _STRIDES]
    for number in range(count):
        spots = [(start + number * step) % 1 for start, step in zip(starts, _STRIDES, strict=True)]
        crew = evidence.crews.rows[_row_at(by_crew, spots[0])]
        destiny = evidence.destinies.rows[_row_at(by_destiny, spots[1])]
        rescued = bool(crew.disciple)
        row = _row_at(by_marriage[rescued], spots[2])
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
    """A swap with this seat or the old man would have been seen. So may an inspected one."""
    record, sight = context.record, context.own.inspection
    late = sight if sight and sight.step == "vote2" else None
    if late and state.castaways[late.target].identity != late.identity:
        return record.dawns[0].dead[0], late.target
    for seat, _, living, _ in record.last_acts:
        if state.castaways[seat].fate == "soul_swap" and seat not in (state.old_man, context.seat):
            target = _swap_target(state, seat, living, rng)
            inspected = late and late.target == target and seat in record.dawns[0].dead
            if target and not inspected and target not in (context.seat, state.old_man):
                return seat, target
    return None


def _swap_target(state: BoatState, seat: Seat, living: Sequence[Seat], rng: Random) -> Seat | None:
    missionary, disciple = state.pair if state.sides == "church" else (None, None)
    if seat == missionary:
        return disciple if disciple in living else rng.choice(living)
    if missionary in living and seat != disciple:
        others = [other for other in living if other != missionary]
        return missionary if rng.random() < FINDS_THE_MISSIONARY else rng.choice(others or living)
    return rng.choice(living) if rng.random() < SWAPS_ANYWAY else None


def _row_at(totals: Sequence[float], spot: float) -> int:
    return bisect_left(totals, (1 - spot) * totals[-1])


def _hand_out_items(context: Context, state: BoatState, rng: Random) -> None:
    """Those whose turn in the showdown is over have seldom kept back what they could have used."""
    done = [state.castaways[seat] for seat in _had_their_turn(state) if seat != context.seat]
    for _ in range(REDEALS):
        _deal_items(context, state, rng)
        unused = sum(_would_use(own, item, state.amnesia) for own in done for item in own.items)
        if not unused or rng.random() < HOLDS_BACK**unused:
            return


def _had_their_turn(state: BoatState) -> list[Seat]:
    acting = state.to_act if state.step == "showdown" else None
    if state.step == "last_act":
        acting = state.attacks[-1].seat
    return [seat for seat in state.alive if acting and seat < acting]


def _would_use(own: Castaway, item: Item, amnesia: bool) -> bool:
    if item == "amnesia":
        return not amnesia and own.fate not in ("avenger", "wolf")
    return item in ("pistol", "poison")


def _deal_items(context: Context, state: BoatState, rng: Random) -> None:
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
        spent = sum(user == seat for user, _ in used)
        dealt = (*shown, *(pool.pop() for _ in range(min(len(pool), 2 - len(shown) - spent))))
        thief = theirs.identity == "thief"
        if state.step == "pick" and (thief or seat > context.seat):
            theirs.offered = dealt
            continue
        if thief and own.lost and all(item != own.lost for _, item in used):
            dealt += (own.lost,)
        theirs.items = _kept(context, theirs, dealt, shown, spent)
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
