"""Choosing a window's size and place so that all of it, title bar included, can be reached."""

from collections.abc import Sequence

from pygame import Rect

from scenes.stage.layout import SMALLEST_WINDOW

# Room for the system's frame, which cannot be measured until the window is showing.
TITLE_BAR, EDGE = 40, 4
_COMFORTABLE_WIDTH = 1280
_USUAL_SHARE = 0.85


def place_window(left_at: Rect | None, work_areas: Sequence[Rect]) -> Rect:
    """Where it was left, moved and shrunk onto the screen that holds most of it."""
    if left_at is None:
        return _first_place(_inside_frame(work_areas[0]))
    area = max(work_areas, key=lambda area: area.clip(left_at).w * area.clip(left_at).h)
    room = _inside_frame(area)
    # A real frame may be thinner than ours, and a window snapped to an edge must not creep.
    reachable = Rect(area.x, area.y + TITLE_BAR // 3, area.w, area.h - TITLE_BAR // 3)
    if reachable.contains(left_at):
        room = reachable
    return _within(room, left_at)


def _first_place(room: Rect) -> Rect:
    widest = min(room.w, room.h * 16 // 9)
    width = min(widest, max(_COMFORTABLE_WIDTH, int(_USUAL_SHARE * widest)))
    return _within(room, Rect(0, 0, width, width * 9 // 16).move_to(center=room.center))


def _inside_frame(area: Rect) -> Rect:
    return Rect(area.x + EDGE, area.y + TITLE_BAR, area.w - 2 * EDGE, area.h - TITLE_BAR - EDGE)


def _within(room: Rect, wanted: Rect) -> Rect:
    width = max(SMALLEST_WINDOW[0], min(wanted.w, room.w))
    height = max(SMALLEST_WINDOW[1], min(wanted.h, room.h))
    box = Rect(wanted.topleft, (width, height)).clamp(room)
    box.top = max(box.top, room.top)  # on a screen too low for it, the title bar stays in reach
    return box
