"""What each seat did with its latest turn, in a few words."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.words.narrator import Narrator

_OPENINGS = (ev.FeePaid, ev.Launched, ev.Sailed, ev.Released, ev.AuctionOpened, ev.Passed)


@dataclass(frozen=True, slots=True)
class LastMove:
    deed: Event
    """The event that sums the turn up."""
    words: str
    brief: str
    """Without the card's name, for where that will not fit."""
    events: tuple[Event, ...]


def last_moves(log: Sequence[Event], say: Narrator) -> dict[Seat, LastMove]:
    """Of finished turns only, so that nothing is told while its dice are in the air."""
    moves: dict[Seat, LastMove] = {}
    end: int | None = None
    for index in reversed(range(len(log))):
        event = log[index]
        if not isinstance(event, ev.TurnPassed | ev.TableLaid):
            continue
        seat = event.seat if isinstance(event, ev.TurnPassed) else event.turn
        if seat in moves:
            break
        if end is not None and (move := _sum_up(tuple(log[index + 1 : end]), seat, say)):
            moves[seat] = move
        end = index
    return moves


def _sum_up(turn: tuple[Event, ...], seat: Seat, say: Narrator) -> LastMove | None:
    """A later deed outranks the one that led to it, as a hijack does the voyage there."""
    for event in reversed(turn):
        if deed := _deed(event, seat):
            name, card = deed
            key, coins = f"seas_table.did.{name}", say.coins(getattr(event, "coins", 0))
            words = say.words(key, card=say.card(card) if card else "", coins=coins)
            brief = say.words(f"seas_table.did_briefly.{name}") if card else words
            opening = (n for n, each in enumerate(turn) if isinstance(each, _OPENINGS))
            return LastMove(event, words, brief, turn[next(opening, 0) :])
    return None


def _deed(event: Event, seat: Seat) -> tuple[str, Card | None] | None:
    match event:
        case ev.Flipped():
            return "flip", None
        case ev.Split():
            return "split", None
        case ev.Taken(as_reward=False):
            return "take", event.card
        case ev.Launched():
            return "launch", event.ship
        case ev.Sailed():
            return "sail", event.ship
        case ev.BankPaid(reason="trade"):
            return "dock", None
        case ev.Captured():
            return event.by if event.seat == seat else "lost", event.target
        case ev.Sunk():
            return "sink", event.target
        case ev.Released():
            return "release", event.ship
        case ev.Refitted():
            return "refit", event.ship
        case ev.Sold():
            return "sell", event.card
        case ev.Scrapped():
            return "scrap", event.card
        case ev.Passed(on="turn"):
            return "pass", None
    return None
