"""Reasons, counters and memory. tests/seas/bots/haggle_study.py measures them at length."""

import pytest

from game.engine.errors import IllegalMoveError
from game.seas.bots.roster import ROSTER
from game.seas.bots.standing import ROUNDS_REMEMBERED, Ledger
from game.seas.rules import events as ev
from tests.seas.bots.haggle_study import study
from tests.seas.bots.positions import at_sea, in_loot, position, say, word_of

CAPTIVE = [in_loot("M12", 2, 1)]
LOW_OFFER = "2 offer release M12 1 1"


def answer(match, character="pirate", seat=1):
    """Plays the bot's answer too."""
    word = word_of("normal", match, seat, character)
    match.play(seat, word)
    return word


def asked(*moves, character="pirate", ships=(), **setup):
    """The reason and the price that a low offer draws after these moves."""
    word = answer(position(*moves, LOW_OFFER, ships=[*CAPTIVE, *ships], **setup), character)
    return word.names[0], word.numbers[1]


def test_every_no_has_a_reason_and_every_price_that_exists_is_named_and_honoured():
    counts = study("voyage", 1, 1)
    assert counts["refuse"] and not counts["reason: none"]
    assert counts["of those, countered"] == counts["not accepted, though a price would do"] > 0
    assert counts["prices honoured when offered anew"] == counts["prices named"] > 0
    assert not counts["prices repeated and not called final"]


def test_a_bot_gives_ground_for_ground():
    match = position(LOW_OFFER, ships=CAPTIVE)
    first = answer(match)
    say(match, 2, "counter 2 2")
    second = answer(match)
    assert (second.names[0], second.numbers[1]) == ("closer", first.numbers[1] - 1)


def test_standing_still_makes_the_price_final_and_it_stays_on_offer():
    match = position(LOW_OFFER, ships=CAPTIVE)
    price = answer(match).numbers[1]
    say(match, 2, "counter 2 1")
    assert str(answer(match)) == f"counter unmoved final 3 {price}"
    say(match, 2, f"counter 4 {price - 1}")
    assert str(answer(match)) == "refuse enough 5"
    say(match, 2, f"offer release M12 1 {price}")
    assert answer(match).verb == "accept"


def test_an_offer_that_can_no_longer_be_paid_gets_a_price_that_can():
    match = position("2 offer release M12 1 9", "2 gift 3 4", ships=CAPTIVE, cash=[50, 10, 50])
    word = answer(match, "trader")
    assert (word.verb, word.names[0]) == ("counter", "short")


def test_the_lawman_is_cheapest_and_the_pirate_and_miser_dearest():
    prices = {name: asked(character=name)[1] for name in ROSTER.characters}
    assert prices["lawman"] < prices["trader"] < min(prices["pirate"], prices["miser"])


def test_a_leader_pays_more_and_is_told_so():
    behind, ahead = asked(cash=[50, 40, 60]), asked(cash=[50, 60, 40])
    assert (behind[0], ahead[0]) == ("little", "leader")
    assert ahead[1] > behind[1]


def test_a_cheat_pays_more_and_is_told_so():
    deal = "2 demand release M5 1 2", "1 accept 1"
    setup = {"ships": [in_loot("M5", 1, 2)], "turn": 2}
    kept, broken = asked(*deal, "2 release M5", **setup), asked(*deal, "2 refit M5", **setup)
    assert (kept[0], broken[0]) == ("kept", "cheated")
    assert broken[1] > kept[1] + 1


def test_a_real_gift_earns_a_friends_price_and_a_coin_does_not():
    plain, trifle, gift = asked(), asked("2 gift 1 1"), asked("2 gift 1 3")
    assert trifle[0] == "little"
    assert gift[0] == "helped" and gift[1] < plain[1]


def test_an_attack_is_forgotten_in_time_and_a_broken_promise_never():
    deal = "2 demand spare M12 1 2", "1 accept 1"
    ships = [at_sea("P2", 2, 3), at_sea("M12", 1, 1)]
    later = ev.TurnPassed(1, ROUNDS_REMEMBERED + 1, 0)
    for talk, now, then in ((), "robbed", None), (deal, "cheated", "cheated"):
        seen = position("2 sail P2 1", *talk, "2 hijack M12", ships=ships, turn=2).seen(1)
        assert Ledger(seen).standing(1, 2).cause == now
        assert Ledger([*seen, later]).standing(1, 2).cause == then
    assert Ledger(seen).standing(3, 2).cause == "liar"


def test_nobody_sells_an_attack_that_is_out_of_character():
    ships = [at_sea("P2", 1, 2), at_sea("M5", 3, 1)]
    match = position("2 offer attack M5 1 5", ships=ships, cash=[50, 60, 40])
    assert word_of("normal", match, 1, "pirate").verb == "accept"
    assert str(word_of("normal", match, 1, "widow")) == "refuse unable 1"


@pytest.mark.parametrize("proposal", ["offer auction M9 1 1", "demand auction M4 1 2"])
def test_no_answer_tells_of_the_bots_own_hidden_cards(proposal):
    answers = set()
    for hidden in ["cM9", "cM4"], ["P1", "cP7"]:
        match = position(
            *("1 take M9", "2 take M4", f"2 {proposal}"),
            hands_are="hidden",
            hands=[hidden, ["W"], []],
            yard=[["M9"], ["M4"], ["P3"]],
        )
        answers.add(word_of("normal", match, 1))
    assert len(answers) == 1


@pytest.mark.parametrize("said", ["refuse because 1", "accept final 1", "counter final dear 1 3"])
def test_only_listed_reasons_can_be_given(said):
    with pytest.raises(IllegalMoveError, match="listed reasons"):
        say(position(LOW_OFFER, ships=CAPTIVE), 1, said)


def test_an_answer_without_words_has_the_events_that_it_always_had():
    match = position(LOW_OFFER, "1 counter 1 4", "2 refuse 2", ships=CAPTIVE)
    assert not any(isinstance(event, ev.Explained) for event in match.seen(1))
