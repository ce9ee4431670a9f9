"""How each character behaved in games between bots: its attacks, promises, prices and wins."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.seas_rules import SeasRules


def conduct(rules: SeasRules, events: Iterable[Event]) -> Mapping[Seat, Counter[str]]:
    """Counts by seat, from all the events of a finished game."""
    counts = {seat: Counter(games=1) for seat in rules.seats}
    state = rules.blank_state()
    for event in events:
        rules.evolve(state, event)
        match event:
            case ev.Launched(seat=seat, ship=ship):
                counts[seat][rules.ship_of[ship].kind] += 1
            case ev.Captured(seat=seat, owner=owner, by="hijack"):
                richest = max(cash for other, cash in state.cash.items() if other != seat)
                counts[seat].update(hijacks=1, of_the_richest=int(state.cash[owner] == richest))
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
