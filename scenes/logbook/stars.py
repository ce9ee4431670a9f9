"""A challenge's picture, its stars and what each asks, as the logbook's screens show them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from game.engine.rules import AnyRules
from game.files.challenges.challenge import Challenge
from game.files.challenges.verdict import Verdict, describe
from game.files.players import Player
from game.goals import Wording
from game.words.catalogue import Catalogue
from scenes.stage import theme
from scenes.stage.draw import shapes
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, Point, around, cut_left, inset, spread

STAR = "common/icons/star"
_GAP = 10


def star_lines(
    challenge: Challenge,
    words: Catalogue,
    rules: AnyRules,
    players: Sequence[Player],
    verdict: Verdict | None = None,
) -> list[str]:
    """What each star asks. With a verdict, a condition that counts says how far it has come."""
    if challenge.kind == "question":
        return [words(f"logbook.answer.{star}") for star in range(1, challenge.most_stars + 1)]
    wording = Wording(words, rules, {seat: p.name for seat, p in enumerate(players, 1)})
    # "This turn" needs no count, even once the turn is used.
    uncounted = [(0, 1), (1, 1)] if challenge.kind == "puzzle" else [(0, 1)]
    lines = []
    for star, conditions in enumerate((challenge.goal, *challenge.stars)):
        parts = describe(conditions, wording)
        for place, standing in enumerate((verdict.goal, *verdict.stars)[star] if verdict else ()):
            if standing.tally and standing.tally not in uncounted:
                count, of = standing.tally
                parts[place] = words("logbook.tally", goal=parts[place], reached=count, of=of)
        lines.append(" · ".join(parts))
    return lines


def draw_star(ui: Canvas, box: Box, won: bool, empty: theme.Colour = theme.INK_SOFT) -> None:
    ui.art(STAR, box, tint=None if won else empty, alpha=1 if won else 0.4)


def draw_star_row(ui: Canvas, centre: Point, side: float, won: Sequence[bool]) -> None:
    row = around(centre, side * len(won), side)
    ui.box(row.inflate(14, 4), theme.faded(theme.NIGHT, 0.86), radius=side / 2 + 2)
    for spot, is_won in zip(spread(row, len(won), side, 0), won, strict=True):
        draw_star(ui, inset(spot, 1), is_won, theme.MIST)


def list_height(ui: Canvas, lines: Sequence[str], width: float, size: float) -> float:
    return sum(_line_height(ui, line, width, size) + _GAP for line in lines)


def draw_star_list(
    ui: Canvas, box: Box, lines: Sequence[str], won: Sequence[bool], size: float
) -> None:
    """On paper. The lines share the box out by their lengths."""
    squeeze, y = min(1.0, box.h / list_height(ui, lines, box.w, size)), box.y
    for line, is_won in zip(lines, won, strict=False):
        height = _line_height(ui, line, box.w, size) * squeeze
        mark, room = cut_left(Box(box.x, y, box.w, height), 40, 12)
        draw_star(ui, around(mark.center, 38), is_won)
        ui.text(line, room, size, theme.INK, align="left", bold=True, ellipsis=True)
        y += height + _GAP * squeeze


def draw_medallion(ui: Canvas, challenge: Challenge, box: Box, *, shut: bool = False) -> None:
    """Without a picture of its own, it shows the first rival."""
    art: str | Path = f"{challenge.game}/bots/{challenge.rivals[0].character}"
    if challenge.art:
        own = Path(challenge.art)
        art = own if own.is_absolute() else challenge.art.removesuffix(".svg")
    ui.disc(box.center, box.w / 2 + 2, theme.WOOD_DARK)
    ui.disc(box.center, box.w / 2, theme.PARCHMENT_SHADE if shut else theme.FOAM)
    ui.sprite(("medallion", art, shut), partial(_paint_picture, art, shut), box)
    ui.disc(
        box.center, box.w / 2, None, edge=theme.INK_SOFT if shut else theme.BRASS, pen=box.w / 18
    )


def _paint_picture(art: str | Path, shut: bool, ui: Canvas) -> None:
    """Cut to the circle that fills the canvas. A portrait stands on its lower edge."""
    is_portrait = "/bots/" in str(art)
    box = ui.rect if is_portrait else ui.rect.scale_by(0.74).move(0, -ui.rect.h * 0.03)
    ui.art(art, box, alpha=0.5 if shut else 1)
    if ui.surface is not None:
        size = ui.surface.size
        mask = shapes.rounded(size, size[0], theme.WHITE, None, 0)
        ui.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def _line_height(ui: Canvas, line: str, width: float, size: float) -> float:
    return max(40, ui.measure(line, size, width - 54, bold=True)[1])
