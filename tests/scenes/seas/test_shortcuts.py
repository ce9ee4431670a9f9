"""Moves that take one press, and answers that are given ahead."""

import pytest

from game.asking.prompts import Decision, Invited
from game.engine.moves import parse_move
from game.seas.rules import events as ev
from game.seas.rules.pieces import Auction, Berth, Encounter
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import position, ship, tooltip

every_device = pytest.mark.parametrize("device", DEVICES)
PREY = [ship("P2", 1, sea=1), ship("M5", 2, sea=3), ship("M6", 3, sea=3)]
HUNTED = "Cy's Pirate 6 is within reach of that sea."


def view(player):
    return player.app.scenes[0].screen.view


@every_device
def test_one_press_sails_a_merchant(drive, device):
    player = drive(position(ships=[ship("M5", 1, sea=2)]), device=device)
    player.press("ship.M5")
    assert view(player).ships["M5"] == Berth(1, 3)


@every_device
@pytest.mark.parametrize("first", [[], ["ship.P2"]], ids=["at once", "picked up"])
def test_pressing_the_victim_sails_there_and_attacks_it(drive, device, first):
    player = drive(position(ships=PREY), device=device)
    for control in (*first, "ship.M6"):
        player.press(control)
    player.settle()
    assert view(player).ships == {"M5": Berth(2, 3), "M6": Berth(3, 1, captured=True)}
    player.press("table.undo")
    assert view(player).ships["P2"] == Berth(1, 1)


def test_of_two_raiders_the_stronger_is_only_picked_up(drive):
    ships = [ship("P2", 1, sea=1), ship("P9", 1, sea=2), ship("P6", 3, sea=3)]
    player = drive(position(ships=ships))
    before = view(player)
    player.press("ship.P6")
    assert (view(player), player.scene.draft.chosen) == (before, "P9")


def test_an_offer_from_the_victim_puts_the_question_again(drive):
    player = drive(position(ships=PREY), speed="normal")
    player.press("ship.M6")
    player.scene.table.play(3, parse_move("offer spare M6 1 4"))
    player.settle()
    assert player.scene.prompt == Invited(1)
    player.press("accept")
    player.settle()
    assert isinstance(player.scene.prompt, Decision)
    assert isinstance(view(player).question, Encounter)


@pytest.mark.parametrize(("guard", "warned"), [([], True), ([ship("W", 2, sea=2)], False)])
def test_launching_warns_of_a_pirate_in_reach(drive, guard, warned):
    player = drive(position(hands=[["M4", "cM4"], [], []], ships=[ship("P6", 3, sea=1), *guard]))
    player.press("hand.M4")
    assert ("In a pirate's reach" in player.texts()) == warned
    assert (HUNTED in tooltip(player, "launch")) == warned


def test_a_merchant_warns_before_it_is_pressed(drive):
    player = drive(position(ships=[ship("M4", 1, sea=2), ship("P6", 3, sea=1)]))
    assert HUNTED in tooltip(player, "ship.M4")
    assert "In a pirate's reach" in player.texts()


def bidding(drive, **choices):
    hands = [[], ["M4", "M5"], [], []]
    table = position(1, 4, hands=hands, turn=2, moves=["2 auction M4", "2 bid 0"])
    return drive(table, speed="slow", deals=False, **choices)


@every_device
def test_a_pass_given_ahead_is_made_without_asking(drive, device):
    player = bidding(drive, device=device)
    player.press("pass.1")
    player.until(lambda: view(player).turn != 2 or isinstance(player.scene.prompt, Decision))
    assert view(player).turn == 3
    assert ev.Passed(1, "bid") in player.scene.screen.log()
    assert not player.scene.table.seating.ahead


def test_a_pass_given_ahead_can_be_taken_back(drive):
    player = bidding(drive)
    player.press("pass.1")
    player.press("pass.1")
    player.settle()
    assert isinstance(view(player).question, Auction)
    assert player.scene.prompt.seat == 1


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
@pytest.mark.parametrize(("start", "end"), [(2, 4), (6, None)], ids=["onward", "not past home"])
def test_in_a_fair_wind_a_double_press_takes_the_usual_course(drive, device, start, end):
    ships = [ship("M2", 1, sea=start)]
    player = drive(position(6, 6, options={"fair_wind": True}, ships=ships), device=device)
    player.press("ship.M2")
    player.tap()
    assert view(player).ships.get("M2") == (end and Berth(1, end))


@pytest.mark.parametrize("answer", ["pass", "bid"])
def test_whoever_has_answered_is_not_offered_a_pass_ahead(drive, answer):
    player = bidding(drive)
    player.settle()
    player.press(answer)
    player.wait(0.1)
    assert isinstance(view(player).question, Auction)
    assert "pass.1" not in player.controls


def test_one_press_never_breaks_a_promise(drive):
    player = drive(position(ships=PREY, moves=["3 offer spare M6 1 4", "1 accept 1"]))
    assert "Ann promises Cy to spare Merchant 6." in tooltip(player, "ship.M6")
    player.press("ship.M6")
    player.settle()
    assert isinstance(view(player).question, Encounter) and not view(player).settled


def test_in_a_fair_wind_pointing_at_a_merchant_warns_before_a_double_click(drive):
    ships = [ship("M2", 1, sea=2), ship("P6", 3, sea=2)]
    player = drive(position(6, 6, ships=ships, options={"fair_wind": True}))
    assert HUNTED in tooltip(player, "ship.M2")


def test_two_pirates_in_reach_are_named_in_one_sentence(drive):
    ships = [ship("M4", 1, sea=2), ship("P6", 3, sea=1), ship("P9", 2, sea=1)]
    told = tooltip(drive(position(ships=ships)), "ship.M4")
    assert told.count("within reach") == 1 and "Pirate 6" in told and "Pirate 9" in told
