"""The bots' remarks, in bubbles beside their faces."""

from game.engine.seats import Seat
from game.seas.words.remarks import remark
from game.table.playback import Beat
from game.words.catalogue import Catalogue
from scenes.seas.board.layout import Layout
from scenes.seas.board.table_info import TableInfo
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, inset

SECONDS = 3.5
_TAIL = 22


class Remarks:
    """One remark at a time. It holds nothing up, and the next one replaces it."""

    def __init__(self, info: TableInfo) -> None:
        self._info = info
        self._said: tuple[Seat, str] | None = None
        self._seconds_left = 0.0

    def hear(self, beat: Beat, words: Catalogue) -> None:
        bots = {s: p.character for s, p in self._info.players.items() if not p.is_person}
        if said := remark(words, beat.event, bots, beat.after.turns):
            self._said, self._seconds_left = said, SECONDS

    def fall_silent(self) -> None:
        self._said = None

    def update(self, dt: float) -> bool:
        """True if the bubble has just gone."""
        self._seconds_left -= dt
        over = self._said is not None and self._seconds_left <= 0
        if over:
            self.fall_silent()
        return over

    def draw(self, ui: Canvas, layout: Layout) -> None:
        if self._said is None:
            return
        seat, line = self._said
        plate, colour = layout.plates[seat], ui.seat_colour(seat)
        width, height = ui.measure(line, theme.SMALL, 300 * ui.text_scale, bold=True)
        inward = 1 if plate.box.centerx < layout.chart.centerx else -1
        mouth = plate.box.centerx + inward * (plate.box.w / 2 - 6), plate.portrait.centery
        box = Box(0, plate.box.top + 12, width + 40, max(72, height + 28))
        box.centerx = mouth[0] + inward * (_TAIL + box.w / 2)
        ui.cover(box)
        ui.shadow(box, radius=20)
        root = mouth[0] + inward * (_TAIL + 3)
        ui.polygon([mouth, (root, mouth[1] - 14), (root, mouth[1] + 14)], colour)
        ui.box(box, theme.PARCHMENT, radius=20, edge=colour, pen=4)
        ui.text(line, inset(box, 18, 10), theme.SMALL, theme.INK, bold=True)
