"""Where bots think: in another process, so that the window never stutters."""

import importlib
import logging
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Protocol

from msgspec import Struct

DEADLINE_S = 2.0
START_S = 10.0
"""A new worker has this long to load, which on Windows can take longer than the deadline."""

log = logging.getLogger(__name__)


class Answer(Struct, frozen=True):
    value: Any = None
    failed: bool = False
    """The deadline passed, the worker died or the bot raised."""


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
    """Thinks in a spawned process, which starts when first needed and again if it dies."""

    def __init__(self, deadline_s: float = DEADLINE_S) -> None:
        self.process: BaseProcess | None = None
        self.deadline_s = deadline_s
        self._pipe: Any = None
        self._idle = False
        self._unsent: tuple[Callable[[Any], Any], Any] | None = None
        self._due = self._loaded_by = 0.0
        self._wanted = False

    def _start(self) -> None:
        if self.process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self.process, self._idle = process, False
            self._loaded_by = time.monotonic() + START_S

    def ask(self, function: Callable[[Any], Any], argument: Any) -> None:
        self._unsent, self._wanted = (function, argument), False
        self._due = time.monotonic() + self.deadline_s

    def poll(self) -> Answer | None:
        try:
            self._start()
            answer = self._exchange()
        except (EOFError, OSError):
            log.exception("The bots' worker is gone")
            self.close()
            return FAILED
        if answer is None and time.monotonic() > max(self._due, self._loaded_by):
            log.warning("A bot missed its deadline")
            # One that is only slow to load is left to finish loading.
            if not self._loaded_by:
                self.close()
            return FAILED
        return answer

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process, self._wanted = None, False

    def _exchange(self) -> Answer | None:
        # Sending waits until the worker is listening, since a full pipe would block the window.
        if not self._idle and self._pipe.poll():
            answer: Answer = self._pipe.recv()
            self._idle, self._loaded_by = True, 0.0
            if self._wanted:
                self._wanted = False
                return answer
        if self._idle and self._unsent:
            self._pipe.send(self._unsent)
            self._idle, self._unsent, self._wanted = False, None, True
            self._due = time.monotonic() + self.deadline_s
        return None


def give_way() -> None:
    """Let the window's drawing go first when cores are few. On Linux this is for one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


def _serve(pipe: Connection) -> None:
    give_way()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    importlib.import_module("game.files.games")  # Every bot, before the first deadline starts.

    answer = Answer()
    while True:
        try:
            pipe.send(answer)
            function, argument = pipe.recv()
        except (EOFError, OSError, KeyboardInterrupt):
            return
        try:
            answer = Answer(function(argument))
        except Exception:
            log.exception("A bot failed")
            answer = FAILED


def _leave_with_parent() -> None:
    """A killed app gets no chance to stop its worker, so the worker watches for that."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
