"""Measurements of the bots beyond their win rates: roles, calibration and persuasion."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import TypeAlias

from game.boat.bots.belief import Belief
from game.boat.bots.notebook import believe
from game.boat.bots.own_claims import say
from game.boat.bots.possible_deals import NOBODY, Crew, Destiny, Marriage
from game.boat.bots.roster import ROSTER
from game.boat.bots.sway import is_proof
from game.boat.rules import events as ev
from game.boat.rules.boat_rules import BoatRules
from game.boat.rules.cards import FATES, IDENTITIES, PLOTS, RELATIONS, SEATS
from game.boat.rules.clues import SLEEPLESS
from game.boat.rules.evidence import case_for, piece
from game.boat.rules.state import BoatState
from game.boat.rules.view import BoatView
from game.bots.arena import play_out
from game.bots.bot import Roster
from game.bots.seating import BotPlayer, choose, query
from game.engine.chance import derive_seed
from game.engine.match import Match
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

BoatMatch: TypeAlias = Match[BoatState, BoatView]

CARDS = (*IDENTITIES, *RELATIONS, *PLOTS, "disciple", *FATES)
ANY_CARD = "any"
BINS = 10
_CHECKPOINTS: tuple[ev.Step, ...] = ("vote1", "vote2", "showdown")


@dataclass
class Rate:
    hits: float = 0
    trials: int = 0

    def add(self, hit: float) -> None:
        self.hits += hit
        self.trials += 1

    @property
    def share(self) -> float:
        return self.hits / self.trials


def _rates() -> defaultdict[str, Rate]:
    return defaultdict(Rate)


@dataclass
class Study:
    games: int = 0
    wins: defaultdict[str, Rate] = field(default_factory=_rates)
    """By card."""
    endings: Counter[str] = field(default_factory=Counter)
    winners: Counter[str] = field(default_factory=Counter)
    """By ending, how many seats won."""
    forecast: list[Rate] = field(default_factory=lambda: [Rate() for _ in range(BINS)])
    came_true: list[Rate] = field(default_factory=lambda: [Rate() for _ in range(BINS)])
    ruled_out: Rate = field(default_factory=Rate)
    named: defaultdict[str, Rate] = field(default_factory=_rates)
    """By what was said of a seat, whether one bot's second ballot named it."""

    by_bot: defaultdict[str, Rate] = field(default_factory=_rates)
    leads: list[float] = field(default_factory=list)
    """By game, the first bot's result less the mean of the others'."""
    hits: defaultdict[str, Rate] = field(default_factory=_rates)
    """By the avenger's bot, its searches that found the killer."""
    blind: defaultdict[str, Rate] = field(default_factory=_rates)
    """The same for a search drawn by lot from those that were legal."""

    def add_results(self, match: BoatMatch, bots: Sequence[str], first: Seat) -> None:
        """`bots` are by seat, and `first` is the seat of the first in the line-up."""
        self.games += 1
        self.endings[str(match.state.ending)] += 1
        self.winners[str(match.state.ending)] += len(match.winners)
        for seat, cards in dealt_cards(match).items():
            for card in (*cards, ANY_CARD):
                self.wins[card].add(seat in match.winners)
        won = first in match.winners
        self.leads.append(won - (len(match.winners) - won) / (len(SEATS) - 1))
        for seat, bot in zip(SEATS, bots, strict=True):
            self.by_bot[bot].add(seat in match.winners)
        killer = next(s for s, own in match.state.castaways.items() if own.fate == "killer")
        for length, entry in enumerate(match.entries):
            if entry.move.verb == "search":
                legal = Match(match.rules, match.seed, match.entries[:length]).legal
                bot = bots[entry.seat - 1]
                self.hits[bot].add(killer in entry.move.numbers)
                self.blind[bot].add(fmean(killer in move.numbers for move in legal))

    def add_reasoning(self, match: BoatMatch) -> None:
        """Calibration and persuasion, from a finished game."""
        rng = Random(derive_seed(match.seed, "study"))
        for moment in _moments(match):
            self._check_belief(moment, rng.choice(moment.state.alive))
        self._try_accusing(match, rng)

    @property
    def calibration_error(self) -> float:
        """The mean gap between the odds given and how often they came true."""
        pairs = list(zip(self.forecast, self.came_true, strict=True))
        return sum(abs(a.hits - b.hits) for a, b in pairs) / sum(a.trials for a, _ in pairs)

    def _check_belief(self, match: BoatMatch, viewer: Seat) -> None:
        belief = belief_of(match, viewer)
        self.ruled_out.add(chance_of_truth(belief, match) <= 0)
        for seat, cards in dealt_cards(match).items():
            for card in CARDS:
                if 1e-9 < (odds := belief.odds(seat, card)) < 1 - 1e-9:
                    self.forecast[int(odds * BINS)].add(odds)
                    self.came_true[int(odds * BINS)].add(card in cards)

    def _try_accusing(self, match: BoatMatch, rng: Random) -> None:
        """Replay the second vote with a last word from one seat, as a person might put it in."""
        for moment in _moments(match, ("vote2",)):
            accuser, accused, voter = rng.sample(moment.state.alive, 3)
            charge = [say(kind, seats=(accused,)) for kind in ("suspect", "vote")]
            slip = [say("voted"), say("voted", seats=(voter,))]
            bot_player = BotPlayer("normal", rng.choice(ROSTER.characters))
            for label, words in ("nothing", []), ("accused", charge), ("by a liar", slip + charge):
                ballot = _ballot_after(moment, accuser, words, voter, bot_player)
                self.named[label].add(accused in ballot.numbers)
            view = Match(moment.rules, moment.seed, moment.entries[:-1]).view(accuser)
            true = case_for(view, accuser, accused, against=True)
            if true and "changed" not in true:
                strength = (
                    "proof" if is_proof(piece(view, accuser, true[0], (accused,))) else "hint"
                )
                for label, reason in ("hunch", "hunch"), ("true", true[0]), ("false", "changed"):
                    call = [say("vote", reason, seats=(accused,))]
                    ballot = _ballot_after(moment, accuser, call, voter, bot_player)
                    self.named[f"reason: {label}"].add(accused in ballot.numbers)
                    self.named[f"a {strength} at hand: {label}"].add(accused in ballot.numbers)
                    self.named[f"its speaker: {label}"].add(accuser in ballot.numbers)


def play_and_study(
    rules: BoatRules,
    line_up: Sequence[str],
    seeds: Iterable[int],
    also: Callable[[BoatMatch, dict[Seat, BotPlayer]], object] | None = None,
    *,
    roster: Roster = ROSTER,
    results_only: bool = False,
) -> Study:
    """`also` is handed each finished game and its bots."""
    study = Study()
    for number, seed in enumerate(seeds):
        match = Match.begin(rules, seed)
        bots = [line_up[(index - number) % len(SEATS)] for index in range(len(SEATS))]
        cast = play_out(roster, match, bots)
        study.add_results(match, bots, SEATS[number % len(SEATS)])
        if results_only:
            continue
        study.add_reasoning(match)
        if also:
            also(match, cast)
    return study


def belief_of(match: BoatMatch, viewer: Seat) -> Belief:
    assert isinstance(match.rules, BoatRules)
    return believe(match.rules, match.view(viewer), match.seen(viewer))


def dealt_cards(match: BoatMatch) -> dict[Seat, set[str]]:
    cards: dict[Seat, set[str]] = {}
    for deal in _deal(match):
        own = match.state.castaways[deal.seat]
        held = deal.identity, deal.relation, deal.plot, deal.fate, own.saved_by and "disciple"
        sleep = "awake" if deal.fate in SLEEPLESS else "asleep"
        cards[deal.seat] = {card for card in (*held, sleep) if card}
    return cards


def chance_of_truth(belief: Belief, match: BoatMatch) -> float:
    seat_of = {card: seat for seat, cards in dealt_cards(match).items() for card in cards}
    deal = _deal(match)
    identities = tuple(own.identity for own in deal)
    return belief.probability(
        Crew(identities, seat_of["missionary"], seat_of.get("disciple", NOBODY)),
        Marriage(
            seat_of["husband"],
            seat_of["wife"],
            "loyal" if "loyal" in seat_of else "unfaithful",
            "pregnant" if "pregnant" in seat_of else "heart",
        ),
        Destiny(tuple(own.fate for own in deal)),
        "believer" if "believer" in seat_of else "unbeliever",
    )


def _deal(match: BoatMatch) -> list[ev.CardsDealt]:
    return [event for event in match.entries[0].events if isinstance(event, ev.CardsDealt)]


def _moments(match: BoatMatch, steps: Sequence[ev.Step] = _CHECKPOINTS) -> Iterator[BoatMatch]:
    """The game as it stood when each of `steps` first began."""
    for step in steps:
        for length, entry in enumerate(match.entries, 1):
            if ev.StepBegan(step) in entry.events:
                yield Match(match.rules, match.seed, match.entries[:length])
                break


def _ballot_after(
    moment: BoatMatch, speaker: Seat, words: list[Move], voter: Seat, bot_player: BotPlayer
) -> Move:
    match = Match(moment.rules, moment.seed, moment.entries[:-1])
    for move in words:
        match.play(speaker, move)
    while (seat := match.to_act) and (match.state.step, seat) != ("vote2", voter):
        match.play(seat, PASS)
    return choose(query(ROSTER, match, voter, bot_player)).move
