"""The castaways in their boat, and beneath each a column of squares to mark."""

from collections.abc import Sequence

from game.boat.puzzles.solving import square_id
from game.boat.puzzles.wording import pencil_rows
from game.engine.seats import Seat
from scenes.boat.puzzle.marks import MARK_KEYS, Desk, draw_mark, mark_fill, markable, portrait
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_right, cut_top, inset, stacked

BOAT_HEIGHT = 186
_COLUMN = 90
_ROW, _GAP = 72, 6


def draw_boat(ui: Canvas, box: Box, desk: Desk) -> None:
    """`box` is as wide as the grid, and the hull's foot lies behind whatever is below it."""
    record, spots = desk.solving.record, _columns(box, desk)
    gone = [seat for dawn in record.dawns for seat in dawn.dead]
    hull = Box(0, box.bottom - 150, 5 * _COLUMN + 74, 190)
    hull.centerx = box.right - 2.5 * _COLUMN
    ui.art("boat/scenery/glow", around((hull.x - 50, box.centery), 260))
    ui.art("boat/scenery/lantern", around((hull.x - 50, box.centery + 22), 84, 140))
    ui.art("boat/scenery/hull_back", hull, fit="stretch")
    for seat, spot in spots.items():
        figure = around((spot.centerx, box.bottom - 120), 136)
        ui.art(portrait(desk, seat), figure)
        if seat in gone:
            ui.art(portrait(desk, seat), figure, tint=theme.NAVY, alpha=0.62)
    ui.art("boat/scenery/hull_front", hull, fit="stretch")
    for seat, spot in spots.items():
        plate = around((spot.centerx, box.bottom - 24), _COLUMN - 2, 34)
        ui.box(plate, theme.DEEP, radius=8, edge=theme.BRASS_DARK)
        name = desk.wording.narrator.names[seat]
        ui.text(name, inset(plate, 2, 0), theme.FLOOR + 2, bold=True, wrap=False, ellipsis=True)
        tags = ["old_man"] * (seat == record.old_man) + ["gone"] * (seat in gone)
        for place, tag in enumerate(tags, 1):
            label = around((spot.centerx, plate.y + 12 - 27 * place), _COLUMN - 2, 27)
            ui.box(label, theme.WAX if tag == "gone" else theme.WOOD_DARK, radius=8)
            ui.text(ui.words(f"deduction.{tag}"), label.inflate(0, 2), theme.FLOOR, wrap=False)


def grid_height(ui: Canvas, desk: Desk) -> float:
    """What it would like. It makes do with less."""
    rows = len(desk.solving.parts) + len(pencil_rows(desk.solving))
    return 2 * _caption(ui) + rows * (_ROW + _GAP)


def draw_grid(ui: Canvas, box: Box, desk: Desk) -> None:
    solving = desk.solving
    asked, others = [subject for subject, _ in solving.parts], pencil_rows(solving)
    caption = _caption(ui)
    height = (box.h - 2 * caption) / len([*asked, *others]) - _GAP
    top, rest = cut_top(box, caption + len(asked) * (height + _GAP))
    ui.box(top.inflate(12, 0), theme.faded(theme.BRASS, 0.2), radius=12, edge=theme.BRASS)
    head, top = cut_top(top, caption)
    said = ui.words("deduction.the_answer" if solving.is_solved else "deduction.your_answer")
    ui.text(said, head, theme.SMALL - 2, theme.BRASS_LIGHT)
    _draw_rows(ui, top, desk, asked, height, theme.BRASS_LIGHT)
    if others:
        head, rest = cut_top(rest, caption)
        said = ui.words("deduction.truth" if solving.is_solved else "deduction.pencil")
        ui.text(said, head, theme.SMALL - 2, theme.MIST)
        _draw_rows(ui, rest, desk, others, height, theme.FOAM)


def _caption(ui: Canvas) -> float:
    return 18 + 22 * ui.text_scale


def _columns(box: Box, desk: Desk) -> dict[Seat, Box]:
    """A character keeps its column, whichever seat's part it plays."""
    spots = columns(cut_right(box, 5 * _COLUMN)[0], 5)
    actors = sorted(desk.solving.actors.items(), key=lambda pair: pair[1])
    return {seat: spot for (seat, _), spot in zip(actors, spots, strict=True)}


def _draw_rows(
    ui: Canvas, box: Box, desk: Desk, subjects: Sequence[str], height: float, ink: theme.Colour
) -> None:
    solving, wording = desk.solving, desk.wording
    for subject, row in zip(subjects, stacked(box, len(subjects), height, _GAP), strict=True):
        title, room = wording.subject(subject), inset(cut_right(row, 5 * _COLUMN)[1], 4, 0)
        ui.text(title, room, theme.BODY - 2, ink, align="left", bold=True, ellipsis=True)
        for seat, column in _columns(row, desk).items():
            mark, square = solving.square(subject, seat), inset(column, 4, 0)
            label = ui.words(
                "deduction.square",
                name=desk.wording.narrator.names[seat],
                subject=title,
                mark=ui.words(f"deduction.square_mark.{MARK_KEYS[mark]}"),
            )
            control = markable(desk, square_id(subject, seat), square, label)
            control.default = not solving.is_solved and subject == solving.parts[0][0]
            edge = theme.BRASS if ui.control(control) else theme.NAVY
            shown = (mark or None) if solving.is_solved else mark
            ui.box(square, mark_fill(theme.NIGHT, shown), radius=10, edge=edge)
            draw_mark(ui, around(square.center, min(46, square.h)), shown)
