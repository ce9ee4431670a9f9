"""The sky, the boat and the island: everything behind and in front of the five figures."""

from functools import partial

from pygame import Vector2

from game.boat.cards import SEATS
from game.boat.view import BoatView
from scenes.boat.places import Places
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around
from scenes.stage.motion import Motion

SWELL_SECONDS = 5.0
_SAND_FROM = 640 / 1080
_WAVE_TILE = (1920, 300)


def is_daylight(view: BoatView) -> bool:
    return len(view.dawns) == 2 or (len(view.dawns) == 1 and view.step != "vote2")


def heave(motion: Motion, across: float = 0) -> float:
    """How far the swell lifts a point of the boat, from -1 at one end to 1 at the other."""
    return 6 * motion.sway(SWELL_SECONDS) + 4 * across * motion.sway(SWELL_SECONDS, 0.25)


def draw_behind(ui: Canvas, places: Places, motion: Motion, daylight: float) -> None:
    if places.ashore:
        ui.backdrop("boat.island", partial(_paint_island, places))
        flame = around(places.fire, 220 * places.zoom)
        ui.art("boat/scenery/campfire", flame, zoom=1 + round(0.03 * motion.sway(0.7), 2))
        return
    if daylight < 1:
        ui.backdrop("boat.night", partial(_paint_night, places))
    ui.backdrop("boat.dawn", partial(paint_sky, "dawn"), alpha=daylight)
    lift, zoom = Vector2(0, heave(motion)), places.zoom
    ui.art("boat/scenery/hull_back", places.hull.move(lift))
    mast = places.on_hull(510, -330) + lift
    ui.art("boat/scenery/mast", Box(mast, (200 * zoom, 520 * zoom)))
    swing = 5 * motion.sway(SWELL_SECONDS, 0.25)
    middle = mast + (Vector2(140, 52) + Vector2(0, 92).rotate(-swing)) * zoom
    ui.art("boat/scenery/lantern", around(middle, 120 * zoom, 200 * zoom), angle=swing)


def draw_in_front(ui: Canvas, places: Places, motion: Motion, daylight: float) -> None:
    if places.ashore:
        for seat in SEATS:
            log = around((0, 0), 236 * places.zoom, 71 * places.zoom)
            log.center = Vector2(places.figure(seat).midbottom) - (0, 8 * places.zoom)
            ui.art("boat/scenery/log", log)
        return
    ui.art("boat/scenery/hull_front", places.hull.move(0, heave(motion)))
    top = places.water - 64
    waves = Box(-40, top, ui.rect.w + 80, max(_WAVE_TILE[1], ui.rect.h - top + 8))
    waves.move_ip(36 * motion.sway(2 * SWELL_SECONDS), 4 * motion.sway(SWELL_SECONDS, 0.5))
    if daylight < 1:
        ui.art("boat/scenery/waves_front", waves, fit="stretch")
    ui.art("boat/scenery/waves_dawn", waves, fit="stretch", alpha=daylight)


def paint_sky(name: str, ui: Canvas) -> None:
    ui.art(f"boat/scenery/{name}", ui.rect, fit="cover")


def _paint_night(places: Places, ui: Canvas) -> None:
    paint_sky("night", ui)
    ui.art("boat/scenery/glow", around(places.on_hull(650, -160), 900 * places.zoom))


def _paint_island(places: Places, ui: Canvas) -> None:
    """Raised if need be, so that the figures sit on the sand."""
    height = max(ui.rect.h, ui.rect.w * 9 / 16)
    picture = around(ui.rect.center, height * 16 / 9, height)
    picture.y = min(picture.y, places.fire.y - 40 - height * _SAND_FROM)
    ui.fill(look.WOOD_DARK)
    ui.art("boat/scenery/island", picture, fit="stretch")
    shade = Box(-200, picture.bottom - 70, ui.rect.w + 400, 400)
    ui.glow(shade, look.WOOD_DARK, blur=90, radius=0)
    ui.art("boat/scenery/glow", around(places.fire, 640 * places.zoom))
