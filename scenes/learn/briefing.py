"""One screen that a host can show the whole couch before The Moral Boat."""

from game.words.rulebook import BRIEFING
from scenes.learn import prose
from scenes.menu.page import Page
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, inset
from scenes.stage.shapes import PAPER


class BriefingScene(Page):
    def heading(self) -> str:
        return BRIEFING.title(self.words)

    def body(self, ui: Canvas, box: Box) -> None:
        ui.panel(box, PAPER)
        prose.draw_tiles(ui, BRIEFING, inset(box, 36), largest=36)
