"""Who helps at a table: a coach in a lesson, and otherwise hints and notes."""

from game.table.lesson import LessonTurns
from scenes.learn.coach import Coach
from scenes.learn.hints import Hints
from scenes.learn.rule_notes import RuleNotes
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry


class RulesButton(Addon):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene

    def tools(self) -> list[Entry]:
        show = self.scene.app.navigator.rulebook
        return [Entry("table.rules", self.scene.words("action.rules"), show, "common/icons/rules")]


def addons_for(scene: TableScene) -> list[Addon]:
    if isinstance(scene.table.turns, LessonTurns):
        return [Coach(scene, scene.table.turns), RulesButton(scene)]
    has_people = scene.table.people or scene.screen.stand_ins  # who may take their seats back
    helpers = [Hints(scene), RuleNotes(scene)] if has_people else []
    return [*helpers, RulesButton(scene)]
