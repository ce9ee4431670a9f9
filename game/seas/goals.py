"""The conditions that a challenge at sea may set."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from msgspec import Meta

from game.engine.errors import BadValueError
from game.engine.events import Event
from game.engine.match import AnyMatch, state_after
from game.engine.seats import Seat
from game.goals import WIN, Condition, Facts, Goals, Standing, Wording, at_least, at_most
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.forcing import Forcing
from game.seas.rules.seas_rules import SeasRules
from game.seas.words.narrator import Narrator
from game.words.phrases import phrase

LONGEST_PUZZLE = 4


def _times(kind: type[Event]) -> Callable[[Facts], int]:
    return lambda facts: len(facts.own(kind))


def _docked(facts: Facts) -> list[Card]:
    ships = (event.ship for event in facts.own(ev.Retired))
    return [ship for ship in ships if facts.rules.ship_of[ship].kind == "merchant"]


def _lead(facts: Facts) -> int:
    cash: dict[int, int] = facts.view.cash
    return max(0, cash[facts.seat] - max(cash[seat] for seat in cash if seat != facts.seat))


def _received(facts: Facts) -> int:
    """Less what was given, so that the same coins cannot be counted twice."""
    coins = sum(gift.coins for gift in facts.every(ev.Gifted) if gift.to == facts.seat)
    return max(0, coins - _paid(facts))


def _paid(facts: Facts) -> int:
    return sum(gift.coins for gift in facts.own(ev.Gifted))


def _favours(facts: Facts) -> int:
    kept = (e.promise.terms for e in facts.every(ev.PromiseSettled) if e.outcome == "kept")
    return sum(terms.payer == facts.seat for terms in kept)


def _broken(facts: Facts) -> int:
    broken = (e.promise.terms for e in facts.every(ev.PromiseSettled) if e.outcome == "broken")
    return sum(terms.promiser == facts.seat for terms in broken)


def _losses(facts: Facts) -> int:
    taken = (event for event in facts.events if isinstance(event, ev.Captured | ev.Sunk))
    return sum(event.owner == facts.seat for event in taken)


def _attacks(facts: Facts) -> int:
    hijacks = sum(event.by == "hijack" for event in facts.own(ev.Captured))
    return hijacks + len(facts.own(ev.Duelled)) + len(facts.own(ev.Sunk))


def _within_turns(most: int, facts: Facts) -> Standing:
    """What rivals do after the last of them still counts, until the player is to act again."""
    starts = (e for e in facts.opening if isinstance(e, ev.TableLaid | ev.TurnPassed))
    *_, start = starts
    first = start.turn if isinstance(start, ev.TableLaid) else start.seat
    begun = (first == facts.seat) + len(facts.own(ev.TurnPassed))
    moved = False
    for event in reversed(facts.events):
        if isinstance(event, ev.TurnPassed):
            break
        moved |= not isinstance(event, ev.GameEnded | ev.PromiseSettled)
    used = begun - (facts.view.turn == facts.seat and not moved)
    return Standing(used <= most, begun > most, (used, most))


def _bring_home(ships: tuple[Card, ...], facts: Facts) -> Standing:
    home = set(_docked(facts)) & set(ships)
    tally = (len(home), len(ships)) if len(ships) > 1 else None
    return Standing(home == set(ships), tally=tally)


def _name_ships(ships: tuple[Card, ...], wording: Wording) -> str:
    named = Narrator(wording.words, wording.rules, wording.names).cards(ships)
    return wording.words("goal.seas.bring_home", ships=named)


def _check_merchants(ships: tuple[Card, ...], rules: Any) -> None:
    for index, ship in enumerate(ships):
        if ship not in rules.captain_of or rules.ship_of[ship].kind != "merchant":
            raise BadValueError(phrase("cause.challenge.not_a_merchant", card=ship), index)
        if ship in ships[:index]:
            raise BadValueError(phrase("cause.id_twice", id=ship), index)


def _check_puzzle(goal: Mapping[str, Any], solved: AnyMatch, seat: Seat, opening: int) -> None:
    rules = solved.rules
    assert isinstance(rules, SeasRules)
    if goal.keys() != {"win", "turns"} or goal["turns"] > LONGEST_PUZZLE or rules.has_secrets:
        cause = phrase("cause.challenge.puzzle_form", most=LONGEST_PUZZLE)
        raise BadValueError(cause, "challenge", "goal")
    forcing = Forcing(rules, seat, state_after(rules, solved.entries[: opening + 1]), goal["turns"])
    for index, entry in enumerate(solved.entries[opening + 1 :], opening):
        if entry.move.verb in rules.asides:
            raise BadValueError(phrase("cause.challenge.no_asides"), "moves", index)
        if entry.seat == seat:
            sure = forcing.sure_moves(state_after(rules, solved.entries[: index + 1]))
            if entry.move not in sure:
                cause = phrase("cause.challenge.not_sure", move=str(entry.move))
                raise BadValueError(cause, "moves", index)
            if others := [move for move in sure if move != entry.move]:
                cause = phrase("cause.challenge.not_only", move=str(others[0]))
                raise BadValueError(cause, "moves", index)


GOALS = Goals(
    {
        "win": WIN,
        "turns": Condition(
            Annotated[int, Meta(ge=1, le=10_000)],
            _within_turns,
            lambda most, wording: wording.words("goal.seas.turns", count=most),
        ),
        "cash": at_least("goal.seas.cash", lambda facts: facts.view.cash[facts.seat]),
        "lead": at_least("goal.seas.lead", _lead),
        "bring_home": Condition(
            Annotated[tuple[Card, ...], Meta(min_length=1, max_length=4)],
            _bring_home,
            _name_ships,
            _check_merchants,
        ),
        "docked": at_least("goal.seas.docked", lambda facts: len(_docked(facts))),
        "launched": at_least("goal.seas.launched", _times(ev.Launched)),
        "captured": at_least("goal.seas.captured", _times(ev.Captured)),
        "sunk": at_least("goal.seas.sunk", _times(ev.Sunk)),
        "refitted": at_least("goal.seas.refitted", _times(ev.Refitted)),
        "received": at_least("goal.seas.received", _received),
        "sales": at_least("goal.seas.sales", lambda f: sum(e.coins for e in f.own(ev.Sold))),
        "favours": at_least("goal.seas.favours", _favours),
        "most_docked": at_most(
            "goal.seas.most_docked", "goal.seas.none_docked", lambda facts: len(_docked(facts))
        ),
        "most_lost": at_most("goal.seas.most_lost", "goal.seas.none_lost", _losses),
        "most_paid": at_most("goal.seas.most_paid", "goal.seas.none_paid", _paid),
        "most_attacks": at_most("goal.seas.most_attacks", "goal.seas.no_attacks", _attacks),
        "most_broken": at_most("goal.seas.most_broken", "goal.seas.none_broken", _broken),
    },
    unplanned=frozenset({"keep", "reroll", "accept", "refuse", "counter"}),
    check_puzzle=_check_puzzle,
)
