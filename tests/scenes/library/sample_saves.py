"""A data folder with something in it."""

import os

from game.files.players import Player
from game.paths import packs_folder, saves_folder
from tests.files.playing import begin, play, saved

TABLE = [
    Player("Ann"),
    Player("小明"),
    Player("Old Wen", "easy"),
    Player("W" * 16, "normal"),
    Player("Red Mei", "hard"),
    Player("Flo"),
]
BROKEN_PACK = """\
format: 1
game: seas
name: {en: Ghost Ships, zh: 幽灵船}
ships:
  - {id: M3, raech: 2}
  - {id: M4, art: art/ghost.png}
  - {id: M5, reach: 9}
  - {id: M14, kind: merchant, number: 14, reach: 1}
"""


def save(game="seas", moves=100_000, seed=1, players=4, title=""):
    match = play(begin(game, seed, "quick" if game == "seas" else "book", players), moves)
    return match, saved(match, TABLE[: match.rules.players], title=title).path


def fill_everything():
    for seed in range(8):
        game = "boat" if seed % 2 else "seas"
        for moves in 9, 100_000:
            title = "New Year's Eve 除夕" if seed == 2 else ""
            _, path = save(game, moves, seed, 6 - seed // 2, title)
            os.utime(path, (1_790_000_000 - 40_000 * seed,) * 2)
    (saves_folder() / "future.saltdeck").write_text('{"saltdeck":9}')
    os.utime(saves_folder() / "future.saltdeck", (1_789_890_000,) * 2)
    (packs_folder() / "ghosts").mkdir(parents=True)
    (packs_folder() / "ghosts" / "pack.yaml").write_text(BROKEN_PACK, encoding="utf-8")
