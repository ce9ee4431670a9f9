"""The chart on its table: painted once, with a wash of light for a sea that can be reached."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from pygame import Vector2

from game.engine.seats import Seat
from scenes.seas.board.layout import Layout
from scenes.seas.board.ring import Ring
from scenes.seas.board.tokens import tight_size
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.svg import svg_document, svg_path
from scenes.stage.layout import Box, around, cut_left, cut_top, inset

WATER = "#2f97a0"
_SEA_INK = "#1c5560"
_DEPTHS = (0.14, 0.27, 0.42)
"""How far out each further wash of water starts."""
_BANDS = ((0.76, 0.3, 0.4), (0.83, 0.6, 0.8), (0.9, 1.0, 1.0))
"""The seat's colour along the rim: how far out each band starts, its strength and its opacity."""
_CRESTS = 54
_WAVE_MARKS = 34


def light_sea(ui: Canvas, ring: Ring, seat: Seat) -> None:
    markup, box = _light(ring, seat)
    ui.svg(markup, box)


@lru_cache(maxsize=12)
def _light(ring: Ring, seat: Seat) -> tuple[str, Box]:
    outline = ring.outline(seat, 0.2, 0.88)
    box = bounds(outline).inflate(12, 12)
    style = f'fill="#fff6d8" fill-opacity="0.3" stroke="{theme.WHITE}" stroke-width="4"'
    return svg_document(box, [svg_path(outline, style, closed=True)]), box


def bounds(points: list[Vector2]) -> Box:
    return Box(points[0], (0, 0)).unionall([Box(point, (0, 0)) for point in points])


def paint_chart(ui: Canvas, layout: Layout, names: Mapping[Seat, str]) -> None:
    ring = layout.ring
    ui.art("common/wood", ui.rect, fit="cover")
    ui.art("seas/chart/sheet", layout.chart, fit="stretch")
    ui.svg(
        svg_document(layout.chart, _waters(ring, {seat: ui.seat_colour(seat) for seat in names})),
        layout.chart,
    )
    for mark in range(_WAVE_MARKS):
        spot = ring.point((mark + 0.5) * ring.seats / _WAVE_MARKS, (0.36, 0.64, 0.5)[mark % 3])
        ui.art("seas/chart/waves", around(spot, 66, 22), tint=_SEA_INK, alpha=0.6)
    _corners(ui, inset(layout.chart, 84, 78))
    ui.art("seas/chart/shipyard", layout.island, fit="stretch")
    ui.art("common/coins", layout.bank)
    sign = around((layout.yard.centerx, layout.yard.bottom + 30), 150, 40)
    ui.box(sign, theme.WOOD, radius=6, edge=theme.BRASS)
    ui.text(ui.words("seas.yard.name"), inset(sign, 6, 2), tight_size(ui, theme.SMALL), bold=True)
    for seat, name in names.items():
        border = ring.start(seat)
        angle = ring.heading(border).angle_to((1, 0))
        ui.art("seas/chart/arrow", around(ring.point(border, 0.5), 76, 38), angle=angle)
        _cartouche(ui, ring, seat, name)


def _corners(ui: Canvas, frame: Box) -> None:
    ui.art("seas/chart/compass", around(frame.bottomleft, 124))
    ui.art("seas/chart/whale", around(frame.topleft, 116, 78).move(8, -6))
    ui.art("seas/chart/islet2", around(frame.topright, 112, 78).move(-4, -6))
    ui.art("seas/chart/serpent", around(frame.bottomright, 136, 74).move(-14, 8))


def _cartouche(ui: Canvas, ring: Ring, seat: Seat, name: str) -> None:
    """The sea's name, where its rim runs level."""
    size, label = tight_size(ui, theme.SMALL), ui.words("seas.sea_of", name=name)
    width = min(300, ui.measure(label, size, bold=True)[0] + 62)
    reach = max(0.0, 0.5 - (width / 2 + 60) / ring.sea_length)
    middle = ring.middle(seat)
    spots = (middle + reach * step / 8 for step in sorted(range(-8, 9), key=abs))
    level = next((along for along in spots if abs(ring.heading(along).y) < 0.1), None)
    if level is None:
        _side_cartouche(ui, around(ring.point(middle, 0.96), 92, 88), seat, name)
        return
    tag = around(ring.point(level, 1.06), width, 40)
    ui.box(tag, theme.PARCHMENT, radius=18, edge=theme.INK_SOFT)
    emblem, room = cut_left(inset(tag, 2), 32, 4)
    ui.art(seat_emblem(seat), emblem)
    ui.text(label, inset(room, 4, 0), size, theme.INK, bold=True, wrap=False, ellipsis=True)


def _side_cartouche(ui: Canvas, box: Box, seat: Seat, name: str) -> None:
    ui.box(box, theme.PARCHMENT, radius=14, edge=theme.INK_SOFT)
    emblem, room = cut_top(inset(box, 4), 30)
    ui.art(seat_emblem(seat), emblem)
    ui.text(name, room, theme.FLOOR / ui.text_scale, theme.INK, bold=True, ellipsis=True)


def _waters(ring: Ring, seats: Mapping[Seat, theme.Colour]) -> list[str]:
    """Thin washes, so that the paper shows through them as it does on a tinted chart."""
    rim = [point for seat in ring.in_order() for point in ring.shore(seat, 1)]
    shapes = [svg_path(rim, f'fill="{WATER}" fill-opacity="0.4"', closed=True)]
    for band, out in enumerate(_DEPTHS):
        swell = [point for seat in ring.in_order() for point in _swell(ring, seat, out, band)]
        shapes.append(svg_path([*swell, *rim[::-1]], f'fill="{WATER}" fill-opacity="0.16"'))
        shapes.append(svg_path(swell, _pen(theme.WHITE, 1.4, 0.35)))
    for line in range(32):
        rhumb = [ring.centre, ring.point(line * ring.seats / 32, 1)]
        shapes.append(svg_path(rhumb, _pen(_SEA_INK, 1, 0.28)))
    for seat, colour in seats.items():
        shapes += _coast(ring, seat, colour)
    for seat in seats:
        border = [ring.point(ring.start(seat), out) for out in (0, 1)]
        shapes.append(svg_path(border, _pen(theme.PARCHMENT, 7, 0.75)))
        shapes.append(svg_path(border, f'{_pen(theme.INK, 2.5)} stroke-dasharray="10 7"'))
    outside = [point for seat in ring.in_order() for point in ring.shore(seat, 1.035)]
    return [*shapes, svg_path(rim, _pen(theme.INK, 3)), svg_path(outside, _pen(theme.INK, 1, 0.45))]


def _coast(ring: Ring, seat: Seat, colour: theme.Colour) -> Iterator[str]:
    rim = ring.shore(seat, 1)[::-1]
    for band, (out, strength, opacity) in enumerate(_BANDS):
        swell = _swell(ring, seat, out, band)
        tint = theme.blend(theme.PARCHMENT, colour, 0.25 + 0.7 * strength)
        yield svg_path([*swell, *rim], f'fill="{tint}" fill-opacity="{opacity}"', closed=True)
        yield svg_path(swell, _pen(theme.INK, 1, 0.15 + 0.3 * strength))


def _pen(colour: theme.Colour, width: float, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return f'fill="none" stroke-linejoin="round" {stroke}'


def _swell(ring: Ring, seat: Seat, out: float, band: int) -> list[Vector2]:
    """A line of wave crests across one sea, which meets its like in the next."""
    points, steps = [], 540 // ring.seats
    for step in range(steps + 1):
        along = ring.start(seat) + step / steps
        crest = abs(math.sin(math.pi * (_CRESTS * along / ring.seats + band / 2)))
        seaward = ring.heading(along).rotate(-90)
        points.append(ring.point(along, out) + seaward * 7 * crest)
    return points
