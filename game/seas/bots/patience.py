"""How long a seat has kept its merchants waiting."""

from collections.abc import Sequence

from game.engine.events import Event
from game.seas.bots.evaluation import PATIENCE, Evaluation
from game.seas.rules import events as ev


def turns_waited(look: Evaluation, seen: Sequence[Event]) -> int:
    """Before this turn, since it last moved a merchant or got the only one that it could move."""
    seat, kind, partner = look.seat, look.prices.kind, look.edition.partner
    idle = {ship for ship in (*look.ready_ships, *look.fleet(seat)) if kind[ship] == "merchant"}
    turns = -1  # The first start of a turn that is met is this one's.
    for event in reversed(seen) if idle else ():
        match event:
            case ev.Launched() | ev.Sailed() if event.seat == seat:
                if kind[event.ship] == "merchant":
                    break
            case ev.Taken(card=card) | ev.Sold(card=card):
                idle -= {card, partner[card]}
            case ev.Released(ship=card) | ev.Refitted(ship=card):
                idle.discard(card)
            case ev.TurnPassed(seat=turn) | ev.TableLaid(turn=turn) if turn == seat:
                turns += 1
        if not idle or turns >= PATIENCE:
            break
    return max(0, turns)
