import random

import pytest

from scenes.boat.result.result_scene import BoatResult
from tests.scenes.boat.table_helpers import EVERYONE, play_to_the_end, screen_of, sit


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
    screen = screen_of({"game": "boat", "seed": seed}, people, fresh=True)
    player = sit(drive, screen, device=device)
    play_to_the_end(player, random.Random(seed).choice)
    assert isinstance(player.scene, BoatResult)
    headline = player.texts()[0]
    winners = screen.table.story().view.winners
    assert winners and all(screen.players[seat].name in headline for seat in winners)
