"""The bots' remarks, in bubbles beside their faces."""

from collections.abc import Collection, Iterable

from game.engine.seats import Seat
from game.seas.words.remarks import Remark
from scenes.seas.board.frame_context import FrameContext
from scenes.stage import theme
from scenes.stage.layout import Box, cut_top, inset

SECONDS = 3.5
SECONDS_TO_A_PERSON = 7.0
"""An answer has a reason to take in, and its reader has asked for it."""
MOST_BUBBLES = 2
_TAIL = 22


class Remarks:
    """They hold nothing up. A speaker's next remark replaces its last, if that has been read."""

    def __init__(self) -> None:
        self._seconds_left: dict[Remark, float] = {}

    def hear(self, remarks: Iterable[Remark], people: Collection[Seat]) -> None:
        for remark in remarks:
            unread = (r for r, left in self._seconds_left.items() if left > SECONDS)
            if remark.to not in people and any(r.seat == remark.seat for r in unread):
                continue
            others = [each for each in self._seconds_left.items() if each[0].seat != remark.seat]
            others.sort(key=lambda each: -each[1])
            seconds = SECONDS_TO_A_PERSON if remark.to in people else SECONDS
            self._seconds_left = dict(others[: MOST_BUBBLES - 1]) | {remark: seconds}

    def fall_silent(self) -> None:
        self._seconds_left = {}

    def update(self, dt: float) -> bool:
        """True if a bubble has just gone."""
        before = self._seconds_left
        self._seconds_left = {remark: left - dt for remark, left in before.items() if left > dt}
        return len(self._seconds_left) < len(before)

    def draw(self, frame: FrameContext) -> None:
        for remark in self._seconds_left:
            draw_speech(frame, remark.seat, remark.worded(frame.say))


def draw_speech(frame: FrameContext, seat: Seat, line: str, heading: str = "") -> Box:
    ui, layout = frame.ui, frame.layout
    plate, colour = layout.plates[seat], ui.seat_colour(seat)
    widest = 300 * ui.text_scale
    width, height = ui.measure(line, theme.SMALL, widest, bold=True)
    head = ui.measure(heading, theme.FLOOR, widest) if heading else (0, 0)
    width, height = max(width, head[0]), height + head[1]
    inward = layout.inward(seat)
    mouth = plate.box.centerx + inward * (plate.box.w / 2 - 6), plate.portrait.centery
    box = Box(0, plate.box.top + 12, width + 40, max(72, height + 28))
    box.centerx = mouth[0] + inward * (_TAIL + box.w / 2)
    ui.cover(box)
    ui.shadow(box, radius=20)
    root = mouth[0] + inward * (_TAIL + 3)
    ui.polygon([mouth, (root, mouth[1] - 14), (root, mouth[1] + 14)], colour)
    ui.box(box, theme.PARCHMENT, radius=20, edge=colour, pen=4)
    top, room = cut_top(inset(box, 18, 10), head[1])
    if heading:
        ui.text(heading, top, theme.FLOOR, theme.INK_SOFT)
    ui.text(line, room, theme.SMALL, theme.INK, bold=True)
    return box
