"""What comes of a move: the real rules to the end of the turn, and the model from there."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from game.engine.chance import Chance, Script
from game.engine.moves import PASS, Move
from game.engine.rules import advance
from game.engine.seats import Seat
from game.seas.bots.auctions import bid, bidding_limit, likely_sale
from game.seas.bots.bidders import AT_FIRST, SPENDING
from game.seas.bots.candidates import Candidate, appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.features import features_of, mark_bidders, mark_learner
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.network import Network
from game.seas.bots.odds import TWO_DICE, income
from game.seas.bots.prices import duel_odds
from game.seas.bots.temperament import EVEN, Temperament
from game.seas.rules.cards import HIGHEST_ROLL
from game.seas.rules.edition import Edition
from game.seas.rules.legal import KEEP, REROLL
from game.seas.rules.pieces import Auction, Docking, Encounter
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState

Forecast: TypeAlias = list[float]
"""The worth of a position to the seat that looks ahead, and then each seat's winning chance."""
WORTH = 0

HASTE = 0.55
"""The share of a win's worth that fades as the end of the game recedes."""
PRIOR = 0.03
"""What a coin of the rule of thumb's appeal adds to the logarithm of the odds."""
MARGIN = 8.0
"""A move this many coins behind in appeal is not considered, so a promise still counts."""
DRAWS = 3
"""How many piles are tried where a move turns up new cards."""


class Lookahead:
    """Dice are averaged exactly. Rivals are expected to answer by the rule of thumb."""

    def __init__(
        self,
        rules: SeasRules,
        network: Network,
        seat: Seat,
        temper: Temperament | None = None,
        luck: int = 0,
        kinds: Mapping[Seat, Sequence[float]] | None = None,
    ) -> None:
        """With a `temper`, the seat is a hard bot. Without, it is as good as its rivals.

        `kinds` is what has been seen of each seat's bidding, if anything.
        """
        self.kinds = kinds or dict.fromkeys(rules.seats, AT_FIRST)
        self.rules, self.network, self.seat, self.temper = rules, network, seat, temper
        self._features = features_of(rules)
        self._chance = Chance(luck)

    def position(self, state: SeasState) -> Forecast:
        asked, seat = state.question, state.to_act
        if seat is None:
            shares = [(s in state.winners) / len(state.winners) for s in self.rules.seats]
            return [shares[self.seat - 1], *shares]
        if asked is None:
            table, rows = self._features(state)
            mark_bidders(rows, self.kinds)
            if self.temper:
                mark_learner(rows[self.seat], self.temper)
            forecast = self.network(table, rows.values())
            forecast[WORTH] = forecast[self.seat] * (1 - HASTE + HASTE * forecast[0])
            return forecast
        if isinstance(asked, Docking) and not is_arithmetic(state, self.rules):
            return self._better(seat, self.after(state, KEEP), self.after(state, REROLL))
        mine = seat == self.seat
        if isinstance(asked, Auction) and mine and asked.bidder is None:
            return self._sale(state, asked)
        if isinstance(asked, Auction) and not mine and asked.bidder:
            return self._rival_bid(state, asked, seat)
        ideas = ideas_for(Evaluation(self.rules, state, seat, (mine and self.temper) or EVEN))
        if mine and isinstance(asked, Encounter):
            tried = [(idea, self.after(state, idea.move)) for idea in within_margin(ideas)]
            return best_of(tried, seat)[1]
        return self.after(state, max(ideas, key=appeal).move)

    def after(self, state: SeasState, move: Move) -> Forecast:
        asked = state.question
        if isinstance(asked, Docking) and move == REROLL:
            return self._docking(state, move, asked.ship, asked.rerolls_left - 1)
        if isinstance(asked, Encounter) and move.verb == "duel":
            mine, theirs = (self.rules.ship_of[ship].number for ship in (asked.ship, *move.names))
            return self._either(state, move, duel_odds(mine, theirs), (6, 1), (1, 6))
        if move.verb == "sail":
            ship = self.rules.ship_of[move.names[0]]
            sea = self.rules.seat_after(state.ships[ship.id].at, move.numbers[0])
            if ship.kind == "merchant" and sea == state.turn:
                return self._docking(state, move, ship.id, ship.rerolls)
            return self._either(state, move, ship.fuel_chance, (1, 1), (6, 6))
        return self._play(state, move)

    def _sale(self, state: SeasState, lot: Auction) -> Forecast:
        """At the best of the reserves that each kind of bidder would just meet."""
        look = Evaluation(self.rules, state, self.seat, self.temper or EVEN)
        moves = {max(ideas_for(look), key=appeal).move: None}
        price = likely_sale(look, lot.card, exactly=True)[1]
        for share in SPENDING[1:]:
            if 1 < (lower := int(price * share + 0.25)) <= state.cash[self.seat]:
                moves[bid(lower - 1)] = None
        return max((self.after(state, move) for move in moves), key=lambda each: each[WORTH])

    def _rival_bid(self, state: SeasState, lot: Auction, seat: Seat) -> Forecast:
        """The rule of thumb's bid, from each kind of bidder whose limit it is within."""
        look = Evaluation(self.rules, state, seat)
        move = max(ideas_for(look), key=appeal).move
        if move == PASS:
            return self.after(state, PASS)
        limit, kinds = bidding_limit(look, lot), zip(SPENDING, self.kinds[seat], strict=True)
        passes = sum(
            chance for share, chance in kinds if share < 1 and share * limit <= lot.bid + 1
        )
        ways = (1 - passes, move), (passes, PASS)
        return blend((share, self.after(state, answer)) for share, answer in ways if share)

    def _either(
        self, state: SeasState, move: Move, odds: float, dice: tuple[int, int], no: tuple[int, int]
    ) -> Forecast:
        ways = (odds, dice), (1 - odds, no)
        return blend((share, self._play(state, move, roll)) for share, roll in ways if share)

    def _docking(self, state: SeasState, move: Move, ship: str, rerolls: int) -> Forecast:
        kept = {}
        for total in TWO_DICE:
            rolled = self._moved(state, move, (total // 2, total - total // 2))
            asked = isinstance(rolled.question, Docking)
            kept[total] = self._play(rolled, KEEP, draws=1) if asked else self.position(rolled)
        number, best = self.rules.ship_of[ship].number, kept
        for further in range(rerolls):
            again, best = blend((TWO_DICE[total], best[total]) for total in kept), kept.copy()
            for total in (total for total in kept if total < number):
                if not is_arithmetic(state, self.rules):
                    best[total] = self._better(state.turn, kept[total], again)
                elif total < income(number, further):
                    best[total] = again
        return blend((TWO_DICE[total], best[total]) for total in kept)

    def _better(self, seat: Seat, one: Forecast, other: Forecast) -> Forecast:
        index = WORTH if seat == self.seat else seat
        return one if one[index] >= other[index] else other

    def _play(
        self, state: SeasState, move: Move, dice: tuple[int, ...] = (), draws: int = DRAWS
    ) -> Forecast:
        moved = self._moved(state, move, dice)
        if not self._chance.position[1]:
            return self.position(moved)
        others = [self._moved(state, move, dice, draw) for draw in range(1, draws)]
        return blend((1 / draws, self.position(each)) for each in (moved, *others))

    def _moved(
        self, state: SeasState, move: Move, dice: tuple[int, ...], draw: int = 0
    ) -> SeasState:
        assert state.to_act is not None
        self._chance.script = Script(dice)
        self._chance.used = [0, draw * self.rules.players, 0, 0]
        moved = state.clone()
        advance(self.rules, moved, state.to_act, move, self._chance)
        return moved


def is_arithmetic(state: SeasState, edition: Edition) -> bool:
    """Whether a reroll is only a matter of coins, which sums judge better than the model does."""
    return edition.options.target - state.cash[state.turn] > HIGHEST_ROLL + 4


def blend(parts: Iterable[tuple[float, Forecast]]) -> Forecast:
    """The sum of forecasts, each times its share."""
    (share, forecast), *rest = parts
    total = [share * value for value in forecast]
    for share, forecast in rest:
        total = [so_far + share * value for so_far, value in zip(total, forecast, strict=True)]
    return total


def within_margin(ideas: list[Candidate]) -> list[Candidate]:
    """Best first."""
    ideas = sorted(ideas, key=appeal, reverse=True)
    return [idea for idea in ideas if idea.appeal >= ideas[0].appeal - MARGIN]


def best_of(tried: list[tuple[Candidate, Forecast]], seat: Seat) -> tuple[Candidate, Forecast]:
    """By the model, with a small say for the appeal, which carries the bot's character."""
    chance = max(forecast[seat] for _, forecast in tried)
    worth = max(forecast[WORTH] for _, forecast in tried)
    coin = PRIOR * worth * (1 - chance) + 1e-9
    return max(tried, key=lambda each: each[1][WORTH] + coin * each[0].appeal)
