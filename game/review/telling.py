"""A review in words, for the window and the command line alike."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.seats import Seat
from game.review.graph import Step
from game.review.position import Game
from game.review.reviewer import Reviewer, Stage, percent
from game.review.turning_points import SHOWN, Findings, TurningPoint
from game.words.catalogue import Catalogue


class Told(NamedTuple):
    title: str
    when: str
    rows: list[tuple[str, str]]
    """Each a label and its text: what was done, the other move, why, and what it was worth."""


class Teller:
    def __init__(
        self, reviewer: Reviewer, game: Game, words: Catalogue, names: Mapping[Seat, str]
    ) -> None:
        self._game, self._words = game, words
        self._commentator = reviewer.commentator(words, game.rules, names)

    def when(self, stage: Stage) -> str:
        return self._words(stage.key, number=stage.number, count=stage.number)

    def news(self, step: Step) -> str:
        entries = self._game.entries[step.first : step.last + 1] if step.first else ()
        return self._prose(self._commentator.news([e for entry in entries for e in entry.events]))

    def summary(self, findings: Findings) -> str:
        words, mistakes = self._words, sum(point.kind == "mistake" for point in findings.points)
        if mistakes == SHOWN:
            found = words("review.summary.costliest")
        elif mistakes:
            found = words("review.summary.mistakes", count=mistakes)
        else:
            found = words("review.summary.none" if findings.decisions else "review.summary.idle")
        if findings.looked_at == findings.decisions:
            return found
        return self._prose([found, words("review.summary.cut", count=findings.looked_at)])

    def point(self, point: TurningPoint, step: Step) -> Told:
        words = self._words
        figures = {"chance": percent(point.chance), "otherwise": percent(point.otherwise)}
        rows = self._decision(point) or [(words("review.label.happened"), self.news(step))]
        measure = "against_pass" if point.is_against_pass else point.kind
        worth = [words(f"review.worth.{measure}", **figures)]
        if point.on_graph is not None:
            worth.append(words("review.worth.on_graph", chance=percent(point.on_graph)))
        rows.append((words("review.label.worth"), self._prose(worth)))
        title = words(f"review.kind.{point.kind}")
        return Told(title, self.when(point.stage), [row for row in rows if row[1]])

    def _decision(self, point: TurningPoint) -> list[tuple[str, str]]:
        words, say, found, view = self._words, self._commentator, point.comparison, point.view
        if found is None:
            return []
        better, worse = (
            say.move(view, found.better, found.worse),
            say.move(view, found.worse, found.better),
        )
        why = list(filter(None, [self._prose(say.reason(view, found, point.grounds))]))
        for what, high, low in map(say.contrast, found.contrasts):
            why.append(words(f"review.contrast.{point.kind}", what=what, better=high, worse=low))
        played, other = (worse, better) if point.kind == "mistake" else (better, worse)
        return [
            (words("review.label.played"), played),
            (words(f"review.label.other.{point.kind}"), other),
            (words("review.label.why"), "\n".join(why) or words("review.no_one_reason")),
        ]

    def _prose(self, sentences: list[str]) -> str:
        return self._words("review.space").join(sentences)


def points_gained(point: TurningPoint) -> int:
    """As the two rounded percentages that are shown differ."""
    return round(100 * point.chance) - round(100 * point.otherwise)
