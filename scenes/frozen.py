"""Keeping a frozen build's own libraries away from the programs that it starts."""

import os
import sys


def restore_environment() -> None:
    """Undo the launcher's LD_LIBRARY_PATH, under which a file manager or dialog may not start.

    This process keeps its libraries, since the loader read the variable when it began.
    """
    if sys.platform != "linux" or not getattr(sys, "frozen", False):
        return
    if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is None:
        os.environ.pop("LD_LIBRARY_PATH", None)
    else:
        os.environ["LD_LIBRARY_PATH"] = original
    # The bots' worker is this executable again. This has its launcher set the path afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
