"""Bots play until the process is killed. It prints what the screen has been shown of each move."""

import sys
import zlib

import msgspec

from game.bots.worker import InlineThinker
from game.files.games import make_rules
from game.files.players import Player
from game.files.saves import latest_unfinished
from game.table import sittings


def digest(events):
    return zlib.crc32(msgspec.json.encode(events))


def main(game):
    rules = make_rules(game, 5, "quick" if game == "seas" else "book")
    while True:
        if path := latest_unfinished():
            table = sittings.resume(path, InlineThinker())
        else:
            table = sittings.new_table(rules, [Player("Bot", "easy")] * 5, InlineThinker())
        while not table.view.winners:
            table.update(1)
            while table.next_beat():
                print(table.file.path.name, len(table.log()), digest(table.log()), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
