"""A seat's chance of winning in a known world, at a dawn or at the start of an island day.

A search stops there and takes this estimate. It is made of a few small logistic models, whose
weights `python -m game.boat.bots.fitting` fits to games between bots.
"""

import math
from typing import NamedTuple, TypeAlias

from game.boat.bots.belief import Belief
from game.boat.bots.feud import search_hits
from game.boat.bots.suspicion import Scores
from game.boat.bots.win_weights import WEIGHTS
from game.boat.rules.cards import SEATS, BoatOptions
from game.boat.rules.legal import search_reach
from game.boat.rules.powers import search_denied
from game.boat.rules.state import BoatState
from game.engine.seats import Seat

Features: TypeAlias = dict[str, float]


class Exposure(NamedTuple):
    """By seat, what an onlooker believes; and whether most of the table keeps silent."""

    missionary: Scores
    married: Scores
    avenger: Scores
    quiet: bool

    @classmethod
    def of(cls, onlooker: Belief) -> "Exposure":
        return cls(
            {seat: onlooker.odds(seat, "missionary") for seat in SEATS},
            {seat: 1 - onlooker.odds(seat, "stranger") for seat in SEATS},
            {seat: onlooker.odds(seat, "avenger") for seat in SEATS},
            onlooker.record.quiet,
        )


class Position:
    """The questions that decide a game, each as a model's name and the features that it weighs."""

    def __init__(self, options: BoatOptions, state: BoatState, exposure: Exposure) -> None:
        self._options, self._state, self._exposure = options, state, exposure
        self._seat = {} if state.amnesia else {o.fate: s for s, o in state.castaways.items()}
        self.avenger, self.wolf = self._seat.get("avenger", 0), self._seat.get("wolf", 0)
        killer = self._seat.get("killer", 0)
        self.feud_is_open = self.avenger in state.alive and (
            killer in state.alive or not options.living_killer
        )
        self.searches_now = self.avenger in state.dying and not search_denied(
            options, state, self.avenger
        )
        table = "quiet" if exposure.quiet else "talking"
        self._stage = f"{'clues' if options.clues else 'book'} {table} {len(state.dawns)}"

    def avenger_searches(self) -> tuple[str, Features]:
        """Whether a living avenger will die, and search."""
        state, exposure = self._state, self._exposure
        features = {str(state.sides): 1.0}
        features |= self._traits(self.avenger, "avenger")
        if self._options.living_killer:
            features |= self._traits(self._seat["killer"], "killer")
            features["suspected"] = exposure.avenger[self.avenger]
        if state.sides == "church":
            features["seems missionary"] = exposure.missionary[self.avenger]
        elif state.sides == "couple" and self.avenger in state.pair:
            features["seems married"] = exposure.married[self.avenger]
        features["five afloat"] = len(state.alive) == len(SEATS)
        features["crowd"] = len(state.alive) - 3 if len(state.dawns) == 2 else 0
        return f"{self._stage} search", features

    def hits(self) -> float:
        """The chance that the avenger's search, now or when it comes, finds the killer."""
        state, options = self._state, self._options
        dawns, day, living = len(state.dawns), state.day, len(state.alive)

        def at(dawns: int, day: int, living: int) -> float:
            reach = search_reach(options, dawns, day, living)
            return search_hits(options.clues, reach, living if options.living_killer else 4)

        if self.searches_now:
            return at(dawns, day, living)
        ashore = at(2, 1, 2)
        return ashore if dawns == 2 else DIES_AFLOAT * at(2, 0, 3) + (1 - DIES_AFLOAT) * ashore

    def pair_wins(self) -> tuple[str, Features]:
        """Whether the church or the couple wins, if the avenger does not."""
        state = self._state
        features = self._church() if state.sides == "church" else self._couple()
        living = [state.castaways[seat] for seat in state.pair if seat in state.alive]
        if not any(features.values()) and not living:
            return "", {}
        features["enemies"] = len(state.alive) - len(living)
        features["thief"] = any(own.identity == "thief" for own in living)
        features["pocket"] = any(own.fate == "extra_pocket" for own in living)
        features["avenger within"] = self.feud_is_open and self.avenger in state.pair
        features["avenger without"] = self.feud_is_open and self.avenger not in state.pair
        features["enemy thief"] = state.holder("thief") in set(state.alive).difference(state.pair)
        return f"{self._stage} {state.sides}", features

    def wolf_wins(self) -> tuple[str, Features]:
        """Whether a living wolf wins alone, if the side of two falls short."""
        state = self._state
        last = state.pair[1:] if state.sides == "church" else state.pair
        left = sum(seat in state.alive for seat in last)
        features = {f"{state.sides} {left}": 1.0, "within": float(self.wolf in last)}
        return f"{self._stage} wolf", features | self._traits(self.wolf, "wolf")

    def outlives(self, seat: Seat) -> tuple[str, Features]:
        """Whether a living seat wins when it is everyone for themselves."""
        state = self._state
        features = {f"of {len(state.alive)}": 1.0, "first": float(seat == state.alive[0])}
        features[f"is {state.fate_in_force(seat)}"] = 1.0
        return f"{self._stage} alone", features | self._traits(seat, "own")

    def _church(self) -> Features:
        state = self._state
        missionary, disciple = state.pair
        holder, swapper = state.holder("missionary"), self._seat.get("soul_swap", 0)
        if len(state.dawns) == 1:
            features = {"exposed": self._exposure.missionary[missionary]}
            features["missionary swaps"] = swapper == missionary
            features["married"] = state.castaways[missionary].spouse == disciple
            features["wed outside"] = state.castaways[missionary].spouse not in (None, disciple)
            features["enemy swaps"] = swapper not in (0, *state.pair)
            features["old disciple"] = disciple == state.old_man
            features["enemy detective"] = state.holder("detective") not in state.pair
            features["missionary escapes"] = self._escapes(missionary)
            features["disciple escapes"] = self._escapes(disciple)
            return features
        lives = holder in state.alive
        return {
            "card lives": lives,
            "exposed": lives * self._exposure.missionary[holder],
            "card escapes": self._escapes(holder),
            "disciple lives": disciple in state.alive,
            "both live": lives and disciple in state.alive,
            "card handed on": holder == swapper and holder in state.dying,
            "card hunted": lives and swapper in state.dying and swapper not in state.pair,
        }

    def _couple(self) -> Features:
        state = self._state
        living = {seat: state.castaways[seat] for seat in state.pair if seat in state.alive}
        enough = ("pregnant",) if self._options.loyal_needs_fortune else ("pregnant", "loyal")
        return {
            "need only live": any(own.plot in enough for own in living.values()),
            "escapes": any(map(self._escapes, living)),
            "both live": len(living) == 2,
            "wife and husband": len(living) == 2 and any(o.plot in enough for o in living.values()),
            "five afloat": len(state.alive) == len(SEATS),
            "weak heart": any(own.plot == "heart" for own in living.values()),
            "old man lives": bool(living) and state.old_man in state.alive,
            "exposed": sum(self._exposure.married[seat] for seat in living) / 2,
        }

    def _traits(self, seat: Seat, who: str) -> Features:
        state = self._state
        own = state.castaways[seat]
        traits = {f"{who} {own.identity}": 1.0} if own.identity in ("old_man", "thief") else {}
        if seat in state.pair:
            part = "spouse" if state.sides == "couple" else state.pair.index(seat)
            traits[f"{who} in pair {part}"] = 1.0
        if self._escapes(seat):
            traits[f"{who} escapes"] = 1.0
        return traits

    def _escapes(self, seat: Seat) -> bool:
        own = self._state.castaways[seat]
        return own.plot == "pregnant" and not own.escape_spent and seat in self._state.alive


DIES_AFLOAT = 0.7
"""Of the searches that come after the first dawn, the share at the second."""


def prospects(options: BoatOptions, state: BoatState, seat: Seat, exposure: Exposure) -> float:
    position = Position(options, state, exposure)
    side = _side_chance(position, state, seat)
    if position.searches_now:
        searches = 1.0
    elif position.feud_is_open:
        searches = _chance(*position.avenger_searches())
    else:
        search = state.castaways[seat].search
        return 0.0 if search and not search.found else side
    avenged = searches * position.hits()
    return avenged + (1 - searches) * side if seat == position.avenger else (1 - avenged) * side


def _side_chance(position: Position, state: BoatState, seat: Seat) -> float:
    if state.sides == "alone":
        return _chance(*position.outlives(seat)) if seat in state.alive else 0.0
    pair_wins = _chance(*position.pair_wins())
    if position.wolf not in state.alive:
        return pair_wins if seat in state.pair else 1 - pair_wins
    if seat == position.wolf and seat not in state.pair:
        return 1 - pair_wins
    if seat in state.pair:
        return pair_wins
    return (1 - pair_wins) * (1 - _chance(*position.wolf_wins()))


def _chance(model: str, features: Features) -> float:
    """0 for a question that the rules have already answered with a no."""
    if not model:
        return 0.0
    weights = WEIGHTS[model]
    score = weights[""]
    for name, value in features.items():
        if value:
            score += weights.get(name, 0.0) * value
    return 1 / (1 + math.exp(-score))
