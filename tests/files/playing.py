"""Quick games for tests of files."""

import json
import random

from game.engine.match import Match
from game.files.games import make_rules
from game.files.players import Player
from game.files.saves.save_file import SaveFile
from game.files.saves.save_format import seal_json
from game.seas.bots.roster import random_move

NAMES = ("Ann", "小明", "Cy", "Di", "Ed", "Flo")


def begin(game="seas", seed=1, preset="book", players=3, **choices):
    return Match.begin(make_rules(game, 5 if game == "boat" else players, preset, **choices), seed)


def people(match):
    return [Player(name) for name in NAMES[: match.rules.players]]


def play(match, moves=100_000, file=None):
    """Random moves, which depend only on the seed and on how many have been made."""
    for _ in range(moves):
        if match.to_act is None:
            break
        rng = random.Random(match.seed * 100_003 + len(match.entries))
        match.play(match.to_act, random_move(match.legal, rng))
        if file:
            file.sync(match)
    return match


def saved(match, players=None, **choices):
    file = SaveFile(players or people(match), **choices)
    file.sync(match)
    return file


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def reseal(path, lines):
    """Write lines with checksums that fit, as a faulty program might."""
    content, checksum = b"", 0
    for line in lines:
        fields = {key: value for key, value in line.items() if key != "sum"}
        text, checksum = seal_json(json.dumps(fields).encode(), checksum)
        content += text
    path.write_bytes(content)
