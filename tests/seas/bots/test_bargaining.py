import pytest

from game.engine.seats import PUBLIC
from game.files.players import LEVELS
from game.seas.bots.roster import ROSTER
from tests.seas.bots.positions import at_sea, in_loot, moves_of, position, say, word_of

every_level = pytest.mark.parametrize("bot", LEVELS)
CAPTIVE = [in_loot("M12", 2, 1)]
AMBUSH = [at_sea("P2", 1, 3), at_sea("M12", 2, 1)]


@every_level
def test_a_ransom_is_asked_paid_and_honoured(bot):
    match = position(ships=CAPTIVE)
    demand = word_of(bot, match, 1)
    assert (demand.verb, demand.names) == ("demand", ("release", "M12"))
    match.play(1, demand)
    say(match, 2, "accept 1")
    assert moves_of(bot, match, characters=["trader", "lawman", "widow"]) == {"release M12"}


@every_level
def test_accepts_a_fair_ransom_and_counters_a_steep_one(bot):
    assert word_of(bot, position("1 demand release M12 2 2", ships=CAPTIVE), 2).verb == "accept"
    match = position("1 demand release M12 2 20", ships=CAPTIVE)
    counter = word_of(bot, match, 2)
    assert counter.verb == "counter"
    assert counter.numbers[1] < 10
    assert counter.names[0] == "dear"


def test_a_victim_offers_to_be_spared_and_an_honest_bot_then_holds_fire():
    match = position("1 sail P2 1", ships=AMBUSH)
    assert 2 in ROSTER.speakers(match.view(PUBLIC))
    offer = word_of("normal", match, 2)
    assert (offer.verb, offer.names) == ("offer", ("spare", "M12"))
    match.play(2, offer)
    say(match, 1, "accept 1")
    assert moves_of("honest", match) == {"pass"}


def test_the_lawman_can_be_bought():
    ships = [at_sea("W", 1, 2), at_sea("P9", 2, 3)]
    match = position("1 sail W 1", "2 offer spare P9 1 2", ships=ships)
    assert str(word_of("normal", match, 1, "lawman")) == "accept fair 1"


@every_level
def test_accepts_coins_that_win_and_never_pays_them(bot):
    setup = {"cash": [98, 97, 50], "ships": CAPTIVE}
    assert str(word_of(bot, position("2 offer release M12 1 2", **setup), 1)) == "accept fair 1"
    assert word_of(bot, position("1 demand release M12 2 2", **setup), 2).verb != "accept"


@every_level
def test_a_ship_that_would_win_the_game_costs_enough_to_put_the_win_out_of_reach(bot):
    match = position("2 offer release M12 1 4", cash=[50, 99, 50], ships=CAPTIVE)
    answer = word_of(bot, match, 1)
    assert (answer.verb, answer.names[0]) == ("counter", "wins")
    assert 99 - answer.numbers[1] + 12 < 100


@every_level
def test_a_broken_promise_is_remembered_by_the_whole_table(bot):
    ships = [*CAPTIVE, in_loot("M11", 3, 1)]
    deal = "1 demand release M12 2 2", "2 accept 1"
    for deed, answer in ("1 release M12", "accept fair 2"), ("1 refit M12", "refuse liar 2"):
        match = position(*deal, deed, "1 demand release M11 3 1", ships=ships)
        assert str(word_of(bot, match, 3)) == answer


@every_level
def test_does_not_pay_twice_for_one_ship(bot):
    for first, ships, favour in ((), CAPTIVE, "release"), (("1 sail P2 1",), AMBUSH, "spare"):
        demand = f"1 demand {favour} M12 2 1"
        match = position(*first, demand, ships=ships)
        assert str(word_of(bot, match, 2)) == "accept fair 1"
        say(match, 2, "accept 1")
        say(match, 1, demand[2:])
        assert str(word_of(bot, match, 2)) == "refuse paid 2"


@every_level
def test_pays_nothing_for_an_empty_threat_or_for_junk(bot):
    for favour, reason in ("spare M12", "harmless"), ("auction P7", "useless"):
        match = position(f"1 demand {favour} 2 1", ships=AMBUSH, hands=[["P7"], [], []])
        assert str(word_of(bot, match, 2)) == f"refuse {reason} 1"


def test_takes_no_coins_for_a_promise_it_cannot_keep():
    ships = [*CAPTIVE, in_loot("M11", 3, 1)]
    match = position(
        "2 offer release M12 1 9", "1 accept 1", "3 offer release M11 1 9", ships=ships
    )
    assert str(word_of("normal", match, 1)) == "refuse promised 2"


def test_a_refused_bot_lets_the_matter_rest():
    match = position(ships=CAPTIVE)
    match.play(1, word_of("normal", match, 1))
    say(match, 2, "refuse 1")
    assert word_of("normal", match, 1) is None
