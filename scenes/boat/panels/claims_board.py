"""Everything that has been said, by speaker, with the contradictions anyone could spot."""

import math
from collections import defaultdict

from game.boat.rules.cards import SEATS
from game.boat.rules.claims import contradictions
from game.boat.rules.phrasing import REASONED
from scenes.boat.board.figures import draw_name
from scenes.boat.panels.sheets import Sheet
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, cut_right, cut_top, inset
from scenes.table.host import Host
from scenes.widgets.buttons import stepper


class ClaimsBoard(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.page = 0
        self.clashes: dict[int, list[tuple[int, bool]]] = defaultdict(list)
        for found in contradictions(self.narrator.rules, host.screen.log()):
            for index, other in zip(found.statements, reversed(found.statements), strict=True):
                self.clashes[index].append((other, found.certain))
        for index, said in enumerate(self.view.statements):
            if said.baseless and said.kind in REASONED:
                self.clashes[index].append((index, True))

    def draw(self, ui: Canvas) -> None:
        words, statements = self.words, self.view.statements
        body, foot = self.draw_page(ui, words("boat.claims.title"), words("menu.back"))
        height = 70 + 34 * (ui.text_scale - 1)
        tallies = [dawn.tally for dawn in self.view.dawns if dawn.tally]
        tally_height = 36 * ui.text_scale if tallies else 0
        fit = int((body.h - 80 - tally_height) // (height + 8))
        spoken = {s: [i for i, said in enumerate(statements) if said.seat == s] for s in SEATS}
        pages = max(1, math.ceil(max(map(len, spoken.values())) / fit))
        self.page %= pages
        for seat, column in zip(SEATS, columns(body, len(SEATS), 14), strict=True):
            ui.box(column, theme.faded(theme.NIGHT, 0.6), edge=theme.NAVY)
            head, rest = cut_top(inset(column, 10), 50, 12)
            ink = theme.PARCHMENT if seat in self.view.alive else theme.MIST
            draw_name(ui, head, seat, self.narrator.names[seat], ink)
            if tallies:
                line, rest = cut_top(rest, tally_height)
                self._draw_votes(ui, line, [tally[seat - 1] for tally in tallies])
            for row, index in enumerate(spoken[seat][self.page * fit :][:fit]):
                self._draw_claim(
                    ui, Box(rest.x, rest.y + row * (height + 8), rest.w, height), index
                )
            if not spoken[seat]:
                ui.text(words("boat.claims.silent"), rest, theme.SMALL, theme.MIST, valign="top")
        if pages > 1:
            pager, foot = cut_right(foot, 300, 24)
            shown = words("boat.page", page=self.page + 1, pages=pages)
            stepper(ui, "claims.page", pager, shown, self._turn)
        ui.text(words("boat.claims.legend"), foot, theme.SMALL, theme.MIST, align="left")

    def _turn(self, by: int) -> None:
        self.page += by

    def _draw_votes(self, ui: Canvas, box: Box, counts: list[int]) -> None:
        said = self.words(
            f"boat_talk.votes_taken.{len(counts)}", first=counts[0], second=counts[-1]
        )
        ink = theme.LANTERN if any(counts) else theme.MIST
        ui.text(said, box, theme.SMALL, ink, align="left", valign="top", ellipsis=True)

    def _draw_claim(self, ui: Canvas, box: Box, index: int) -> None:
        said, clashes = self.view.statements[index], self.clashes.get(index, [])
        claim, about = self.narrator.claim(said), self._explain(index)
        ui.control(Control(f"claim.{index}", box, tooltip=about, radius=10, label=claim))
        rival = any(ui.focus.hot == f"claim.{other}" for other, _ in clashes)
        fill = theme.blend(theme.DEEP, theme.WAX, 0.5) if clashes else theme.NAVY
        ui.box(box, fill, radius=10, edge=theme.LANTERN if rival else fill, pen=4)
        when, room = cut_left(inset(box, 8, 3), 30, 8)
        ui.disc(when.center, 15, theme.NIGHT)
        ui.text(said.step[-1], around(when.center, 32), theme.FLOOR, theme.MIST, bold=True)
        if clashes:
            sign, room = cut_right(room, 32, 4)
            ui.disc(sign.center, 16, theme.LANTERN)
            mark = "!" if any(certain for _, certain in clashes) else "?"
            ui.text(mark, around(sign.center, 30), theme.BODY, theme.INK, bold=True)
        ui.text(claim, room, theme.SMALL, theme.FOAM, align="left", ellipsis=True)

    def _explain(self, index: int) -> str:
        words, statements = self.words, self.view.statements
        lines = self.narrator.lines([statements[index]])
        for other, certain in self.clashes.get(index, [])[:3]:
            key = "impossible" if other == index else "clash" if certain else "unless_swapped"
            lines.append(words(f"boat.claims.{key}", other=self.narrator.tell(statements[other])))
        return "\n".join(lines)
