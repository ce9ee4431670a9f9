import random

import pytest

from scenes.boat.result import BoatResult
from tests.scenes.boat.table_helpers import EVERYONE, play_to_the_end, sit, table_of


@pytest.mark.parametrize(
    ("device", "people", "seed"),
    [
        ("mouse", (3,), 1),
        ("mouse", EVERYONE, 2),
        ("keyboard", (1,), 3),
        ("keyboard", (2, 4), 4),
        ("pad", (5,), 5),
        ("pad", (1, 2, 5), 6),
    ],
)
def test_a_whole_game_by_one_device(drive, device, people, seed):
    table = table_of({"game": "boat", "seed": seed}, people, fresh=True)
    player = sit(drive, table, device=device)
    play_to_the_end(player, random.Random(seed).choice)
    assert isinstance(player.scene, BoatResult)
    headline = player.texts()[0]
    winners = table.story().view.winners
    assert winners and all(table.players[seat].name in headline for seat in winners)
