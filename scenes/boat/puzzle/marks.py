"""Pencil marks and portraits, as the talk and the grid both show them."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.boat.puzzles.solving import Solving
from game.boat.puzzles.wording import PuzzleWords
from game.engine.seats import Seat
from game.words.names import character_of
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, inset

MARK_KEYS = {True: "yes", False: "no", None: "blank"}


class Desk(Protocol):
    """What the parts of the screen need of it."""

    solving: Solving
    wording: PuzzleWords

    def change(self, action: Callable[[], object]) -> None:
        """Do it, and keep the result."""


def portrait(desk: Desk, seat: Seat) -> str:
    return f"boat/bots/{character_of(desk.wording.narrator.names, seat)}"


def markable(desk: Desk, id: str, box: Box, label: str) -> Control:
    control = Control(id, box, radius=10, label=label)
    if not desk.solving.is_solved:
        control.action = partial(desk.change, partial(desk.solving.cycle, id))
    return control


def draw_mark(ui: Canvas, box: Box, mark: bool | None, alpha: float = 1) -> None:
    if mark is not None:
        icon = "common/icons/check" if mark else "common/icons/cross"
        ui.art(icon, box if mark else inset(box, box.h / 8), alpha=alpha)


def mark_fill(ground: theme.Colour, mark: bool | None) -> theme.Colour:
    return ground if mark is None else theme.blend(ground, theme.MOSS if mark else theme.WAX, 0.3)
