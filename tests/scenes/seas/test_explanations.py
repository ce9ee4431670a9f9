"""What the table says, and keeps in sight, so that a player is not left guessing."""

import pytest

from scenes.seas.result.result_scene import SeasResult
from tests.phones.helpers import Couch, table_for
from tests.scenes.seas.table_helpers import position, ship

PIRATE, PREY = ship("P2", 1, sea=1), ship("M5", 3, sea=2)
ESCORTED = [PIRATE, PREY, ship("P6", 2, sea=2)]
PAIR = [["M4", "cM4"], [], []]


@pytest.mark.parametrize(
    ("ships", "victim", "reason"),
    [
        (ESCORTED, "M5", "Bo's Pirate 6 shields it."),
        ([PIRATE, PREY, ship("W", 2, sea=2)], "M5", "The warship is in that sea"),
        ([PIRATE, ship("W", 2, sea=2)], "W", "Nothing can attack the warship."),
        ([ship("W", 1, sea=1), PREY], "M5", "The warship attacks only pirates."),
        ([ship("P2", 1, sea=2), PREY], "M5", "Pirate 2 is in that sea already."),
    ],
)
def test_a_ship_that_is_near_but_safe_says_why(drive, ships, victim, reason):
    player = drive(position(ships=ships))
    before = player.scene.screen.view
    player.press(f"ship.{victim}")
    assert any(reason in text for text in player.texts())
    assert player.scene.screen.view == before


def test_a_phone_says_why_as_well():
    couch = Couch(table_for("ppp", game="seas", players=3, setup={"ships": ESCORTED}))
    assert "Pirate 6 shields it." in str(couch.look(1))


@pytest.mark.parametrize(("second", "warned"), [([], False), ([ship("P7", 2, sea=1)], True)])
def test_an_escort_keeps_one_pirate_off(drive, second, warned):
    ships = [ship("P6", 3, sea=1), ship("P2", 1, sea=2), *second]
    player = drive(position(hands=PAIR, ships=ships))
    player.press("hand.M4")
    assert ("In a pirate's reach" in player.texts()) == warned


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_choices_for_a_card_cover_no_ship(drive, seats):
    hands = [["M4", "cM4"], *[[]] * (seats - 1)]
    player = drive(position(1, seats, hands=hands, ships=[ship("P6", 3, sea=1)]))
    player.press("hand.M4")
    boxes = [player.controls[id].box for id in ("launch", "auction", "auction.captain")]
    assert player.controls["ship.P6"].box.collidelist(boxes) == -1
    assert player.faults() == []


@pytest.mark.parametrize(("limit", "shown"), [(60, "Round 1"), (15, "Round 1 of 15")])
def test_the_round_limit_is_named_once_it_is_near(drive, limit, shown):
    assert shown in drive(position(options={"round_limit": limit})).texts()


@pytest.mark.parametrize(
    ("move", "terms"),
    [("2 demand release M3 1 4", "3 coins"), ("2 offer release M5 1 4", "5 coins")],
)
def test_haggling_opens_at_a_better_price(drive, move, terms):
    loot = [ship("M3", 1, loot=2), ship("M5", 2, loot=1)]
    player = drive(position(ships=loot, moves=[move]))
    player.settle()
    player.press("counter")
    assert any(terms in text for text in player.texts())


def test_the_result_tells_of_the_winning_voyage(drive):
    ships, options = [ship("M9", 1, sea=3)], {"dock_to_win": True}
    player = drive(position(options=options, cash=[67, 50, 50], ships=ships, dice=[2, 2]))
    player.press("ship.M9")
    player.settle()
    assert player.controls["keep"].label == "Keep and win"
    assert not any("Another roll" in text for text in player.texts())
    player.press("keep")
    player.until(lambda: isinstance(player.scene, SeasResult))
    told = "Merchant 9 came home and earned 4 coins, making 71 coins. The target was 70."
    player.press("result.tab.chart")
    assert {told, "Round 1"} <= set(player.texts())


def test_the_winner_heads_the_standings_though_a_rival_is_richer(drive):
    ships, options = [ship("M9", 1, sea=3)], {"dock_to_win": True}
    player = drive(position(options=options, cash=[67, 80, 50], ships=ships, dice=[2, 2]))
    player.press("ship.M9")
    player.settle()
    player.press("keep")
    player.until(lambda: isinstance(player.scene, SeasResult))
    assert [text for text in player.texts() if text in ("71", "80", "50")][:3] == ["71", "80", "50"]
