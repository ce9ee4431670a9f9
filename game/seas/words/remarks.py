"""What the bots of King of the Sea say as things happen: a few words, now and then."""

from collections.abc import Iterator, Mapping

from game.engine.chance import derive_seed
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.words.catalogue import Catalogue

RICH_HAUL, POOR_HAUL = 10, 4
ONE_TIME_IN = {"rob": 2, "robbed": 2, "rich": 2, "poor": 2, "offer": 2, "deal": 4, "refuse": 2}
"""Everyday occasions mostly pass in silence. The rest always get a line."""


def remark(
    words: Catalogue, event: Event, characters: Mapping[Seat, str], turns: int
) -> tuple[Seat, str] | None:
    """Which of the bots in `characters` speaks, and its line. A replay says the same things."""
    for seat, occasion in _occasions(event):
        key = f"bot.seas.{characters.get(seat)}.says.{occasion}"
        if key in words and derive_seed(turns, seat, occasion) % ONE_TIME_IN.get(occasion, 1) == 0:
            return seat, words(key)
    return None


def _occasions(event: Event) -> Iterator[tuple[Seat, str]]:
    match event:
        case ev.Captured() | ev.Sunk():
            yield event.seat, "rob" if isinstance(event, ev.Captured) else "sink"
            yield event.owner, "robbed"
        case ev.BankPaid(reason="trade") if not POOR_HAUL < event.coins < RICH_HAUL:
            yield event.seat, "rich" if event.coins >= RICH_HAUL else "poor"
        case ev.Offered(offer=offer, counters=None):
            yield offer.proposer, "offer"
        case ev.OfferClosed(offer=offer, how="accepted" | "refused"):
            yield offer.recipient, "deal" if event.how == "accepted" else "refuse"
        case ev.PromiseSettled(promise=promise, outcome="broken"):
            yield promise.terms.payer, "betrayed"
            yield promise.terms.promiser, "betray"
        case ev.GameEnded():
            yield from ((seat, "win") for seat in event.winners)
