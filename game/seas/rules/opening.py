"""The opening position: the ordinary deal, or a scenario's set-up."""

from collections.abc import Iterator
from typing import get_args

from msgspec import Struct

from game.engine.chance import Chance
from game.engine.errors import BadValueError
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card, Coins, Kind
from game.seas.rules.chase import announce
from game.seas.rules.deck import draw_cards, restock
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Berth
from game.seas.rules.state import SeasState
from game.seas.rules.turns import victory
from game.words.phrases import phrase

LARGEST_PILE = 14
"""Every split of a pile is listed, and a pile of n has 2**(n-1) - 1 of them."""


class PlacedShip(Struct, frozen=True, forbid_unknown_fields=True):
    ship: Card
    owner: Seat
    sea: Seat | None = None
    loot: Seat | None = None


class SeasSetup(Struct, frozen=True, forbid_unknown_fields=True):
    turn: Seat = 1
    cash: tuple[Coins, ...] | None = None
    hands: tuple[tuple[Card, ...], ...] | None = None
    yard: tuple[tuple[Card, ...], ...] = ()
    ships: tuple[PlacedShip, ...] = ()
    discard: tuple[Card, ...] = ()


def begin(edition: Edition, state: SeasState, chance: Chance, setup: SeasSetup | None) -> Events:
    chance.script.check(edition.order, edition.seats)
    if setup is None:
        check_dealable(edition)
        aside = _set_aside(edition, chance, set())
        hands = _opening_hands(edition, chance, aside)
        setup = SeasSetup()
    else:
        _check_setup(edition, setup)
        aside = _set_aside(edition, chance, {card for card, _ in _named_cards(edition, setup)})
        hands = [list(hand) for hand in setup.hands or ()]
    on_table = {card for card, path in _named_cards(edition, setup) if path[0] != "hands"}
    yield ev.TableLaid(
        turn=setup.turn,
        cash=setup.cash or (edition.options.start_cash,) * edition.players,
        deck=tuple(card for card in edition.order if card not in on_table and card not in aside),
        yard=setup.yard,
        ships=tuple((placed.ship, _berth(placed)) for placed in setup.ships),
        discard=setup.discard,
    )
    if aside:
        yield ev.ShipsSetAside(aside)
    for seat, hand in enumerate(hands, 1):
        if cards := edition.in_order(hand):
            yield ev.HandDealt(seat, cards)
            yield ev.HandAnnounced(
                seat, len(cards), cards if edition.options.hands == "open" else ()
            )
    if won := victory(edition, state):
        yield won
    else:
        yield from restock(edition, state, chance)
        yield from announce(edition, state)


def check_dealable(edition: Edition) -> None:
    """Raises BadValueError if these options cannot be dealt from these cards."""
    options, players = edition.options, edition.players
    if options.target <= options.start_cash:
        cause = phrase("cause.low_target", cash=options.start_cash)
        raise BadValueError(cause, "options", "target")
    for kind, pairs in ("merchant", options.opening_merchants), ("pirate", options.opening_pirates):
        there = _ships_in_play(edition, kind)
        if pairs * players > there:
            cause = phrase(
                f"cause.few_ships.{kind}", players=players, need=pairs * players, there=there
            )
            raise BadValueError(cause, "options", f"opening_{kind}s")
    each = 2 * (options.opening_merchants + options.opening_pirates) + options.opening_cards
    there = 2 * sum(_ships_in_play(edition, kind) for kind in get_args(Kind))
    if each * players > there:
        cause = phrase("cause.few_cards", need=each * players, there=there)
        raise BadValueError(cause, "options", "opening_cards")


def _ships_in_play(edition: Edition, kind: str) -> int:
    options, there = edition.options, sum(ship.kind == kind for ship in edition.cards.ships)
    wanted = {"merchant": options.deck_merchants, "pirate": options.deck_pirates}.get(kind)
    return min(wanted or there, there)


def _set_aside(edition: Edition, chance: Chance, named: set[Card]) -> tuple[Card, ...]:
    """The cards that a smaller deck leaves out. Those that a scenario names always stay."""
    needed = {edition.ship_of[card].id for card in (*named, *chance.script.draws)}
    aside: list[Card] = []
    for kind in get_args(Kind):
        ships = [ship.id for ship in edition.cards.ships if ship.kind == kind]
        if surplus := len(ships) - _ships_in_play(edition, kind):
            aside += chance.shuffled([ship for ship in ships if ship not in needed])[:surplus]
    return edition.in_order([*aside, *(edition.captain_of[ship] for ship in aside)])


def _opening_hands(edition: Edition, chance: Chance, aside: tuple[Card, ...]) -> list[list[Card]]:
    options, scripted = edition.options, set(chance.script.draws)
    hands: list[list[Card]] = [[] for _ in edition.seats]
    for kind, pairs in ("merchant", options.opening_merchants), ("pirate", options.opening_pirates):
        ships = [ship for ship in edition.cards.ships if ship.kind == kind and ship.id not in aside]
        ships = chance.shuffled(ships)
        # Cards that a script means to draw later are the last to be dealt as pairs.
        ships.sort(key=lambda ship: ship.id in scripted or ship.captain.id in scripted)
        for index, ship in enumerate(ships[: pairs * edition.players]):
            hands[index % edition.players] += ship.id, ship.captain.id
    for hand in hands:
        dealt = {card for held in (*hands, aside) for card in held}
        deck = [card for card in edition.order if card not in dealt]
        hand += draw_cards(deck, options.opening_cards, chance)
    return hands


def _berth(placed: PlacedShip) -> Berth:
    return Berth(placed.owner, placed.sea or placed.loot or 0, captured=placed.sea is None)


def _named_cards(
    edition: Edition, setup: SeasSetup
) -> Iterator[tuple[Card, tuple[str | int, ...]]]:
    for key, piles in ("hands", setup.hands or ()), ("yard", setup.yard):
        for index, pile in enumerate(piles):
            yield from ((card, (key, index, place)) for place, card in enumerate(pile))
    for index, placed in enumerate(setup.ships):
        yield placed.ship, ("ships", index)
        yield edition.captain_of[placed.ship], ("ships", index)
    yield from ((card, ("discard", index)) for index, card in enumerate(setup.discard))


def _check_setup(edition: Edition, setup: SeasSetup) -> None:
    _check_seat(edition, setup.turn, "turn")
    for key, by_seat in ("cash", setup.cash), ("hands", setup.hands):
        if by_seat is not None and len(by_seat) != edition.players:
            cause = phrase("cause.each_seat", seats=edition.players, given=len(by_seat))
            raise BadValueError(cause, "setup", key)
    for index, pile in enumerate(setup.yard):
        if not 1 <= len(pile) <= LARGEST_PILE:
            raise BadValueError(phrase("cause.pile", most=LARGEST_PILE), "setup", "yard", index)
    for index, placed in enumerate(setup.ships):
        _check_placed(edition, placed, index)
    seen: set[Card] = set()
    for card, path in _named_cards(edition, setup):
        if card not in edition.order:
            raise BadValueError(phrase("cause.no_card", card=card), "setup", *path)
        if card in seen:
            raise BadValueError(phrase("cause.two_places", card=card), "setup", *path)
        seen.add(card)


def _check_placed(edition: Edition, placed: PlacedShip, index: int) -> None:
    if placed.ship not in edition.captain_of:
        raise BadValueError(phrase("cause.not_a_ship", card=placed.ship), "setup", "ships", index)
    if (placed.sea is None) == (placed.loot is None):
        raise BadValueError(phrase("cause.sea_or_loot"), "setup", "ships", index)
    if placed.loot == placed.owner:
        raise BadValueError(phrase("cause.own_loot"), "setup", "ships", index)
    for seat in placed.owner, _berth(placed).at:
        _check_seat(edition, seat, "ships", index)


def _check_seat(edition: Edition, seat: Seat, *path: str | int) -> None:
    if seat not in edition.seats:
        cause = phrase("cause.seat_range", seat=seat, last=edition.players)
        raise BadValueError(cause, "setup", *path)
