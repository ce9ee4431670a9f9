"""While someone on a phone owes an answer out of turn, the other screens name them."""

import pytest

from game.asking.asker import Asker
from game.table.hot_seat import HotSeat
from game.words.catalogue import load_catalogue
from tests.boat.scripted_game import ScriptedGame
from tests.phones.helpers import Couch, table_for
from tests.table.helpers import CHASE

LOOT = {"hands": [["M1"], ["M2"], []], "ships": [{"ship": "M9", "owner": 3, "loot": 1}]}
SEA = {"game": "seas", "players": 3}
QUESTION = ScriptedGame().at("talk1", "1 say ask identity 5").scenario()


def big_screen_line(table):
    screen, names = HotSeat(table), {seat: player.name for seat, player in table.players.items()}
    while screen.next_beat():
        pass
    presenter = table.game.presenter(load_catalogue("en"), table.rules, names)
    return Asker(presenter).ask(screen.moment(screen.prompt)).line


@pytest.mark.parametrize(
    ("pattern", "scenario", "asked", "other", "decline"),
    [
        ("bpppp", QUESTION, 5, 2, "talk.end"),
        ("bpp", SEA | {"setup": CHASE, "moves": ["1 sail P1 1"]}, 2, 3, "decline"),
        ("bpp", SEA | {"setup": LOOT, "moves": ["1 demand release M9 3 5"]}, 3, 2, "decline"),
    ],
    ids=["question", "threat", "ransom"],
)
def test_every_other_screen_names_who_is_asked(pattern, scenario, asked, other, decline):
    table = table_for(pattern, **scenario)
    couch = Couch(table)
    for _ in range(50):
        if couch.look(asked)["state"] != "ask":
            table.update(1)
            couch.settle()

    def lines():
        phones = [couch.look(key)["play"]["line"] for key in (other, "guest")]
        return {line.rstrip(".") for line in (*phones, big_screen_line(table))}

    waiting = f"Waiting for {table.players[asked].name} to answer"
    assert lines() == {waiting}
    assert waiting not in couch.look(asked)["play"]["line"]
    couch.press(asked, decline)
    assert waiting not in lines()
