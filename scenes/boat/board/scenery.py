"""The sky, the boat and the island: everything behind and in front of the five figures."""

from functools import partial

from pygame import Vector2

from game.boat.rules.cards import SEATS
from game.boat.rules.view import BoatView
from scenes.boat.board.positions import Positions
from scenes.boat.board.scenery_loader import SceneryLoader, draw_cut_out
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around
from scenes.stage.motion import Motion

SWELL_SECONDS = 5.0
_SUNRISE_SECONDS = 1.8
_SAND_FROM = 640 / 1080
_WAVE_TILE = (1920, 300)


def is_daylight(view: BoatView) -> bool:
    return len(view.dawns) == 2 or (len(view.dawns) == 1 and view.step != "vote2")


def heave(motion: Motion, across: float = 0) -> float:
    """How far the swell lifts a point of the boat, from -1 at one end to 1 at the other."""
    return 6 * motion.sway(SWELL_SECONDS) + 4 * across * motion.sway(SWELL_SECONDS, 0.25)


class Scenery:
    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self._loader = SceneryLoader()
        self._daylight = 0.0

    def draw_behind(self, ui: Canvas, positions: Positions, view: BoatView) -> None:
        motion = self.motion
        self._daylight = motion.glide("daylight", is_daylight(view), _SUNRISE_SECONDS)
        if positions.ashore:
            ui.backdrop("boat.island", partial(self._paint_island, positions))
            flame = around(positions.fire, 220 * positions.zoom)
            ui.art("boat/scenery/campfire", flame, zoom=1 + round(0.03 * motion.sway(0.7), 2))
            return
        if self._daylight < 1:
            ui.backdrop("boat.night", partial(self._paint_night, positions))
        ui.backdrop("boat.dawn", partial(self.paint_sky, "dawn"), alpha=self._daylight)
        lift, zoom = Vector2(0, heave(motion)), positions.zoom
        draw_cut_out(ui, "boat/scenery/hull_back", positions.hull.move(lift))
        mast = positions.on_hull(510, -330) + lift
        draw_cut_out(ui, "boat/scenery/mast", Box(mast, (200 * zoom, 520 * zoom)))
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
            draw_cut_out(ui, "boat/scenery/hull_front", positions.hull.move(0, heave(self.motion)))
            self._draw_waves(ui, _waves_box(ui, positions))
        if self._daylight == is_daylight(view):
            self._loader.expect(ui, _coming(ui, positions, view))

    def _draw_waves(self, ui: Canvas, waves: Box) -> None:
        sway = self.motion.sway
        waves.move_ip(36 * sway(2 * SWELL_SECONDS), 4 * sway(SWELL_SECONDS, 0.5))
        if self._daylight < 1:
            self._loader.draw(ui, "waves_front", waves)
        self._loader.draw(ui, "waves_dawn", waves, self._daylight)

    def paint_sky(self, name: str, ui: Canvas) -> None:
        self._loader.draw(ui, name, _sky_box(ui))

    def _paint_night(self, positions: Positions, ui: Canvas) -> None:
        self.paint_sky("night", ui)
        ui.art("boat/scenery/glow", around(positions.on_hull(650, -160), 900 * positions.zoom))

    def _paint_island(self, positions: Positions, ui: Canvas) -> None:
        """Raised if need be, so that the figures sit on the sand."""
        picture = _sky_box(ui)
        picture.y = min(picture.y, positions.fire.y - 40 - picture.h * _SAND_FROM)
        ui.fill(theme.WOOD_DARK)
        self._loader.draw(ui, "island", picture)
        shade = Box(-200, picture.bottom - 70, ui.rect.w + 400, 400)
        ui.glow(shade, theme.WOOD_DARK, blur=90, radius=0)
        self._loader.draw(ui, "glow", _firelight_box(positions))


def _coming(ui: Canvas, positions: Positions, view: BoatView) -> dict[str, Box]:
    """The pictures that the next change of scene will need."""
    sky, waves = _sky_box(ui), _waves_box(ui, positions)
    if positions.ashore:
        return {"island": sky}  # for the reveal
    if len(view.dawns) == 2:
        return {"island": sky, "glow": _firelight_box(positions)}
    if is_daylight(view):
        return {"night": sky, "waves_front": waves}
    return {"dawn": sky, "waves_dawn": waves}


def _sky_box(ui: Canvas) -> Box:
    height = max(ui.rect.h, ui.rect.w * 9 / 16)
    return around(ui.rect.center, height * 16 / 9, height)


def _waves_box(ui: Canvas, positions: Positions) -> Box:
    top = positions.water - 64
    return Box(-40, top, ui.rect.w + 80, max(_WAVE_TILE[1], ui.rect.h - top + 8))


def _firelight_box(positions: Positions) -> Box:
    return around(positions.fire, 640 * positions.zoom)
