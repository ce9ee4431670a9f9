"""One screen's move in the making."""

from typing import Any

from game.asking.ask import Ask
from game.asking.presenter import Ahead, Command, Moment, Play, Presenter
from game.engine.moves import Move


class Asker:
    """Keeps the draft for as long as the prompt lasts, and the `Ask` until something changes."""

    def __init__(self, presenter: Presenter[Any]) -> None:
        self.presenter = presenter
        """It may be replaced by one that speaks another language."""
        self._begun: tuple[object, Any] | None = None
        self._asked: tuple[object, Ask] | None = None

    def draft(self, moment: Moment) -> Any:
        if self._begun is None:
            self._begun = moment.prompt, self.presenter.begin(moment)
        elif self._begun[0] != moment.prompt:
            self._begun = moment.prompt, self.presenter.carry_over(moment, self._begun[1])
        return self._begun[1]

    def ask(self, moment: Moment) -> Ask:
        draft = self.draft(moment)
        key = (self.presenter, moment, draft)
        if self._asked is None or self._asked[0] != key:
            self._asked = key, self.presenter.ask(moment, draft)
        return self._asked[1]

    def press(
        self, moment: Moment, id: str, hint: Move | None = None
    ) -> Play | Ahead | Command | None:
        """None while the move is not yet whole. Raises IllegalMoveError."""
        draft = self.draft(moment)
        outcome = self.presenter.press(moment, draft, id)
        if isinstance(outcome, Play | Ahead | Command):
            self.forget()
            return outcome
        if hint is not None:
            outcome = self.presenter.filled_in(moment, draft, outcome, hint)
        self._begun = moment.prompt, outcome
        return None

    def next_press(self, moment: Moment, move: Move) -> str | None:
        return self.presenter.next_press(moment, self.draft(moment), move)

    def forget(self) -> None:
        self._begun = self._asked = None
