"""What the sea's phone offers."""

from game.phones.messages import Open
from game.seas.rules.events import Captured
from tests.phones.helpers import Couch, table_for


def couch_with(*hand):
    setup = {"hands": [list(hand), [], []]}
    return Couch(table_for("ppp", game="seas", players=3, options={"hands": "open"}, setup=setup))


def options(couch, seat):
    display = couch.look(seat)["play"]["display"]
    tiles = [tile for row in display["rows"] + display["answers"] for tile in row["tiles"]]
    return {tile["option"]["id"]: tile["option"] for tile in tiles if "option" in tile}


def test_a_card_that_is_being_auctioned_cannot_be_promised():
    couch = couch_with("M1", "cP4")
    couch.press(1, "hand.cP4", "auction")
    couch.press(2, "deal")
    assert [id for id in options(couch, 2) if id.startswith("about.")] == ["about.M1"]


def test_an_open_deal_cannot_be_sent_once_its_card_is_up_for_auction():
    couch = couch_with("M1", "cP4")
    couch.press(2, "deal", "about.cP4")
    couch.press(1, "hand.cP4", "auction")
    assert options(couch, 2)["propose"]["why_not"]
    couch.press(2, "about.M1")
    assert not options(couch, 2)["propose"]["why_not"]


def test_a_favour_that_is_refused_is_never_shown_as_chosen():
    couch = couch_with()
    couch.press(2, "deal")
    favours = [option for id, option in options(couch, 2).items() if id.startswith("favour.")]
    assert favours and all(option["why_not"] and not option["picked"] for option in favours)


def test_turning_up_cards_makes_way_while_a_card_is_chosen():
    couch = couch_with("M1", "cM1")
    couch.press(1, "hand.M1")
    assert "launch" in options(couch, 1) and "flip" not in options(couch, 1)
    couch.press(1, "cancel")
    assert "flip" in options(couch, 1)


def test_a_phone_passes_ahead_on_one_auction_only():
    couch = couch_with("M1", "cP4")
    couch.press(1, "hand.cP4", "auction")
    couch.press(3, "pass.3")
    assert options(couch, 3)["pass.3"]["picked"]
    assert not options(couch, 2)["pass.2"]["picked"]
    couch.press(1, "bid")
    couch.press(2, "pass")
    couch.table.update(1)
    assert couch.table.to_act == 2 and not couch.table.seating.ahead


def test_a_phone_writes_out_a_danger_and_attacks_with_one_tap():
    at_sea = (("P2", 1, 1), ("M4", 1, 2), ("P6", 3, 1), ("M5", 2, 2))
    setup = {"ships": [{"ship": ship, "owner": owner, "sea": sea} for ship, owner, sea in at_sea]}
    couch = Couch(table_for("ppp", game="seas", players=3, options={"hands": "open"}, setup=setup))
    assert "Pirate 6 is within reach" in str(couch.look(1)["play"]["display"]["rows"][3])
    couch.press(1, "ship.M5")
    couch.table.update(1)
    assert Captured(1, "P2", "M5", 2, "hijack") in couch.table.timeline.events


def test_a_phones_log_goes_by_rounds_and_says_why_there_was_no_reward():
    setup = {"ships": [{"ship": "M2", "owner": 1, "sea": 2}]}
    couch = Couch(table_for("pp", game="seas", players=2, setup=setup))
    couch.press(1, "ship.M2")
    couch.press(2, "flip")
    couch.press(1, next(id for id in options(couch, 1) if id.startswith("yard.")), "split")
    couch.say(1, Open("log"))
    second, first = couch.look(1)["play"]["sheets"]["log"]["sections"]
    assert (second["title"], first["title"]) == ("Round 2", "Round 1")
    assert "no card as a reward" in first["lines"][1]
