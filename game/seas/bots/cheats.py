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
from game.seas.rules.pieces import Auction, Terms

TEMPTATION = 1.5
"""Coins of appeal that a cheat adds to its trick."""
ASKING_PRICE = 3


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
