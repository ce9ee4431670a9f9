"""Each bot's standing, on the top edge of its plate."""

from game.engine.seats import Seat
from game.seas.words.attitudes import Attitude
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import tight_size
from scenes.stage import theme
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left

_COLOURS = {"hostile": theme.WAX, "wary": "#7a5414", "friendly": "#2f6b35"}
_FACE = 34


def draw_standing_tags(frame: FrameContext) -> None:
    for seat, attitude in frame.attitudes.items():
        _tag(frame, seat, attitude)


def _tag(frame: FrameContext, seat: Seat, attitude: Attitude) -> None:
    ui, plate, size = frame.ui, frame.layout.plates[seat].box, tight_size(frame.ui, theme.FLOOR)
    width, height = ui.measure(attitude.brief, size, bold=True)
    box = Box(0, 0, min(plate.w - 20, width + _FACE + 12), height)
    box.bottomright = plate.right - 10, plate.top + 9
    told = "\n".join(attitude.lines)
    ui.control(Control(f"standing.{seat}", box, tooltip=told, label=attitude.brief))
    ui.cover(box)
    ui.box(box, _COLOURS[attitude.mood], radius=box.h / 2, edge=theme.BRASS_LIGHT, pen=1)
    face, room = cut_left(box, _FACE - 6, 2)
    ui.art(attitude.picture, around(face.center, _FACE))
    ui.text(attitude.brief, room, size, theme.WHITE, bold=True, wrap=False, ellipsis=True)
