"""The bots' process and the pipe to it. Starting and asking block, so they need a thread."""

import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from game.bots.progress import Patience, Progress


class WorkerError(Exception):
    """The process died or was stuck, or the bot raised."""


class WorkerProcess:
    def __init__(self, patience: Patience) -> None:
        """At the usual priority: any lower, and other programs would leave it next to nothing."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()
        self._patience = patience
        self._progress: Progress | None = None
        self._why_stopped: str | None = None

    def call(self, function: Callable[[Any], Any], argument: Any) -> Any:
        assert self.process.pid is not None
        self._progress = Progress(self.process.pid, self._patience)
        try:
            self._pipe.send((function, argument))
            value, raised = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.process.kill()
            self.process.join()
            cause = self._why_stopped or f"it ended with code {self.process.exitcode}"
            raise WorkerError(cause) from error
        finally:
            self._progress = None
        if raised:
            raise WorkerError(raised)
        return value

    def stop_if_stuck(self) -> None:
        """For another thread to call, which makes `call` raise."""
        progress = self._progress
        if progress is not None and (why := progress.why_stuck()):
            self._why_stopped = why
            self.process.kill()


def _serve(pipe: Connection) -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(_answer(*pipe.recv()))
    except (EOFError, OSError, KeyboardInterrupt):
        return


def _answer(function: Callable[[Any], Any], argument: Any) -> tuple[Any, str | None]:
    try:
        return function(argument), None
    except Exception:
        return None, traceback.format_exc()


def _leave_with_parent() -> None:
    """A killed app gets no chance to stop its worker, so the worker watches for that."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
