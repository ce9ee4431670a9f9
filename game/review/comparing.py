"""Two moves played out in the same worlds, so that luck cancels out of the difference."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from math import hypot, sqrt
from statistics import fmean
from typing import Any

from game.bots.bot import Situation
from game.engine.moves import Move
from game.review.reviewer import Comparison, Condition, Contrast, Judge, Outcome

LEAST_GAP = 0.03
"""A smaller difference in winning chance is not worth a word."""
CLEAR = 3.0
"""In standard errors: what a difference must exceed to be more than noise."""
BATCHES = 8
LEAST_WEIGHT = 0.05
LEAST_WORLDS = 20
"""A condition must hold in so many, and fail in so many."""


def compare(
    judge: Judge, situation: Situation[Any, Any], better: Move, worse: Move, done: float
) -> Generator[float, None, Comparison | None]:
    """None unless `better` is clearly so. It yields `done` between batches of worlds."""
    worlds = judge.outcomes(situation, (better, worse))
    pairs: list[Sequence[Outcome]] = []
    for batch in range(BATCHES):
        pairs += islice(worlds, judge.worlds // BATCHES)
        gap, error = _mean_and_error([one.chance - other.chance for one, other in pairs])
        yield done
        if batch and gap + error < LEAST_GAP:
            return None
    if gap < max(LEAST_GAP, CLEAR * error):
        return None
    chance = sum(one.chance for one, _ in pairs) / len(pairs)
    contrasts = _weightiest(sorted(_contrasts(judge, pairs), reverse=True))
    clearest = None if contrasts else max(_conditions(pairs), default=None)
    condition = clearest[1] if clearest else None
    return Comparison(better, worse, chance, max(0.0, chance - gap), contrasts, condition)


def _weightiest(weighed: Sequence[tuple[float, Contrast]]) -> tuple[Contrast, ...]:
    """The first, and the next about another card unless it is slight beside that."""
    if not weighed:
        return ()
    (most, first), *rest = weighed
    others = [
        contrast
        for weight, contrast in rest
        if weight >= most / 2 and not (first.fact.card and contrast.fact.card == first.fact.card)
    ]
    return first, *others[:1]


def _contrasts(
    judge: Judge, pairs: Sequence[Sequence[Outcome]]
) -> Iterator[tuple[float, Contrast]]:
    """The facts that clearly speak for the better move, each with how much."""
    for fact in {fact for pair in pairs for outcome in pair for fact in outcome.facts}:
        better, worse = ([pair[side].facts.get(fact, 0.0) for pair in pairs] for side in (0, 1))
        gap, error = _mean_and_error([a - b for a, b in zip(better, worse, strict=True)])
        weight = gap * judge.weights[fact.name]
        if weight >= LEAST_WEIGHT and abs(gap) > CLEAR * error:
            yield weight, Contrast(fact, sum(better) / len(pairs), sum(worse) / len(pairs))


def _conditions(pairs: Sequence[Sequence[Outcome]]) -> Iterator[tuple[float, Condition]]:
    """The hidden facts with which the gain is clearly greater, each with how clearly."""
    for fact in {fact for one, _ in pairs for fact in one.hidden}:
        within = [pair for pair in pairs if fact in pair[0].hidden]
        without = [pair for pair in pairs if fact not in pair[0].hidden]
        if min(len(within), len(without)) < LEAST_WORLDS:
            continue
        (gain, error), (rest, rest_error) = (
            _mean_and_error([one.chance - other.chance for one, other in part])
            for part in (within, without)
        )
        if (margin := gain - rest - CLEAR * hypot(error, rest_error)) > 0:
            better, worse = (fmean(pair[side].chance for pair in within) for side in (0, 1))
            odds = len(within) / len(pairs)
            yield margin * odds * (1 - odds), Condition(fact, odds, better, worse)


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    count = len(values)
    mean = sum(values) / count
    return mean, sqrt(sum((value - mean) ** 2 for value in values) / (count - 1) / count)
