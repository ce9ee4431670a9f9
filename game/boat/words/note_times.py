"""The steps in which each rule of the boat is about to matter, so that its note can come first."""

from collections.abc import Callable

from game.boat.rules.edition import Edition
from game.boat.rules.events import Step
from game.boat.rules.view import BoatView


def _during(*steps: Step) -> Callable[[object, BoatView], bool]:
    return lambda rules, view: view.step in steps


def _has_clues(rules: object, view: BoatView) -> bool:
    return view.step == "talk1" and isinstance(rules, Edition) and rules.options.clues


NOTES_AHEAD = {
    "talk": _during("talk1"),
    "clues": _has_clues,
    "vote1": _during("talk1", "vote1"),
    "vote2": _during("talk2", "vote2"),
    "lot": _during("talk1", "talk2"),
    "last_act": _during("talk2", "last_act"),
    "island": _during("pick"),
}
