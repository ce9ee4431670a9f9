"""The next word in a haggle, from a seat's own prices and what has been said so far."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.seas.bots.memory import Dealing
from game.seas.bots.quotes import Quote, Range
from game.seas.rules.deals import FINAL
from game.seas.rules.pieces import Offer, Reason

MOST_PRICES = 3
_GOODWILL = ("helped", "kept")


class Haggle:
    """Sums are signed here, so that more is better for the seat that answers, buying or selling."""

    def __init__(self, offer: Offer, so_far: Sequence[Dealing], purse: int) -> None:
        """`so_far` is this turn's offers on the subject, the latest first. `purse`: the payer's."""
        self._offer, self._purse = offer, purse
        self._sign = -1 if offer.recipient == offer.terms.payer else 1
        self._bid = self._sign * offer.terms.coins
        self._mine = [d for d in so_far if d.offer.proposer == offer.recipient]
        theirs = [d for d in so_far if d.offer.proposer == offer.proposer]
        self._earlier_bids = [self._sum(d) for d in theirs if d.offer != offer]
        self._told_final = any(d.final for d in theirs if d.offer == offer)
        self._is_counter = any(d.is_counter for d in theirs if d.offer == offer)

    def answer(self, quote: Quote) -> Move:
        if quote.prices is None:
            return self._say("refuse", quote.reason)
        opening, limit = self._signed(quote.prices)
        payable = self._offer.terms.coins <= self._purse
        if not self._mine:
            ask, enough, reason = opening, (opening + limit) // 2, quote.reason
        elif not limit <= (last := self._sum(self._mine[0])) <= self._purse:
            # Things have changed since it spoke.
            ask, enough, reason = limit, limit, quote.reason
        elif self._mine[0].final:
            if self._bid < last and self._is_counter:
                return self._say("refuse", "enough")
            ask, enough, reason, limit = last, last, "enough", last
        else:
            ask, reason = self._concession(last, limit, quote)
            enough = ask
        if payable and self._bid >= (limit if self._told_final else enough):
            return self._say("accept", self._why_yes(quote))
        if self._told_final:
            return self._say("refuse", self._why_no(quote))
        final = ask == limit or reason == "unmoved" or len(self._mine) + 1 >= MOST_PRICES
        words = (reason, FINAL) if final else (reason,)
        return Move("counter", words, (self._offer.number, abs(ask)))

    def _concession(self, last: int, limit: int, quote: Quote) -> tuple[int, Reason]:
        """It gives as much ground as the other side has, and none for nothing."""
        if not self._earlier_bids:
            return (last + limit) // 2, quote.reason
        moved = self._bid - max(self._earlier_bids)
        return (max(limit, last - moved), "closer") if moved > 0 else (last, "unmoved")

    def _why_yes(self, quote: Quote) -> Reason:
        if quote.reason in _GOODWILL and quote.plain and self._bid < self._signed(quote.plain)[0]:
            return quote.reason
        return "fair"

    def _why_no(self, quote: Quote) -> Reason:
        """A grudge or a lead is the reason only if the sum would otherwise have done."""
        if quote.plain is None or self._bid >= self._signed(quote.plain)[1]:
            return quote.reason
        return "little" if self._sign > 0 else "dear"

    def _signed(self, prices: Range) -> tuple[int, int]:
        return self._sign * prices.opening, self._sign * prices.limit

    def _sum(self, dealing: Dealing) -> int:
        return self._sign * dealing.offer.terms.coins

    def _say(self, verb: str, reason: Reason) -> Move:
        return Move(verb, (reason,), (self._offer.number,))
