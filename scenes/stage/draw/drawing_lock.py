"""Letting a second thread paint ahead between frames.

Fonts and caches are not safe to share, so one thread draws at a time. The second lets go whenever
it rasterises, which is where its time goes, and the window's thread always comes first.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_lock = threading.RLock()
_no_frame_waits = threading.Event()
_no_frame_waits.set()
_thread = threading.local()


@contextmanager
def for_a_frame() -> Iterator[None]:
    _no_frame_waits.clear()
    try:
        with _lock:
            yield
    finally:
        _no_frame_waits.set()


@contextmanager
def between_frames() -> Iterator[None]:
    _take()
    _thread.paints_ahead = True
    try:
        yield
    finally:
        _thread.paints_ahead = False
        _lock.release()


def without_lock(make: Callable[[], T]) -> T:
    """For work that touches no font and no cache."""
    if not getattr(_thread, "paints_ahead", False):
        return make()
    _thread.paints_ahead, _thread.rasterises = False, True
    _lock.release()
    try:
        return make()
    finally:
        _take()
        _thread.paints_ahead, _thread.rasterises = True, False


def let_a_frame_pass() -> None:
    """Call it wherever painting ahead may pause."""
    if _no_frame_waits.is_set():
        return
    if getattr(_thread, "rasterises", False):
        _no_frame_waits.wait()  # or it would take turns with the frame at the interpreter
    else:
        without_lock(tuple)


def _take() -> None:
    _no_frame_waits.wait()
    _lock.acquire()
