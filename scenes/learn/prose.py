"""Setting the rulebook's paragraphs: as running pages, or as one page of tiles."""

from collections.abc import Sequence

from game.words.rulebook import Paragraph, Topic
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows

SIZE = 27
_SPACING = 18
_AFTER_HEADING = 4


def paginate(ui: Canvas, paragraphs: Sequence[Paragraph], box: Box) -> list[list[Paragraph]]:
    pages: list[list[Paragraph]] = [[]]
    room = box.h
    for paragraph in paragraphs:
        height = sum(_heights(ui, paragraph, SIZE, box.w))
        if height > room and pages[-1]:
            pages.append([])
            room = box.h
        pages[-1].append(paragraph)
        room -= height + _SPACING
    return pages


def draw_page(ui: Canvas, paragraphs: Sequence[Paragraph], box: Box) -> None:
    y = box.y
    for paragraph in paragraphs:
        y += _write(ui, paragraph, Box(box.x, y, box.w, box.bottom - y), SIZE) + _SPACING


def draw_tiles(ui: Canvas, topic: Topic, box: Box, largest: int = SIZE) -> None:
    """Two columns, in the largest lettering at which every tile still fits."""
    paragraphs = topic.paragraphs(ui.words)
    tiles = [t for row in rows(box, (len(paragraphs) + 1) // 2, 12) for t in columns(row, 2, 16)]
    parts = [cut_left(inset(tile, 12, 6), min(tile.h - 24, tile.w * 0.22), 16) for tile in tiles]
    room = parts[0][1]
    size = float(largest)
    while size > 8 and any(sum(_heights(ui, p, size, room.w)) > room.h for p in paragraphs):
        size -= 1
    for tile, (spot, text), paragraph, art in zip(
        tiles, parts, paragraphs, topic.tiles, strict=False
    ):
        ui.box(tile, theme.faded(theme.PARCHMENT_SHADE, 0.45))
        ui.art(art, around(spot.center, spot.w))
        spare = max(0, text.h - sum(_heights(ui, paragraph, size, text.w)))
        _write(ui, paragraph, cut_top(text, spare / 2)[1], size)


def _heights(ui: Canvas, paragraph: Paragraph, size: float, width: float) -> tuple[float, float]:
    body = ui.measure(paragraph.body, size, width)[1]
    if not paragraph.heading:
        return 0, body
    return ui.measure(paragraph.heading, size, width, bold=True)[1] + _AFTER_HEADING, body


def _write(ui: Canvas, paragraph: Paragraph, box: Box, size: float) -> float:
    heading, body = _heights(ui, paragraph, size, box.w)
    top, rest = cut_top(box, heading)
    rest.h += 2  # for rounding to pixels
    ui.text(paragraph.heading, top, size, theme.WAX, align="left", valign="top", bold=True)
    ui.text(paragraph.body, rest, size, theme.INK, align="left", valign="top")
    return heading + body
