"""Writes saves with the sea's house rules: `python -m tests.samples.make_voyage`. Run once."""

import json
import os

from game.files.players import Player
from game.files.saves import save_format
from game.paths import saves_folder
from game.seas.rules import events as ev
from tests.files.playing import begin, people, play, saved
from tests.samples.make import SAMPLES, event_types, facts

FOLDER = SAMPLES.with_name("format-1-voyage")


def second_chase():
    """A game in which one merchant has been stopped, and another is about to win."""
    for seed in range(100):
        match = begin("seas", seed, "voyage", 5)
        while not match.winners and len(match.entries) < 400:
            if play(match, 1).state.chased and ev.ChaseEnded in event_types(match):
                return match
    raise LookupError("no game came to a second chase")


def main():
    FOLDER.mkdir()
    os.environ["SALTDECK_HOME"] = str(FOLDER)
    match, name = second_chase(), "seas-chase"
    file = saved(match, [*people(match)[:2], *[Player("Bot", "easy")] * 3], title=name)
    file.path.rename(saves_folder() / f"{name}{save_format.SUFFIX}")
    (FOLDER / "expected.json").write_text(json.dumps({name: facts(match)}) + "\n")


if __name__ == "__main__":
    main()
