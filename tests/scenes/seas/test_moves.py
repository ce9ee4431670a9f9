import pytest

from game.seas.rules.pieces import Berth, Docking
from scenes.stage.input.actions import Action
from scenes.widgets.card import Enlarged
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import make, position, ship, showcase, tooltip

RAID = [ship("P8", 1, sea=1), ship("M5", 2, sea=2), ship("P6", 3, sea=3), ship("M3", 2, loot=1)]
every_device = pytest.mark.parametrize("device", DEVICES)


def view(player):
    return player.app.scenes[0].screen.view


@every_device
def test_the_yard_is_flipped_split_and_taken_from(drive, device):
    player = drive(position(), device=device)
    player.press("deck")
    first, second, third = view(player).yard[0]
    for control in (f"yard.{first}", f"yard.{third}", "split", f"yard.{second}"):
        player.press(control)
    assert view(player).yard == ((first, third),)
    assert view(player).hands[3].cards == (second,)


@every_device
def test_a_pirate_sails_hijacks_and_takes_a_reward(drive, device):
    player = drive(position(ships=RAID, yard=[["M1", "M2"]], dice=[6, 6]), device=device)
    for control in ("ship.P8", "sail.1", "ship.M5", "yard.M2"):
        player.press(control)
    assert view(player).ships["M5"] == Berth(2, 1, captured=True)
    assert view(player).hands[1].cards == ("M2",)


@every_device
@pytest.mark.parametrize(("verb", "berth"), [("release", Berth(2, 1)), ("refit", None)])
def test_loot_is_released_or_refitted(drive, device, verb, berth):
    player = drive(position(ships=RAID), device=device)
    make(player, f"{verb} M3")
    assert view(player).ships.get("M3") == berth


@every_device
def test_an_auction_goes_round(drive, device):
    player = drive(position(hands=[["M4"], [], []]), device=device)
    for move in ("auction M4", "bid 1", "bid 8", "pass"):
        make(player, move)
    assert (view(player).cash, view(player).hands[2].cards) == ({1: 58, 2: 42, 3: 50}, ("M4",))


def test_the_dice_can_be_pressed_themselves(drive):
    player = drive(position(ships=[ship("M12", 1, sea=3)], dice=[1, 2, 3, 3]))
    for control in ("ship.M12", "dice"):
        player.press(control)
    assert view(player).question == Docking("M12", 6, 1)
    assert "Another roll: 58% better, 28% worse" in player.texts()
    player.press("keep")
    assert view(player).cash[1] == 56


def test_a_pair_is_one_card_which_launches(drive):
    player = drive(position(hands=[["M4", "cM4", "cM5"], [], []]))
    assert player.enabled("hand.") == ["hand.M4", "hand.cM5"]
    player.press("hand.M4")
    player.press("sea.2")
    assert view(player).ships == {"M4": Berth(1, 2)}


@pytest.mark.parametrize(("sold", "kept"), [("M4", "cM4"), ("cM4", "M4")])
def test_either_half_of_a_pair_can_be_auctioned(drive, sold, kept):
    player = drive(position(hands=[["M4", "cM4"], [], []]))
    make(player, f"auction {sold}")
    assert view(player).question.card == sold
    assert [id for id in player.controls if id.startswith("hand.")] == [f"hand.{kept}"]


def test_every_course_is_offered_where_two_end_in_one_sea(drive):
    player = drive(position(2, 2, ships=[ship("W", 1, sea=1)]))
    player.press("ship.W")
    assert player.enabled("sail.") == ["sail.1", "sail.2", "sail.3"]
    player.press("sail.3")
    assert view(player).ships["W"].at == 2


def test_a_course_tells_its_cost_and_odds(drive):
    player = drive(position(ships=RAID))
    player.press("ship.P8")
    assert "58% risk" in tooltip(player, "sail.1")
    assert "Hijack Bo's Merchant 5" in tooltip(player, "sail.1")
    assert "Duel Cy's Pirate 6: 81% to win." in tooltip(player, "sail.2")


def test_pieces_tell_their_owner_distance_and_other_half(drive):
    player = drive(position(ships=RAID, hands=[["M1", "M2", "M4"], ["cM1"], []], yard=[["cM2"]]))
    assert "Bo's Merchant 5\n3 steps from home" in tooltip(player, "ship.M5")
    assert "Bo holds Merchant Captain 1" in tooltip(player, "hand.M1")
    assert "in the shipyard" in tooltip(player, "hand.M2")
    assert "in the deck" in tooltip(player, "hand.M4")


@pytest.mark.parametrize(
    ("setup", "presses", "reason"),
    [
        ({"yard": [["M1"]]}, ["deck"], "only when the shipyard is empty"),
        ({"yard": [["M1"]], "cash": [0, 50, 50]}, ["yard.M1"], "purse is empty"),
        ({"ships": RAID, "cash": [0, 50, 50]}, ["ship.P8"], "for fuel"),
        ({"ships": RAID, "cash": [0, 50, 50]}, ["ship.M3", "refit"], "purse is empty"),
        ({"yard": [["M1", "M2"]]}, ["yard.M1", "yard.M2", "split"], "at least one card"),
        ({}, ["hand.M9", "launch"], "needs Merchant Captain 9"),
    ],
)
def test_what_cannot_be_done_says_why(drive, setup, presses, reason):
    player = drive(position(hands=[["M9"], [], []], **setup))
    before = view(player)
    for control in presses:
        player.press(control)
    assert view(player) == before
    assert any(reason in text for text in player.texts())


def test_back_puts_a_ship_down_before_it_pauses(drive):
    player = drive(position(ships=RAID), device="keyboard")
    table = player.scene
    player.press("ship.P8")
    player.act(Action.BACK)
    assert player.scene is table
    assert not player.enabled("sail.")
    player.act(Action.BACK)
    assert player.scene is not table


def test_every_card_and_ship_of_a_crowded_table_can_be_enlarged(drive):
    player = drive(showcase("crowded"), deals=False)
    pieces = [name for name in player.controls if name.startswith(("hand.", "ship."))]
    assert len(pieces) == 13 + 14
    for piece in pieces:
        player.point(piece)
        player.act(Action.ENLARGE)
        assert isinstance(player.scene, Enlarged)
        assert player.scene.face.key[1] == piece.partition(".")[2]
        player.act(Action.BACK)


def test_no_words_give_a_roll_away_while_the_dice_are_in_the_air(drive):
    player = drive(position(ships=[ship("M2", 1, sea=3)], dice=[5, 6]), speed="normal")
    make(player, "sail M2 1")
    player.until(lambda: "dice" in player.app.sound.played)
    assert not any("11" in text for text in player.texts())
    player.until(lambda: "Ann rolls 11 for the cargo." in player.texts())
    player.until(lambda: "coins" in player.app.sound.played)
    assert "50" in player.texts() and "61" not in player.texts()
    player.settle()
    assert "61" in player.texts()
