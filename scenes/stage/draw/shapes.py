"""Smooth shapes and pictures as surfaces, in real pixels. Scenes reach them through `Canvas`."""

import io
import logging
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import SRCALPHA, Surface

from game.engine.errors import BadValueError
from game.paths import ART
from game.reading import pictures
from scenes.stage import theme
from scenes.stage.draw.drawing_lock import let_a_frame_pass
from scenes.stage.theme import Colour

Size = tuple[int, int]

log = logging.getLogger(__name__)

_VIEW_BOX = re.compile(rb'viewBox="\S+ \S+ (\d+\.?\d*) (\d+\.?\d*)"')
_MOST_OBLONG = 32.0


@dataclass(frozen=True, slots=True)
class Material:
    """What a panel is made of, and the text colours that read well on it."""

    fill: Colour
    edge: Colour
    inlay: Colour
    text: Colour
    quiet: Colour


PANEL_SHADE = "#e6ddcf"  # what a panel is multiplied by at its foot
PAPER = Material(theme.PARCHMENT, theme.BRASS_DARK, "#8f6a1f55", theme.INK, theme.INK_SOFT)
DUSK = Material("#14263df2", theme.BRASS_DARK, "#d6a63f38", theme.FOAM, theme.MIST)


def from_svg(markup: bytes, size: Size) -> Surface:
    let_a_frame_pass()
    picture = pygame.image.load_sized_svg(io.BytesIO(markup), size)
    let_a_frame_pass()
    picture = picture.convert_alpha()
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def from_file(path: Path, size: Size) -> Surface:
    """A picture that will not load, as in a card pack since removed, is left blank."""
    try:
        if path.is_relative_to(ART):
            return _built_in(path, size)
        pixels = pictures.picture_pixels(path, size)
        let_a_frame_pass()
        return pygame.image.frombuffer(pixels, size, "RGBA").convert_alpha()
    except (OSError, pygame.error, BadValueError) as error:
        log.warning("Cannot draw %s: %s", path, error)
        return Surface(size, SRCALPHA)


def _built_in(path: Path, size: Size) -> Surface:
    """The game's own art keeps to what SDL can draw, which it does several times faster."""
    # The loader keeps the drawing's proportions, so a stretched picture starts from a larger one.
    ratio = aspect(path)
    cover = (max(size[0], round(size[1] * ratio)), max(size[1], round(size[0] / ratio)))
    picture = from_svg(path.read_bytes(), cover)
    return picture if cover == size else pygame.transform.smoothscale(picture, size)


@lru_cache(maxsize=1024)
def aspect(path: Path) -> float:
    """A picture's width over its height."""
    try:
        if not path.is_relative_to(ART):
            width, height = pictures.picture_size(path)
            return width / height
        view = _VIEW_BOX.search(path.read_bytes())
        width, height = map(float, view.groups()) if view else pygame.image.load(path).size
        return min(_MOST_OBLONG, max(1 / _MOST_OBLONG, width / height))
    except (OSError, pygame.error, ZeroDivisionError, BadValueError):
        return 1.0


def forget_files() -> None:
    """Read packs' pictures afresh from now on."""
    aspect.cache_clear()
    pictures.forget_pictures()


def tinted(picture: Surface, colour: Colour) -> Surface:
    """The picture's silhouette in one colour."""
    picture = picture.copy()
    picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def rounded(size: Size, radius: int, fill: Colour | None, edge: Colour | None, pen: int) -> Surface:
    radius = min(radius, min(size) // 2)
    pen = pen if edge else 0
    side = 2 * max(radius, pen) + 2
    width, height = min(side, size[0]), min(side, size[1])
    corner = max(0, radius - pen / 2)
    markup = (
        f'<svg width="{width}" height="{height}"><rect x="{pen / 2}" y="{pen / 2}" '
        f'width="{width - pen}" height="{height - pen}" rx="{corner}" stroke-width="{pen}" '
        f"{_paint('fill', fill)} {_paint('stroke', edge)}/></svg>"
    )
    return stretched(from_svg(markup.encode(), (width, height)), size)


def panel(size: Size, radius: int, material: Material, scale: float) -> Surface:
    surface = rounded(size, radius, material.fill, material.edge, max(1, round(2.5 * scale)))
    shade = Surface((1, 2), SRCALPHA)
    shade.fill("#ffffff")
    shade.set_at((0, 1), PANEL_SHADE)
    light = pygame.transform.smoothscale(shade, size)
    surface.blit(light, special_flags=pygame.BLEND_RGBA_MULT)
    step = round(8 * scale)
    if min(size) > 12 * step:
        inner = (size[0] - 2 * step, size[1] - 2 * step)
        line = rounded(inner, max(2, radius - step), None, material.inlay, max(1, round(scale)))
        surface.blit(line, (step, step))
    return surface


def halo(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """A blurred rounded box, larger than `size` by `blur` on every side."""
    full = (size[0] + 2 * blur, size[1] + 2 * blur)
    side = 2 * (radius + 2 * blur) + 2
    tile = (min(side, full[0]), min(side, full[1]))
    coarse = max(1, blur // 6)
    small = Surface((max(1, tile[0] // coarse), max(1, tile[1] // coarse)), SRCALPHA)
    small.fill(theme.faded(colour, 0))
    pad = blur // coarse
    body = small.get_rect().inflate(-2 * pad, -2 * pad)
    pygame.draw.rect(small, colour, body, border_radius=radius // coarse)
    let_a_frame_pass()
    small = pygame.transform.gaussian_blur(small, max(1, pad // 2))
    return stretched(pygame.transform.smoothscale(small, tile), full)


def turned(picture: Surface, angle: float, zoom: float) -> Surface:
    if not angle:
        size = (max(1, round(picture.width * zoom)), max(1, round(picture.height * zoom)))
        return pygame.transform.smoothscale(picture, size)
    # Rotation smooths an edge only where it has clear pixels to blend with.
    padded = Surface((picture.width + 4, picture.height + 4), SRCALPHA)
    padded.blit(picture, (2, 2))
    return pygame.transform.rotozoom(padded, angle, zoom)


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def stretched(tile: Surface, size: Size) -> Surface:
    """Grow a tile by repeating its middle column and row, so that its corners stay sharp."""
    if tile.size == size:
        return tile
    surface = Surface(size, SRCALPHA)
    for x, w, to_x, to_w in _slices(tile.width, size[0]):
        for y, h, to_y, to_h in _slices(tile.height, size[1]):
            let_a_frame_pass()
            target = surface.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), target)
    return surface


def _slices(have: int, want: int) -> list[tuple[int, int, int, int]]:
    head = have // 2
    tail = have - head - 1
    parts = [(0, head, 0, head), (head, 1, head, want - head - tail)]
    return [part for part in [*parts, (head + 1, tail, want - tail, tail)] if part[1]]
