"""What was said and what each dawn brought, in order."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.boat.puzzles.solving import line_id
from game.boat.rules.claims import FACTUAL
from game.boat.rules.events import Dawned, Said
from scenes.boat.puzzle.marks import MARK_KEYS, Desk, draw_mark, mark_fill, markable, portrait
from scenes.boat.puzzle.paged_column import Block, PagedColumn
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, columns, cut_left, cut_right, cut_top, inset

_MARK = 38


class _Scale(NamedTuple):
    text: float
    row: float
    name: float


_TEXT_AND_ROW = ((28, 92), (28, 76), (26, 64), (24, 52), (22, 46))


class TalkPanel:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.column = PagedColumn("talk", gap=6)

    def draw(self, ui: Canvas, box: Box) -> None:
        """As large as lets it all be seen at once, since each line is held against the others."""
        names = self.desk.wording.narrator.names.values()
        widest = max(ui.measure(name, theme.SMALL, bold=True)[0] for name in names) + 6
        for text, row in _TEXT_AND_ROW:
            blocks = list(self._blocks(ui, box.w, _Scale(text, row, widest)))
            if self.column.height(blocks) <= box.h:
                break
        self.column.draw(ui, box, blocks)

    def _blocks(self, ui: Canvas, width: float, scale: _Scale) -> Iterator[Block]:
        wording, step = self.desk.wording, ""
        room = _speech_room(Box(0, 0, width, scale.row), scale).w
        for index, line in enumerate(self.desk.solving.record.lines):
            if isinstance(line, Dawned):
                news = wording.line(replace(line, tally=None))
                height = ui.measure(news, scale.text, width - 24, bold=True)[1] + 14
                tally = 46 + 10 * ui.text_scale if line.tally else 0
                yield Block(height + tally, partial(self._draw_dawn, ui, line, news, scale, tally))
                continue
            if line.step != step:
                step = line.step
                heading = partial(_draw_heading, ui, ui.words(f"deduction.{step}"))
                yield Block(8 + 26 * ui.text_scale, heading, is_heading=True)
            height = max(scale.row, ui.measure(wording.speech(line), scale.text, room)[1] + 4)
            yield Block(height, partial(self._draw_said, ui, index, line, scale))

    def _draw_said(self, ui: Canvas, index: int, said: Said, scale: _Scale, box: Box) -> None:
        desk, words, wording = self.desk, ui.words, self.desk.wording
        face, rest = cut_left(box, _picture(scale))
        name, bubble = cut_left(rest, scale.name, 6)
        ui.art(portrait(desk, said.seat), around(face.center, min(face.w + 16, box.h + 6)))
        who = wording.narrator.names[said.seat]
        ui.text(who, name, theme.SMALL, theme.BRASS_LIGHT, align="left", bold=True, wrap=False)
        speech, room = wording.speech(said), _speech_room(box, scale)
        if said.kind not in FACTUAL:
            ui.box(bubble, None, radius=10, edge=theme.NAVY)
            ui.text(speech, room, scale.text, theme.FOAM, align="left")
            return
        mark = desk.solving.line(index)
        kind = "claim_truth" if desk.solving.is_solved else "claim_mark"
        marked = words(f"deduction.{kind}.{MARK_KEYS[mark]}")
        label = words("deduction.line", said=wording.line(said), mark=marked)
        hot = ui.control(markable(desk, line_id(index), bubble, label))
        fill = mark_fill(theme.NAVY, mark)
        ui.box(bubble, fill, radius=10, edge=theme.BRASS if hot else fill)
        ui.text(speech, room, scale.text, theme.WHITE, align="left")
        if about := self._picture_of(said):
            side = _picture(scale) - 6
            ui.art(about, around((room.right + side / 2 + 2, bubble.centery), side))
        spot = around((bubble.right - 8 - _MARK / 2, bubble.centery), _MARK)
        if mark is None:
            ui.box(inset(spot, 4), theme.faded(theme.NIGHT, 0.6), radius=6, edge=theme.TEAL)
        draw_mark(ui, spot, mark)

    def _picture_of(self, said: Said) -> str:
        """So that claims about the same thing catch the eye together."""
        if said.names:
            return f"boat/cards/{said.names[0]}"
        return portrait(self.desk, said.seats[0]) if said.seats else ""

    def _draw_dawn(
        self, ui: Canvas, dawn: Dawned, news: str, scale: _Scale, tally: float, box: Box
    ) -> None:
        ui.box(box, theme.blend(theme.DEEP, theme.DAWN, 0.24), radius=10, edge=theme.DAWN)
        head, rest = cut_top(inset(box, 12, 6), box.h - 12 - tally)
        ui.text(news, head, scale.text, theme.PARCHMENT, bold=True)
        if dawn.tally is None:
            return
        voters = self.desk.solving.record.voters(dawn.number)
        names = self.desk.wording.narrator.names
        for seat, spot in zip(voters, columns(rest, len(voters), 4), strict=True):
            face, text = cut_left(spot, 48)
            ui.art(portrait(self.desk, seat), around(face.center, 54))
            name, votes = cut_top(text, text.h / 2)
            # Five abreast leave no room to grow with the text-size setting.
            count, small = dawn.tally[seat - 1], (theme.SMALL - 1) / ui.text_scale
            ui.text(names[seat], name, small, theme.FOAM, align="left", wrap=False)
            said = ui.words("deduction.votes", count=count)
            ink = theme.LANTERN if count else theme.MIST
            ui.text(said, votes, small, ink, align="left", bold=True, wrap=False)


def _draw_heading(ui: Canvas, heading: str, box: Box) -> None:
    taken = ui.text(heading, box, theme.SMALL, theme.BRASS, bold=True)
    for start, end in (box.left, taken.left - 14), (taken.right + 14, box.right):
        ui.box(Box(start, box.centery, end - start, 2), theme.BRASS_DARK, radius=1)


def _picture(scale: _Scale) -> float:
    return min(scale.row, 70)


def _speech_room(line: Box, scale: _Scale) -> Box:
    _, bubble = cut_left(line, _picture(scale) + scale.name, 6 + 14)
    return cut_right(bubble, _MARK + 8 + _picture(scale))[1]
