"""A speech bubble."""

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, Point, cut_top, inset

TAIL = 26
_PADDING = (26, 16)


def bubble_box(ui: Canvas, speaker: str, speech: str, mouth: Point, room: Box) -> Box:
    """As near above the mouth as `room` allows, and no larger than the words need."""
    widest = min(room.w, 720 * ui.text_scale) - 2 * _PADDING[0]
    width, height = ui.measure(speech, theme.BODY, widest)
    name_width, name_height = ui.measure(speaker, theme.FLOOR, bold=True)
    width = max(width, min(widest, name_width), 120) + 2 * _PADDING[0] + 4
    box = Box(0, 0, width, min(room.h - TAIL, height + name_height + 2 * _PADDING[1] + 4))
    box.midbottom = (mouth[0], room.bottom - TAIL)
    return box.clamp(room)


def draw_bubble(
    ui: Canvas, speaker: str, speech: str, mouth: Point, box: Box, colour: theme.Colour
) -> None:
    """`colour` is the speaker's own, for the rim."""
    ui.cover(box)
    ui.keep_clear(box)
    ui.shadow(box, radius=22)
    x = min(max(mouth[0], box.left + 44), box.right - 44)
    tip = x + min(max(mouth[0] - x, -30), 30), box.bottom + TAIL
    ui.polygon([(x - 20, box.bottom - 2), (x + 20, box.bottom - 2), tip], colour)
    ui.box(box, theme.PARCHMENT, radius=22, edge=colour, pen=4)
    inner = (tip[0], tip[1] - 7)
    ui.polygon([(x - 16, box.bottom - 5), (x + 16, box.bottom - 5), inner], theme.PARCHMENT)
    name, rest = cut_top(inset(box, *_PADDING), ui.measure(speaker, theme.FLOOR, bold=True)[1], 2)
    ui.text(
        speaker,
        name,
        theme.FLOOR,
        theme.INK_SOFT,
        align="left",
        bold=True,
        wrap=False,
        ellipsis=True,
    )
    ui.text(speech, rest, theme.BODY, theme.INK, align="left")
