"""Work that would hold up a frame, done on another thread.

A *load* is waited for, behind a spinner, and nothing else touches the scenes meanwhile. A *painter*
fills the picture cache between frames while play goes on.
"""

import gc
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from scenes.stage.app.system import give_back_large_memory
from scenes.stage.draw.drawing_lock import between_frames

SWITCH_S = 0.0005
"""The longest that Python code on the other thread may keep a frame waiting."""
GC_THRESHOLDS = (1000, 2, 1000)
"""Young objects are searched in batches that fit in a frame, and old ones seldom but in loads."""

Job = Callable[[], Any]


class Background:
    def __init__(self) -> None:
        self.enabled = False
        """Until it is set, loads are done on the spot and nothing is painted ahead."""
        self._thread = ThreadPoolExecutor(1, "background")
        self._loads: deque[tuple[Job, Callable[[Any], object]]] = deque()
        self._running: Future[Any] | None = None
        self._painters: deque[Job] = deque()
        self._urgent: deque[Job] = deque()
        self._painting: Future[None] | None = None
        self._give_way = threading.Event()

    @property
    def loading(self) -> bool:
        return bool(self._loads)

    @property
    def painting(self) -> bool:
        return bool(self._urgent or self._painters) or not (
            self._painting is None or self._painting.done()
        )

    def enable(self) -> None:
        self.enabled = True
        sys.setswitchinterval(SWITCH_S)
        give_back_large_memory()
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)

    def load(self, work: Job, then: Callable[[Any], object]) -> None:
        if self.enabled:
            self._loads.append((work, then))
        else:
            then(work())

    def paint_ahead(self, painters: Iterable[Job]) -> None:
        """In place of any that are still to come."""
        if self.enabled:
            self._painters = deque(painters)

    def paint_first(self, painters: Iterable[Job]) -> None:
        self._urgent.extend(painters)

    def start(self) -> None:
        """Call it between frames. Raises whatever a painter raised."""
        if self._loads and self._running is None:
            self._give_way.set()
            self._running = self._thread.submit(self._work, self._loads[0][0])
        elif not self._loads and (self._painting is None or self._painting.done()):
            finished, self._painting = self._painting, None
            if finished is not None:
                finished.result()
            if self._urgent or self._painters:
                self._give_way.clear()
                self._painting = self._thread.submit(self._paint)

    def has_finished(self, *, wait: bool) -> bool:
        """Whether a load is ready for `hand_over`."""
        if self._running is not None and wait:
            futures.wait([self._running])
        return self._running is not None and self._running.done()

    def hand_over(self) -> None:
        """Raises whatever the load raised."""
        assert self._running is not None
        running, self._running = self._running, None
        self._loads.popleft()[1](running.result())

    def cancel(self) -> None:
        """Returns once the other thread has nothing to do."""
        self._painters = deque()
        self._thread.submit(int).result()
        self._loads.clear()
        self._running = self._painting = None

    def close(self) -> None:
        self._painters = deque()
        self._give_way.set()
        self._thread.shutdown()

    def _work(self, job: Job) -> Any:
        modules = len(sys.modules)
        result = job()
        if len(sys.modules) > modules:
            gc.collect()
            gc.freeze()  # Modules never become garbage, and searching them would drop frames.
        return result

    def _paint(self) -> None:
        while (painters := self._urgent or self._painters) and not self._give_way.is_set():
            with between_frames():
                painters.popleft()()
