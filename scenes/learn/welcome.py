"""The offer of lessons at the first launch."""

from game.files.saves.library import list_saves
from game.paths import statistics_folder
from scenes.stage.app.app import App
from scenes.stage.input.actions import Action
from scenes.widgets.dialog import Answer, Dialog

OFFERED = "lessons.offered"


def offer_lessons(app: App) -> None:
    """Only once, whatever the answer, and not to someone who has played an earlier version."""
    if OFFERED in app.settings.seen:
        return
    app.note_seen(OFFERED)
    if any(list_saves()) or any(statistics_folder().glob("*.json")):
        return
    words = app.words
    answers = [
        Answer("offer.yes", words("learn.teach_me"), app.navigator.lessons, "primary"),
        Answer("offer.no", words("learn.skip")),
    ]
    text = words("learn.offer", key=app.inputs.cap(Action.RULES))
    app.push(Dialog(app, words("learn.welcome"), text, answers))
