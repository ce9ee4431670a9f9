"""Coins between players: auctions and gifts."""

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.chase import announce
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Auction
from game.seas.rules.state import SeasState
from game.seas.rules.turns import end_turn, victory

SCRAP_PRICE = 1


def auction(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    card = move.names[0]
    yield ev.AuctionOpened(seat, card, card in state.unseen)
    yield ev.Asked(seat, Auction(seat, card))


def bid(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    lot = state.question
    assert isinstance(lot, Auction)
    yield ev.BidMade(seat, move.numbers[0])
    yield from go_round(
        edition, state, seat, Auction(lot.seller, lot.card, move.numbers[0], seat), chance
    )


def go_round(
    edition: Edition, state: SeasState, seat: Seat, lot: Auction, chance: Chance
) -> Events:
    """Ask the seat after `seat`, or bring the hammer down."""
    following = edition.seat_after(seat)
    if following != lot.seller:
        yield ev.Asked(following, lot)
        return
    if lot.bidder is None or lot.bidder == lot.seller:
        yield ev.Scrapped(lot.seller, lot.card)
        yield ev.BankPaid(lot.seller, SCRAP_PRICE, "scrap")
    else:
        yield ev.Sold(lot.seller, lot.card, lot.bidder, lot.bid)
    if won := victory(edition, state):
        yield won
    else:
        yield from end_turn(edition, state, chance)


def gift(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.Gifted(seat, move.numbers[0], move.numbers[1])
    if won := victory(edition, state):
        yield won
    else:
        yield from announce(edition, state)
