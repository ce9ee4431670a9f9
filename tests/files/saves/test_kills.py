import os
import random
import subprocess
import sys
import time
from pathlib import Path

from game.engine.seats import PUBLIC
from game.files.saves.library import list_saves
from game.files.saves.loading import load_save
from game.paths import saves_folder
from tests.files.saves.endless_play import digest

KILLS = int(os.environ.get("SALTDECK_KILLS", 4))
ROOT = Path(__file__).parents[3]


def shown_before_a_kill(game, delay):
    command = [sys.executable, "-m", "tests.files.saves.endless_play", game]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        time.sleep(delay)
        child.kill()
        lines = (first + child.stdout.read()).split("\n")[:-1]
    assert lines, "the game did not resume"
    return {name: (int(count), int(total)) for name, count, total in map(str.split, lines)}


def test_no_move_that_was_shown_is_lost_when_the_process_is_killed():
    rng = random.Random(7)
    for _ in range(KILLS):
        shown = shown_before_a_kill(rng.choice(["seas", "boat"]), rng.uniform(0, 0.12))
        for name, (count, total) in shown.items():
            seen = load_save(saves_folder() / name).match.seen(PUBLIC)
            assert digest(seen[:count]) == total
    assert not [listing.problem for listing in list_saves() if listing.problem]
