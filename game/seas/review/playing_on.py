"""One world played two rounds on by the rule of thumb, and what came of it for one seat."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from game.engine.chance import Chance
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import ALL_SEEING, Seat
from game.review.reviewer import Fact, Outcome
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.temperament import CHARACTERS, EVEN
from game.seas.bots.win_chance import win_chances
from game.seas.rules import events as ev
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState

ROUNDS = 2
WHIM = 0.8
"""In coins. With open hands and no whims, one line of play would pass for a certainty."""
WEIGHTS = {
    "you_win": 4.0,
    "rival_wins": -4.0,
    "ship_lost": -1.0,
    "you_capture": 0.7,
    "you_dock": 0.6,
    "rival_docks": -0.7,
    "you_pair": 0.5,
    "rival_pairs": -0.7,
    "coins": 0.1,
    "rival_coins": -0.06,
}
AMOUNTS = ("coins", "rival_coins")
_DICE_APART = 32


class World:
    """The hidden cards, the dice and the players' whims, which every move meets alike."""

    def __init__(self, rules: SeasRules, state: SeasState, rng: Random) -> None:
        assert state.to_act is not None
        self._rules, self._state, self._seat = rules, state, state.to_act
        self._luck = rng.getrandbits(62)
        characters = list(CHARACTERS.values())
        self._tempers = {seat: rng.choice(characters) for seat in rules.seats} | {self._seat: EVEN}
        whims = Random(self._luck)
        self._whims = defaultdict[tuple[int, Move], float](lambda: whims.gauss(0, WHIM))

    def after(self, first: Move) -> Outcome:
        rules, me, state, chance = self._rules, self._seat, self._state.clone(), Chance(self._luck)
        horizon = state.turns + ROUNDS * rules.players + 1
        facts: dict[Fact, float] = {}
        voyages, opening = Counter[str](), [first]
        while (seat := state.to_act) and state.turns < horizon:
            move = opening.pop() if opening else self._choice(state, seat)
            if move.verb == "sail":
                # Each ship has dice of its own, so that no other move can change its luck.
                ship = move.names[0]
                voyages[ship] += ship in rules.fuel_burners
                throw = voyages[ship] * len(rules.order) + rules.order[ship]
                chance.used[0] = (throw + 1) * _DICE_APART
            for event in rules.decide(state, seat, move, chance):
                rules.evolve(state, event)
                facts.update(dict.fromkeys(_facts_of(rules, state, event, me), 1.0))
        for card in self._state.hands[me]:
            if rules.partner[card] in self._state.hands[me]:  # getting a pair back is no gain
                facts.pop(Fact("you_pair", card=card), None)
        for other, coins in state.cash.items():
            facts[Fact("coins") if other == me else Fact("rival_coins", other)] = coins
        return Outcome(win_chances(rules, rules.view(state, ALL_SEEING))[me], facts)

    def _choice(self, state: SeasState, seat: Seat) -> Move:
        ideas = ideas_for(Evaluation(self._rules, state, seat, self._tempers[seat]))
        return max(ideas, key=lambda idea: idea.appeal + self._whims[state.turns, idea.move]).move


def _facts_of(rules: SeasRules, state: SeasState, event: Event, me: Seat) -> Iterator[Fact]:
    match event:
        case ev.GameEnded(winners=winners):
            yield from (Fact("you_win") if s == me else Fact("rival_wins", s) for s in winners)
        case ev.Captured(owner=owner, target=ship) | ev.Sunk(owner=owner, target=ship):
            if owner == me:
                yield Fact("ship_lost", card=ship)
            elif event.seat == me:
                yield Fact("you_capture", owner, ship)
        case ev.Rolled(seat=seat, ship=ship, purpose="trade"):
            yield Fact("you_dock", card=ship) if seat == me else Fact("rival_docks", seat, ship)
        case ev.Taken(seat=seat, card=card) | ev.Sold(buyer=seat, card=card):
            if rules.partner[card] in state.hands[seat]:
                ship = rules.ship_of[card].id
                yield Fact("you_pair", card=ship) if seat == me else Fact("rival_pairs", seat, ship)
