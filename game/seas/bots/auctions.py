"""Candidate moves at auction: what to sell, what reserve to set, and how high to go."""

from collections.abc import Iterator
from math import ceil

from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.bots.candidates import CERTAIN, Candidate
from game.seas.bots.evaluation import SPARE_CARD, Evaluation
from game.seas.rules.cards import Card
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Auction
from game.seas.rules.trade import SCRAP_PRICE

WAITING_PRICE = 2
"""The most a rival need bid for a card that it could take from the yard for a coin and a turn."""


def bid(coins: int) -> Move:
    return Move("bid", (), (coins,))


def sales(look: Evaluation) -> Iterator[Candidate]:
    hand, need = look.state.hands[look.seat], look.need_outright(look.seat)
    # Every auction brings in a coin at least, so a few spare cards can finish the game.
    finish = 6 / need if need <= len(hand) else 0.0
    for card in hand:
        move = look.edition.move["auction"][card]
        if need <= SCRAP_PRICE:
            yield Candidate(CERTAIN - look.card_worth(card, look.seat), move, "win")
            continue
        buyer, price = likely_sale(look, card)
        if price > SCRAP_PRICE:
            profit = (look.card_worth(card, buyer) - price) * look.rivalry[buyer]
            yield Candidate(finish + 0.6 * price - profit - 0.7, move, "sell", card, buyer, price)
        else:
            appeal = finish + SCRAP_PRICE - look.card_worth(card, look.seat)
            appeal -= _reluctance(look, card) * look.future
            if buyer != look.seat and _scrap_returns(look):
                profit = (look.card_worth(card, buyer) - FEE) * look.rivalry[buyer]
                appeal = min(appeal, -profit)
            reason, short = ("scrap_to_win", need) if finish else ("scrap", 0)
            yield Candidate(appeal, move, reason, card, figure=short)


def _reluctance(look: Evaluation, card: Card) -> float:
    """A ship that it would never sail is better scrapped, unless that arms its only rival."""
    if look.taste(card):
        return look.temper.hoarding
    comes_back = look.edition.players == 2 and look.edition.options.restock
    return look.prices.ready[card] if comes_back else 0.0


def likely_sale(look: Evaluation, card: Card, exactly: bool = False) -> tuple[Seat, int]:
    """Who holds the card's other half, and the price that they can be expected to meet."""
    buyer = look.holder.get(look.edition.partner[card], look.seat)
    if buyer == look.seat:
        return buyer, 0
    envy = look.as_seen_by(buyer).rivalry[look.seat] if exactly else 1 / (look.edition.players - 1)
    limit = _worth_bought(look, card, buyer) * look.temper.asking / (1 + 0.5 * envy)
    if _scrap_returns(look):
        limit = min(limit, WAITING_PRICE)
    return buyer, _affordable(look, buyer, look.seat, limit)


def _scrap_returns(look: Evaluation) -> bool:
    """Whether a card scrapped now would be in the yard's next pile, for the only rival to take."""
    edition, left = look.edition, len(look.state.deck) + len(look.state.discard)
    return edition.options.restock and edition.players == 2 and left < edition.players


def _likely_limit(look: Evaluation, card: Card, bidder: Seat) -> float:
    return _worth_bought(look, card, bidder) / (1 + 0.5 / (look.edition.players - 1))


def _worth_bought(look: Evaluation, card: Card, bidder: Seat) -> float:
    """A merchant that could win is worth less once its price has taken the target out of reach."""
    worth = look.card_worth(card, bidder)
    if not look.finishing_chance(card, bidder):
        return worth
    return max(
        min(price, look.card_worth(card, bidder, price)) for price in range(1, ceil(worth) + 1)
    )


def _affordable(look: Evaluation, bidder: Seat, seller: Seat, limit: float) -> int:
    return look.safe_payment(seller, min(int(limit), look.state.cash[bidder]))


def bids(look: Evaluation, lot: Auction) -> list[Candidate]:
    return _openings(look, lot.card) if lot.bidder is None else _raises(look, lot)


def _openings(look: Evaluation, card: Card) -> list[Candidate]:
    """The seller's own bid is a reserve: rivals must beat it, or the card is scrapped."""
    cash = look.state.cash[look.seat]
    if look.need_outright(look.seat) <= SCRAP_PRICE:
        return [Candidate(CERTAIN, bid(0), "win")]
    buyer, price = likely_sale(look, card, exactly=True)
    unwanted = not look.taste(card) and look.holder.get(look.edition.partner[card]) == look.seat
    if unwanted and look.edition.players > 2:
        # Whoever buys this half for a coin is a customer for the other.
        return [Candidate(0, bid(0), "reserve_scrap", card)]
    if price <= SCRAP_PRICE:
        # Going for one coin would arm a rival and earn no more than scrapping does.
        return [Candidate(0, bid(min(SCRAP_PRICE, cash)), "reserve_scrap", card)]
    reserves = {min(reserve, cash): 2 * (price - 1 - reserve) for reserve in (price, price - 1)}
    return [
        Candidate(appeal, bid(reserve), "reserve", card, buyer, reserve + 1)
        for reserve, appeal in reserves.items()
    ]


def bidding_limit(look: Evaluation, lot: Auction) -> float:
    worth = _worth_bought(look, lot.card, look.seat)
    return worth * look.temper.spending / (1 + 0.5 * look.rivalry[lot.seller])


def _raises(look: Evaluation, lot: Auction) -> list[Candidate]:
    seat, card = look.seat, lot.card
    worth = _worth_bought(look, card, seat)
    least = lot.bid + 1
    if worth <= SPARE_CARD or least > 1.5 * worth:
        return [Candidate(0, PASS, "too_dear", card, figure=worth)]
    if not look.can_pay(lot.seller, least):
        return [Candidate(0, PASS, "no_kingmaking", card, lot.seller)]
    limit = bidding_limit(look, lot)
    most = _affordable(look, seat, lot.seller, limit)
    later = range(1, look.steps(seat, lot.seller))
    rivals = (look.edition.seat_after(seat, steps) for steps in later)
    outbid = max((int(_likely_limit(look, card, rival)) for rival in rivals), default=0)
    candidates = [Candidate(0, PASS, "too_dear", card, figure=limit)]
    if look.temper.daring and least < most:
        least += 1
    for coins in sorted({least, max(least, min(outbid, most))}):
        if coins <= look.state.cash[seat]:
            gain = (limit - coins) * (1 if coins >= outbid or coins > limit else 0.1)
            candidates.append(Candidate(gain, bid(coins), "bid", card, figure=worth))
    return candidates
