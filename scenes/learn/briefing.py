"""One screen that a host can show the whole couch before a game."""

from game.files.games import GAMES
from scenes.learn import prose
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, inset
from scenes.widgets.page import Page


class BriefingScene(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        rulebook = GAMES[game].rulebook
        self.topic = rulebook.briefing or rulebook.topics[0]

    def heading(self) -> str:
        return self.topic.title(self.words)

    def body(self, ui: Canvas, box: Box) -> None:
        ui.panel(box, PAPER)
        prose.draw_tiles(ui, self.topic, inset(box, 36), largest=36)
