"""resvg, in a process of its own.

It holds Python's lock while it draws, so in a thread it would stop the window. A process can also
be ended when a drawing takes too long.
"""

import multiprocessing
import signal
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game.engine.errors import BadValueError
from game.words.phrases import phrase

MOST_SECONDS = 20.0

_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


class _Renderer:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


_turn = threading.Lock()
_renderer: _Renderer | None = None


def render(markup: str, folder: Path, side: int) -> bytes:
    """A PNG no longer than `side`, of a self-contained drawing. Raises BadValueError."""
    global _renderer
    job = {f"{family}_family": "Noto Sans SC" for family in _FAMILIES} | {
        "svg_string": markup,
        "resources_dir": str(folder),
        "width": side,
        "height": side,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": _font_files() if "text" in markup else [],
    }
    with _turn:
        if _renderer is None or not _renderer.process.is_alive():
            _renderer = _Renderer()
        with suppress(OSError, EOFError):
            _renderer.pipe.send(job)
            if _renderer.pipe.poll(MOST_SECONDS):
                if picture := _renderer.pipe.recv_bytes():
                    return picture
                raise BadValueError(phrase("cause.svg_other"))
        _renderer.close()
    raise BadValueError(phrase("cause.svg_heavy"))


def _font_files() -> list[str]:
    """The window's own, so that a pack looks the same on every machine. Found without pygame."""
    toolkit = find_spec("pygame_gui")
    assert toolkit is not None and toolkit.origin is not None
    folder = Path(toolkit.origin).with_name("data")
    return [
        str(path)
        for family in ("NotoSansSC", "NotoSans")
        for path in sorted(folder.glob(f"{family}-*"))
    ]


def _serve(pipe: Any) -> None:
    import resvg_py

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to answer.
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                picture = resvg_py.svg_to_bytes(**job)
            except ValueError:
                picture = b""
            pipe.send_bytes(picture)
