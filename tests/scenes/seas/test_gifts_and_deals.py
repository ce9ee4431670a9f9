import pytest

from game.asking.prompts import Invited, Waiting
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import make, position, ship, showcase, tooltip

RANSOM = [ship("M3", 1, loot=2)]


def cash(player):
    return list(player.app.scenes[0].screen.view.cash.values())


@pytest.mark.parametrize("device", DEVICES)
def test_a_gift_names_the_purse_that_pays(drive, device):
    player = drive(position(), device=device)
    for control in ("purse.2", "payer.3", "amount.more5"):
        player.press(control)
    assert "From Cy's purse: 6 coins to Bo." in player.texts()
    player.press("give")
    assert cash(player) == [50, 56, 44]


def test_coins_can_be_given_while_a_bot_is_thinking(drive):
    player = drive(position(1, turn=2), speed="slow")
    assert player.scene.prompt == Waiting()
    make(player, "gift 3 2")
    player.act(Action.SKIP)
    assert cash(player) == [48, 50, 52]


def test_coins_that_stand_as_a_bid_cannot_be_given(drive):
    moves = ["1 auction M4", "1 bid 0", "2 bid 10"]
    player = drive(position(hands=[["M4"], [], []], cash=[50, 10, 50], moves=moves))
    player.press("purse.1")
    player.press("payer.2")
    assert (
        player.controls["give"].why_not == "Bo has 0 to spare: the rest stands as the highest bid."
    )


@pytest.mark.parametrize(
    ("setup", "presses"),
    [
        ({}, ["purse.2", "amount.more", "give"]),
        ({"turn": 2, "moves": ["2 auction M4", "2 bid 1", "3 pass"]}, ["bid"]),
        ({"moves": ["2 demand release M3 1 2"]}, ["accept"]),
        ({}, ["deal", "propose"]),
        ({"moves": ["2 demand release M3 1 1"]}, ["counter", "amount.more", "propose"]),
    ],
    ids=["gift", "bid", "accept", "offer", "counter"],
)
def test_handing_someone_the_game_is_confirmed_first(drive, setup, presses):
    player = drive(position(cash=[50, 68, 50], hands=[[], ["M4"], []], ships=RANSOM, **setup))
    screen = player.scene.screen
    before = screen.log()
    for control in presses:
        player.press(control)
    assert "Hand Bo the game?" in player.texts()
    player.press("dialog.no")
    assert screen.log() == before
    player.press(presses[-1])
    player.press("dialog.yes")
    assert len(screen.log()) > len(before)


def test_a_claimed_pad_gives_and_bids_for_its_own_seat_only(drive):
    moves = ["1 auction M4", "1 bid 0"]
    player = drive(position(hands=[["M4"], [], []], moves=moves), device="pad")
    screen = player.scene.screen
    player.app.inputs.claims.update({0: 3, 1: 2})
    player.press("bid")
    assert screen.view.to_act == 2
    assert any("That is Cy's pad" in text for text in player.texts())
    make(player, "gift 1 4")
    assert cash(player) == [54, 50, 46]
    player.pad = 1
    player.press("bid")
    assert screen.view.question.bidder == 2


@pytest.mark.parametrize("device", DEVICES)
def test_a_ransom_is_haggled_over_paid_and_honoured(drive, device):
    player = drive(position(turn=2, ships=RANSOM), device=device)
    for move in ("demand release M3 1 8", "counter 1 5", "accept 2"):
        make(player, move)
    assert cash(player) == [45, 55, 50]
    assert "Bo promises Ann to release Merchant 3." in tooltip(player, "promises")
    make(player, "release M3")
    assert "promises" not in player.controls
    assert "Promises kept: 1. Broken: 0." in player.controls["seat.2"].tooltip


def test_any_possible_favour_can_be_put_together(drive):
    player = drive(showcase("voyage", people=4))
    make(player, "offer attack M5 3 2")
    (offer,) = player.scene.screen.view.offers
    assert (offer.terms.favour, offer.terms.card, offer.terms.promiser) == ("attack", "M5", 3)


def test_an_offer_is_refused_with_one_press(drive):
    player = drive(showcase("deal", people=4), device="pad")
    player.act(Action.BACK)
    assert player.scene.screen.view.offers == ()


def test_a_victim_is_invited_to_plead_for_the_ship_under_the_guns(drive):
    player = drive(showcase("threat"))
    player.settle()
    if player.scene.screen.view.offers:  # the raider may name its own price first
        player.press("decline")
        player.settle()
    assert player.scene.prompt == Invited(1)
    player.press("plead")
    assert "Alex offers Uncle Bao 3 coins to spare Pirate 8." in player.texts()


def test_deals_that_are_switched_off_say_so(drive):
    player = drive(position(ships=RANSOM), deals=False)
    assert "switched off" in player.controls["deal"].why_not


def test_a_betrayed_bot_says_so_for_a_moment(drive):
    player = drive(showcase("promise"))
    player.settle()
    player.scene.halted = True
    make(player, "refit M3")
    lines = set(player.app.words("seas_voice.trader.on.betrayed").split("|"))
    assert lines & set(player.texts())
    player.wait(4)
    assert not lines & set(player.texts())


def test_hurrying_the_bots_along_by_key_gives_nothing_away(drive):
    table = position(1, hands=[["M4", "cM4"], [], []])
    player = drive(table, device="keyboard", speed="slow", deals=False)
    scene = player.scene
    make(player, "launch M4")
    for _ in range(5):
        player.act(Action.CONFIRM)
    assert (player.scene, scene.prompt, cash(player)[0]) == (scene, Waiting(), 50)
