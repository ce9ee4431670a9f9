"""A position at the start of a turn, as numbers for the model.

No number names a card, so one model serves every pack, preset and table size. Only the four basic
operations are used on floats, since those give the same bits on every platform.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from game.engine.seats import Seat
from game.seas.bots.odds import chance_to_earn, income
from game.seas.bots.temperament import Temperament
from game.seas.rules.cards import HIGHEST_ROLL, Card
from game.seas.rules.edition import Edition
from game.seas.rules.state import SeasState

Row: TypeAlias = list[float]

TABLE_NAMES: list[str] = []
SEAT_NAMES: list[str] = []


def _slots(names: list[str], name: str, *parts: object) -> int:
    """Reserve a number for each part, and return the index of the first."""
    first = len(names)
    names += [f"{name} {part}" for part in parts] or [name]
    return first


MERCHANT, PIRATE, WARSHIP = range(3)
KINDS = "merchant", "pirate", "warship"
NEEDS = 0, 3, 6, 9, 12, 16, 21, 28, 40
TURNS = 1, 2, 3, 4, 6, 9, 14
PLACES = "rival", "alone", "pile of two", "big pile", "deck", "discard"
RIVAL, ALONE, PILE_OF_TWO, BIG_PILE, DECK, DISCARD = range(6)

PLAYERS = _slots(TABLE_NAMES, "players", 2, 3, 4, 5, 6)
DOCK_TO_WIN = _slots(TABLE_NAMES, "dock to win")
RESTOCK = _slots(TABLE_NAMES, "restock")
BOUNTY = _slots(TABLE_NAMES, "bounty")
LAP = _slots(TABLE_NAMES, "moves in a lap")
LIMIT = _slots(TABLE_NAMES, "round limit within", 3, 8, 24)
LEAST_NEED = _slots(TABLE_NAMES, "least need", "near", "far")
STOCK = _slots(TABLE_NAMES, "cards to draw", "few", "many")
YARD = _slots(TABLE_NAMES, "yard", "empty", "alone", "pile of two", "big pile")
LOOSE = _slots(TABLE_NAMES, "unclaimed in yard", "merchant alone", "merchant", "other")

LEARNER = _slots(SEAT_NAMES, "plays by the model")
PEACEFUL = _slots(SEAT_NAMES, "will not", "launch pirates", "rob all")
THRIFT = _slots(SEAT_NAMES, "bids", "low", "lowest")
ORDER = _slots(SEAT_NAMES, "moves", "now", "next", "last", "later")
TURNS_LEFT = _slots(SEAT_NAMES, "turns left", 0, 1)
NEED = _slots(SEAT_NAMES, "need within", *NEEDS)
SHORT = _slots(SEAT_NAMES, "need after cargoes within", *NEEDS)
LEAD = _slots(SEAT_NAMES, "lead", "coins", "with cargoes", "at limit", "richest at limit")
POOR = _slots(SEAT_NAMES, "poor")
HAND = _slots(SEAT_NAMES, "hand", "empty", "few", "many")
SCRAPPING = _slots(SEAT_NAMES, "scraps to target", "now", "soon")
FINISH = _slots(SEAT_NAMES, "finishes within", *TURNS)
FINISH_AT_RISK = _slots(SEAT_NAMES, "finisher", "in reach", "hunted later")
TRADING = _slots(SEAT_NAMES, "merchant from home", 1, 2, 3, "more", "moves", "income")
DANGER = _slots(SEAT_NAMES, "merchant", "in reach", "next in reach", "guarded", "pirate in port")
PAIRS = _slots(SEAT_NAMES, "pairs", *KINDS)
SPARE_PAIRS = _slots(SEAT_NAMES, "further pairs", *KINDS)
PAIR_INCOME = _slots(SEAT_NAMES, "income in hand", "pairs", "halves")
PAIR_FUEL = _slots(SEAT_NAMES, "fuel in hand")
HALVES = _slots(SEAT_NAMES, "half", *(f"{k}, other {p}" for k in KINDS for p in PLACES))
WANTED = _slots(SEAT_NAMES, "half wanted by", "need of rival", "rival with no merchant")
RAIDING = _slots(SEAT_NAMES, "pirate", "at sea", "fuel", "free", "number", "in range", "outgunned")
PREY = _slots(SEAT_NAMES, "prey", "in reach", "finisher", "next in reach", "about", "pirate")
POLICING = _slots(SEAT_NAMES, "warship", "at sea", "target in reach", "targets")
LOOT = _slots(SEAT_NAMES, "loot", "merchant", "other", "promised", "finisher")
CAPTIVE = _slots(SEAT_NAMES, "captive", "merchant", "other", "promised", "from home")
OATH_BREAKER = _slots(SEAT_NAMES, "has broken a promise")


class Features:
    """Reads positions of one edition."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        ships, options = edition.cards.ships, edition.options
        self.kind = {card: KINDS.index(ship.kind) for card, ship in edition.ship_of.items()}
        self.reach = {ship.id: ship.reach for ship in ships}
        self.fuel = {ship.id: ship.fuel_chance for ship in ships}
        self.income = {
            card: round(income(ship.number, ship.rerolls), 4)
            for card, ship in edition.ship_of.items()
        }
        needs = range(HIGHEST_ROLL + 1)
        self.earns = {
            ship.id: [round(chance_to_earn(ship.number, ship.rerolls, need), 4) for need in needs]
            for ship in ships
        }
        laps = [self._moves(s.id, edition.players) for s in ships if s.kind == "merchant"]
        self.constant = table = [0.0] * len(TABLE_NAMES)
        table[PLAYERS + edition.players - 2] = 1
        table[DOCK_TO_WIN], table[RESTOCK] = options.dock_to_win, options.restock
        table[BOUNTY], table[LAP] = min(options.bounty / 5, 2), sum(laps) / len(laps) / 4

    def __call__(self, state: SeasState) -> tuple[Row, dict[Seat, Row]]:
        """The numbers for the whole table, and each seat's own."""
        reading = _Reading(self, state)
        return reading.table, reading.rows

    def _moves(self, ship: Card, steps: int) -> int:
        return (steps - 1) // self.reach[ship] + 1


features_of = lru_cache(maxsize=32)(Features)


def mark_bidders(rows: Mapping[Seat, Row], kinds: Mapping[Seat, Sequence[float]]) -> None:
    """Tell the model how likely each seat is to bid under the rule of thumb's limit."""
    for seat, row in rows.items():
        row[THRIFT : THRIFT + 2] = kinds[seat][1:]


def mark_learner(row: Row, temper: Temperament) -> None:
    """Tell the model that this seat plays by it, within its character's limits."""
    row[LEARNER] = 1
    row[PEACEFUL], row[PEACEFUL + 1] = not temper.piracy, temper.robs_only_leaders


class _Reading:
    def __init__(self, cards: Features, state: SeasState) -> None:
        self.cards, self.state = cards, state
        self.players, target = cards.edition.players, cards.edition.options.target
        self.table = cards.constant.copy()
        self.rows = {seat: [0.0] * len(SEAT_NAMES) for seat in state.cash}
        self.need = {seat: target - cash for seat, cash in state.cash.items()}
        self.cargoes: dict[Seat, list[tuple[int, Card, int]]] = {seat: [] for seat in state.cash}
        """Each merchant's moves from home, and whether a pirate is in reach (1) or about (2)."""
        self.pirates_in_port: list[Seat] = []
        self.halves: list[tuple[Seat, Seat]] = []
        """Who holds half a merchant, and who holds the rest."""
        self._cards()
        self._ships()
        self._race()

    def _cards(self) -> None:
        cards, state, table = self.cards, self.state, self.table
        kinds, partner = cards.kind, cards.edition.partner
        holder = {card: seat for seat, hand in state.hands.items() for card in hand}
        place = dict.fromkeys(state.discard, DISCARD)
        table[YARD] = not state.yard
        for pile in state.yard:
            size = min(len(pile), BIG_PILE)
            table[YARD + size] += len(pile) / 4
            for card in pile:
                place[card] = size
                if partner[card] not in holder:
                    table[LOOSE + (2 if kinds[card] else size > 1)] += 0.5
        stock = len(state.deck) + len(state.discard)
        table[STOCK], table[STOCK + 1] = max(0, 1 - stock / 10), min(stock / 40, 2)
        for card, seat in holder.items():
            row, kind, other = self.rows[seat], kinds[card], holder.get(partner[card])
            if other != seat:
                where = RIVAL if other else place.get(partner[card], DECK)
                row[HALVES + kind * len(PLACES) + where] += 0.5
                if kind == MERCHANT:
                    row[PAIR_INCOME + 1] += (cards.income[card] - 7) / 4
                    if other:
                        self.halves.append((seat, other))
            elif card in cards.reach:
                row[(SPARE_PAIRS if row[PAIRS + kind] else PAIRS) + kind] += 1
                if kind == MERCHANT:
                    row[PAIR_INCOME] += (cards.income[card] - 7) / 2
                    moves = (self.players - 2) // cards.reach[card] + 2
                    self.cargoes[seat].append((moves, card, 0))
                elif kind == PIRATE:
                    row[PAIR_FUEL] += cards.fuel[card]
                    self.pirates_in_port.append(seat)

    def _ships(self) -> None:
        afloat: list[list[tuple[Card, Seat, Seat]]] = [[], [], []]
        for ship, berth in self.state.ships.items():
            if berth.captured:
                self._captive(ship, berth.owner, berth.at)
            else:
                afloat[self.cards.kind[ship]].append((ship, berth.owner, berth.at))
        merchants, self.pirates, warships = afloat
        self.policed = [sea for _, _, sea in warships]
        for ship, owner, sea in merchants:
            self._merchant(ship, owner, sea)
        for ship, owner, sea in self.pirates:
            self._pirate(ship, owner, sea)
        for ship, owner, sea in warships:
            row = self.rows[owner]
            row[POLICING] = 1
            for _, rival, lair in self.pirates:
                if rival != owner:
                    row[POLICING + 2] += 0.5
                    if (lair - sea - 1) % self.players < self.cards.reach[ship]:
                        row[POLICING + 1] = self.rows[rival][RAIDING + 4] = 1

    def _earns(self, ship: Card, need: int) -> float:
        return self.cards.earns[ship][max(need, 0)] if need <= HIGHEST_ROLL else 0.0

    def _is_promised(self, favour: str, ship: Card, promiser: Seat) -> bool:
        return any(
            (p.terms.favour, p.terms.card, p.terms.promiser) == (favour, ship, promiser)
            for p in self.state.promises
        )

    def _captive(self, ship: Card, owner: Seat, captor: Seat) -> None:
        theirs, mine, armed = self.rows[captor], self.rows[owner], self.cards.kind[ship] != MERCHANT
        theirs[LOOT + armed] += 1
        mine[CAPTIVE + armed] += 1
        if not armed:
            theirs[LOOT + 3] += self._earns(ship, self.need[owner])
            mine[CAPTIVE + 3] += ((owner - captor - 1) % self.players // self.cards.reach[ship]) / 3
        if self.state.promises and self._is_promised("release", ship, captor):
            theirs[LOOT + 2] = mine[CAPTIVE + 2] = 1

    def _is_open(self, sea: Seat, hunter: Seat) -> bool:
        """Whether a pirate of `hunter` could rob a merchant there."""
        if sea in self.policed:
            return False
        return all(lair != sea or owner == hunter for _, owner, lair in self.pirates)

    def _merchant(self, ship: Card, owner: Seat, sea: Seat) -> None:
        players, turn, reach = self.players, self.state.turn, self.cards.reach
        row, moves = self.rows[owner], (owner - sea - 1) % players // reach[ship] + 1
        row[TRADING + min(moves, 4) - 1] += 1
        row[TRADING + 4] += moves / 4
        row[TRADING + 5] += (self.cards.income[ship] - 7) / 2
        row[DANGER + 2] += sea in self.policed
        ahead, danger = (sea + reach[ship] - 1) % players + 1, 0
        for pirate, hunter, lair in self.pirates:
            if hunter == owner or (
                self.state.promises and self._is_promised("spare", ship, hunter)
            ):
                continue
            theirs, first = self.rows[hunter], (hunter - turn) % players < (owner - turn) % players
            if first and (sea - lair - 1) % players < reach[pirate] and self._is_open(sea, hunter):
                danger = 1
                row[DANGER] += 1
                theirs[PREY] = 1
                theirs[PREY + 1] = max(theirs[PREY + 1], self._earns(ship, self.need[owner]))
            elif moves > 1:
                danger = danger or 2
                theirs[PREY + 3] += 0.5
                if (ahead - lair - 1) % players < reach[pirate] and self._is_open(ahead, hunter):
                    row[DANGER + 1] += 1
                    theirs[PREY + 2] = 1
        for hunter in self.pirates_in_port:
            # It takes a turn to launch, and another to strike.
            first = (hunter - turn) % players < (owner - turn) % players
            if hunter != owner and moves + first > 2:
                row[DANGER + 3] += 0.5
        self.cargoes[owner].append((moves, ship, danger))

    def _pirate(self, ship: Card, owner: Seat, sea: Seat) -> None:
        row, fuel, ship_of = self.rows[owner], self.cards.fuel[ship], self.cards.edition.ship_of
        row[RAIDING] += 1
        row[RAIDING + 1] += fuel
        row[RAIDING + 2] = row[RAIDING + 2] or fuel < 0.1
        row[RAIDING + 3] += min(ship_of[ship].number / 13, 2)
        for other, rival, lair in self.pirates:
            in_reach = (lair - sea - 1) % self.players < self.cards.reach[ship]
            if rival != owner and in_reach and lair not in self.policed:
                edge = min(max(0.5 + (ship_of[ship].number - ship_of[other].number) / 8, 0), 1)
                row[PREY + 4] = max(row[PREY + 4], edge)
                self.rows[rival][RAIDING + 5] = max(self.rows[rival][RAIDING + 5], edge)

    def _race(self) -> None:
        state, table, options = self.state, self.table, self.cards.edition.options
        rounds_left, least = options.round_limit - state.rounds, min(self.need.values())
        if rounds_left < 24:
            table[LIMIT : LIMIT + 3] = [max(0, 1 - (rounds_left - 1) / n) for n in (3, 8, 24)]
        table[LEAST_NEED] = min(max(1 - least / 14, 0), 1.5)
        table[LEAST_NEED + 1] = min(max(least / 40, 0), 2)
        shorts = {seat: self._finish(seat) for seat in self.rows}
        least_short = min(shorts.values())
        for seat, row in self.rows.items():
            need, wait = self.need[seat], (seat - state.turn) % self.players
            row[ORDER + 3] = wait / self.players
            if wait < 2 or wait == self.players - 1:
                row[ORDER + min(wait, 2)] = 1
            row[NEED : NEED + len(NEEDS)] = _within(need)
            row[SHORT : SHORT + len(NEEDS)] = _within(round(shorts[seat]))
            row[LEAD] = max((least - need) / 10, -4)
            row[LEAD + 1] = max((least_short - shorts[seat]) / 10, -4)
            if rounds_left <= 8:
                lead = min(n for rival, n in self.need.items() if rival != seat) - need
                row[LEAD + 2] = table[LIMIT + 1] * min(max(lead / 4, -3), 3)
                row[LEAD + 3] = table[LIMIT] * ((lead > 0) - (lead < 0))
                if (turns_left := rounds_left - (seat < state.turn)) < 2:
                    row[TURNS_LEFT + max(turns_left, 0)] = 1
            if state.cash[seat] < 4:
                row[POOR] = 1 - state.cash[seat] / 4
            held = len(state.hands[seat])
            row[HAND : HAND + 3] = not held, min(held, 4) / 4, min(held / 10, 3)
            if 0 < need <= held and not options.dock_to_win:
                row[SCRAPPING], row[SCRAPPING + 1] = need == 1, 2 / (need + 1)
        for seat, rival in self.halves:
            self.rows[seat][WANTED] += 0.5 * self.rows[rival][NEED + 3]
            self.rows[seat][WANTED + 1] += 0.5 * (not self.cargoes[rival])
        for settled in state.settled:
            if settled.outcome == "broken":
                self.rows[settled.promise.terms.promiser][OATH_BREAKER] = 1

    def _finish(self, seat: Seat) -> float:
        """Bring the seat's merchants home one by one. Returns the coins it would still lack."""
        row, short, turns, reached = self.rows[seat], float(self.need[seat]), 0, 0.0
        for moves, ship, danger in sorted(self.cargoes[seat]):
            if turns:
                chance = min(max(0.55 + (self.cards.income[ship] - short) / 9, 0), 1)
            else:
                chance = self._earns(ship, self.need[seat])
            turns, short = turns + moves, short - self.cards.income[ship]
            if chance > reached:
                if danger:
                    row[FINISH_AT_RISK + danger - 1] += (chance - reached) * 2 / (turns + 1)
                for index, most in enumerate(TURNS):
                    if turns <= most:
                        row[FINISH + index] = chance
                reached = chance
        return short


@lru_cache(maxsize=512)
def _within(need: int) -> Row:
    """For each of NEEDS: 1 if `need` is no more, falling to 0 at the next."""
    ends = (*NEEDS[1:], 70)
    steps = [(end - need) / (end - start) for start, end in zip(NEEDS, ends, strict=True)]
    return [min(max(steps[0], 0), 3), *(min(max(step, 0), 1) for step in steps[1:])]
