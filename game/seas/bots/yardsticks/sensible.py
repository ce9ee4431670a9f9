"""What any careful player does, whatever their style: a list of habits, tried in order."""

from collections.abc import Iterator
from typing import ClassVar

from game.bots.bot import Choice, Situation
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.deals import proposal
from game.seas.rules.events import Asked, TurnPassed
from game.seas.rules.pieces import Auction, Docking, Encounter, Favour, Reward, Terms
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView

USUAL_ROLL = 7
SPARE_HALVES = 3


class Sensible:
    """One decision. A style says what it does on an ordinary turn, and names its prices."""

    pair_prices: ClassVar[dict[str, int]]
    """The most that it bids for the missing half of a pair, by kind."""
    asking_price: int
    """For half a merchant, from the holder of the other half."""
    ransom_paid: int
    ransom_asked: int

    def __init__(self, situation: Situation[SeasRules, SeasView]) -> None:
        self.rules, self.view, self.me = situation.rules, situation.view, situation.seat
        self.legal, self.latest = situation.legal, situation.seen[-1]
        hands = self.view.hands
        self.holders = {card: s for s, hand in hands.items() for card in hand.cards or hand.known}
        self.hand = hands[self.me].cards or ()
        self.at_sea = {ship: b for ship, b in self.view.ships.items() if not b.captured}

    def habits(self) -> Iterator[Move]:
        raise NotImplementedError

    def will_attack(self, target: Card) -> bool:
        raise NotImplementedError

    def kind(self, card: Card) -> str:
        return self.rules.ship_of[card].kind

    def short_by(self, seat: Seat) -> int:
        return self.rules.options.target - self.view.cash[seat]

    def distance(self, start: Seat, end: Seat) -> int:
        return (end - start) % self.rules.players or self.rules.players

    def other_half(self, card: Card) -> Seat | None:
        return self.holders.get(self.rules.partner[card])

    def mine(self, kind: str) -> list[Card]:
        return [s for s, b in self.at_sea.items() if b.owner == self.me and self.kind(s) == kind]

    def theirs(self, kind: str) -> list[Card]:
        return [s for s, b in self.at_sea.items() if b.owner != self.me and self.kind(s) == kind]

    def options(self, verb: str, kind: str = "") -> list[Move]:
        moves = [move for move in self.legal if move.verb == verb]
        return [move for move in moves if self.kind(move.names[0]) == kind] if kind else moves

    def landfall(self, move: Move) -> Seat:
        return self.rules.seat_after(self.at_sea[move.names[0]].at, move.numbers[0])

    def is_dangerous(self, sea: Seat) -> bool:
        if any(b.at == sea and self.kind(ship) == "warship" for ship, b in self.at_sea.items()):
            return False
        return any(
            self.distance(self.at_sea[pirate].at, sea) <= self.rules.ship_of[pirate].reach
            for pirate in self.theirs("pirate")
        )

    def could_win(self, ship: Card, coins_paid: int = 0) -> bool:
        short = self.short_by(self.view.ships[ship].owner) + coins_paid
        return self.kind(ship) == "merchant" and short <= USUAL_ROLL + 2

    def is_safe_to_pay(self, seat: Seat, coins: int) -> bool:
        short = self.short_by(seat) - coins
        if short <= 3 and not self.rules.options.dock_to_win:
            return False
        trading = any(self.at_sea[ship].owner == seat for ship in self.theirs("merchant"))
        return short > USUAL_ROLL + 1 or not trading

    def wish(self, card: Card) -> float:
        """How much it would like this card."""
        price, holder = self.pair_prices[self.kind(card)], self.other_half(card)
        if holder == self.me:
            return 3 * price
        in_yard = any(self.rules.partner[card] in pile for pile in self.view.yard)
        return price * (1.2 if holder else 0.8 if in_yard else 0.6)

    def decide(self) -> Move:
        match self.view.question:
            case Docking(total=total):
                short = self.short_by(self.me)
                low = total < USUAL_ROLL or short == total + 1 == USUAL_ROLL + 1
                return Move("reroll" if low and total < short else "keep")
            case Encounter(verb=verb, targets=targets):
                targets = tuple(filter(self._attacks, targets))
                return Move(verb, (max(targets, key=self._menace),)) if targets else PASS
            case Reward():
                return max(self.options("reward"), key=lambda move: self.wish(move.names[0]))
            case Auction() as lot:
                return self._bid(lot)
        return next(self._turn())

    def _attacks(self, target: Card) -> bool:
        promised = any(
            (p.terms.favour, p.terms.card, p.terms.promiser) == ("spare", target, self.me)
            for p in self.view.promises
        )
        return self.could_win(target) or (self.will_attack(target) and not promised)

    def _menace(self, ship: Card) -> tuple[bool, int]:
        return self.could_win(ship), self.view.cash[self.at_sea[ship].owner]

    def _bid(self, lot: Auction) -> Move:
        cash, holder = self.view.cash[self.me], self.other_half(lot.card)
        discount = 0 if self.rules.options.dock_to_win else 1
        if lot.bidder is None:
            wanted = holder not in (None, self.me) and self.kind(lot.card) == "merchant"
            stocked = self._merchants_of(holder or self.me) > 2
            reserve = self.asking_price - 1 - discount - stocked if wanted else 1
            return Move("bid", (), (min(cash, reserve),))
        price, most = lot.bid + 1, 0
        if holder == self.me:
            most = self.pair_prices[self.kind(lot.card)] - discount
            if self.kind(lot.card) == "merchant":
                most -= self._merchants_of(self.me) + (self.short_by(self.me) > USUAL_ROLL)
            most = min(cash, most)
        buys = price <= most and self.is_safe_to_pay(lot.seller, price)
        return Move("bid", (), (price,)) if buys else PASS

    def _merchants_of(self, seat: Seat) -> int:
        """At sea, or ready to launch."""
        owners = {ship: berth.owner for ship, berth in self.at_sea.items()}
        for ship, holder in self.holders.items():
            if ship in self.rules.captain_of and self.other_half(ship) == holder:
                owners[ship] = holder
        return sum(
            owner == seat and self.kind(ship) == "merchant" for ship, owner in owners.items()
        )

    def _turn(self) -> Iterator[Move]:
        short, scraps_win = self.short_by(self.me), not self.rules.options.dock_to_win
        if scraps_win and short <= min(2, len(self.hand)):
            yield from self.options("auction")
        if short <= USUAL_ROLL:
            yield from self.dock()
        yield from (move for move, prey in self.raids() if self.could_win(prey))
        for promise in self.view.promises:
            if promise.terms.promiser == self.me and promise.terms.favour == "release":
                yield from (m for m in self.options("release") if promise.terms.card in m.names)
        if scraps_win and short <= min(4, len(self.hand)):
            yield from self.options("auction")
        if self.rules.options.round_limit - self.view.rounds <= 3:
            yield from self.dock()
            yield from self.options("auction")
        yield from self.habits()
        yield from self.sell()
        yield from self.take(self.pair_prices["merchant"] / 2)
        yield from self.scrap_junk()
        yield from self.sail_on()
        yield from self.options("launch", "merchant")
        yield from self.options("refit", "merchant")
        if not self.rules.options.restock:
            yield from self.idle()  # whoever opens the yard pays for the others' cards
        yield from self.dig()
        yield from sorted(self.options("auction"), key=lambda move: self.wish(move.names[0]))
        yield from self.legal

    def dock(self) -> Iterator[Move]:
        return (move for move in self.options("sail", "merchant") if self.landfall(move) == self.me)

    def sail_on(self) -> Iterator[Move]:
        def still_to_go(move: Move) -> int:
            return self.distance(self.at_sea[move.names[0]].at, self.me) - move.numbers[0]

        moves = [move for move in self.options("sail", "merchant") if still_to_go(move) >= 0]
        return iter(sorted(moves, key=still_to_go))

    def sail_safely(self) -> Iterator[Move]:
        """Unless that takes a merchant out of safe water and into a pirate's reach."""
        for move in self.sail_on():
            start, end = self.at_sea[move.names[0]].at, self.landfall(move)
            if end == self.me or self.is_dangerous(start) or not self.is_dangerous(end):
                yield move

    def is_worth_sinking(self, pirate: Card) -> bool:
        trading = self.mine("merchant") or self.options("launch", "merchant")
        return self.kind(pirate) == "pirate" and bool(self.rules.options.bounty or trading)

    def launch_merchant(self) -> Iterator[Move]:
        if not self.is_dangerous(self.rules.seat_after(self.me)):
            moves = self.options("launch", "merchant")
            yield from sorted(moves, key=lambda move: -self.rules.ship_of[move.names[0]].number)

    def launch_one(self, kind: str) -> Iterator[Move]:
        return iter(() if self.mine(kind) else self.options("launch", kind))

    def raids(self) -> Iterator[tuple[Move, Card]]:
        """Each move that comes alongside a ship that it would attack, the richest rival's first."""
        found = []
        for move in self.options("sail", "pirate") + self.options("sail", "warship"):
            hunter, sea = move.names[0], self.landfall(move)
            there = [s for s in self.at_sea if self.at_sea[s].at == sea and s != hunter]
            prey = [ship for ship in self.theirs("pirate") if ship in there]
            if self.kind(hunter) == "pirate":
                if any(self.kind(ship) == "warship" for ship in there):
                    continue
                number = self.rules.ship_of[hunter].number
                weaker = [ship for ship in prey if self.rules.ship_of[ship].number < number]
                prey = weaker if prey else [s for s in self.theirs("merchant") if s in there]
            found += [(move, ship) for ship in prey if self._attacks(ship)]
        return iter(sorted(found, key=lambda raid: self._menace(raid[1]), reverse=True))

    def take(self, least_wish: float) -> Iterator[Move]:
        moves = [move for move in self.options("take") if self.wish(move.names[0]) >= least_wish]
        return iter(sorted(moves, key=lambda move: -self.wish(move.names[0])))

    def sell(self) -> Iterator[Move]:
        """Half a merchant, to a rival with the other half who is not about to win."""
        for move in self.options("auction", "merchant"):
            buyer = self.other_half(move.names[0])
            if buyer and buyer != self.me and self.short_by(buyer) + self.asking_price > 5:
                yield move

    def scrap_junk(self) -> Iterator[Move]:
        """Odd halves of pirates, and of merchants once the hand is full."""
        odd = [move for move in self.options("auction") if not self.other_half(move.names[0])]
        yield from (move for move in odd if self.kind(move.names[0]) == "pirate")
        for move in self.options("auction", "pirate"):
            if self.other_half(move.names[0]) != self.me:
                yield move
        yield from odd if len(odd) > SPARE_HALVES else ()

    def idle(self) -> Iterator[Move]:
        """Passes the turn with a ship that seldom needs fuel."""
        yield from self.options("sail", "warship")
        moves = self.options("sail", "pirate")
        yield from (move for move in moves if self.rules.ship_of[move.names[0]].fuel_chance < 0.5)
        yield from self.options("launch", "warship")

    def dig(self) -> Iterator[Move]:
        """Work in the shipyard, laying bare as little as it can for others."""
        halves_held = {self.rules.partner[card] for card in self.holders}

        def harm(move: Move) -> float:
            pile = next(pile for pile in self.view.yard if move.names[0] in pile)
            bared = pile if len(pile) == 2 else move.names
            feeds = sum(self.kind(card) == "merchant" and card in halves_held for card in bared)
            return 10 * feeds + sum(self.kind(card) == "merchant" for card in bared)

        yield from self.take(0)
        splits = sorted((m for m in self.options("split") if len(m.names) == 1), key=harm)
        if splits and harm(splits[0]) >= 10:
            yield from self.idle()
        yield from splits
        yield from self.options("flip")

    def word(self) -> Move | None:
        """It answers with yes or no, and now and then names a price for a rival's merchant."""
        if offer := next((each for each in self.view.offers if each.recipient == self.me), None):
            return Move("accept" if self._agrees(offer.terms) else "refuse", (), (offer.number,))
        if self.view.turn != self.me or self.view.offers:
            return None
        asked, ships = self.view.question, self.view.ships
        favour: Favour = "release"
        if isinstance(self.latest, Asked) and isinstance(asked, Encounter):
            favour, cards = "spare", list(asked.targets)
        elif isinstance(self.latest, TurnPassed) and self.view.rounds % 2:
            cards = [
                ship for ship, berth in ships.items() if berth.captured and berth.at == self.me
            ]
        else:
            return None
        for card in cards:
            terms = Terms(favour, card, ships[card].owner, self.me, self.ransom_asked + 1)
            if self.kind(card) == "merchant" and self._agrees(terms):
                return proposal(self.me, terms)
        return None

    def _agrees(self, terms: Terms) -> bool:
        about_a_ship = terms.favour in ("release", "spare")
        if terms.coins > self.view.spendable[terms.payer] or not about_a_ship:
            return False
        trades = self.kind(terms.card) == "merchant"
        if terms.payer == self.me:
            broken = (each for each in self.view.settled if each.outcome == "broken")
            nearly_home = self.distance(self.view.ships[terms.card].at, self.me) <= 2
            most = self.ransom_paid if terms.favour == "release" or nearly_home else 1
            return (
                terms.coins <= (most if trades else 1)
                and self.is_safe_to_pay(terms.promiser, terms.coins)
                and all(each.promise.terms.promiser != terms.promiser for each in broken)
            )
        free = all(promise.terms.promiser != self.me for promise in self.view.promises)
        least = self.ransom_asked + (terms.favour == "spare") if trades else 2
        if not trades and terms.favour == "spare":
            least += self.rules.options.bounty
        return free and terms.coins >= least and not self.could_win(terms.card, terms.coins)


class Styled:
    """Seats a style as a bot."""

    def __init__(self, style: type[Sensible]) -> None:
        self.style = style

    def choose(self, situation: Situation[SeasRules, SeasView]) -> Choice:
        return Choice(self.style(situation).decide())

    def talk(self, situation: Situation[SeasRules, SeasView]) -> Move | None:
        return self.style(situation).word()
