"""Time the built app to its title screen, beside an empty pygame-gui app frozen the same way."""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

from archive import APP, EXECUTABLE, SYSTEM, freeze
from contents import ROOT

MOST_TIMES_SLOWER = 2.0
PATIENCE_S = 60


def seconds_to_first_frame(command: list[str]) -> float:
    """SDL's dummy screen saves each frame it is shown, so neither app knows it is being timed."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        screen = {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        environment = os.environ | screen | {"SALTDECK_HOME": str(folder / "home")}
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL
        ) as app:
            try:
                while not any(folder.glob("*.bmp")):
                    if app.poll() is not None or time.perf_counter() - start > PATIENCE_S:
                        raise SystemExit(f"{command[0]} showed no frame")
                    time.sleep(0.002)
                return time.perf_counter() - start
            finally:
                app.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the app was built")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--size", default="1920x1080", metavar="WxH")
    parser.add_argument("--lang", default="en")
    options = parser.parse_args()
    ours = options.dist.resolve() / APP / EXECUTABLE
    if not ours.exists():
        raise SystemExit(f"{ours} is missing: run .packaging/archive.py first")
    empty = freeze(ROOT / "build" / SYSTEM / "empty", Path(__file__).with_name("empty_app.py"))
    commands = (
        [str(ours), "--lang", options.lang, "--size", options.size],
        [str(empty / EXECUTABLE), options.size],
    )
    # Taking turns, and keeping the least, leaves out whatever else the machine is doing.
    runs = [[seconds_to_first_frame(c) for c in commands] for _ in range(options.runs)]
    title, baseline = map(min, zip(*runs, strict=True))
    print(f"title screen {title:.3f} s, empty app {baseline:.3f} s: {title / baseline:.2f} times")
    if title > MOST_TIMES_SLOWER * baseline:
        raise SystemExit(f"That is over the limit of {MOST_TIMES_SLOWER:g} times.")


if __name__ == "__main__":
    main()
