"""How each character behaved in games between bots: its attacks, promises, prices and wins."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.edition import Edition


def conduct(edition: Edition, events: Iterable[Event]) -> Mapping[Seat, Counter[str]]:
    """Counts by seat, from all the events of a finished game."""
    counts = {seat: Counter(games=1) for seat in edition.seats}
    for event in events:
        match event:
            case ev.Launched(seat=seat, ship=ship):
                counts[seat][edition.ship_of[ship].kind] += 1
            case ev.Captured(seat=seat, by="hijack"):
                counts[seat]["hijacks"] += 1
            case ev.Duelled(seat=seat):
                counts[seat]["duels"] += 1
            case ev.Sunk(seat=seat):
                counts[seat]["sinkings"] += 1
            case ev.Sold(buyer=buyer, coins=coins):
                counts[buyer].update(bought=1, bought_coins=coins)
            case ev.Promised(promise=promise):
                terms = promise.terms
                counts[terms.promiser].update(charged=1, charged_coins=terms.coins)
                counts[terms.payer].update(paid=1, paid_coins=terms.coins)
            case ev.PromiseSettled(promise=promise, outcome=outcome):
                counts[promise.terms.promiser][outcome] += 1
            case ev.GameEnded(winners=winners):
                for seat in winners:
                    counts[seat]["wins"] += 1
    return counts
