"""A result on parchment, and copying it."""

import pygame

from game.files.sharing.outcome import Outcome
from game.spec import GameSpec
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_bottom, spread

MARK = 64


def draw_outcome(ui: Canvas, box: Box, game: GameSpec, outcome: Outcome) -> None:
    marks = outcome.marks(game)
    row, line = cut_bottom(box, MARK if marks else 0, 10)
    colour = theme.WAX if outcome.won else theme.INK
    ui.text(outcome.line(game, ui.words), line, theme.LARGE, colour, bold=True)
    if not marks:
        return
    side = min(MARK, (row.w + 6) / len(marks) - 6)
    for place, ((id, mark), spot) in enumerate(
        zip(marks, spread(row, len(marks), side, 6), strict=True)
    ):
        tip = ui.words(f"summary.{game.id}.mark.{id}")
        ui.control(Control(f"mark.{place}", spot, tooltip=tip, mouse_only=True, label=tip))
        ui.disc(spot.center, side / 2, theme.NAVY, edge=theme.BRASS_DARK)
        ui.art(mark.art, around(spot.center, 0.7 * side))


def copy(app: App, text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        app.toast(app.words("share.not_copied"))
    else:
        app.toast(app.words("share.copied"))
