"""The way from a result screen to the review."""

from functools import partial

from game.table.table import Table
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.widgets.buttons import button


def review_button(ui: Canvas, box: Box, app: App, table: Table) -> None:
    """For a table with a file, since the review reads the save."""
    assert table.file is not None
    unsaved = app.words("pause.unsaved") if table.save_error else ""
    label, show = app.words("review.title"), partial(app.navigator.review, table.file.path)
    button(ui, "result.review", box, label, show, icon="common/icons/graph", why_not=unsaved)
