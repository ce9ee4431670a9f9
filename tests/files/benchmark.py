"""Times a 10,000-move save and a large library: `python -m tests.files.benchmark`."""

import os
import shutil
import tempfile
import time
from statistics import median

from game.bots.worker import InlineThinker
from game.files.library import latest_unfinished, list_saves
from game.table import sittings
from tests.files.playing import begin, play, saved

MOVES = 10_000
LIBRARY = 1_000


def milliseconds(action):
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def main():
    match = begin(players=6, options={"start_cash": 5000, "target": 10_000, "round_limit": 9999})
    file = saved(match)
    moves, undos = [], []
    for number in range(MOVES):
        play(match, 1)
        moves.append(milliseconds(lambda: file.sync(match)))
        if number < 50 or number >= MOVES - 50:
            match.rewind(len(match.entries) - 1)
            undos.append(milliseconds(lambda: file.sync(match)))
            play(match, 1, file)
    assert len(match.entries) == MOVES + 1
    print(f"{MOVES:,} moves, {file.path.stat().st_size / 2**20:.1f} MB; medians in ms")
    print(f"save a move: first 500 {median(moves[:500]):.2f}, last 500 {median(moves[-500:]):.2f}")
    print(f"save an undo: first 50 {median(undos[:50]):.2f}, last 50 {median(undos[-50:]):.2f}")
    opens = [milliseconds(lambda: sittings.resume(file.path, InlineThinker())) for _ in range(5)]
    print(f"open at the table: {median(opens):.0f}")

    ordinary = saved(play(begin(), 300)).path
    for number in range(LIBRARY - 2):
        shutil.copy(ordinary, ordinary.with_stem(str(number)))
    for label, action in ("list", lambda: list(list_saves())), ("Continue", latest_unfinished):
        print(
            f"{label}, of {LIBRARY:,} saves: {median(milliseconds(action) for _ in range(5)):.0f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SALTDECK_HOME"] = home
        main()
