"""The light on the thing to touch."""

from collections.abc import Iterable

from pygame import Vector2

from game.engine.moves import Move
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, inset
from scenes.table.table_scene import TableScene

LIGHT = "#5ff2d6"  # nothing else on either table is this colour


def next_touch(scene: TableScene, move: Move) -> list[str]:
    """The control to press next on the way to a move, if there is one."""
    return list(filter(None, [scene.next_press(move)]))


def light_up(ui: Canvas, ids: Iterable[str]) -> None:
    """One ring round all these controls, and a pointer, so that colour is not the only cue."""
    boxes = [ui.controls[id].box for id in ids if id in ui.controls]
    if not boxes:
        return
    box = boxes[0].unionall(boxes)
    ui.keep_clear(box)
    ui.box(inset(box, -11), None, radius=25, edge=theme.NIGHT, pen=11)
    ui.box(inset(box, -9), None, radius=23, edge=LIGHT, pen=7)
    edge, away = _clearest_side(ui, box)
    for half, colour, gap in ((22, theme.NIGHT, 4), (15, LIGHT, 10)):
        tip = edge + away * gap
        base, aside = tip + away * half * 1.4, away.rotate(90) * half
        ui.polygon([tip, base - aside, base + aside], colour)


def overlap(one: Box, other: Box) -> float:
    both = one.clip(other)
    return both.w * both.h


def _clearest_side(ui: Canvas, box: Box) -> tuple[Vector2, Vector2]:
    """The middle of the side where a pointer hides least text, and the way out from it."""
    edges = (box.midtop, box.midleft, box.midright, box.midbottom)
    ways = ((0, -1), (-1, 0), (1, 0), (0, 1))

    def hidden(side: tuple[Vector2, Vector2]) -> tuple[bool, float]:
        pointer = around(side[0] + side[1] * 20, 40)
        return not ui.safe.contains(pointer), sum(overlap(pointer, w.box) for w in ui.audit.texts)

    return min(zip(map(Vector2, edges), map(Vector2, ways), strict=True), key=hidden)
