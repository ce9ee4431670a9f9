"""The shapes and pictures of a `Canvas`. All lengths are design units."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.paths import ART
from scenes.stage import theme
from scenes.stage.draw import shapes, strokes
from scenes.stage.draw.drawing_lock import let_a_frame_pass, without_lock
from scenes.stage.draw.emblems import emblem_of, resolve_emblem
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import Size
from scenes.stage.draw.strokes import Stroke
from scenes.stage.layout import Box, Point, around
from scenes.stage.theme import Colour

Fit = Literal["contain", "cover", "stretch"]

_NUDGE = 0.01  # keeps a length on an exact half from wavering with float error
_SLOW_ART = 300 * 300  # in a frame, it is better late than holding everything up
_MOST_ART = 2  # and so is any art, once a frame has had to make this many pieces
SHADOW, SHADOW_BLUR, SHADOW_DROP = "#00000088", 16, 6


@lru_cache(maxsize=1024)
def art_path(name: str | Path) -> Path:
    """The name `common/coin` is assets/art/common/coin.svg; a Path is taken as it is."""
    return name if isinstance(name, Path) else ART / f"{name}.svg"


@lru_cache(maxsize=1024)
def _is_built_in(path: Path) -> bool:
    return path.is_relative_to(ART)


class NotDecodedError(Exception):
    """A sprite needs a pack's picture, which may take many frames to read."""


class Brush:
    def __init__(self, cache: RenderCache, surface: Surface | None, pixels: Size) -> None:
        self.cache = cache
        self.surface = surface  # None when a frame is only laid out, not drawn
        self.strokes: list[Stroke] | None = None  # if they are listed, to be painted later
        self.emblems: tuple[int, ...] = ()  # by seat; a sprite that shows any has them in its key
        self.clip: Box | None = None  # only for strokes that are listed
        self.painted_once = False  # a backdrop: its large parts are not worth keeping as well
        self.may_wait = False  # a frame in play, from which what can wait is left out
        self.hurried = False  # a sprite that such a frame is waiting for
        self.left_out = self._art_made = 0
        self.pixels = pixels
        self.scale = cache.scale
        self.rect = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)

    def take_strokes(self) -> list[Stroke]:
        """A canvas outlives its frame in a cycle with its controls, and must keep no pictures."""
        taken, self.strokes = self.strokes or [], None
        return taken

    def seat_colour(self, seat: int) -> Colour:
        return theme.SEAT_COLOURS[emblem_of(self.emblems, seat) - 1]

    def px(self, box: Box) -> Rect:
        """Real pixels. The size never depends on the position, so moving things stay cached."""
        k = self.scale
        x, y, width, height = box
        return Rect(
            round(x * k),
            round(y * k),
            max(1, round(width * k + _NUDGE)),
            max(1, round(height * k + _NUDGE)),
        )

    def picture(
        self,
        key: Hashable,
        make: Callable[[Size], Surface],
        box: Box,
        *,
        angle: float = 0,
        zoom: float = 1,
        squash: float = 1,
        alpha: float = 1,
        can_wait: bool = False,
    ) -> None:
        """Draw `make(pixel size)`, which is called once for each key and size, on any thread.

        To animate, keep the box's size and vary `angle` (degrees anticlockwise), `zoom`, `squash`
        (of the width alone) and `alpha`: a new size makes the picture again. One that `can_wait`
        may be missing from a frame or two.
        """
        if self.surface is None or alpha <= 0 or zoom <= 0:
            return
        area = self.px(box)
        size = area.size
        image = self.cache.pictures.find((key, size)) or self._made(key, make, size, can_wait)
        if image is None:
            return
        if angle or zoom != 1 or squash != 1:
            flat, pose = image, (round(angle * 2) / 2 % 360, round(zoom, 2), round(squash, 2))
            if pose != (0, 1, 1):
                image = self.cache.turned.get((key, size, pose), lambda: _posed(flat, *pose))
                area = image.get_rect(center=area.center)
        self._blit(image, area.topleft, alpha)

    def art(
        self,
        name: str | Path,
        box: Box,
        *,
        fit: Fit = "contain",
        tint: Colour | None = None,
        mirror: bool = False,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
    ) -> Box:
        """Draw a picture from assets/art, or its silhouette in `tint`. Returns the box it took."""
        name = resolve_emblem(self.emblems, name) if isinstance(name, str) else name
        path = art_path(name)
        if fit != "stretch":
            ratio = shapes.aspect(path)
            width = (min if fit == "contain" else max)(box.w, box.h * ratio)
            box = around(box.center, width, width / ratio)

        def make(size: Size) -> Surface:
            self._art_made += 1
            image = shapes.from_file(path, size)
            image = pygame.transform.flip(image, True, False) if mirror else image
            return shapes.tinted(image, tint) if tint else image

        key, from_pack = (name, tint, mirror), not isinstance(name, str) and not _is_built_in(name)
        if self.hurried and from_pack and not self.cache.pictures.find((key, self.px(box).size)):
            raise NotDecodedError
        slow = from_pack or box.w * box.h > _SLOW_ART or self._art_made >= _MOST_ART
        self.picture(key, make, box, angle=angle, zoom=zoom, alpha=alpha, can_wait=slow)
        return box

    def svg(self, markup: str, box: Box) -> None:
        """Draw SVG that the scene wrote itself, in the same proportions as the box."""
        self.picture(markup, lambda size: shapes.from_svg(markup.encode(), size), box)

    def fill(self, colour: Colour, opacity: float = 1) -> None:
        """Wash the whole canvas."""
        if self.surface is not None and opacity > 0:
            self._stroke((0, 0, *self.pixels), strokes.wash, colour, opacity)

    def box(
        self,
        box: Box,
        fill: Colour | None,
        *,
        radius: float = theme.RADIUS,
        edge: Colour | None = None,
        pen: float = 2,
        alpha: float = 1,
    ) -> None:
        """A smooth rounded box: filled, outlined, or both."""
        style = (round(radius * self.scale), fill, edge, self._length(pen))
        self.picture(("box", style), lambda size: shapes.rounded(size, *style), box, alpha=alpha)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        *,
        edge: Colour | None = None,
        pen: float = 2,
        alpha: float = 1,
    ) -> None:
        box = around(centre, 2 * radius)
        self.box(box, fill, radius=radius + 1, edge=edge, pen=pen, alpha=alpha)

    def glow(
        self,
        box: Box,
        colour: Colour = theme.LANTERN,
        *,
        blur: float = 20,
        radius: float = theme.RADIUS,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """A soft light behind a box; draw it first."""
        inner, corner, spill = self.px(box).size, round(radius * self.scale), self._length(blur)
        self.picture(
            ("glow", colour, inner, corner, spill),
            lambda _: shapes.halo(inner, corner, spill, colour),
            box.inflate(2 * blur, 2 * blur),
            angle=angle,
            alpha=alpha,
            can_wait=True,
        )

    def shadow(
        self,
        box: Box,
        *,
        height: float = SHADOW_DROP,
        radius: float = theme.RADIUS,
        angle: float = 0,
    ) -> None:
        self.glow(box.move(0, height), SHADOW, blur=SHADOW_BLUR, radius=radius, angle=angle)

    def line(self, points: Sequence[Point], colour: Colour, pen: float = 3) -> None:
        """A smooth opaque line through the points."""
        if self.surface is not None:
            path, width = self._path(points), self._length(pen)
            self._stroke(strokes.area_of(path, width), strokes.line, path, colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        if self.surface is not None:
            path = self._path(points)
            self._stroke(strokes.area_of(path, 1), strokes.polygon, path, colour)

    def premultiplied(self, image: Surface, box: Box) -> None:
        """Draw a picture of pygame-gui's, which must not change afterwards."""
        corner = self.px(box).topleft
        self._stroke((*corner, *image.size), strokes.blit_premultiplied, image, corner)

    def _path(self, points: Sequence[Point]) -> strokes.Points:
        return tuple((x * self.scale, y * self.scale) for x, y in points)

    def _made(
        self, key: Hashable, make: Callable[[Size], Surface], size: Size, can_wait: bool
    ) -> Surface | None:
        def made() -> Surface:
            return without_lock(lambda: make(size))

        if self.painted_once and size[0] * size[1] > self.pixels[0] * self.pixels[1] / 2:
            return made()
        kept = partial(self.cache.pictures.get, (key, size), made)
        return None if can_wait and self._must_wait((key, size), kept) else kept()

    def _must_wait(self, key: Hashable, paint: Callable[[], object]) -> bool:
        if not self.may_wait or self.cache.deferred.is_painted(key):
            return False
        self.cache.deferred.add(key, paint)
        self.left_out += 1
        return True

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale + _NUDGE))

    def _blit(self, image: Surface, corner: tuple[int, int], alpha: float) -> None:
        self._stroke((*corner, *image.size), strokes.blit, image, corner, alpha)

    def _stroke(
        self, area: strokes.Area, paint: Callable[..., object], *arguments: Hashable
    ) -> None:
        if not self.may_wait:
            let_a_frame_pass()
        if self.strokes is None:
            paint(self.surface, *arguments)
            return
        if self.clip is not None:
            x, y, width, height = self.px(self.clip).clip(area)
            area = x, y, width, height
        self.strokes.append((area, paint, arguments))


def _posed(image: Surface, angle: float, zoom: float, squash: float) -> Surface:
    if squash != 1:
        width = max(1, round(image.width * squash))
        image = pygame.transform.smoothscale(image, (width, image.height))
    return shapes.turned(image, angle, zoom) if (angle, zoom) != (0, 1) else image
