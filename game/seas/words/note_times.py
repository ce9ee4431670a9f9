"""When each rule of the sea is about to matter, so that its note can come first."""

from collections.abc import Callable, Iterator

from game.seas.rules.cards import Kind
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import find_encounter
from game.seas.rules.pieces import Auction, Docking, Encounter, Reward
from game.seas.rules.view import SeasView

Due = Callable[[Edition, SeasView], bool]


def _in_turn(due: Due) -> Due:
    return lambda rules, view: view.question is None and not view.offers and due(rules, view)


def _afloat(rules: Edition, view: SeasView, kind: Kind) -> Iterator[tuple[str, int]]:
    """The ships of the seat whose turn it is, each with its sea."""
    for ship, berth in view.ships.items():
        if berth.owner == view.turn and not berth.captured and rules.ship_of[ship].kind == kind:
            yield ship, berth.at


def _attack(verb: str) -> Due:
    """It is being decided, or any ship is one move from it."""

    def due(rules: Edition, view: SeasView) -> bool:
        if view.question is not None:
            return isinstance(view.question, Encounter) and view.question.verb == verb
        met = (
            find_encounter(rules, view.ships, ship, rules.seat_after(berth.at, steps))
            for ship, berth in view.ships.items()
            for steps in range(1, 0 if berth.captured else rules.ship_of[ship].reach + 1)
        )
        return any(encounter and encounter.verb == verb for encounter in met)

    return due


def _nearly_home(rules: Edition, view: SeasView) -> bool:
    return view.question is None and any(
        (view.turn - sea - 1) % rules.players < rules.ship_of[ship].reach
        for ship, sea in _afloat(rules, view, "merchant")
    )


def _may_launch(rules: Edition, view: SeasView) -> bool:
    hand = view.hands[view.turn]
    if hand.cards is None:
        return hand.size > 1
    return any(rules.partner[card] in hand.cards for card in hand.cards)


def _needs_fuel(rules: Edition, view: SeasView) -> bool:
    return any(ship in rules.fuel_burners for ship, _ in _afloat(rules, view, "pirate"))


def _is_looted(rules: Edition, view: SeasView) -> bool:
    return any(b.captured and view.turn in (b.at, b.owner) for b in view.ships.values())


NOTES_AHEAD: dict[str, Due] = {
    "dock_to_win": _in_turn(lambda rules, view: rules.options.dock_to_win),
    "promise": lambda rules, view: bool(view.offers),
    "auction": lambda rules, view: isinstance(view.question, Auction),
    "scrap": lambda rules, view: (
        isinstance(view.question, Auction) and view.question.bidder in (None, view.question.seller)
    ),
    "trade": lambda rules, view: isinstance(view.question, Docking) or _nearly_home(rules, view),
    "retire": lambda rules, view: isinstance(view.question, Reward) or _nearly_home(rules, view),
    **{verb: _attack(verb) for verb in ("hijack", "duel", "fire")},
    "bargain": _in_turn(_is_looted),
    "release": _in_turn(_is_looted),
    "refit": _in_turn(_is_looted),
    "fuel": _in_turn(_needs_fuel),
    "launch": _in_turn(_may_launch),
    "flip": _in_turn(lambda rules, view: all(len(pile) > 1 for pile in view.yard)),
    "split": _in_turn(lambda rules, view: bool(view.yard)),
}
