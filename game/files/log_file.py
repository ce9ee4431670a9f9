"""A record in the data folder of faults that play went on through. A build has no console."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.paths import user_folder

MOST_BYTES = 1_000_000


def log_path() -> Path:
    return user_folder() / "logs" / "saltdeck.log"


@contextmanager
def logging_to_file() -> Iterator[None]:
    handler = _LogFile(logging.WARNING)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)


class _LogFile(logging.Handler):
    """Unlike the standard handlers, it makes its folder, and only when there is a fault."""

    def emit(self, record: logging.LogRecord) -> None:
        path = log_path()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > MOST_BYTES:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                print(self.format(record), file=file)
