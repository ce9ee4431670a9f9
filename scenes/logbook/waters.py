"""The picture of a chart: its water, an island for each stop, and the route between them."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import Vector2

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.draw.svg import svg_document, svg_path
from scenes.stage.layout import Box, around, inset
from scenes.table.game_ui import ChartLook

ACROSS, DOWN = 6, 3
MARGIN = 34
"""Of bare paper round the water."""
_TURN = 104  # how far the route swings out between rows, to clear the names


def places(area: Box, count: int) -> list[Vector2]:
    """Rows that run left and right by turns. Each place has room beneath it for a name."""
    down = max(1, math.ceil(count / ACROSS))
    left, width = area.x + 118, area.w - 236
    found = []
    for row in range(down):
        across = count // down + (row < count % down)
        for column in range(across):
            share = column / (across - 1) if across > 1 else 0.5
            share = 0.5 + (share - 0.5) * min(1, across / 4)
            y = area.y + area.h * (row + 0.5) / down - 30 + 11 * math.sin(2.3 * column + row)
            found.append(Vector2(left + width * (1 - share if row % 2 else share), y))
    return found


def paint_waters(ui: Canvas, look: ChartLook, stops: Sequence[Vector2], sailed: int) -> None:
    """On a canvas that the chart fills. The route is inked in as far as stop `sailed`."""
    if look.sheet:
        ui.art(look.sheet, ui.rect, fit="stretch")
    else:
        ui.panel(inset(ui.rect, 10), PAPER)
    sea = inset(ui.rect, MARGIN)
    shapes = [*_water(sea, look)]
    for number, stop in enumerate(stops):
        shapes += _island(stop, random.Random(number), look)
    shapes += _route(stops, sailed, look)
    ui.svg(svg_document(ui.rect, shapes), ui.rect)
    for art, spot in zip(look.ornaments, _open_water(sea, stops), strict=False):
        ui.art(art, spot, alpha=0.9)


def _water(sea: Box, look: ChartLook) -> Iterator[str]:
    for depth in range(5):
        x, y, width, height = inset(sea, 15 * depth)
        opacity = 0.14 if depth else look.depth
        yield (
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{6 + 14 * depth}"'
            f' fill="{look.water}" fill-opacity="{opacity}"/>'
        )
    for centre in (sea.x + sea.w * 0.3, sea.y + sea.h * 0.42), (sea.right - 190, sea.bottom - 210):
        for line in range(8):
            reach = Vector2(2 * sea.w, 0).rotate(22.5 * line)
            yield svg_path(sea.clipline(centre - reach, centre + reach), _pen(look.ink, 1, 0.14))
    scatter = random.Random(0)
    for _ in range(46):
        x, y = scatter.uniform(sea.x + 20, sea.right - 60), scatter.uniform(sea.y + 20, sea.bottom)
        crests = "q7 0 10 -7 q3 7 10 7 " * 2
        yield f'<path d="M{x:.0f} {y - 10:.0f} {crests}" {_pen(look.ink, 1.6, 0.25)}/>'
    corners = sea.topleft, sea.topright, sea.bottomright, sea.bottomleft, sea.topleft
    yield svg_path(corners, _pen(theme.INK, 2.5, 0.8))


def _island(centre: Vector2, lot: random.Random, look: ChartLook) -> Iterator[str]:
    bays = [(waves, lot.uniform(0.04, 0.09), lot.uniform(0, math.tau)) for waves in (2, 3, 5, 7)]

    def coast(radius: float) -> Iterator[Vector2]:
        for degrees in range(0, 361, 6):
            angle = math.radians(degrees)
            out = radius * (1 + sum(deep * math.sin(n * angle + at) for n, deep, at in bays))
            yield centre + Vector2(1.1 * out * math.cos(angle), 0.84 * out * math.sin(angle) + 8)

    yield svg_path(coast(82), f'fill="{theme.WHITE}" fill-opacity="0.12"')
    yield svg_path(coast(72), f'fill="{theme.WHITE}" fill-opacity="0.18"')
    yield svg_path(coast(63), f'fill="{look.shore}" stroke="{theme.INK}" stroke-width="1.6"')
    yield svg_path(coast(54), f'fill="{look.land}"')


def _route(stops: Sequence[Vector2], sailed: int, look: ChartLook) -> Iterator[str]:
    side = 1
    for leg, (start, end) in enumerate(pairwise(stops)):
        if abs(end.y - start.y) > 80:
            first, second = (point + Vector2(side * _TURN * 1.35, 0) for point in (start, end))
            side = -side
        else:
            bow = Vector2(0, 30 if leg % 2 else -30)
            first, second = start.lerp(end, 0.4) + bow, start.lerp(end, 0.6) - bow
        curve = " ".join(f"{x:.0f} {y:.0f}" for x, y in (first, second, end))
        pen = _pen(look.route, 6) if leg < sailed else _pen(look.ink, 4, 0.6)
        yield f'<path d="M{start.x:.0f} {start.y:.0f} C{curve}" {pen} stroke-dasharray="3 11"/>'


def _open_water(sea: Box, stops: Sequence[Vector2]) -> Iterator[Box]:
    """A place in the chart's heading, then places that are clear of the route and far apart."""
    yield around((sea.centerx + 25, sea.y + 68), 118)
    taken = [around(stop, 150, 120) for stop in stops]
    taken += [around(stop + Vector2(0, 88), 170, 56) for stop in stops]
    taken += [around(a.lerp(b, 0.5), abs(a.x - b.x), 44) for a, b in pairwise(stops)]
    spots = [
        around((x, y), 92, 60)
        for y in range(round(sea.bottom - 44), round(sea.y + 170), -12)
        for x in range(round(sea.x + 150), round(sea.right - 140), 12)
    ]
    spots = [spot for spot in spots if spot.collidelist(taken) < 0]
    while spots:
        chosen = spots[len(spots) // 3]
        yield chosen
        spots = [spot for spot in spots if math.dist(spot.center, chosen.center) > 380]


def _pen(colour: theme.Colour, width: float, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return f'fill="none" stroke-linecap="round" {stroke}'
