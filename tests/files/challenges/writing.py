"""Challenges for tests, written as a pack's author would."""

from game.files.challenges.finding import pack_challenges
from game.files.packs.loading import load_pack
from tests.test_docs import example

PRIZE = example("challenges.md", "yaml")
BOUNTY = """\
challenge:
  id: bounty
  name: Bounty
  kind: puzzle
  rivals: [{character: pirate}]
  goal: {win: true, turns: 1}
game: seas
players: 2
options: {hands: open, bounty: 5}
setup:
  cash: [95, 0]
  yard: [[M1]]
  ships: [{ship: W, owner: 1, sea: 2}, {ship: M2, owner: 1, sea: 2}, {ship: P5, owner: 2, sea: 2}]
dice: [6, 6]
moves: [1 sail W 2, 1 fire P5]
"""


def write_pack(home, *texts, name="mine"):
    folder = home / "packs" / name
    (folder / "challenges").mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(f"format: 1\ngame: seas\nname: {name}\n")
    for number, text in enumerate(texts):
        (folder / "challenges" / f"{number:02}.yaml").write_text(text, encoding="utf-8")
    return folder


def written(home, *texts):
    found = pack_challenges(load_pack(write_pack(home, *texts)))
    assert found.problems == []
    return found.challenges
