"""What there is to be proud of at sea."""

from typing import cast

from game.engine.match import AnyMatch
from game.engine.seats import PUBLIC, Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import SeasCards
from game.spec import Achievement

PRIZES, PROMISES, BEHIND_BY = 3, 3, 15


def _clean_hands(match: AnyMatch, seat: Seat) -> bool:
    attacked = any(
        event.seat == seat
        for event in match.seen(PUBLIC)
        if isinstance(event, ev.Duelled | ev.Sunk)
        or (isinstance(event, ev.Captured) and event.by == "hijack")
    )
    return seat in match.winners and not attacked


def _terror(match: AnyMatch, seat: Seat) -> bool:
    prizes = (e for e in match.seen(PUBLIC) if isinstance(e, ev.Captured | ev.Sunk))
    return sum(event.seat == seat for event in prizes) >= PRIZES


def _good_word(match: AnyMatch, seat: Seat) -> bool:
    outcomes = [
        event.outcome
        for event in match.seen(PUBLIC)
        if isinstance(event, ev.PromiseSettled) and event.promise.terms.promiser == seat
    ]
    return outcomes.count("kept") >= PROMISES and "broken" not in outcomes


def _underdog(match: AnyMatch, seat: Seat) -> bool:
    numbers = {ship.id: ship.number for ship in cast(SeasCards, match.rules.cards).ships}
    return any(
        numbers[event.target] > numbers[event.ship]
        for event in match.seen(PUBLIC)
        if isinstance(event, ev.Captured) and event.by == "duel" and event.seat == seat
    )


def _comeback(match: AnyMatch, seat: Seat) -> bool:
    if seat not in match.winners:
        return False
    rules, state = match.rules, match.rules.blank_state()
    for event in (event for entry in match.entries for event in entry.events):
        rules.evolve(state, event)
        between_turns = isinstance(event, ev.TurnPassed)
        if between_turns and max(state.cash.values()) - state.cash[seat] >= BEHIND_BY:
            return True
    return False


ACHIEVEMENTS = (
    Achievement("win", "seas/effects/crown"),
    Achievement("hard", "common/icons/cannon"),
    Achievement("rivals", "seas/chart/compass"),
    Achievement("clean_hands", "common/coins", _clean_hands),
    Achievement("terror", "common/icons/skull", _terror),
    Achievement("good_word", "seas/effects/handshake", _good_word),
    Achievement("underdog", "common/die6", _underdog),
    Achievement("comeback", "seas/effects/splash", _comeback),
)
