"""Fitting text into a box and rendering it, in real pixels. Scenes call `Canvas.text`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame

from game.words.lettering import is_invisible
from scenes.stage.draw.linebreak import break_lines
from scenes.stage.draw.typeface import Typeface, suits_display
from scenes.stage.theme import Colour

Align = Literal["left", "center", "right"]

LEADING = 1.3
_MIDDLE = 0.785  # from the top of a rendered line to the middle of its letters, in ems
_NARROW_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(frozen=True, slots=True)
class Block:
    """Text as it will be set."""

    lines: tuple[str, ...]
    size: int
    bold: bool
    display: bool
    width: int
    cut: bool  # some of it did not fit, and no ellipsis was allowed

    @property
    def height(self) -> int:
        return block_height(len(self.lines), self.size)


def block_height(lines: int, size: int) -> int:
    return round(size * (1.15 + LEADING * (lines - 1)))


def drawable(text: str) -> str:
    """The text without the control and zero-width characters that the renderer refuses."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(c for c in text if c == "\n" or not is_invisible(c))


@lru_cache(maxsize=4096)
def fit(
    text: str,
    room: tuple[int, int],
    size: int,
    floor: int,
    bold: bool,
    wrap: bool,
    ellipsis: bool,
    title: bool = False,
) -> Block:
    """The largest setting from `size` down to `floor` that fits, with words whole if it can."""
    text = _with_narrow_quotes(drawable(text))
    size = max(floor, min(size, int(room[1] / 1.15 + 0.4)))
    display = title and suits_display(text)
    while True:
        face = Typeface(size, bold, display=display)
        lines = _lines(text, face, room[0], wrap, split_words=size == floor)
        width = max(face.width(line) for line in lines)
        if width <= room[0] and block_height(len(lines), size) <= room[1]:
            return Block(tuple(lines), size, bold, face.display, width, cut=False)
        if size == floor:
            return _shortened(lines, room, face, ellipsis)
        size = max(floor, size - max(1, size // 12))


def _with_narrow_quotes(text: str) -> str:
    """The font's curly quotes are as wide as a Chinese character, which tears English apart."""
    narrow = text.translate(_NARROW_QUOTES)
    return narrow if all(c < "\u2e80" for c in text) else text.replace("’s", "'s")


def _lines(text: str, face: Typeface, width: int, wrap: bool, split_words: bool) -> list[str]:
    if not wrap:
        return [text.replace("\n", " ")]
    return break_lines(text, lambda line: face.width(line) <= width, split_words=split_words)


def _shortened(lines: list[str], room: tuple[int, int], face: Typeface, ok: bool) -> Block:
    size, bold = face.size, face.bold
    kept = list(lines)
    while len(kept) > 1 and block_height(len(kept), size) > room[1]:
        kept.pop()
    if len(kept) < len(lines) or face.width(kept[-1]) > room[0]:
        last = kept[-1]
        while last and face.width(last + "…") > room[0]:
            last = last[:-1]
        kept[-1] = last + "…"
    width = max(face.width(line) for line in kept)
    too_tall = block_height(len(kept), size) > room[1]
    return Block(tuple(kept), size, bold, face.display, width, cut=too_tall or not ok)


def margin(block: Block) -> int:
    """Room that `render` leaves on every side, for tails and the outline."""
    return block.size // 4 + 2


def render(block: Block, colour: Colour, align: Align, outline: Colour | None) -> pygame.Surface:
    pad = margin(block)
    surface = pygame.Surface((block.width + 2 * pad, block.height + 2 * pad), pygame.SRCALPHA)
    face = Typeface(block.size, block.bold, display=block.display)
    reach = max(1, round(block.size / 18))
    for index, line in enumerate(block.lines):
        spare = block.width - face.width(line)
        if spare == block.width:
            continue
        x = pad + {"left": 0, "center": spare // 2, "right": spare}[align]
        y = pad + round(block.size * (0.575 + LEADING * index - _MIDDLE))
        if outline:
            edge = face.render(line, outline)
            surface.fblits([(edge, (x + dx, y + dy)) for dx, dy in _circle(reach)])
        surface.blit(face.render(line, colour), (x, y))
    return surface


def _circle(radius: int) -> set[tuple[int, int]]:
    points = (pygame.Vector2(radius, 0).rotate(15 * step) for step in range(24))
    return {(round(x), round(y)) for x, y in points}
