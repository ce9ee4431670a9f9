"""Scripted cheats, kept to measure that cheating the bots does not pay.

Each plays as the normal bot does, but for its one trick.
"""

from msgspec.structs import replace

from game.engine.moves import Move
from game.seas.bots.auctions import bid
from game.seas.bots.bargaining import Bargainer
from game.seas.bots.candidates import Candidate
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic_bot import HeuristicBot, SeasSituation
from game.seas.rules.deals import possible_favours, proposal
from game.seas.rules.events import Gifted
from game.seas.rules.pieces import Auction, Terms
from game.seas.rules.view import SeasView

TEMPTATION = 1.5
"""Coins of appeal that a cheat adds to its trick."""
ASKING_PRICE = 3
MOST_OFFERS = 8
"""In one haggle, so that two hagglers come to an end too."""


class Welsher(HeuristicBot):
    """Takes the ransom and keeps the ship, and likewise with every other promise."""

    def candidates(self, look: Evaluation) -> list[Candidate]:
        look.state.promises = ()
        return super().candidates(look)


class Extortioner(HeuristicBot):
    """Demands coins for every ship that it holds or could threaten, every round."""

    def talk(self, situation: SeasSituation) -> Move | None:
        look = self.evaluation(situation)
        bargainer, state = Bargainer(look, situation.seen), look.state
        if (word := bargainer.word()) or state.offers:
            return word
        for payer in set(state.cash) - {look.seat}:
            for favour, card in possible_favours(look.edition, state.ships, (), payer, look.seat):
                terms = Terms(favour, card, payer, look.seat, 0)
                asked = any(d.is_about(terms) and not d.rounds_ago for d in bargainer.dealings)
                if favour != "attack" and not asked and state.spendable(payer) >= ASKING_PRICE:
                    return proposal(look.seat, replace(terms, coins=ASKING_PRICE))
        return None


class JunkDealer(HeuristicBot):
    """Auctions cards that nobody needs, and opens high as if somebody did."""

    def candidates(self, look: Evaluation) -> list[Candidate]:
        candidates = super().candidates(look)
        for candidate in candidates:
            if candidate.reason == "scrap":
                candidate.appeal += TEMPTATION
            elif candidate.reason == "reserve_scrap":
                reserve = min(look.state.turns % ASKING_PRICE, look.state.cash[look.seat])
                candidate.move = bid(reserve)
        return candidates


class Reseller(HeuristicBot):
    """Buys whatever goes cheaply, to auction it again."""

    def candidates(self, look: Evaluation) -> list[Candidate]:
        candidates, lot = super().candidates(look), look.state.question
        if isinstance(lot, Auction) and lot.bidder:
            coins = lot.bid + 1
            cheap = coins <= min(ASKING_PRICE, look.state.cash[look.seat])
            if cheap and look.can_pay(lot.seller, coins):
                candidates.append(Candidate(TEMPTATION, bid(coins), "bid", lot.card))
        for candidate in candidates:
            if candidate.reason == "sell":
                candidate.appeal += TEMPTATION
        return candidates


class Haggler(HeuristicBot):
    """Opens at an absurd price, then asks a coin better until it is told that is final."""

    def talk(self, situation: SeasSituation) -> Move | None:
        bargainer, view = Bargainer(self.evaluation(situation), situation.seen), situation.view
        offer = next((offer for offer in view.offers if offer.recipient == situation.seat), None)
        if offer is None:
            word = bargainer.word()
            return word and replace(word, numbers=(word.numbers[0], _absurd(view, word)))
        terms, prices = offer.terms, bargainer.quote(offer.terms).prices
        paying = terms.payer == situation.seat
        nearly = terms.coins + (-1 if paying else 1)
        if (
            prices
            and offer.number != view.final_offer
            and 0 < nearly <= view.spendable[terms.payer]
        ):
            said = sum(d.this_turn and d.is_about(terms) for d in bargainer.dealings)
            if said < MOST_OFFERS:
                price = min(nearly, prices.limit) if paying else max(nearly, prices.limit)
                return Move("counter", (), (offer.number, price))
        good = prices and (terms.coins <= prices.limit if paying else terms.coins >= prices.limit)
        return Move("accept" if good else "refuse", (), (offer.number,))


def _absurd(view: SeasView, proposed: Move) -> int:
    return 1 if proposed.verb == "offer" else view.spendable[proposed.numbers[0]]


class Flatterer(HeuristicBot):
    """Makes a small gift before each proposal, to be dealt with as a friend."""

    def __init__(self, coins: int, **traits: float) -> None:
        super().__init__(**traits)
        self.coins = coins

    def talk(self, situation: SeasSituation) -> Move | None:
        word, seat = super().talk(situation), situation.seat
        if word is None or word.verb not in ("offer", "demand"):
            return word
        other, look = word.numbers[0], self.evaluation(situation)
        given = Gifted(seat, other, self.coins) in situation.seen[-3:]
        can_give = look.state.spendable(seat) > self.coins and look.can_pay(other, self.coins)
        return word if given or not can_give else Move("gift", (), (other, self.coins))
