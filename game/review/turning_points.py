"""A seat's turning points: its mistakes, or else its best moves, its luck, and turns of events."""

from bisect import bisect_left
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from game.bots.bot import Situation
from game.engine.chance import Chance, Script
from game.engine.match import Entry
from game.engine.moves import PASS, Move
from game.engine.rules import advance
from game.engine.seats import Seat
from game.review.comparing import LEAST_GAP, compare
from game.review.graph import Graph, swing
from game.review.position import Game, Position, walk
from game.review.reviewer import Comparison, Judge, Stage

Kind: TypeAlias = Literal["mistake", "good_move", "good_luck", "bad_luck", "twist"]

SHOWN = 3
MOST_DECISIONS = 150
"""Of a longer game only the last so many are judged."""
MOST_DOUBTS, MOST_HOPES, MOST_ROLLS = 8, 4, 5
"""How many likely mistakes, good moves and throws of the dice get a close look."""
LEAST_SWING = 0.02
LOST = 0.03
"""A move is not praised where the graph has less."""
FAR_APART = 0.1
DECISIVE = 0.25


class TurningPoint(Struct, frozen=True):
    kind: Kind
    step: int
    """Its place in the graph."""
    entry: int
    """The seat's decision, or its last one before the luck or twist."""
    stage: Stage
    chance: float
    """After the move that was played, or the luck or twist."""
    otherwise: float
    """After the other move, or before the luck or twist."""
    comparison: Comparison | None = None
    view: Any = None
    grounds: Any = None
    on_graph: float | None = None
    """For a move, the graph's figure where that is far from the seat's own."""
    is_against_pass: bool = False
    """For a twist, `otherwise` is the chance had it not been played."""

    @property
    def worth(self) -> float:
        return self.chance - self.otherwise


class Findings(Struct, frozen=True):
    points: tuple[TurningPoint, ...]
    """In the order of play."""
    decisions: int
    """How many times the seat had a choice."""
    looked_at: int


class Lead(NamedTuple):
    """A decision at first sight. `edge` is that of the move played over its best rival."""

    edge: float
    situation: Situation[Any, Any]
    played: Move
    rival: Move


def first_look(judge: Judge, situation: Situation[Any, Any], played: Move) -> Lead | None:
    """None unless it may be a mistake, or a good move that is not obvious."""
    estimates = dict(judge.estimates(situation, played))
    if len(estimates) < 2:
        return None
    own = estimates.pop(played)
    rival = max(estimates, key=estimates.__getitem__)
    edge = own - estimates[rival]
    if abs(edge) < LEAST_GAP / 2 or (edge > 0 and judge.is_obvious(situation, played)):
        return None
    return Lead(edge, situation, played, rival)


def close_look(
    judge: Judge, lead: Lead, done: float = 0
) -> Generator[float, None, Comparison | None]:
    """The first look only names the moves, so choosing its best cannot flatter this verdict."""
    moves = (lead.played, lead.rival) if lead.edge > 0 else (lead.rival, lead.played)
    return compare(judge, lead.situation, *moves, done)


def find(judge: Judge, game: Game, graph: Graph, seat: Seat) -> Generator[float, None, Findings]:
    """It yields the share that is done."""
    decisions = _decisions(game, seat)
    judged, leads = set(decisions[-MOST_DECISIONS:]), {}
    for number, position in walk(game):
        if number + 1 in judged:
            played = game.entries[number + 1].move
            if lead := first_look(judge, position.situation(seat), played):
                leads[number + 1] = lead
            yield 0.3 * (1 - sum(later > number for later in judged) / len(judged))
    leads = {
        number: lead
        for number, lead in leads.items()
        if lead.edge < 0 or graph[_step_of(graph, number)].chance(seat) >= LOST
    }
    by_edge = sorted(leads, key=lambda number: leads[number].edge)
    doubts = {number: leads[number] for number in by_edge[:MOST_DOUBTS] if leads[number].edge < 0}
    hopes = {
        number: leads[number] for number in by_edge[::-1][:MOST_HOPES] if leads[number].edge > 0
    }
    points = yield from _confirmed(judge, graph, doubts, (0.3, 0.75))
    if len(points) < SHOWN:
        good_moves = yield from _confirmed(judge, graph, hopes, (0.75, 0.95))
        swings = {point.step: point for point in _swings(judge, game, graph, seat, decisions)}
        for luck in _throws(judge, game, graph, seat, decisions):
            swings[luck.step] = luck
            yield 0.95
        points += _foreseen(judge, game, graph, seat, decisions)
        points += [*good_moves[:1], *sorted([*good_moves[1:], *swings.values()], key=_interest)]
    return Findings(_three_of(points), len(decisions), len(judged))


def _decisions(game: Game, seat: Seat) -> list[int]:
    """The entries in which the seat itself chose among several moves."""
    rules, found = game.rules, []
    for (number, position), entry in zip(walk(game), game.entries[1:], strict=False):
        if entry.seat == seat == position.state.to_act and number + 1 not in game.minded:
            legal = rules.legal_moves(position.state)
            if len(legal) > 1 and entry.move in legal:
                found.append(number + 1)
    return found


def _confirmed(
    judge: Judge, graph: Graph, leads: Mapping[int, Lead], shares: tuple[float, float]
) -> Generator[float, None, list[TurningPoint]]:
    """Up to three, the largest first. A move that was missed turn after turn is told once."""
    points: dict[Move, TurningPoint] = {}
    for place, (number, lead) in enumerate(leads.items()):
        done = shares[0] + (shares[1] - shares[0]) * place / len(leads)
        is_new = (
            len(points) < SHOWN and (lead.played if lead.edge > 0 else lead.rival) not in points
        )
        if is_new and (found := (yield from close_look(judge, lead, done))):
            points[found.better] = _verdict(judge, graph, number, lead, found)
    return _largest_first(points.values())


def _verdict(
    judge: Judge, graph: Graph, number: int, lead: Lead, found: Comparison
) -> TurningPoint:
    view, high, low = lead.situation.view, found.better_chance, found.worse_chance
    step, stage = _step_of(graph, number), judge.stage(view)
    grounds, drawn = judge.grounds(lead.situation, found), graph[step].chance(lead.situation.seat)
    kind: Kind = "good_move" if lead.edge > 0 else "mistake"
    own, other = (high, low) if lead.edge > 0 else (low, high)
    on_graph = drawn if abs(drawn - own) >= FAR_APART or drawn < LOST <= own else None
    return TurningPoint(kind, step, number, stage, own, other, found, view, grounds, on_graph)


def _step_of(graph: Graph, entry: int) -> int:
    return bisect_left(graph, entry, key=lambda step: step.last)


def _throws(
    judge: Judge, game: Game, graph: Graph, seat: Seat, decisions: Sequence[int]
) -> Iterator[TurningPoint]:
    """From every way that a step's first throw could fall, to just after its last.

    What anyone chose to do after that is no luck.
    """
    throws: dict[int, list[int]] = {}
    for index, step in enumerate(graph[1:], 1):
        for number in range(step.first, step.last + 1):
            if game.entries[number].chance[0] > game.entries[number - 1].chance[0]:
                throws.setdefault(index, []).append(number)
    largest = sorted(throws, key=lambda index: -abs(swing(graph, index, seat)))[:MOST_ROLLS]
    firsts = {throws[index][0] - 1: index for index in largest}
    lasts, before = {throws[index][-1]: index for index in largest}, {}
    for number, position in walk(game):
        if number in firsts:
            before[firsts[number]] = _before_dice(judge, game, position, number, seat)
        if number in lasts:
            index, after = lasts[number], judge.chances(position)[seat]
            if abs(after - before[index]) >= LEAST_SWING:
                kind: Kind = "good_luck" if after > before[index] else "bad_luck"
                entry = _latest(decisions, throws[index][0])
                yield TurningPoint(kind, index, entry, graph[index].stage, after, before[index])


def _before_dice(judge: Judge, game: Game, position: Position, number: int, seat: Seat) -> float:
    throw: Entry = game.entries[number + 1]
    _, draws, lots, deal = game.entries[number].chance
    chances = []
    for dice in product(range(1, 7), repeat=2):
        state, chance = (
            position.state.clone(),
            Chance(game.seed, Script(dice), (0, draws, lots, deal)),
        )
        advance(game.rules, state, throw.seat, throw.move, chance)
        chances.append(judge.chances(replace(position, state=state))[seat])
    return sum(chances) / len(chances)


def _swings(
    judge: Judge, game: Game, graph: Graph, seat: Seat, decisions: Sequence[int]
) -> Iterator[TurningPoint]:
    for index, step in enumerate(graph):
        if abs(change := swing(graph, index, seat)) >= LEAST_SWING:
            dealt = not step.mark and any(map(judge.is_lucky_deal, game.entries[step.last].events))
            kind: Kind = "twist" if not dealt else "good_luck" if change > 0 else "bad_luck"
            entry, after = _latest(decisions, step.last), step.chance(seat)
            yield TurningPoint(kind, index, entry, step.stage, after, after - change)


def _foreseen(
    judge: Judge, game: Game, graph: Graph, seat: Seat, decisions: Sequence[int]
) -> Iterator[TurningPoint]:
    """Moves that decided much, though the line may not move at them."""
    wanted = {s.last - 1: index for index, s in enumerate(graph) if s.mark and s.mark.is_foreseen}
    for number, position in walk(game) if wanted else ():
        if number in wanted:
            state, step = position.state.clone(), graph[wanted[number]]
            chance = Chance(game.seed, Script(), game.entries[number].chance)
            events = list(position.events)
            for event in game.rules.decide(state, game.entries[step.last].seat, PASS, chance):
                game.rules.evolve(state, event)
                events.append(event)
            without = judge.chances(replace(position, state=state, events=events))[seat]
            entry, after = _latest(decisions, step.last), step.chance(seat)
            if abs(after - without) >= DECISIVE:
                yield TurningPoint(
                    "twist", wanted[number], entry, step.stage, after, without, is_against_pass=True
                )


def _latest(decisions: Sequence[int], entry: int) -> int:
    return max((number for number in decisions if number <= entry), default=1)


def _largest_first(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    return sorted(points, key=lambda point: -abs(point.worth))


def _interest(point: TurningPoint) -> float:
    """Least for the most interesting. A twist teaches less than a move or a throw of its size."""
    return -abs(point.worth) / (4 if point.kind == "twist" else 1)


def _three_of(points: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    """What a move brought about is not told again as luck or a twist."""
    chosen: list[TurningPoint] = []
    for point in points:
        told = {other.kind for other in chosen if other.step == point.step}
        if point.comparison or not (told if point.kind == "twist" else "mistake" in told):
            chosen.append(point)
    return tuple(sorted(chosen[:SHOWN], key=lambda point: (point.step, point.entry)))
