"""The premises, and beneath them the rules or the reasoning."""

from collections.abc import Iterable
from functools import partial

from scenes.boat.puzzle.marks import Desk
from scenes.boat.puzzle.paged_column import Block, PagedColumn
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.gui_theme import Kind
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, around, columns, cut_left, cut_top
from scenes.widgets.buttons import button

KNOWN, RULES, STEPS = "sheet.known", "sheet.rules", "sheet.steps"
_SIZES = (theme.BODY, theme.BODY - 2, theme.SMALL, theme.SMALL - 2)
_PREMISES_SHARE = 0.42


class FactSheet:
    """Premises that would crowd out the rest, as in large text, get a tab of their own."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.tab = STEPS if desk.solving.steps else KNOWN
        self._premises = PagedColumn("premises", gap=4)
        self._notes = PagedColumn("sheet", gap=10)

    def show(self, tab: str, page: int = 0) -> None:
        self.tab, self._notes.page = tab, page

    def draw(self, ui: Canvas, box: Box) -> None:
        words, wording = ui.words, self.desk.wording
        steps = "deduction.reasoning" if self.desk.solving.is_solved else "deduction.nudges"
        tabs = {RULES: (words("deduction.rules"), wording.rules())}
        tabs[STEPS] = words(steps), wording.steps()
        premises = _blocks(ui, wording.premises(), box.w, theme.BODY - 2, bold=True)
        if self._premises.height(premises) > box.h * _PREMISES_SHARE:
            tabs = {KNOWN: (words("deduction.known_tab"), list(wording.premises()))} | tabs
        elif premises:
            head, box = cut_top(box, 16 + 28 * ui.text_scale, 2)
            ui.text(words("deduction.known"), head, theme.LARGE - 2, theme.WAX, bold=True)
            known, box = cut_top(box, self._premises.height(premises), 22)
            self._premises.draw(ui, known, premises)
        self.tab = self.tab if self.tab in tabs else RULES
        row, box = cut_top(box, 36 + 16 * ui.text_scale, 12)
        for tab, spot in zip(tabs, columns(row, len(tabs), 8), strict=True):
            kind: Kind = "primary" if tab == self.tab else "paper"
            button(
                ui, tab, spot, tabs[tab][0], partial(self.show, tab), kind=kind, size=theme.SMALL
            )
        self._draw_lines(ui, box, tabs[self.tab][1])

    def _draw_lines(self, ui: Canvas, box: Box, lines: list[str]) -> None:
        if not lines:
            ui.text(ui.words("deduction.no_nudges"), box, theme.BODY - 2, PAPER.quiet, valign="top")
        for size in _SIZES:
            bold, numbered = self.tab == KNOWN, self.tab == STEPS
            blocks = _blocks(ui, lines, box.w, size, bold=bold, numbered=numbered)
            if self._notes.height(blocks) <= box.h:
                break
        self._notes.draw(ui, box, blocks)


def _blocks(
    ui: Canvas,
    lines: Iterable[str],
    width: float,
    size: float,
    *,
    bold: bool = False,
    numbered: bool = False,
) -> list[Block]:
    indent = 38 if numbered else 22

    def draw(number: int, line: str, box: Box) -> None:
        sign, room = cut_left(box, indent)
        middle = sign.y + 0.72 * size * ui.text_scale
        if numbered:
            ui.disc((sign.x + 14, middle), 14, theme.WAX)
            ui.text(str(number), around((sign.x + 14, middle), 30), theme.FLOOR, bold=True)
        else:
            ui.disc((sign.x + 7, middle), 5 if bold else 4, theme.WAX if bold else theme.BRASS_DARK)
        ui.text(line, room, size, PAPER.text, align="left", valign="top", bold=bold)

    return [
        Block(ui.measure(line, size, width - indent, bold=bold)[1], partial(draw, number, line))
        for number, line in enumerate(lines, 1)
    ]
