"""All that the window knows of a game. `scenes.games` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.table.hot_seat import HotSeat
from game.table.question import Question
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.theme import Colour
from scenes.table.addon import Addon
from scenes.table.board import Board
from scenes.table.host import Host
from scenes.table.table_scene import TableScene
from scenes.widgets.card import Face

Scenario = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class ChartLook:
    """How a game's page of the logbook is painted."""

    sheet: str | None = None
    """A picture of the paper."""
    water: Colour = "#2f97a0"
    depth: float = 0.34
    """How much of the paper the shallowest water hides."""
    ink: Colour = "#17454f"
    route: Colour = theme.WAX
    shore: Colour = "#ecd9a4"
    land: Colour = "#8eaa74"
    ornaments: tuple[str, ...] = ()
    """Pictures for the open water, as far as there is room."""


@dataclass(frozen=True, kw_only=True)
class GameUI:
    id: str
    board: Callable[[Host], Board]
    card_faces: Callable[[Any], Mapping[str, Face]]
    """From the game's cards, each one's face by id."""
    short_game: Scenario
    """A deal that soon ends and has secrets if the game can, for the self-test."""
    showcases: Mapping[str, Scenario]
    """Positions worth looking at, for the gallery and the benchmark."""
    couch_game: tuple[Scenario, Sequence[str]] | None = None
    """A deal and every answer in it, whose hand-offs and presses the benchmark counts."""
    addons: Sequence[Callable[[TableScene], Addon]] = ()
    """What the game adds to a table that is being played, and not to a replay."""
    question: Callable[[App, Question], Scene] | None = None
    """The screen for a challenge that is a question. It lies over the logbook."""
    chart: ChartLook = ChartLook()
    review_marks: Mapping[str, str] = field(default_factory=dict)
    """A picture for each kind of big event in the review's graph."""
    statistics_art: str | None = None
    """A picture to fill its page of statistics."""

    def table_scene(self, app: App, screen: HotSeat) -> TableScene:
        scene = TableScene(app, screen, self.board)
        scene.addons += [make(scene) for make in self.addons]
        return scene
