"""The sky, the boat and the island: everything behind and in front of the five figures."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Vector2

from game.boat.rules.cards import SEATS
from game.boat.rules.view import BoatView
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.layout import Box, around
from scenes.stage.motion import Motion

SWELL_SECONDS = 5.0
_SUNRISE_SECONDS = 1.8
_SKY_FIRST = 0.75  # The water follows the sky, since blending both at once overruns a frame.
_SAND_FROM = 640 / 1080
_WAVE_TILE = (1920, 300)
_CRESTS = 0.28  # the share of the waves' height through which the sky can show


def is_daylight(view: BoatView) -> bool:
    return len(view.dawns) == 2 or (len(view.dawns) == 1 and view.step != "vote2")


def heave(motion: Motion, across: float = 0) -> float:
    """How far the swell lifts a point of the boat, from -1 at one end to 1 at the other."""
    return 6 * motion.sway(SWELL_SECONDS) + 4 * across * motion.sway(SWELL_SECONDS, 0.25)


class Scenery:
    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self._daylight = 0.0

    def draw_behind(self, ui: Canvas, positions: Positions, view: BoatView) -> None:
        motion = self.motion
        if positions.ashore:
            ui.backdrop("boat.island", partial(self._paint_island, positions))
            flame = around(positions.fire, 220 * positions.zoom)
            ui.art("boat/scenery/campfire", flame, zoom=1 + round(0.03 * motion.sway(0.7), 2))
            return
        self._daylight = motion.glide("daylight", is_daylight(view), _SUNRISE_SECONDS)
        waves = _waves_box(ui, positions)
        ui.clip = Box(0, 0, ui.rect.w, waves.y + waves.h * _CRESTS)  # the waves hide the rest
        sky = min(1.0, self._daylight / _SKY_FIRST)
        if sky < 1 or not is_daylight(view):
            ui.backdrop("boat.night", partial(self._paint_night, positions))
        if self._daylight > 0 or is_daylight(view):
            ui.backdrop("boat.dawn", partial(self.paint_sky, "dawn"), alpha=sky)
        ui.clip = None
        lift, zoom = Vector2(0, heave(motion)), positions.zoom
        _draw(ui, "hull_back", positions.hull.move(lift))
        mast = positions.on_hull(510, -330) + lift
        _draw(ui, "mast", Box(mast, (200 * zoom, 520 * zoom)))
        swing = 5 * motion.sway(SWELL_SECONDS, 0.25)
        middle = mast + (Vector2(140, 52) + Vector2(0, 92).rotate(-swing)) * zoom
        ui.art("boat/scenery/lantern", around(middle, 120 * zoom, 200 * zoom), angle=swing)

    def draw_in_front(self, ui: Canvas, positions: Positions, view: BoatView) -> None:
        if positions.ashore:
            for seat in SEATS:
                log = around((0, 0), 236 * positions.zoom, 71 * positions.zoom)
                log.center = Vector2(positions.figure(seat).midbottom) - (0, 8 * positions.zoom)
                ui.art("boat/scenery/log", log)
        else:
            _draw(ui, "hull_front", positions.hull.move(0, heave(self.motion)))
            self._draw_waves(ui, _waves_box(ui, positions))

    def _draw_waves(self, ui: Canvas, waves: Box) -> None:
        sway = self.motion.sway
        waves.move_ip(36 * sway(2 * SWELL_SECONDS), 4 * sway(SWELL_SECONDS, 0.5))
        if self._daylight < 1:
            _draw(ui, "waves_front", waves)
        _draw(ui, "waves_dawn", waves, max(0.0, (self._daylight - _SKY_FIRST) / (1 - _SKY_FIRST)))

    def present_scene(self, positions: Positions, view: BoatView) -> Iterator[Painter]:
        yield lambda ui: self.draw_behind(ui, positions, view)
        yield lambda ui: self.draw_in_front(ui, positions, view)

    def next_scene(self, positions: Positions, view: BoatView) -> Iterator[Painter]:
        """What the next change of scene will need. Memory allows two skies at a time."""
        if positions.ashore:
            return
        if len(view.dawns) == 2:
            yield from self.present_scene(replace(positions, ashore=True), view)
        elif is_daylight(view):
            yield lambda ui: ui.backdrop("boat.night", partial(self._paint_night, positions))
            yield lambda ui: _draw(ui, "waves_front", _waves_box(ui, positions))
        else:
            yield lambda ui: ui.backdrop("boat.dawn", partial(self.paint_sky, "dawn"))
            yield lambda ui: _draw(ui, "waves_dawn", _waves_box(ui, positions))

    def paint_sky(self, name: str, ui: Canvas) -> None:
        _draw(ui, name, _sky_box(ui))

    def _paint_night(self, positions: Positions, ui: Canvas) -> None:
        self.paint_sky("night", ui)
        ui.art("boat/scenery/glow", around(positions.on_hull(650, -160), 900 * positions.zoom))

    def _paint_island(self, positions: Positions, ui: Canvas) -> None:
        """Raised if need be, so that the figures sit on the sand."""
        picture = _sky_box(ui)
        picture.y = min(picture.y, positions.fire.y - 40 - picture.h * _SAND_FROM)
        ui.fill(theme.WOOD_DARK)
        _draw(ui, "island", picture)
        shade = Box(-200, picture.bottom - 70, ui.rect.w + 400, 400)
        ui.glow(shade, theme.WOOD_DARK, blur=90, radius=0)
        _draw(ui, "glow", _firelight_box(positions))


def _draw(ui: Canvas, name: str, box: Box, alpha: float = 1) -> None:
    ui.art(f"boat/scenery/{name}", box, fit="stretch", alpha=alpha)


def _sky_box(ui: Canvas) -> Box:
    height = max(ui.rect.h, ui.rect.w * 9 / 16)
    return around(ui.rect.center, height * 16 / 9, height)


def _waves_box(ui: Canvas, positions: Positions) -> Box:
    top = positions.water - 64
    return Box(-40, top, ui.rect.w + 80, max(_WAVE_TILE[1], ui.rect.h - top + 8))


def _firelight_box(positions: Positions) -> Box:
    return around(positions.fire, 640 * positions.zoom)
