"""Asking the room whether a phone may take a seat that is not free."""

from collections.abc import Callable
from functools import partial

from game.phones.members import Claim
from scenes.stage.app.app import App
from scenes.stage.input.actions import Action, Press
from scenes.widgets.dialog import Answer, Dialog


class ClaimDialog(Dialog):
    def __init__(self, app: App, claim: Claim, name: str, answer: Callable[[bool], None]) -> None:
        words = app.words
        answers = [
            Answer("dialog.no", words("phones.claim.no"), partial(answer, False)),
            Answer("dialog.yes", words("phones.claim.yes"), partial(answer, True), "primary"),
        ]
        title, text = words("phones.claim.title", name=name), words("phones.claim.text", name=name)
        if claim.name:
            text = words("phones.claim.named", asker=claim.name, name=name)
        super().__init__(app, title, text, answers)
        self.claim = claim
        self._answer = answer

    def on_action(self, press: Press) -> bool:
        if press.action is Action.BACK:
            self._answer(False)
        return super().on_action(press)
