"""A picture on a medal."""

from scenes.stage.draw.brush import art_path
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around


def draw_medal(ui: Canvas, box: Box, game: str, art: str, *, earned: bool = True) -> None:
    """One that is not earned shows only in outline."""
    blank, side = f"common/medals/{game}", min(box.size)
    blank = blank if art_path(blank).exists() else "common/medals/any"
    face = around((box.centerx, box.centery - 0.06 * side), 0.52 * side)
    ui.art(blank, box, tint=None if earned else "#22344b")
    ui.art(art, face, alpha=1 if earned else 0.3)
