"""What one viewer knows of a game of King of the Sea."""

from msgspec import Struct

from game.engine.seats import ALL_SEEING, Seat
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.events import Ending, PromiseSettled
from game.seas.rules.pieces import Berth, Offer, Promise, Question
from game.seas.rules.state import SeasState


class Hand(Struct, frozen=True):
    size: int
    cards: tuple[Card, ...] | None
    """None where the hand is hidden from this viewer."""
    known: tuple[Card, ...]
    """The cards in it that the whole table has seen, for those who count cards."""


class SeasView(Struct, frozen=True):
    viewer: Seat
    turn: Seat
    to_act: Seat | None
    question: Question | None
    turns: int
    rounds: int
    idle: int
    cash: dict[Seat, int]
    spendable: dict[Seat, int]
    hands: dict[Seat, Hand]
    deck_size: int
    discard: tuple[Card, ...]
    yard: tuple[tuple[Card, ...], ...]
    ships: dict[Card, Berth]
    offers_made: int
    offers: tuple[Offer, ...]
    promises: tuple[Promise, ...]
    settled: tuple[PromiseSettled, ...]
    winners: tuple[Seat, ...]
    ending: Ending | None
    set_aside: tuple[Card, ...] = ()
    """Cards that take no part in this game."""
    chased: tuple[Card, ...] = ()
    """The merchants announced as about to win. `chase.about_to_win` gives their odds."""
    counter_offer: int = 0
    """The number of the latest counter."""
    final_offer: int = 0
    """The number of the latest counter that was called final."""


def view_of(edition: Edition, state: SeasState, viewer: Seat) -> SeasView:
    return SeasView(
        viewer=viewer,
        turn=state.turn,
        to_act=state.to_act,
        question=state.question,
        turns=state.turns,
        rounds=state.rounds,
        idle=state.idle,
        cash=state.cash.copy(),
        spendable={seat: state.spendable(seat) for seat in state.cash},
        hands={seat: _hand(edition, state, seat, viewer) for seat in state.hands},
        deck_size=len(state.deck),
        discard=tuple(state.discard),
        yard=tuple(state.yard),
        ships=state.ships.copy(),
        offers_made=state.offers_made,
        offers=state.offers,
        promises=state.promises,
        settled=state.settled,
        winners=state.winners,
        ending=state.ending,
        set_aside=state.set_aside,
        chased=state.chased,
        counter_offer=state.counter_offer,
        final_offer=state.final_offer,
    )


def _hand(edition: Edition, state: SeasState, seat: Seat, viewer: Seat) -> Hand:
    cards = edition.in_order(state.hands[seat])
    known = tuple(card for card in cards if card not in state.unseen) if state.unseen else cards
    shown = edition.options.hands == "open" or viewer in (seat, ALL_SEEING)
    return Hand(len(cards), cards if shown else None, known)
