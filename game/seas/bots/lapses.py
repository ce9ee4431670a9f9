"""An audit of a finished game for plain blunders. It goes by the rules, and asks no bot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.engine.events import Event
from game.engine.match import Entry
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.chase import about_to_win
from game.seas.rules.encounters import find_encounter
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState

KINDS = ("gave_a_win", "let_a_winner_dock", "idled")
LONGEST_WAIT = 5
"""The turns running that a seat may spend on cards while it could launch or sail a merchant."""
CARD_WORK = ("flip", "split", "take", "auction", "refit")


class Audit(NamedTuple):
    chances: Counter[tuple[Seat, str]]
    """How often each seat could have made each kind of lapse."""
    lapses: list[tuple[Seat, str, int]]
    """With the index of the entry in the log."""


def audit(rules: SeasRules, entries: Sequence[Entry]) -> Audit:
    states = [rules.blank_state()]
    for entry in entries:
        states.append(states[-1].clone())
        for event in entry.events:
            rules.evolve(states[-1], event)
    # From here on, `states[index]` is the position in which `entries[index]` was played.
    found = Audit(Counter(), [])
    for seat, kind, index, lapsed in (
        *_favours(rules, entries, states),
        *_turns(rules, entries, states),
    ):
        found.chances[seat, kind] += 1
        if lapsed:
            found.lapses.append((seat, kind, index))
    return found


Finding = tuple[Seat, str, int, bool]


def _favours(
    rules: SeasRules, entries: Sequence[Entry], states: Sequence[SeasState]
) -> Iterator[Finding]:
    for index, entry in enumerate(entries):
        for giver, taker in filter(None, map(_giver_and_taker, entry.events)):
            before, after = (_has_won(rules, state, taker) for state in states[index : index + 2])
            yield giver, "gave_a_win", index, after and not before


def _giver_and_taker(event: Event) -> tuple[Seat, Seat] | None:
    match event:
        case (
            ev.Sold(buyer=giver, seat=taker)
            | ev.Gifted(seat=giver, to=taker)
            | ev.Released(seat=giver, owner=taker)
            | ev.Refitted(seat=giver, owner=taker)
        ):
            return giver, taker
    return None


def _has_won(rules: SeasRules, state: SeasState, seat: Seat) -> bool:
    """Or is sure to, by a docking that no roll can fail or by scrapping a card or two."""
    if state.winners:
        return state.ending != "round_limit" and seat in state.winners
    need = rules.options.target - state.cash[seat]
    if not rules.options.dock_to_win and need <= min(2, len(state.hands[seat])):
        return True
    return any(each.owner == seat and each.needs == 2 for each in about_to_win(rules, state))


def _turns(
    rules: SeasRules, entries: Sequence[Entry], states: Sequence[SeasState]
) -> Iterator[Finding]:
    starts = [
        index
        for index, entry in enumerate(entries)
        if index and states[index].question is None and entry.move.verb not in rules.asides
    ]
    waited = Counter[Seat]()
    for start, end in pairwise([*starts, len(entries)]):
        before, after, seat = states[start], states[end], entries[start].seat
        move, legal = entries[start].move, rules.legal_moves(before)
        if prey := _winners_in_reach(rules, before):
            # A bribe that takes the target out of its reach stops a merchant too.
            stopped = not prey <= _likely_winners(rules, after)
            raced = any(
                each.owner == seat and (move.verb, move.names) == ("sail", (each.ship,))
                for each in about_to_win(rules, before)
            )
            yield seat, "let_a_winner_dock", start, not (stopped or raced or after.winners)
        trades = {
            each
            for each in legal
            if each.verb in ("launch", "sail") and rules.ship_of[each.names[0]].kind == "merchant"
        }
        owed = {p.terms.card for p in before.promises if p.terms.promiser == seat}
        on_cards = move.verb in CARD_WORK and owed.isdisjoint(move.names)
        if move in trades or not trades or _is_ending(rules, before):
            waited[seat] = 0
        elif on_cards:
            waited[seat] += 1
        if trades:
            yield seat, "idled", start, waited[seat] > LONGEST_WAIT and on_cards


def _likely_winners(rules: SeasRules, state: SeasState) -> set[Card]:
    return {each.ship for each in about_to_win(rules, state) if each.chance > 0.5}


def _winners_in_reach(rules: SeasRules, state: SeasState) -> set[Card]:
    """The merchants that would more likely than not win, and that the seat to act could hijack."""
    likely = _likely_winners(rules, state)
    in_reach: set[Card] = set()
    for move in rules.legal_moves(state) if likely else ():
        if move.verb == "sail":
            sea = rules.seat_after(state.ships[move.names[0]].at, move.numbers[0])
            if met := find_encounter(rules, state.ships, move.names[0], sea):
                in_reach.update(met.targets)
    return likely & in_reach


def _is_ending(rules: SeasRules, state: SeasState) -> bool:
    """No voyage fits before the round limit, or the cards in hand can be sold for the game."""
    if rules.options.round_limit - state.rounds <= rules.players:
        return True
    need = rules.options.target - state.cash[state.turn]
    return not rules.options.dock_to_win and need <= len(state.hands[state.turn])
