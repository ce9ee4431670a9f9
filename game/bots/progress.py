"""Telling a stuck process from one that is only waiting its turn on a busy machine."""

import time

import psutil
from msgspec import Struct


class Patience(Struct, frozen=True):
    work_s: float = 30.0
    """Processor time for one question: many times what any bot needs."""
    idle_looks: int = 60
    """Looks in a row at which it has used none. A count, so that a laptop's sleep is one look."""
    between_looks_s: float = 0.25


class Progress:
    """Follows one process through one question."""

    def __init__(self, pid: int, patience: Patience) -> None:
        self._pid = pid
        self._patience = patience
        self._at_start = self._used = self._processor_time()
        self._idle_looks = 0
        self._looked_at = time.monotonic()

    def why_stuck(self) -> str | None:
        now, patience = time.monotonic(), self._patience
        if now - self._looked_at < patience.between_looks_s:
            return None
        before, self._used, self._looked_at = self._used, self._processor_time(), now
        self._idle_looks = 0 if self._used > before else self._idle_looks + 1
        if self._idle_looks >= patience.idle_looks:
            return "it has stopped using the processor"
        if self._used - self._at_start > patience.work_s:
            return f"one question took over {patience.work_s:g} s of processor time"
        return None

    def _processor_time(self) -> float:
        try:
            times = psutil.Process(self._pid).cpu_times()
        except psutil.Error:
            return 0.0
        return times.user + times.system
