import pytest

from game.asking.prompts import Decision
from game.seas.rules.pieces import Auction
from scenes.seas.panels.card_spread import CardSpread
from scenes.seas.result.result_scene import SeasResult
from scenes.stage.input.actions import Action
from tests.scenes.driver import DEVICES
from tests.scenes.seas.table_helpers import make, position, ship, showcase, tooltip

YARD = [["M7", "P9", "cM13"], ["P2", "cP12"], ["W"]]


def tap(player, times):
    for _ in range(times):
        player.tap()
        player.wait(0.2)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_tapping_through_an_animation_places_no_bid(drive, device):
    player = drive(position(hands=[["M4"], [], []]), device=device, speed="slow")
    make(player, "auction M4")
    tap(player, 8)
    screen = player.scene.screen
    assert isinstance(player.scene.prompt, Decision)
    assert screen.view.question == Auction(1, "M4")
    player.wait(0.9)
    tap(player, 1)
    player.settle()
    assert screen.view.question.bidder == 1


def test_tapping_through_the_victory_stops_at_the_result(drive):
    table = position(cash=[69, 50, 50], ships=[ship("M2", 1, sea=3)], dice=[6, 6])
    player = drive(table, device="keyboard", speed="slow")
    make(player, "sail M2 1")
    tap(player, 8)
    assert isinstance(player.scene, SeasResult)
    player.wait(0.9)
    tap(player, 1)
    assert not isinstance(player.scene, SeasResult)


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("en", 200), ("zh", 200)])
@pytest.mark.parametrize("moves", [["1 auction M4"], ["2 demand release M3 1 2"], ["1 sail M9 1"]])
def test_the_shipyard_stays_in_view_under_a_question(drive, moves, language, text_size):
    ships = [ship("M3", 1, loot=2), ship("M9", 1, sea=3)]
    table = position(hands=[["M4"], [], []], yard=YARD, ships=ships, moves=moves, dice=[1, 2])
    player = drive(table, device="pad", language=language, text_size=text_size)
    assert player.faults() == []
    assert len(tooltip(player, "piles").splitlines()) == 1 + len(YARD)
    player.press("piles")
    assert isinstance(player.scene, CardSpread)
    assert set(player.scene.cards) == {card for pile in YARD for card in pile}


@pytest.mark.parametrize("device", DEVICES)
def test_the_whole_recap_opens_from_its_panel(drive, device):
    hands, hidden = [["M4"], ["P3"], []], {"hands": "hidden"}
    moves = ["1 auction M4", "1 bid 0", "2 bid 1", "3 bid 2", "2 auction P3", "2 bid 3"]
    table = position(hands=hands, options=hidden, moves=[*moves, "3 pass", "1 pass"])
    player = drive(table, device=device)
    assert player.lift_curtain()
    first = "Ann puts Merchant 4 up for auction."
    assert first not in player.texts()
    player.press("news")
    assert first in player.texts()
    player.act(Action.BACK)
    assert player.scene.screen.viewer == 3


def test_changing_to_another_card_moves_the_focus_to_its_choices(drive):
    player = drive(position(hands=[["M4", "cM4", "M6", "cM6"], [], []]), device="keyboard")
    player.press("hand.M4")
    player.press("hand.M6")
    player.act(Action.CONFIRM)
    assert list(player.scene.screen.view.ships) == ["M6"]


def test_a_turn_opens_with_no_note_over_the_table(drive):
    player = drive(position(hands=[["M4", "cM4"], ["M6", "cM6"], []]), device="keyboard")
    make(player, "launch M4")
    player.settle()
    assert player.controls["hand.M6"].tooltip == ""
    assert player.scene.focus.hot == "hand.M6"
    player.point("deck")
    assert "ready to launch" in tooltip(player, "hand.M6")


def test_a_lot_from_a_pair_names_who_holds_the_other_half(drive):
    player = drive(position(hands=[["M4", "cM4"], [], []]))
    make(player, "auction cM4")
    player.settle()
    assert any(text.endswith("holds Merchant 4.") for text in player.texts())


@pytest.mark.parametrize("name", ["encounter", "promise", "docking"])
def test_tags_and_promises_can_be_read_from_a_sofa(drive, name):
    player = drive(showcase(name, people=4), size=(1920, 1080), text_size=150)
    assert [w.text for w in player.app.paint().audit.texts if w.pixels < 26] == []
