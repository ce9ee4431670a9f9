"""A position appraised: who stands where, what each card is worth to whom, and what is at risk."""

from math import exp, inf

from game.engine.seats import Seat
from game.seas.bots.odds import chance_to_earn
from game.seas.bots.prices import prices_of
from game.seas.bots.temperament import EVEN, Temperament
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Docking
from game.seas.rules.state import SeasState

VICTORY = 16.0
"""A win, in coins, where it has to be weighed against coins."""
LIKELY = 0.25
"""A chance of winning that is worth giving as the reason for a move."""
LEAD_SCALE = 5.0
"""A lead of this many coins makes a player e times as likely to win."""
LOOT_SHARE, CAPTIVE_SHARE = 0.4, 0.25
"""How much of a captured ship's worth is its captor's, and how much is still its owner's."""
SPARE_CARD = 0.6
"""Any card can be scrapped for a coin, but that takes a turn."""
LAST_MERCHANT = 6.0
"""What a merchant is worth besides to a seat that has none at sea, and would win by docking it."""
ILL_WILL = 0.6
"""How much more a rival's coin counts once that rival has broken a promise."""
SURE_SCRAPS = 3
"""Where any coin can win, nobody can stop a player who is this few scrapped cards from it."""
LAST_ROUNDS = 2
"""With this few left, whoever is richest is about to win."""
LOWEST_ROLL = 2
PATIENCE = 5
"""The most turns that it leaves a ready merchant where it is, for fear or for better things."""
SPARE_PAIR = 0.6
"""What one more ship is worth, as a share, for each of its kind that already waits in the hand."""


class Evaluation:
    """The position as `seat` sees it. Cheap to make, since looking ahead makes many."""

    def __init__(
        self, edition: Edition, state: SeasState, seat: Seat, temper: Temperament = EVEN
    ) -> None:
        self.edition = edition
        self.state = state
        self.seat = seat
        self.temper = temper
        self.prices = prices_of(edition)
        self.holder = {card: s for s, hand in state.hands.items() for card in hand}
        self.in_yard = {card for pile in state.yard for card in pile}
        rounds_left = edition.options.round_limit - state.rounds
        self.future = min(1.0, (rounds_left - 1) / (edition.players + 1))
        """Falls to 0 as the round limit leaves no time to turn cards into coins."""
        self.waited = 0
        """Its turns since it last moved or gained a merchant, for whoever knows the history."""
        kind = self.prices.kind
        self.afloat = [(s, kind[s], b) for s, b in state.ships.items() if not b.captured]
        self._pairs: dict[Seat, list[Card]] = {}
        self._rivalry: dict[Seat, float] | None = None
        self._finishers: dict[Card, float] | None = None

    def as_seen_by(self, rival: Seat) -> "Evaluation":
        """A guess at a rival's outlook, from what this seat knows."""
        return Evaluation(self.edition, self.state, rival)

    @property
    def merchants_in_port(self) -> bool:
        """Whether a rival is known to have a merchant ready to launch."""
        holder, kind, captain_of = self.holder, self.prices.kind, self.edition.captain_of
        return any(
            seat != self.seat and kind[card] == "merchant" and holder.get(captain_of[card]) == seat
            for card, seat in holder.items()
            if card in captain_of
        )

    @property
    def ready_ships(self) -> list[Card]:
        """The ships that this seat could launch."""
        return self.pairs_of(self.seat)

    def pairs_of(self, seat: Seat) -> list[Card]:
        if seat not in self._pairs:
            hand, captain_of = self.state.hands[seat], self.edition.captain_of
            self._pairs[seat] = [ship for ship in hand if captain_of.get(ship) in hand]
        return self._pairs[seat]

    @property
    def fear(self) -> float:
        """Its caution, which wears off: a pirate that has not moved on may never do so."""
        return self.temper.caution * max(0.0, 1 - (self.waited / PATIENCE) ** 2)

    @property
    def finishers(self) -> dict[Card, float]:
        """Rivals' merchants that could win with their next move, and the chance of it."""
        if self._finishers is None:
            self._finishers = {
                ship: chance
                for ship, _, berth in self.afloat
                if berth.owner != self.seat
                and (chance := self.winning_chance(ship, berth.owner, berth.at))
                and self.docks_next(ship)
            }
        return self._finishers

    def fleet(self, seat: Seat) -> list[Card]:
        return [ship for ship, _, berth in self.afloat if berth.owner == seat]

    def is_trading(self, seat: Seat) -> bool:
        return any(kind == "merchant" and berth.owner == seat for _, kind, berth in self.afloat)

    def docks_next(self, ship: Card) -> bool:
        berth = self.state.ships[ship]
        trades = self.prices.kind[ship] == "merchant"
        return trades and self.moves_home(ship, berth.owner, berth.at) == 1

    def turns_left(self, seat: Seat) -> int:
        """The actions that `seat` has still to choose before the round limit."""
        state = self.state
        acted = seat < state.turn or (seat == state.turn and state.question is not None)
        return self.edition.options.round_limit - state.rounds - acted

    def turns_to_trade(self, card: Card, seat: Seat) -> int:
        """From launching this ship to docking it."""
        return 1 + self.moves_home(card, seat, self.edition.seat_after(seat))

    def need(self, seat: Seat) -> int:
        return self.edition.options.target - self.state.cash[seat]

    def need_outright(self, seat: Seat) -> float:
        """The coins that would win from any source. No sum will, where only docking wins."""
        return inf if self.edition.options.dock_to_win else self.need(seat)

    def steps(self, start: Seat, end: Seat) -> int:
        """From one sea to another; a full lap if they are the same."""
        return (end - start - 1) % self.edition.players + 1

    def moves_home(self, ship: Card, owner: Seat, sea: Seat) -> int:
        return (self.steps(sea, owner) - 1) // self.edition.ship_of[ship].reach + 1

    def ship_worth(self, ship: Card, owner: Seat, sea: Seat) -> float:
        prices = self.prices
        if prices.kind[ship] != "merchant":
            return (prices.pair[ship] + 0.4) * self.future
        if self.future < 1 and self.moves_home(ship, owner, sea) > self.turns_left(owner):
            return 0.0
        return prices.income[ship] + 1 - prices.step * self.steps(sea, owner)

    def winning_chance(self, ship: Card, owner: Seat, sea: Seat, gift: int = 0) -> float:
        """How likely this merchant is to end the game, less for each step it has still to go."""
        need = self.need(owner) - gift
        if need > 12 or self.prices.kind[ship] != "merchant":
            return 0.0
        card, moves = self.edition.ship_of[ship], self.moves_home(ship, owner, sea)
        if self.future < 1 and moves > self.turns_left(owner):
            return 0.0
        delay: float = 0.75 ** (moves - 1)
        return chance_to_earn(card.number, card.rerolls, need) * delay

    def finishing_chance(self, card: Card, seat: Seat, price: int = 1) -> float:
        """Where only docking wins: how likely this merchant is to win for a seat with none out."""
        need = self.need(seat) + price
        if need > 12 or not self.edition.options.dock_to_win:
            return 0.0
        ship = self.edition.ship_of[card]
        if ship.kind != "merchant" or self.is_trading(seat):
            return 0.0
        return chance_to_earn(ship.number, ship.rerolls, need)

    def threat(self, seat: Seat, gift: int = 0) -> float:
        """The chance that `seat`, given `gift` more coins, wins with its next move or so."""
        need = self.need(seat) - gift
        short = self.need_outright(seat) - gift
        if short <= min(len(self.state.hands[seat]), SURE_SCRAPS):
            return 1.0
        if need > 12:
            return 0.0
        roll = self.state.question
        if isinstance(roll, Docking) and self.state.turn == seat:
            number = self.edition.ship_of[roll.ship].number
            return (
                1.0 if roll.total >= need else chance_to_earn(number, roll.rerolls_left - 1, need)
            )
        fleet = ((ship, berth.at) for ship, _, berth in self.afloat if berth.owner == seat)
        return max((self.winning_chance(ship, seat, sea, gift) for ship, sea in fleet), default=0)

    def can_pay(self, seat: Seat, coins: int) -> bool:
        """False if these coins would make `seat` the winner, or all but."""
        cash = self.state.cash
        if self.edition.options.round_limit - self.state.rounds <= LAST_ROUNDS:
            others = (cash[s] - coins * (s == self.seat) for s in cash if s != seat)
            if cash[seat] + coins + self.turns_left(seat) >= max(others):
                return False
        if self.need(seat) - coins <= LOWEST_ROLL < self.need(seat) and self.is_trading(seat):
            return False  # however far out its merchant is, no roll could then fail
        after = self.threat(seat, coins)
        return after < 0.5 or (after < 1 and after - self.threat(seat) < 0.1)

    def decides_game(self, ship: Card, price: int = 0) -> bool:
        """Whether this ship, freed or spared for `price`, would more likely than not win."""
        berth = self.state.ships[ship]
        return self.winning_chance(ship, berth.owner, berth.at, -price) > 0.5

    def may_attack(self, target: Card) -> bool:
        """Whether its character allows it. Anyone may stop a merchant that could win."""
        temper, berth, cash = self.temper, self.state.ships[target], self.state.cash
        if self.prices.kind[target] != "merchant" or (
            temper.piracy and not temper.robs_only_leaders
        ):
            return True
        if target in self.finishers:
            return True
        leads = all(cash[berth.owner] >= cash[seat] for seat in cash if seat != self.seat)
        return bool(temper.piracy) and (leads or berth.owner in self.oath_breakers())

    def safe_payment(self, seat: Seat, most: int) -> int:
        """The largest sum up to `most` that `seat` can safely be paid."""
        return next((coins for coins in range(most, 0, -1) if self.can_pay(seat, coins)), 0)

    def card_worth(self, card: Card, seat: Seat, price: int = 1) -> float:
        """What having this card is worth to `seat`, going by where its other half is."""
        partner, shares = self.edition.partner[card], self.prices.shares
        pair = self.prices.ready[card] + LAST_MERCHANT * self.finishing_chance(card, seat, price)
        if seat == self.seat:
            pair *= self.taste(card)
        pair *= SPARE_PAIR ** self._ships_waiting(card, seat)
        holder = self.holder.get(partner)
        if holder == seat:
            share = 0.95
        elif holder:
            share = shares.rival
        elif partner in self.in_yard:
            share = shares.yard
        else:
            share = shares.discard if partner in self.state.discard else shares.deck
        return max(SPARE_CARD, pair * share * self.future)

    def _ships_waiting(self, card: Card, seat: Seat) -> int:
        """The other pairs of this card's kind in that hand, beyond the next to be launched."""
        kind, own = self.prices.kind, self.edition.ship_of[card].id
        others = [ship for ship in self.pairs_of(seat) if ship != own and kind[ship] == kind[own]]
        return max(0, len(others) - 1)

    def taste(self, card: Card) -> float:
        """How much more than others this character makes of that kind of ship."""
        kind, temper = self.prices.kind[card], self.temper
        return 1.0 if kind == "merchant" else temper.piracy if kind == "pirate" else temper.policing

    def risk(self, owner: Seat, sea: Seat) -> float:
        """The chance that a merchant left in `sea` is hijacked before it can move again."""
        safe = 1.0
        for ship, kind, berth in self.afloat:
            if kind == "warship" and berth.at == sea:
                return 0.0
            if kind != "pirate" or berth.owner == owner:
                continue
            if self.steps(berth.at, sea) <= self.edition.ship_of[ship].reach:
                escorted = any(
                    k == "pirate" and b.at == sea and b.owner != berth.owner
                    for _, k, b in self.afloat
                )
                safe *= 0.9 if escorted else 0.45
        return 1 - safe

    def standings(self) -> dict[Seat, float]:
        """Each seat's cash and what its ships and cards should bring."""
        pair, partner, holder = self.prices.pair, self.edition.partner, self.holder
        assets = dict.fromkeys(self.state.cash, 0.0)
        for card, seat in holder.items():
            assets[seat] += pair[card] * (0.4 if holder.get(partner[card]) == seat else 0.2)
        for ship, berth in self.state.ships.items():
            if berth.captured:
                assets[berth.at] += pair[ship] * LOOT_SHARE
                assets[berth.owner] += pair[ship] * CAPTIVE_SHARE
            else:
                assets[berth.owner] += 0.9 * self.ship_worth(ship, berth.owner, berth.at)
        return {seat: cash + assets[seat] * self.future for seat, cash in self.state.cash.items()}

    @property
    def rivalry(self) -> dict[Seat, float]:
        """What one coin of each rival's costs this seat: most for the leader and for cheats."""
        if self._rivalry is None:
            standings = self.standings()
            del standings[self.seat]
            best = max(standings.values())
            odds = {seat: exp((worth - best) / LEAD_SCALE) for seat, worth in standings.items()}
            scale = self.temper.envy / sum(odds.values())
            self._rivalry = {seat: share * scale for seat, share in odds.items()}
            for seat in self.oath_breakers() - {self.seat}:
                self._rivalry[seat] += ILL_WILL * self.temper.grudge
        return self._rivalry

    def oath_breakers(self) -> set[Seat]:
        return {s.promise.terms.promiser for s in self.state.settled if s.outcome == "broken"}
