"""Work on another thread, which may take as long as it likes while the window goes on drawing."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Press
from scenes.widgets.dialog import Answer, Dialog, draw_dialog

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, this thread does not keep the app from quitting."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class Waiting(Dialog, Generic[T]):
    """Closes when the future is done, and hands it on. With `answers` it can be closed sooner."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        future: Future[T],
        then: Callable[[Future[T]], object],
        answers: Sequence[Answer] = (),
    ) -> None:
        super().__init__(app, title, text)
        self.answers = answers
        self._future = future
        self._then = then

    @property
    def working(self) -> bool:
        return not self.answers

    def draw(self, ui: Canvas) -> None:
        if self.answers:
            super().draw(ui)
        else:
            draw_dialog(ui, self.title, self.text, ())

    def update(self, dt: float) -> None:
        if self._future.done():
            self.close()
            self._then(self._future)

    def on_action(self, press: Press) -> bool:
        return super().on_action(press) if self.answers else True
