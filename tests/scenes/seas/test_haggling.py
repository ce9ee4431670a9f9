import pytest

from game.seas.rules.events import Explained
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import make, position, ship, showcase, tooltip


def says(player, voice):
    lines = player.app.words(f"seas_voice.{voice}", coins="").split("|")
    return any(line in text for line in lines for text in player.texts())


def confirm(player, device, button):
    """Keys and pads find the focus there already."""
    player.press(button) if device == "mouse" else player.act(Action.CONFIRM)


@pytest.mark.parametrize("device", DEVICES)
def test_a_fair_ransom_is_offered_in_two_presses(drive, device):
    player = drive(position(ships=[ship("M9", 1, loot=2)]), device=device)
    screen, label = player.scene.screen, player.controls["bargain.M9"].label
    player.press("ship.M9")
    confirm(player, device, "propose")
    (offer,) = screen.view.offers
    assert label == f"Offer {offer.terms.coins} coins to get Merchant 9 back"


@pytest.mark.parametrize("device", DEVICES)
def test_a_counter_is_spoken_and_accepted_in_one_press(drive, device):
    player = drive(showcase("haggle"), device=device)
    player.settle()
    screen = player.scene.screen
    assert says(player, "pirate.why.robbed")
    before = screen.view.cash[1]
    confirm(player, device, "accept")
    assert screen.view.cash[1] == before - 6


def test_a_pirate_that_could_be_attacked_is_bribed_by_its_tag(drive):
    ships = [ship("P2", 1, sea=1), ship("P6", 2, sea=2), ship("M9", 1, sea=3)]
    player = drive(position(1, ships=ships))
    player.settle()
    player.press("bargain.P6")
    assert any("to spare Merchant 9." in text for text in player.texts())


def test_a_ready_price_leads_on_to_every_other_deal(drive):
    player = drive(position(ships=[ship("M9", 1, loot=2)]))
    player.press("bargain.M9")
    player.press("terms")
    assert "favour.auction" in player.controls and "terms" not in player.controls
    player.press("propose")
    assert player.scene.screen.view.offers[0].terms.card == "M9"


def test_a_refusal_is_spoken_beside_the_plate_and_kept_in_the_log(drive):
    player = drive(showcase("standing"))
    player.settle()
    make(player, "demand release M3 2 2")
    player.settle()
    assert isinstance(player.scene.screen.log()[-1], Explained)
    assert says(player, "trader.why.cheated")
    spoken = len(player.texts())
    player.wait(8)
    assert len(player.texts()) == spoken - 1
    assert says(player, "trader.why.cheated")


def test_a_final_price_cannot_be_haggled_over(drive):
    moves = ["1 offer release M3 2 1", "2 counter little final 1 4"]
    player = drive(position(ships=[ship("M3", 1, loot=2)], moves=moves))
    assert player.controls["counter"].why_not == "Bo has called this price final."


def test_a_plate_says_how_its_bot_stands_and_why(drive):
    player = drive(showcase("standing"), device="keyboard")
    player.settle()
    assert {"Cheated by you", "Attacked by you", "Doubts your word"} <= set(player.texts())
    assert "Round 1: Alex attacked Merchant 11." in tooltip(player, "standing.3")


def test_a_shared_screen_shows_standing_towards_whoever_decides_next(drive):
    player = drive(position(2, moves=["1 gift 3 3"], yard=[["M1"], ["M2"]]))
    player.settle()
    assert "Owes Ann a favour" in player.texts()
    make(player, "take M1")
    player.settle()
    assert "standing.3" not in player.controls
