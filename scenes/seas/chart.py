"""The chart on its table: painted once, with a wash of light for a sea that can be reached."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pygame import Vector2

from game.engine.seats import Seat
from scenes.seas.company import seat_colour
from scenes.seas.layout import Layout
from scenes.seas.ring import Ring
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, cut_left, inset

SHALLOWS = "#a6dad6"
_PAPER = "#f6efdc"
_DEPTHS = ((0.2, 0.14), (0.36, 0.3), (0.52, 0.44), (0.68, 0.56), (0.82, 0.68))
"""How far out each band of water starts, and how much of its seat's colour it has."""
_CRESTS = 42
_CREST = f'fill="none" stroke="{look.WHITE}" stroke-opacity="0.4" stroke-width="1.6"'


def light_sea(ui: Canvas, ring: Ring, seat: Seat, alpha: float) -> None:
    markup, box = _light(ring, seat)
    ui.svg(markup, box, alpha=alpha)


@lru_cache(maxsize=12)
def _light(ring: Ring, seat: Seat) -> tuple[str, Box]:
    outline = ring.outline(seat, 0.2, 0.92)
    box = bounds(outline).inflate(12, 12)
    style = f'fill="#fff6d8" fill-opacity="0.4" stroke="{look.WHITE}" stroke-width="5"'
    return _document(box, [_path(outline, style, closed=True)]), box


def bounds(points: list[Vector2]) -> Box:
    return Box(points[0], (0, 0)).unionall([Box(point, (0, 0)) for point in points])


def paint_chart(ui: Canvas, layout: Layout, names: Mapping[Seat, str]) -> None:
    ring = layout.ring
    ui.art("common/wood", ui.rect, fit="cover")
    ui.art("seas/chart/sheet", layout.chart, fit="stretch")
    ui.svg(_document(layout.chart, _waters(ring, names)), layout.chart)
    _corners(ui, inset(layout.chart, 84, 78))
    ui.art("seas/chart/shipyard", layout.island, fit="stretch")
    ui.art("common/coins", layout.bank)
    for seat, name in names.items():
        border = ring.start(seat)
        angle = ring.heading(border).angle_to((1, 0))
        ui.art("seas/chart/arrow", around(ring.point(border, 0.58), 76, 38), angle=angle)
        _cartouche(ui, ring, seat, name)


def _corners(ui: Canvas, frame: Box) -> None:
    ui.art("seas/chart/compass", around(frame.bottomleft, 124))
    ui.art("seas/chart/whale", around(frame.topleft, 116, 78).move(8, -6))
    ui.art("seas/chart/islet2", around(frame.topright, 112, 78).move(-4, -6))
    ui.art("seas/chart/serpent", around(frame.bottomright, 136, 74).move(-14, 8))


def _cartouche(ui: Canvas, ring: Ring, seat: Seat, name: str) -> None:
    """The sea's name, where its rim runs level. One at the side has its plate next to it."""
    size, label = look.SMALL / ui.text_scale, ui.words("seas.sea_of", name=name)
    width = min(300, ui.measure(label, size, bold=True)[0] + 62)
    reach = max(0.0, 0.5 - (width / 2 + 60) / ring.sea_length)
    middle = ring.start(seat) + 0.5
    spots = (middle + reach * step / 8 for step in sorted(range(-8, 9), key=abs))
    level = next((along for along in spots if abs(ring.heading(along).y) < 0.1), None)
    if level is None:
        ui.art(f"common/emblem{seat}", around(ring.point(middle, 1), 52))
        return
    tag = around(ring.point(level, 1.06), width, 36)
    ui.box(tag, look.PARCHMENT, radius=18, edge=look.INK_SOFT)
    emblem, room = cut_left(inset(tag, 2), 32, 4)
    ui.art(f"common/emblem{seat}", emblem)
    ui.text(label, inset(room, 4, 0), size, look.INK, bold=True, wrap=False, ellipsis=True)


def _waters(ring: Ring, seats: Iterable[Seat]) -> list[str]:
    ink = f'fill="none" stroke="{look.INK}" stroke-linejoin="round"'
    shapes = []
    for seat in seats:
        colour, rim = seat_colour(seat), ring.shore(seat, 1)[::-1]
        shapes.append(_path(ring.outline(seat, -0.5), f'fill="{SHALLOWS}"', closed=True))
        for band, (out, depth) in enumerate(_DEPTHS):
            swell = _swell(ring, seat, out, band)
            tint = look.blend(look.blend(SHALLOWS, _PAPER, min(1, 2 * depth)), colour, depth)
            shapes.append(_path([*swell, *rim], f'fill="{tint}"', closed=True))
            shapes.append(_path(swell, _CREST))
        shapes.append(_path(ring.outline(seat, 0.965), f'fill="{colour}"', closed=True))
    for seat in seats:
        border = [ring.point(ring.start(seat), out) for out in (0, 1)]
        shapes.append(_path(border, f'{ink} stroke-width="2.5" stroke-dasharray="10 7"'))
        shapes.append(_path(ring.shore(seat, 1), f'{ink} stroke-width="3"'))
        shapes.append(_path(ring.shore(seat, 1.035), f'{ink} stroke-opacity="0.45"'))
    return shapes


def _swell(ring: Ring, seat: Seat, out: float, band: int) -> list[Vector2]:
    """A line of wave crests across one sea, which meets its like in the next."""
    points, steps = [], 420 // ring.seats
    for step in range(steps + 1):
        along = ring.start(seat) + step / steps
        crest = abs(math.sin(math.pi * (_CRESTS * along / ring.seats + band / 2)))
        seaward = ring.heading(along).rotate(-90)
        points.append(ring.point(along, out) + seaward * 9 * crest)
    return points


def _path(points: list[Vector2], style: str, *, closed: bool = False) -> str:
    steps = " ".join(f"{point.x:.1f} {point.y:.1f}" for point in points)
    return f'<path d="M{steps}{"Z" if closed else ""}" {style}/>'


def _document(box: Box, shapes: list[str]) -> str:
    frame = f'width="{box.w}" height="{box.h}" viewBox="{box.x} {box.y} {box.w} {box.h}"'
    return f"<svg {frame}>{''.join(shapes)}</svg>"
