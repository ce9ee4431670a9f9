"""A frame as a list of strokes, so that only what differs from the last frame is painted."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise, zip_longest

import pygame
from pygame import Rect, Surface

from scenes.stage.theme import Colour

Area = tuple[int, int, int, int]
Points = tuple[tuple[float, float], ...]
Stroke = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, what paints it, and with what. Its pictures must never change."""

# An opaque surface given an alpha of exactly 255 blits fifteen times more slowly.
NEARLY_OPAQUE = 254


def blit(surface: Surface, image: Surface, corner: tuple[int, int], alpha: float) -> None:
    if alpha >= 1:
        surface.blit(image, corner)
        return
    before = image.get_alpha()
    image.set_alpha(round(NEARLY_OPAQUE * alpha))
    surface.blit(image, corner)
    image.set_alpha(before)


def blit_premultiplied(surface: Surface, image: Surface, corner: tuple[int, int]) -> None:
    surface.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)


def wash(surface: Surface, colour: Colour, opacity: float) -> None:
    if opacity >= 1:
        surface.fill(colour)
        return
    surface.fill([round(255 * (1 - opacity))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    share = [round(part * opacity) for part in pygame.Color(colour)[:3]]
    surface.fill(share, special_flags=pygame.BLEND_RGB_ADD)


def line(surface: Surface, path: Points, colour: Colour, width: int) -> None:
    for start, end in pairwise(path):
        pygame.draw.aaline(surface, colour, start, end, width)
    if width > 3:
        for point in path:
            pygame.draw.aacircle(surface, colour, point, width / 2)


def polygon(surface: Surface, path: Points, colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, path)
    pygame.draw.aalines(surface, colour, True, path)


def area_of(path: Points, width: int) -> Area:
    xs, ys = zip(*path, strict=True)
    area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    x, y, w, h = area.inflate(2 * width + 6, 2 * width + 6)
    return x, y, w, h


class Repainter:
    """Keeps one surface up to date. A frame's first strokes must cover it with something opaque."""

    def __init__(self) -> None:
        self._painted: Sequence[Stroke] | None = None

    def forget(self) -> None:
        """Something else has drawn on the surface."""
        self._painted = None

    def paint(self, surface: Surface, strokes: Sequence[Stroke]) -> None:
        areas = [Rect(area) for area, _, _ in strokes]
        for patch in self._patches(strokes) if self._painted else [surface.get_rect()]:
            for index in patch.collidelistall(areas):
                surface.set_clip(patch.clip(areas[index]))
                _, paint, arguments = strokes[index]
                paint(surface, *arguments)
        surface.set_clip(None)
        self._painted = strokes

    def _patches(self, new: Sequence[Stroke]) -> list[Rect]:
        old = self._painted or ()
        kept = set(old) & set(new)
        changed = [stroke for stroke in (*old, *new) if stroke not in kept]
        before, after = ([s for s in strokes if s in kept] for strokes in (old, new))
        if before != after:  # in another order, or not as often
            moved = [pair for pair in zip_longest(before, after) if pair[0] != pair[1]]
            changed += [stroke for pair in moved for stroke in pair if stroke]
        patches = _joined([Rect(area) for area in {area for area, _, _ in changed}])
        # A smooth line comes out differently where it is cut, so a patch takes in the whole of it.
        lines = [Rect(area) for area, paint, _ in new if paint in (line, polygon)]
        while cut := [
            whole
            for whole in lines
            if (at := whole.collidelist(patches)) >= 0 and not patches[at].contains(whole)
        ]:
            patches = _joined(patches + cut)
        return patches


def _joined(areas: list[Rect]) -> list[Rect]:
    """With those that overlap made one."""
    patches: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches
