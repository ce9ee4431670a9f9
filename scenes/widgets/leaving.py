"""Leaving a game without losing it unawares."""

from scenes.stage.app.app import App
from scenes.stage.input.focus import Callback
from scenes.widgets.dialog import confirm


def leave_then(app: App, go: Callback) -> None:
    """Asks first if some moves cannot be saved."""
    if all(scene.keep() for scene in app.scenes):
        go()
    else:
        label = app.words("pause.leave")
        confirm(app, label, app.words("pause.lose"), label, go)
