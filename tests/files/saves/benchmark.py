"""Times a 10,000-move save and a large library: `python -m tests.files.saves.benchmark`."""

import os
import shutil
import tempfile
import time
from statistics import median

from game.bots.worker import InlineThinker
from game.files.saves.library import latest_unfinished, list_saves
from game.table import starting
from tests.files.playing import begin, play, saved

MOVES = 10_000
LIBRARY = 1_000


def timed(action):
    wall, cpu = time.perf_counter(), time.process_time()
    action()
    return time.perf_counter() - wall, time.process_time() - cpu


def report(label, times):
    wall, cpu = (1000 * median(column) for column in zip(*times, strict=True))
    print(f"{label:<32}{wall:>8.2f} ms, of which CPU {cpu:.2f}")


def main():
    match = begin(players=6, options={"start_cash": 5000, "target": 10_000, "round_limit": 9999})
    file = saved(match)
    moves, undos = [], []
    for number in range(MOVES):
        play(match, 1)
        moves.append(timed(lambda: file.sync(match)))
        if number < 50 or number >= MOVES - 50:
            match.rewind(len(match.entries) - 1)
            undos.append(timed(lambda: file.sync(match)))
            play(match, 1, file)
    assert len(match.entries) == MOVES + 1
    print(f"{MOVES:,} moves, {file.path.stat().st_size / 2**20:.1f} MB; medians")
    report("save a move, first 500", moves[:500])
    report("save a move, last 500", moves[-500:])
    report("save an undo, first 50", undos[:50])
    report("save an undo, last 50", undos[-50:])
    report("open", [timed(lambda: starting.resume(file.path, InlineThinker())) for _ in range(5)])

    ordinary = saved(play(begin(), 300)).path
    for number in range(LIBRARY - 2):
        shutil.copy(ordinary, ordinary.with_stem(str(number)))
    report(f"list {LIBRARY:,} saves", [timed(lambda: list(list_saves())) for _ in range(5)])
    report("find Continue among them", [timed(latest_unfinished) for _ in range(5)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SALTDECK_HOME"] = home
        main()
