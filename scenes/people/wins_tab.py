"""A person's wins by game, role and bot level."""

from game.files.games import GAMES, built_in_cards
from game.files.players import LEVELS
from game.files.records import PEOPLE, Record, Tally
from scenes.games import GAME_UIS
from scenes.people.career import Career
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    stacked,
)
from scenes.widgets.page import draw_picture

_MOST_LINES = 11


def draw_wins(ui: Canvas, box: Box, career: Career) -> None:
    for game, sheet in zip(GAMES, columns(box, len(GAMES), 28), strict=True):
        ui.panel(sheet, PAPER)
        _draw_game(ui, inset(sheet, 36, 32), game, career.records[game])


def _draw_game(ui: Canvas, box: Box, game: str, record: Record) -> None:
    words = ui.words
    head, rest = cut_top(box, 140, 20)
    picture, head = cut_left(head, 200, 20)
    draw_picture(ui, game, inset(picture, 3))
    name, total = rows(head, 2)
    ui.text(
        words(f"game.{game}"),
        name,
        38,
        PAPER.text,
        bold=True,
        align="left",
        wrap=False,
        ellipsis=True,
    )
    if not record.total.played:
        ui.text(words("statistics.unplayed"), rest, theme.BODY, PAPER.quiet)
        return
    won = words("statistics.total", won=record.total.won, played=record.total.played)
    ui.text(won, total, theme.LARGE, theme.WAX, bold=True, align="left", wrap=False, ellipsis=True)
    lines = _lines(ui, game, record)
    if art := GAME_UIS[game].statistics_art:
        ui.art(art, inset(rows(rest, 2)[1], 30))
    for (label, tally), spot in zip(lines, stacked(rest, _MOST_LINES, 64, 4), strict=False):
        if tally is None:
            ui.text(label, spot, theme.SMALL, PAPER.quiet, bold=True, align="left", wrap=False)
            ui.line([spot.bottomleft, spot.bottomright], theme.PARCHMENT_SHADE, 2)
        else:
            _draw_tally(ui, spot, label, tally)


def _lines(ui: Canvas, game: str, record: Record) -> list[tuple[str, Tally | None]]:
    """A line with no tally is a heading."""
    words, cards = ui.words, built_in_cards(game)
    levels = {PEOPLE: words("statistics.people")}
    levels |= {level: words(f"setup.kind.{level}") for level in LEVELS}
    lines: list[tuple[str, Tally | None]] = [(words("statistics.by_level"), None)]
    lines += [(label, record.by_level[level]) for level, label in levels.items()]
    if roles := GAMES[game].role_names(cards, words):
        lines.append((words("statistics.by_role"), None))
        lines += [(name, record.by_role[role]) for role, name in roles.items()]
    return lines


def _draw_tally(ui: Canvas, box: Box, label: str, tally: Tally) -> None:
    ink = PAPER.text if tally.played else PAPER.quiet
    name, rest = cut_left(box, 190 * ui.text_scale**0.5, 12)
    score, bar = cut_right(rest, 120 * ui.text_scale**0.5, 12)
    ui.text(label, name, 24, ink, align="left", wrap=False)
    track = around(bar.center, bar.w, 20)
    ui.box(track, theme.faded(theme.BRASS_DARK, 0.28 if tally.played else 0.1), radius=10)
    if tally.won:
        track.w = max(20, round(track.w * tally.won / tally.played))
        ui.box(track, theme.TEAL, radius=10)
    figures = f"{tally.won} / {tally.played}" if tally.played else "–"
    ui.text(figures, score, 24, ink, bold=True, align="right", wrap=False)
