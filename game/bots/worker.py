"""Where bots think: in another process, so that the window never stutters."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

if TYPE_CHECKING:
    from game.bots.progress import Patience
    from game.bots.worker_process import WorkerProcess

log = logging.getLogger(__name__)


class Answer(Struct, frozen=True):
    value: Any = None
    failed: bool = False
    """The worker died or was stuck, or the bot raised."""


FAILED = Answer(failed=True)


class Thinker(Protocol):
    def ask(self, function: Callable[[Any], Any], argument: Any) -> None:
        """Start on a question, forgetting any earlier one."""

    def poll(self) -> Answer | None:
        """The answer, or None while there is none yet. Never blocks."""

    def close(self) -> None: ...


class InlineThinker:
    """Thinks at once, in this process."""

    def __init__(self) -> None:
        self._answer: Answer | None = None

    def ask(self, function: Callable[[Any], Any], argument: Any) -> None:
        self._answer = Answer(function(argument))

    def poll(self) -> Answer | None:
        return self._answer

    def close(self) -> None:
        self._answer = None


class ProcessThinker:
    """Thinks in a spawned process, which starts when first needed and again if it dies.

    It waits for as long as the process makes progress, however busy the machine is.
    """

    def __init__(self, patience: "Patience | None" = None) -> None:
        self._patience = patience
        self._line: _Line | None = None
        self._answer: Future[Answer] | None = None

    @property
    def process(self) -> BaseProcess | None:
        return self._line.worker.process if self._line and self._line.worker else None

    def ask(self, function: Callable[[Any], Any], argument: Any) -> None:
        if self._answer is not None:
            self._answer.cancel()
        self._line = self._line or _Line(self._patience)
        self._answer = self._line.submit(function, argument)

    def poll(self) -> Answer | None:
        if self._answer is not None and self._answer.done():
            return self._answer.result()
        if self._line and self._line.worker:
            self._line.worker.stop_if_stuck()
        return None

    def close(self) -> None:
        if self._line is not None:
            self._line.close()
        self._line = self._answer = None


class _Line:
    """The thread that starts the worker and waits on it, so that no frame has to."""

    def __init__(self, patience: "Patience | None") -> None:
        self.worker: WorkerProcess | None = None
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "bots")
        self._closed = False

    def submit(self, function: Callable[[Any], Any], argument: Any) -> Future[Answer]:
        return self._thread.submit(self._answer, function, argument)

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self.worker is not None:
            self.worker.process.kill()

    def _answer(self, function: Callable[[Any], Any], argument: Any) -> Answer:
        # Imported here to keep them off both the start-up and the frame.
        from game.bots.progress import Patience
        from game.bots.worker_process import WorkerError, WorkerProcess

        try:
            if self.worker is None or not self.worker.process.is_alive():
                self.worker = WorkerProcess(self._patience or Patience())
            if self._closed:  # while it was starting
                self.worker.process.kill()
            return Answer(self.worker.call(function, argument))
        except (WorkerError, OSError) as error:
            if not self._closed:
                log.warning("The bots' worker gave no answer: %s", error)
            return FAILED


def another_like(thinker: Thinker) -> Thinker:
    """For hints, since a new question to the bots' own thinker would cancel theirs."""
    return ProcessThinker() if isinstance(thinker, ProcessThinker) else InlineThinker()
