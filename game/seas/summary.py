"""A voyage in brief: the place, the purse, and what befell the seat's ships."""

from typing import cast

from game.engine.events import Event
from game.engine.match import AnyMatch
from game.engine.seats import PUBLIC, Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import SeasOptions
from game.summary import Mark, Summaries, Summary

MOST_MARKS = 12


def _summary(match: AnyMatch, seat: Seat) -> Summary:
    view, won = match.view(PUBLIC), seat in match.winners
    ahead = [s for s, cash in view.cash.items() if s in match.winners or cash > view.cash[seat]]
    numbers = {
        "place": 1 if won else len(ahead) + 1,
        "players": len(view.cash),
        "coins": view.cash[seat],
        "round": min(view.rounds + 1, cast(SeasOptions, match.rules.options).round_limit),
    }
    marks = [mark for event in match.seen(PUBLIC) if (mark := _mark(event, seat))]
    marks += ["won"] if won else []
    return Summary("won" if won else "lost", numbers, tuple(marks[-MOST_MARKS:]))


def _mark(event: Event, seat: Seat) -> str | None:
    match event:
        case ev.BankPaid(reason="trade") if event.seat == seat:
            return "docked"
        case ev.Captured() | ev.Sunk() if seat in (event.seat, event.owner):
            return "prize" if event.seat == seat else "loss"
        case ev.PromiseSettled(outcome="kept") if event.promise.terms.promiser == seat:
            return "deal"
        case ev.Released() if event.owner == seat:
            return "deal"
    return None


SUMMARIES = Summaries(
    _summary,
    {
        "docked": Mark("💰", "common/coins"),
        "prize": Mark("⚔️", "seas/effects/dagger"),
        "loss": Mark("💥", "seas/effects/flash"),
        "deal": Mark("🤝", "seas/effects/handshake"),
        "won": Mark("👑", "seas/effects/crown"),
    },
)
