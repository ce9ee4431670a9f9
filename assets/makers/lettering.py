"""Writes the list of characters that the fonts have: `python -m assets.makers.lettering`."""

import json
from typing import get_args

import pygame
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from game.words.lettering import COVERAGE, Family, is_invisible
from scenes.stage.draw.typeface import font_path


def edges(family: Family) -> list[int]:
    codes = _drawn(family, bold=False) & _drawn(family, bold=True)
    return sorted(codes ^ {code + 1 for code in codes})


def _drawn(family: Family, bold: bool) -> set[int]:
    path = font_path(bold, family)
    with TTFont(path, lazy=True) as tables:
        listed = [code for code in tables.getBestCmap() if not is_invisible(chr(code))]
    pygame.font.init()
    font = pygame.Font(path, 24)
    return {code for code in listed if font.size(chr(code))[0]}


def main() -> None:
    coverage = {family: edges(family) for family in get_args(Family)}
    COVERAGE.write_text(json.dumps(coverage, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
