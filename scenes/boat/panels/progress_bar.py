"""Where the game stands: the steps of the voyage, with the present one lit."""

from functools import partial

from game.boat.rules.events import DayBegan
from game.boat.rules.view import BoatView
from game.engine.events import Event
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, Point, around, cut_left, inset

_STOPS = (
    "night1",
    "talk1",
    "vote1",
    "night2",
    "dawn1",
    "talk2",
    "vote2",
    "dawn2",
    "pick",
    "talk3",
    "showdown",
)
_CHAPTER_ENDS = ("dawn1", "dawn2", "showdown")


def stop_of(view: BoatView, playing: Event | None) -> str:
    if isinstance(playing, DayBegan):
        return "pick"  # the view is still at the step before
    if view.day:
        return {"theft": "pick", "vote2": "pick", "last_act": "showdown"}.get(view.step, view.step)
    if len(view.dawns) == 2:
        return "dawn2"
    return "dawn1" if view.dawns and view.step not in ("talk2", "vote2") else view.step


def draw_progress(ui: Canvas, room: Box, view: BoatView, playing: Event | None) -> None:
    words, stop = ui.words, stop_of(view, playing)
    here = _STOPS.index(stop) if stop in _STOPS else len(_STOPS) - 1
    title = words(f"boat.title.{_STOPS[here]}")
    if view.day > 1:
        title = words("boat.title.on_day", count=view.day, title=title)
    box = Box(room.topleft, (min(room.w, 760 + 260 * (ui.text_scale - 1)), room.h))
    ui.panel(box, radius=room.h / 2)
    track, name = cut_left(inset(box, 30, 6), 380, 16)
    ui.text(title, name, theme.BODY, theme.BRASS_LIGHT, bold=True)
    ui.sprite(("boat.progress", here), partial(_paint_track, here), track)
    for index, each in enumerate(_STOPS):
        spot, tip = around(_spot(track, index), 34), words(f"boat.title.{each}")
        ui.control(Control(f"progress.{each}", spot, tooltip=tip, mouse_only=True, label=tip))


def _spot(track: Box, index: int) -> Point:
    return track.x + 16 + (track.w - 32) * index / (len(_STOPS) - 1), track.centery


def _paint_track(here: int, ui: Canvas) -> None:
    ui.box(around(ui.rect.center, ui.rect.w - 32, 3), theme.BRASS_DARK, radius=1)
    for index, stop in enumerate(_STOPS):
        spot, radius = _spot(ui.rect, index), 11 if stop in _CHAPTER_ENDS else 7
        if index == here:
            ui.disc(spot, 15, theme.LANTERN, edge=theme.WHITE, pen=3)
        else:
            ui.disc(spot, radius, theme.BRASS if index < here else theme.NIGHT, edge=theme.BRASS)
