"""The chart on its table: painted once, with a wash of light for a sea that can be reached."""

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

WATER = "#b4dcd6"
_WASHES = (0.0, 0.3, 0.5, 0.66, 0.79, 0.89)
"""Each wash of a seat's colour starts further out, so that the sea deepens towards its rim."""


def light_sea(ui: Canvas, ring: Ring, seat: Seat, alpha: float) -> None:
    markup, box = _light(ring, seat)
    ui.svg(markup, box, alpha=alpha)


@lru_cache(maxsize=12)
def _light(ring: Ring, seat: Seat) -> tuple[str, Box]:
    outline = ring.outline(seat, 0.16, 0.99)
    box = bounds(outline).inflate(12, 12)
    style = f'fill="#fff6d8" fill-opacity="0.45" stroke="{look.WHITE}" stroke-width="5"'
    return _document(box, [_path(outline, style, closed=True)]), box


def bounds(points: list[Vector2]) -> Box:
    return Box(points[0], (0, 0)).unionall([Box(point, (0, 0)) for point in points])


def paint_chart(ui: Canvas, layout: Layout, names: Mapping[Seat, str]) -> None:
    ring = layout.ring
    ui.art("common/wood", ui.rect, fit="cover")
    ui.art("seas/chart/sheet", layout.chart, fit="stretch")
    ui.svg(_document(layout.chart, _waters(ring, names)), layout.chart)
    for step in range(26):
        spot = ring.point((step + 0.5) * ring.seats / 26, (0.34, 0.8, 0.56)[step % 3])
        ui.art("seas/chart/waves", around(spot, 72, 24), tint=look.WHITE, alpha=0.6)
    _corners(ui, inset(layout.chart, 84, 78))
    ui.art("seas/chart/shipyard", layout.island, fit="stretch")
    ui.art("common/coins", layout.bank)
    for seat, name in names.items():
        border = ring.start(seat)
        angle = ring.heading(border).angle_to((1, 0))
        ui.art("seas/chart/arrow", around(ring.point(border, 0.58), 76, 38), angle=angle)
        _cartouche(ui, layout, seat, name)


def _corners(ui: Canvas, frame: Box) -> None:
    ui.art("seas/chart/compass", around(frame.bottomleft, 124))
    ui.art("seas/chart/whale", around(frame.topleft, 116, 78).move(8, -6))
    ui.art("seas/chart/islet2", around(frame.topright, 112, 78).move(-4, -6))
    ui.art("seas/chart/serpent", around(frame.bottomright, 136, 74).move(-14, 8))


def _cartouche(ui: Canvas, layout: Layout, seat: Seat, name: str) -> None:
    """The sea's name, on its rim. Those at the sides lie along it, to keep the water clear."""
    ring, size = layout.ring, look.SMALL / ui.text_scale
    label = ui.words("seas.sea_of", name=name)
    width = min(300, ui.measure(label, size, bold=True)[0] + 62)
    middle = ring.start(seat) + 0.5
    angle = (ring.heading(middle).angle_to((1, 0)) + 90) % 180 - 90

    def paint(tag: Canvas) -> None:
        tag.box(tag.rect, look.PARCHMENT, radius=18, edge=look.INK_SOFT)
        emblem, room = cut_left(inset(tag.rect, 2), 32, 4)
        tag.art(f"common/emblem{seat}", emblem)
        tag.text(label, inset(room, 4, 0), size, look.INK, bold=True, wrap=False, ellipsis=True)

    box = around(ring.point(middle, 1.02), width, 36)
    ui.sprite(("seas.cartouche", seat, label), paint, box, angle=angle)


def _waters(ring: Ring, seats: Iterable[Seat]) -> list[str]:
    ink = f'fill="none" stroke="{look.INK}" stroke-linejoin="round"'
    shapes = []
    for seat in seats:
        colour = seat_colour(seat)
        shapes.append(_path(ring.outline(seat, -0.5), f'fill="{WATER}"', closed=True))
        tint = f'fill="{look.blend(colour, look.WHITE, 0.12)}" fill-opacity="0.17"'
        shapes += [_path(ring.outline(seat, out), tint, closed=True) for out in _WASHES]
        shapes.append(_path(ring.outline(seat, 0.96), f'fill="{colour}"', closed=True))
    for seat in seats:
        border = [ring.point(ring.start(seat), out) for out in (0, 1)]
        shapes.append(_path(border, f'{ink} stroke-width="2.5" stroke-dasharray="10 7"'))
        shapes.append(_path(ring.shore(seat, 1), f'{ink} stroke-width="3"'))
        shapes.append(_path(ring.shore(seat, 1.035), f'{ink} stroke-opacity="0.45"'))
    return shapes


def _path(points: list[Vector2], style: str, *, closed: bool = False) -> str:
    steps = " ".join(f"{point.x:.1f} {point.y:.1f}" for point in points)
    return f'<path d="M{steps}{"Z" if closed else ""}" {style}/>'


def _document(box: Box, shapes: list[str]) -> str:
    frame = f'width="{box.w}" height="{box.h}" viewBox="{box.x} {box.y} {box.w} {box.h}"'
    return f"<svg {frame}>{''.join(shapes)}</svg>"
