"""Games to learn from, played on the real rules with all their bargaining."""

import random
from array import array
from dataclasses import dataclass, field, replace
from typing import Any, cast

from assets.makers.sea_model.rivals import rivals
from game.bots.bot import Choice
from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.engine.chance import derive_seed
from game.engine.match import Match
from game.engine.seats import PUBLIC, Seat
from game.files.games import make_rules
from game.seas.bots.bidders import Bidders
from game.seas.bots.features import features_of, mark_bidders, mark_learner
from game.seas.bots.heuristic_bot import SeasSituation
from game.seas.bots.network import ONE, Network, Weights
from game.seas.bots.roster import ROSTER
from game.seas.bots.search import SearchBot
from game.seas.bots.temperament import Temperament
from game.seas.rules.seas_rules import SeasRules

TABLE_SIZES = {2: 3.5, 3: 2, 4: 10, 5: 0.7, 6: 0.6}
PRESETS = {"voyage": 12, "long": 0.4, "quick": 5, "book": 1}
"""How often each is played."""
EXPLORING = 0.05
"""The share of turns spent on a move drawn by lot."""
SILENT = 0.4
"""The share of tables where nobody makes deals."""
MOST_TURNS = 300
"""A longer game is cut off, and the model's own estimate stands for the rest."""


@dataclass
class Record:
    """The position at the start of each turn of one game."""

    players: int
    features: "array[int]" = field(default_factory=lambda: array("h"))
    """For each position and seat, the table's numbers and then the seat's, as whole numbers."""
    explored: list[bool] = field(default_factory=list)
    """Whether the turn was spent on a move drawn by lot, which says nothing of the position."""
    shares: list[float] | None = None
    """Of the win, by seat. None if the game was cut off."""


class _Learner(SearchBot):
    """The hard bot, less the figure that it works out for a hint."""

    def choose(self, situation: SeasSituation) -> Choice:
        return self.best(situation, self.evaluation(situation)).as_choice()


def play_all(weights: Weights | None, seeds: list[int]) -> list[Record]:
    network = Network(weights) if weights else None
    return [play(network, seed) for seed in seeds]


def play(network: Network | None, seed: int) -> Record:
    """With no network yet, the rule of thumb plays every seat."""
    rng = random.Random(derive_seed(seed, "table"))
    rules = _rules(rng)
    match, record = Match.begin(rules, seed), Record(rules.players)
    characters = rng.sample(ROSTER.characters, rules.players)
    cast_ = {seat: BotPlayer(str(seat), characters[seat - 1]) for seat in rules.seats}
    bots = dict(zip(rules.seats, rivals(rng, rules.players), strict=True))
    bidders, heard = Bidders(rules), 0
    learners: dict[Seat, Temperament] = {}
    if network:
        count = rng.choice([0, 0, 0, *[1] * 16, 2, rules.players])
        for seat in rng.sample(rules.seats, count):
            bots[seat] = _Learner(network)
            learners[seat] = bots[seat].tempers[cast_[seat].character]
    roster = replace(ROSTER, bots={str(seat): bot for seat, bot in bots.items()})
    talkers = cast_ if rng.random() > SILENT else {}
    while (actor := match.to_act) is not None:
        state = match.state
        if state.turns == len(record.explored):
            table, rows = features_of(rules)(state)
            bidders.hear(match.seen(PUBLIC)[heard:])
            heard = len(match.seen(PUBLIC))
            mark_bidders(rows, bidders.kinds())
            for seat, temper in learners.items():
                mark_learner(rows[seat], temper)
            for row in rows.values():
                record.features.fromlist([int(x * ONE) if x else 0 for x in table + row])
            record.explored.append(False)
            if state.turns == MOST_TURNS:
                return record
        if word := first_word(talk_queries(roster, match, talkers)):
            match.play(*word)
            continue
        asked = query(roster, match, actor, cast_[actor])
        if state.question is None and not state.promises and rng.random() < EXPLORING:
            ideas = bots[actor].candidates(bots[actor].evaluation(asked.situation))
            record.explored[-1] = True
            match.play(actor, rng.choice(ideas).move)
        else:
            match.play(actor, choose(asked).move)
    record.shares = [(seat in match.winners) / len(match.winners) for seat in rules.seats]
    return record


def _rules(rng: random.Random) -> SeasRules:
    players = rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))[0]
    preset = rng.choices(list(PRESETS), list(PRESETS.values()))[0]
    options: dict[str, Any] = {"hands": "open"}
    if preset == "book":
        # Whole games by the book are too long to learn much from, so most start further on.
        options["start_cash"] = rng.choice([50, 60, 70, 80, 85])
        if rng.random() < 0.8:
            options["opening_merchants"] = rng.randint(1, 2)
            options["opening_pirates"] = rng.randint(0, 1)
            options["opening_cards"] = rng.randint(0, 3)
    elif rng.random() < 0.05:
        options[rng.choice(["dock_to_win", "restock", "fair_wind"])] = rng.random() < 0.5
    if rng.random() < 0.1:
        options["round_limit"] = rng.randint(2, 16)
    return cast(SeasRules, make_rules("seas", players, preset, options))
