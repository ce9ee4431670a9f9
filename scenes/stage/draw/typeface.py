"""One line of text in the main font, with a fallback font for the words that it cannot spell.

A title is set in the display face instead, if that can spell all of it.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame_gui
from pygame.typing import ColorLike

from game.paths import ASSETS
from game.words.lettering import Family, covers

_FILES: dict[Family, str] = {"main": "NotoSansSC-{}.otf", "fallback": "NotoSans-{}.ttf"}


def font_path(bold: bool = False, family: Family = "main") -> Path:
    if family == "display":
        return ASSETS / "fonts" / "SaltdeckDisplay.ttf"
    name = _FILES[family].format("Bold" if bold else "Regular")
    return Path(pygame_gui.__file__).parent / "data" / name


def needs_fallback(text: str) -> bool:
    return not text.isascii() and any(map(_only_in_fallback, text))


def suits_display(text: str) -> bool:
    return all(covers("display", character) for character in text.replace("\n", ""))


@dataclass(frozen=True, slots=True)
class Typeface:
    size: int
    bold: bool = False
    all_words: bool = False  # set every word that the fallback can spell in it, needed or not
    display: bool = False

    @property
    def ascent(self) -> int:
        return self._font("main").get_ascent()

    @lru_cache(maxsize=8192)  # noqa: B019 - a typeface is a few numbers
    def width(self, line: str) -> int:
        if self.display:
            return self._font("display").size(line)[0] + self._added_weight if line else 0
        runs = _runs(line, self.all_words)
        return sum(self._font(family).size(run)[0] for family, run in runs)

    def render(self, line: str, colour: ColorLike) -> pygame.Surface:
        """The baseline is `ascent` from the top, whichever fonts are used."""
        if self.display:
            return self._render_title(line, colour)
        runs = _runs(line, self.all_words)
        if runs == (("main", line),):
            return self._font("main").render(line, True, colour)
        height = self._font("main").size(" ")[1]
        surface = pygame.Surface((self.width(line), height), pygame.SRCALPHA)
        x = 0
        for family, run in runs:
            font = self._font(family)
            if width := font.size(run)[0]:
                surface.blit(font.render(run, True, colour), (x, self.ascent - font.get_ascent()))
            x += width
        return surface

    @property
    def _added_weight(self) -> int:
        """In pixels. As it is drawn, the display face is lighter than the text under a title."""
        return max(1, round(self.size / 40))

    def _render_title(self, line: str, colour: ColorLike) -> pygame.Surface:
        font, weight = self._font("display"), self._added_weight
        thin, top = font.render(line, True, colour), self.ascent - font.get_ascent()
        surface = pygame.Surface((self.width(line), top + thin.height), pygame.SRCALPHA)
        surface.fblits([(thin, (x, top - y)) for x in (0, weight) for y in (0, weight // 2)])
        return surface

    def _font(self, family: Family) -> pygame.Font:
        """Good until the next call: opening a file costs half a frame, so sizes share one font."""
        font = _open_font(self.bold, family)
        if font.point_size != self.size:
            font.point_size = self.size
        return font


@cache
def _open_font(bold: bool, family: Family) -> pygame.Font:
    return pygame.Font(font_path(bold, family))


@lru_cache(maxsize=1024)
def _runs(line: str, all_words: bool) -> tuple[tuple[Family, str], ...]:
    """A word changes font as a whole, since the two fonts' letters differ in height and shape."""
    if not all_words and not needs_fallback(line):
        return (("main", line),)
    runs: list[tuple[Family, str]] = []
    for is_word, characters in groupby(line, _joins_fallback_word):
        run = "".join(characters)
        in_fallback = is_word and (all_words or needs_fallback(run))
        runs.append(("fallback" if in_fallback else "main", run))
    return tuple(runs)


@cache
def _only_in_fallback(character: str) -> bool:
    return not covers("main", character) and covers("fallback", character)


def _joins_fallback_word(character: str) -> bool:
    letter = unicodedata.category(character)[0] in "LM"
    return _only_in_fallback(character) or (letter and covers("fallback", character))
