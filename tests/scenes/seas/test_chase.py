"""A merchant that is about to win, and the other house rules, as the table shows them."""

from tests.phones.helpers import Couch, table_for
from tests.scenes.seas.table_helpers import make, position, ship, tooltip

DOCKING = {"dock_to_win": True}
RACE = {"cash": [63, 50, 50], "ships": [ship("M9", 1, sea=2), ship("P2", 2, sea=2)]}
TOLD = "Merchant 9 is one move from home, and needs a roll of 7 or more (83%)."


def test_a_merchant_is_announced_and_stays_marked_until_it_is_stopped(drive):
    player = drive(position(options=DOCKING, **RACE), speed="fast")
    assert "chase" not in player.controls
    player.press("ship.M9")
    player.until(lambda: "toll" in player.app.sound.played)
    assert TOLD in player.texts() and player.faults() == []
    player.settle()
    assert {"Ann is about to win!", "Wins on 7+"} <= set(player.texts())
    player.press("ship.M9")
    player.settle()
    assert "chase" not in player.controls and "Wins on 7+" not in player.texts()


def test_a_roll_that_wins_is_the_one_to_keep(drive):
    table = position(options=DOCKING, cash=[66, 50, 50], ships=[ship("M9", 1, sea=3)], dice=[2, 2])
    player = drive(table, device="keyboard")
    player.press("ship.M9")
    player.settle()
    assert player.scene.focus.focused == "keep"
    assert any(text.startswith("This roll wins the game.") for text in player.texts())


def test_a_gift_past_the_target_needs_no_second_thought_where_only_docking_wins(drive):
    player = drive(position(options=DOCKING, cash=[50, 69, 50]))
    make(player, "gift 2 5")
    assert player.scene.screen.view.cash[2] == 74
    assert tooltip(player, "purse.2").startswith("Goal: dock any merchant")


def test_in_a_fair_wind_the_longest_safe_course_is_offered_first(drive):
    for pirates, first in ([], "sail.2"), ([ship("P6", 2, sea=3)], "sail.1"):
        ships = [ship("M9", 1, sea=2), *pirates]
        player = drive(position(6, 6, options={"fair_wind": True}, ships=ships), device="pad")
        player.press("ship.M9")
        assert "sail.2" in player.controls and player.scene.focus.focused == first


def test_the_warship_is_told_its_bounty(drive):
    ships = [ship("W", 1, sea=1), ship("P6", 2, sea=3)]
    player = drive(position(options={"bounty": 5}, ships=ships))
    assert "a bounty of 5 coins" in tooltip(player, "ship.P6")


def test_every_phone_is_told_of_the_chase():
    options = DOCKING | {"target": 70}
    couch = Couch(table_for("ppp", game="seas", players=3, options=options, setup=RACE))
    assert TOLD not in str(couch.look(3))
    couch.press(1, "ship.M9")
    assert all(TOLD in str(couch.look(seat)) for seat in (1, 2, 3))
