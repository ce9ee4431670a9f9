"""What has happened, as the plates and the log tell it."""

import pygame
import pytest

from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import make, position, ship, tooltip

SHIPS = [ship("P2", 2, sea=2), ship("M5", 1, sea=3), ship("M2", 3, sea=2), ship("M9", 1, sea=2)]
ROUND = ["1 launch M4", "2 sail P2 1", "2 hijack M5", "3 sail M2 1"]


def after_a_round(drive, **choices):
    table = position(ships=SHIPS, hands=[["M4", "cM4"], [], []], moves=ROUND, dice=[4, 5])
    return drive(table, **choices)


def test_each_plate_keeps_its_seats_last_move_until_the_next(drive):
    player = after_a_round(drive)
    said = ["Launched Merchant 4", "Hijacked Merchant 5", "Docked for 9 coins"]
    assert [player.controls[f"last.{seat}"].label for seat in (1, 2, 3)] == said
    assert set(said) <= set(player.texts())
    assert tooltip(player, "last.2").startswith("Bo sails Pirate 2 to Cy's sea.\nBo hijacks")
    make(player, "sail M9 1")
    assert {"Sailed Merchant 9", *said[1:]} <= set(player.texts())


def test_the_log_has_rounds_and_seats_and_says_why_there_was_no_reward(drive):
    lines = after_a_round(drive).scene.board.full_log()
    assert [line.text for line in lines if line.heading] == ["Round 1", "Round 2"]
    unrewarded = [line for line in lines if "no card as a reward" in line.text]
    assert [line.seat for line in unrewarded] == [2, 3]
    assert all(line.icon for line in lines if not line.heading)


@pytest.mark.parametrize(("yard", "told"), [([], True), ([["M1"]], False)])
def test_an_empty_yard_is_pointed_out_before_and_after_docking(drive, yard, told):
    player = drive(position(ships=[ship("M2", 1, sea=3)], yard=yard), speed="fast")
    assert ("no card as a reward" in tooltip(player, "ship.M2")) == told
    player.press("ship.M2")
    player.until(lambda: "coins" in player.app.sound.played)
    assert ("Empty shipyard: no reward" in player.texts()) == told


@pytest.mark.parametrize("device", DEVICES)
def test_pages_of_the_log_skip_nothing_and_come_back(drive, device):
    moves = [f"{1 + coins % 2} gift {2 - coins % 2} {coins}" for coins in range(1, 41)]
    player = drive(position(moves=moves, options={"target": 200}), device=device)
    player.act(Action.LOG)

    def turn(name, action):
        before = gifts()
        player.press(f"log.page.{name}") if device == "mouse" else player.act(action)
        return before, gifts()

    def gifts():
        return [int(text.split()[3]) for text in player.texts() if " gives " in text]

    last, earlier = turn("older", Action.LEFT)
    assert earlier + last == list(range(earlier[0], 41))
    assert turn("newer", Action.RIGHT)[1] == last
    player.key(pygame.K_PAGEUP)
    assert gifts() == earlier
