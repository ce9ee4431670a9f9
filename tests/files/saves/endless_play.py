"""Bots play until the process is killed. It prints what the screen has been shown of each move."""

import sys
import zlib

import msgspec

from game.bots.worker import InlineThinker
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.files.players import Player
from game.files.saves.library import latest_unfinished
from game.table import starting
from game.table.feed import Feed


def digest(events):
    return zlib.crc32(msgspec.json.encode(events))


def main(game):
    rules = make_rules(game, 5, "quick" if game == "seas" else "book")
    while True:
        if path := latest_unfinished():
            table = starting.resume(path, InlineThinker())
        else:
            table = starting.new_table(rules, [Player("Bot", "easy")] * 5, InlineThinker())
        feed = Feed(table, PUBLIC)
        while not feed.view.winners:
            table.update(1)
            while feed.next_beat():
                print(table.file.path.name, len(feed.log()), digest(feed.log()), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
