"""All that one seat knows in private."""

from msgspec import Struct

from game.boat.rules.cards import Fate, Identity, Item, Plot, Relation
from game.boat.rules.events import ClueFound, Inspected, SearchDenied, Searched
from game.engine.seats import Seat


class Castaway(Struct, gc=False):
    """Written only by events private to the seat, or public, so it can be shown to it whole."""

    identity: Identity
    relation: Relation
    plot: Plot | None
    fate: Fate
    spouse: Seat | None
    escape_spent: bool = False
    inspection: Inspected | None = None
    ballots: tuple[tuple[Seat, ...], ...] = ()
    told_chosen: Seat | None = None
    tried_rescue: bool = False
    disciple: Seat | None = None
    """Whom this seat rescued."""
    saved_by: Seat | None = None
    search: Searched | None = None
    swapped_with: Seat | None = None
    offered: tuple[Item, ...] = ()
    """Today's two items, then any stolen one, until the seat has chosen."""
    items: tuple[Item, ...] = ()
    robbing: Seat | None = None
    stolen: Item | None = None
    lost: Item | None = None
    clues: tuple[ClueFound, ...] = ()
    search_denied: SearchDenied | None = None
