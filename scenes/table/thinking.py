"""A quiet sign that the table has not hung, while the bots take longer than usual."""

from game.table.table import Table
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import cut_bottom, cut_right, inset
from scenes.table.addon import Addon
from scenes.table.talk_timer import TIMER_WIDTH, TalkTimer


class ThinkingNote(Addon):
    """It names no seat, since who is slow in a secret step could give a role away."""

    def __init__(self, app: App, table: Table, timer: TalkTimer) -> None:
        self._app = app
        self._table = table
        self._timer = timer
        self._shown = False

    def update(self, dt: float) -> None:
        if self._shown != self._table.is_thinking:
            self._shown = not self._shown
            self._app.redraw()

    def draw(self, ui: Canvas) -> None:
        if not self._shown:
            return
        strip = cut_bottom(ui.rect, theme.HINT_STRIP)[0]
        if self._timer.seconds_left is not None:
            strip = cut_right(strip, TIMER_WIDTH)[1]
        box = inset(cut_right(strip, 340)[0], 12, 2)
        ui.cover(box)
        ui.box(box, theme.faded(theme.NIGHT, 0.85), radius=10)
        said = ui.words("thinking.bots")
        ui.text(said, inset(box, 10, 2), theme.SMALL, theme.FOAM, wrap=False)
