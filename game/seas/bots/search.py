"""The hard bot: the rule of thumb names the moves, and the learned model chooses among them."""

from collections import Counter
from collections.abc import Iterator

from game.bots.bot import Choice
from game.seas.bots.auctions import bid, likely_sale
from game.seas.bots.bidders import Bidders
from game.seas.bots.candidates import Candidate, appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic_bot import HeuristicBot, SeasSituation
from game.seas.bots.limits import within_limits
from game.seas.bots.lookahead import WORTH, Lookahead, best_of, blend, is_arithmetic, within_margin
from game.seas.bots.network import Network, shipped_network
from game.seas.bots.win_chance import move_chances
from game.seas.bots.worlds import likely_worlds
from game.seas.rules.pieces import Auction, Docking

SHORTLIST, PER_REASON = 10, 3
"""The most moves that are tried, and the most that have the same reason."""


class SearchBot(HeuristicBot):
    def __init__(self, network: Network | None = None, **traits: float) -> None:
        super().__init__(**traits)
        self.network = network

    def choose(self, situation: SeasSituation) -> Choice:
        look = self.evaluation(situation)
        best = self.best(situation, look)
        if len(situation.legal) == 1 or isinstance(look.state.question, Auction):
            return best.as_choice()
        chance = move_chances(situation.rules, situation.view, [best.move])[best.move]
        return best.as_choice(win_chance=chance)

    def candidates(self, look: Evaluation) -> list[Candidate]:
        ideas = super().candidates(look)
        if isinstance(lot := look.state.question, Auction):
            named = {idea.move for idea in ideas}
            others = [idea for idea in _other_bids(look, lot, ideas) if idea.move not in named]
            return within_limits(look, ideas + others)
        # Loot is let go only for a ransom.
        return [idea for idea in ideas if idea.reason != "release"] or ideas

    def best(self, situation: SeasSituation, look: Evaluation) -> Candidate:
        ideas = self.candidates(look)
        first, rolling = max(ideas, key=appeal), isinstance(look.state.question, Docking)
        ideas = ideas if isinstance(look.state.question, Docking | Auction) else shortlist(ideas)
        if (
            first.reason == "win"
            or len(ideas) == 1
            or (rolling and is_arithmetic(look.state, look.edition))
        ):
            return first
        rules, rng = situation.rules, situation.rng()
        worlds = likely_worlds(rules, situation.view, look.state, rng)
        network = self.network or shipped_network()
        kinds = Bidders(rules, situation.seen).kinds()
        ahead = Lookahead(rules, network, look.seat, look.temper, rng.getrandbits(62), kinds)
        tried = [
            (idea, blend((1 / len(worlds), ahead.after(world, idea.move)) for world in worlds))
            for idea in ideas
        ]
        if rolling:
            return max(tried, key=lambda each: each[1][WORTH])[0]
        return best_of(tried, look.seat)[0]


def _other_bids(look: Evaluation, lot: Auction, ideas: list[Candidate]) -> Iterator[Candidate]:
    """The model may put another price on a card than the rule of thumb does."""
    cash, behind = look.state.cash[look.seat], max(idea.appeal for idea in ideas) - 1
    if lot.bidder is None:
        buyer, price = likely_sale(look, lot.card, exactly=True)
        for reserve in range(min(cash, max(price, 2)) + 1):
            if 0 < reserve < price:
                yield Candidate(behind, bid(reserve), "reserve", lot.card, buyer, reserve + 1)
            else:
                yield Candidate(behind, bid(reserve), "reserve_scrap", lot.card)
    elif lot.bid < cash and look.can_pay(lot.seller, lot.bid + 1):
        # Early in a long game a coin or two is finer than the model can judge.
        stray = look.edition.partner[lot.card] not in look.holder
        if not stray or lot.bid <= look.card_worth(lot.card, look.seat):
            yield Candidate(behind, bid(lot.bid + 1), "bid", lot.card, figure=lot.bid + 1)


def shortlist(candidates: list[Candidate]) -> list[Candidate]:
    reasons: Counter[str] = Counter()
    chosen = []
    for candidate in within_margin(candidates):
        reasons[candidate.reason] += 1
        if reasons[candidate.reason] <= PER_REASON:
            chosen.append(candidate)
    return chosen[:SHORTLIST]
