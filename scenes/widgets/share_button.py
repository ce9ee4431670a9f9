"""The way from a result screen to the game's code, and the result to copy."""

from functools import partial

from game.table.table import Table
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.widgets.buttons import button


def share_button(ui: Canvas, box: Box, app: App, table: Table) -> None:
    if table.is_free_game:
        label = ui.words("share.daily" if table.counted_day else "share.button")
        show = partial(app.navigator.share, table)
        button(ui, "result.share", box, label, show, icon="common/icons/share")
