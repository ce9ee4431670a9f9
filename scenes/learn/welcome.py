"""The offer of lessons at the first launch."""

from scenes.stage.app.app import App
from scenes.stage.input.actions import Action
from scenes.widgets.dialog import Answer, Dialog

OFFERED = "lessons.offered"


def offer_lessons(app: App) -> None:
    """Only once, whatever the answer."""
    if OFFERED in app.settings.seen:
        return
    app.note_seen(OFFERED)
    words = app.words
    answers = [
        Answer("offer.yes", words("learn.teach_me"), app.navigator.lessons, "primary"),
        Answer("offer.no", words("learn.skip")),
    ]
    text = words("learn.offer", key=app.inputs.cap(Action.RULES))
    app.push(Dialog(app, words("learn.welcome"), text, answers))
