"""Where everything lies on the table, for one window shape and text size."""

from dataclasses import dataclass

from pygame import Vector2

from game.boat.rules.view import BoatView
from game.engine.seats import Seat
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, cut_bottom, cut_top, inset

HULL = (1300, 360)
WATERLINE = 310
FIGURE = (240, 300)
_THWARTS = ((250, 190), (450, 205), (650, 210), (850, 205), (1050, 190))
_LOGS = ((-620, 4), (-375, -6), (-130, -12), (375, -6), (620, 4))
_WIDEST_DOCK = 2000
_NOTE_WIDTH = 320


@dataclass(frozen=True, slots=True)
class Positions:
    bar: Box
    sky: Box  # for bubbles, banners and the tray of items
    prompt_panel: Box
    hull: Box
    zoom: float  # of the boat and all in it
    ashore: bool
    text_scale: float

    @classmethod
    def of(cls, ui: Canvas, view: BoatView) -> "Positions":
        larger = ui.text_scale - 1
        bar, rest = cut_top(inset(ui.safe, 20, 0).move(0, 10), 64 + 12 * larger, 10)
        spare = ui.rect.h - 1080
        prompt_panel, rest = cut_bottom(rest, 262 + 70 * larger + spare / 8, 0)
        prompt_panel = around(
            (prompt_panel.centerx, prompt_panel.centery - 12),
            min(prompt_panel.w, _WIDEST_DOCK),
            prompt_panel.h,
        )
        zoom = 1.05 + min(0.17, spare / 1400) - 0.05 * larger
        hull = around((ui.rect.centerx, 0), HULL[0] * zoom, HULL[1] * zoom)
        hull.y = prompt_panel.top - 26 - spare / 8 - WATERLINE * zoom
        sky = Box(rest.x, rest.y, rest.w, hull.y - 72 * zoom - rest.y)
        return cls(bar, sky, prompt_panel, hull, zoom, bool(view.day), ui.text_scale)

    @property
    def water(self) -> float:
        return self.hull.y + WATERLINE * self.zoom

    @property
    def fire(self) -> Vector2:
        return Vector2(self.hull.centerx + 122 * self.zoom, self.hull.y + 190 * self.zoom)

    @property
    def note_area(self) -> Box:
        """Beside the boat or in front of the fire, where nobody sits and no bubble reaches."""
        x = self.fire.x if self.ashore else self.prompt_panel.right - _NOTE_WIDTH / 2
        return around((x, self.prompt_panel.top - 10), _NOTE_WIDTH, 0)

    def on_hull(self, x: float, y: float) -> Vector2:
        return Vector2(self.hull.topleft) + Vector2(x, y) * self.zoom

    def figure(self, seat: Seat) -> Box:
        box = Box(0, 0, FIGURE[0] * self.zoom, FIGURE[1] * self.zoom)
        across, down = _LOGS[seat - 1]
        spot = (HULL[0] / 2 + across, 212 + down) if self.ashore else _THWARTS[seat - 1]
        box.midbottom = tuple(self.on_hull(*spot))
        return box

    def head(self, seat: Seat, right: float = 0, down: float = 0) -> Vector2:
        box = self.figure(seat)
        return Vector2(box.centerx + right, box.y + 100 * self.zoom + down)

    def plate(self, seat: Seat) -> Box:
        centre = (self.figure(seat).centerx, self.on_hull(0, 226).y)
        return around(centre, 190 * self.zoom, 46 + 10 * (self.text_scale - 1))

    def person(self, seat: Seat) -> Box:
        """The figure and its name plate, to point at."""
        plate, top = self.plate(seat), self.figure(seat).y + 28 * self.zoom
        return Box(plate.x, top, plate.w, plate.bottom - top)
