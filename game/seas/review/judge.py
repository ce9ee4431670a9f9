"""Winning chances from the learned model, and what comes of a move when it is played on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from msgspec.structs import replace

from game.bots.bot import Choice
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import ALL_SEEING, Seat
from game.review.position import Position
from game.review.reviewer import Comparison, Mark, Outcome, Stage
from game.seas.bots.candidates import Candidate, appeal
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.heuristic_bot import SeasSituation
from game.seas.bots.search import SearchBot
from game.seas.bots.temperament import BINDING, EVEN
from game.seas.bots.win_chance import move_chances, win_chances
from game.seas.bots.worlds import known_world, sample_world
from game.seas.review.playing_on import WEIGHTS, World
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Docking, Encounter
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.view import SeasView

MOST_RIVALS = 6
_NO_REASON = ("wait", "forced", "scrap")
_HONEST = replace(EVEN, honour=BINDING)


class Grounds(NamedTuple):
    reason: Choice | None
    """The rule of thumb's, for the better move."""
    is_worse_hinted: bool


class SeasJudge:
    worlds = 128
    weights: Mapping[str, float] = WEIGHTS

    def chances(self, position: Position) -> dict[Seat, float]:
        rules = cast(SeasRules, position.rules)
        return win_chances(rules, rules.view(position.state, ALL_SEEING))

    def ends_step(self, event: Event) -> bool:
        return isinstance(event, ev.TurnPassed)

    def mark(self, event: Event) -> Mark | None:
        match event:
            case ev.BankPaid(seat=seat, reason="trade"):
                return Mark("docking", seat)
            case ev.Captured(seat=seat):
                return Mark("capture", seat)
            case ev.Sunk(seat=seat):
                return Mark("sinking", seat)
            case ev.Released(seat=seat):
                return Mark("release", seat)
            case ev.PromiseSettled(promise=promise, outcome="broken"):
                return Mark("betrayal", promise.terms.promiser)
            case ev.GameEnded(winners=winners):
                return Mark("end", winners[0] if len(winners) == 1 else 0)
        return None

    def is_lucky_deal(self, event: Event) -> bool:
        return False

    def stage(self, view: SeasView, events: Sequence[Event] = ()) -> Stage:
        return Stage("seas_table.round", view.rounds + 1)

    def estimates(self, situation: SeasSituation, played: Move) -> dict[Move, float]:
        """No rival move breaks a promise, so nobody is blamed for keeping one."""
        if played.verb == "release" and _is_paid_for(situation, played.names[0]):
            return {}
        rivals = [idea.move for idea in _ideas(situation)[:MOST_RIVALS]]
        return move_chances(situation.rules, situation.view, dict.fromkeys([played, *rivals]))

    def is_obvious(self, situation: SeasSituation, move: Move) -> bool:
        """Taking a win, keeping a roll that can only get worse, or attacking once alongside."""
        wins = any(idea.move == move and idea.reason == "win" for idea in _ideas(situation))
        return wins or isinstance(situation.view.question, Docking | Encounter)

    def outcomes(self, situation: SeasSituation, moves: Sequence[Move]) -> Iterator[list[Outcome]]:
        rules, view, rng = situation.rules, situation.view, situation.rng("review")
        known = known_world(rules, view)
        for _ in range(self.worlds):
            world = World(rules, sample_world(rules, view, known, rng), rng)
            yield [world.after(move) for move in moves]

    def grounds(self, situation: SeasSituation, comparison: Comparison) -> Grounds:
        ideas = {idea.move: idea for idea in _ideas(situation) if idea.reason not in _NO_REASON}
        reason = ideas[comparison.better].as_choice() if comparison.better in ideas else None
        return Grounds(reason, SearchBot().choose(situation).move == comparison.worse)


def _is_paid_for(situation: SeasSituation, loot: Card) -> bool:
    """People who bargain aloud pay a ransom as a plain gift, and no promise is noted."""
    owner = situation.view.ships[loot].owner
    for event in reversed(situation.seen):
        if isinstance(event, ev.Captured) and event.target == loot:
            break
        if isinstance(event, ev.Gifted) and (event.seat, event.to) == (owner, situation.seat):
            return True
    return False


def _ideas(situation: SeasSituation) -> list[Candidate]:
    """Never to let loot go for nothing: no ransom is paid in a world, so none is missed there."""
    world = known_world(situation.rules, situation.view)
    look = Evaluation(situation.rules, world, situation.seat, _HONEST)
    ideas = (idea for idea in ideas_for(look) if idea.reason != "release")
    return sorted(ideas, key=appeal, reverse=True)
