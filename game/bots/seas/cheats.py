"""Scripted cheats, kept to measure that cheating the bots does not pay.

Each plays as the normal bot does, but for its one trick.
"""

from msgspec.structs import replace

from game.bots.seas.bargaining import Bargainer
from game.bots.seas.ideas import Idea
from game.bots.seas.outlook import Outlook
from game.bots.seas.players import Sailor, SeasSituation
from game.engine.moves import Move
from game.seas.deals import possible_favours, proposal
from game.seas.pieces import Auction, Terms

TEMPTATION = 1.5
"""Coins of appeal that a cheat adds to its trick."""
ASKING_PRICE = 3


class Welsher(Sailor):
    """Takes the ransom and keeps the ship, and likewise with every other promise."""

    def ideas(self, look: Outlook) -> list[Idea]:
        look.state.promises = ()
        return super().ideas(look)


class Extortioner(Sailor):
    """Demands coins for every ship that it holds or could threaten, every round."""

    def talk(self, situation: SeasSituation) -> Move | None:
        look = self.outlook(situation)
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


class JunkDealer(Sailor):
    """Auctions cards that nobody needs, and opens high as if somebody did."""

    def ideas(self, look: Outlook) -> list[Idea]:
        ideas = super().ideas(look)
        for idea in ideas:
            if idea.reason == "scrap":
                idea.appeal += TEMPTATION
            elif idea.reason == "reserve_scrap":
                reserve = min(look.state.turns % ASKING_PRICE, look.state.cash[look.seat])
                idea.move = look.edition.bids[reserve]
        return ideas


class Reseller(Sailor):
    """Buys whatever goes cheaply, to auction it again."""

    def ideas(self, look: Outlook) -> list[Idea]:
        ideas, lot = super().ideas(look), look.state.question
        if isinstance(lot, Auction) and lot.bidder:
            coins = lot.bid + 1
            cheap = coins <= min(ASKING_PRICE, look.state.cash[look.seat])
            if cheap and look.can_pay(lot.seller, coins):
                ideas.append(Idea(TEMPTATION, look.edition.bids[coins], "bid", lot.card))
        for idea in ideas:
            if idea.reason == "sell":
                idea.appeal += TEMPTATION
        return ideas
