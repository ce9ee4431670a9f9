"""Who helps at a table: a coach in a lesson, and otherwise hints and notes."""

from functools import partial

from game.table.lesson import LessonTable
from scenes.learn.adviser import Adviser
from scenes.learn.coach import Coach
from scenes.learn.notes import Notes
from scenes.learn.rulebook import toggle_rulebook
from scenes.table.base import TableScene
from scenes.table.companion import Companion
from scenes.widgets.menu import Entry


class RulesButton(Companion):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene

    def tools(self) -> list[Entry]:
        show = partial(toggle_rulebook, self.scene.app)
        return [Entry("table.rules", self.scene.words("action.rules"), show, "common/icons/rules")]


def companions_for(scene: TableScene) -> list[Companion]:
    if isinstance(scene.table, LessonTable):
        return [Coach(scene, scene.table), RulesButton(scene)]
    helpers = [Adviser(scene), Notes(scene)] if scene.table.people else []
    return [*helpers, RulesButton(scene)]
