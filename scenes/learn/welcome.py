"""The offer of lessons at the first launch."""

from functools import partial

from scenes import routes
from scenes.stage.actions import Action
from scenes.stage.app import App
from scenes.widgets.dialog import Answer, Dialog

OFFERED = "lessons.offered"


def offer_lessons(app: App) -> None:
    """Only once, whatever the answer."""
    if OFFERED in app.settings.seen:
        return
    app.note_seen(OFFERED)
    words = app.words
    answers = [
        Answer("offer.yes", words("learn.teach_me"), partial(routes.lessons, app), "primary"),
        Answer("offer.no", words("learn.skip")),
    ]
    text = words("learn.offer", key=app.inputs.cap(Action.RULES))
    app.push(Dialog(app, words("learn.welcome"), text, answers))
