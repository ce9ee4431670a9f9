"""Positions with one right answer."""

import pytest

from game.files.games import built_in_cards
from game.files.players import LEVELS
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.heuristic import ideas_for
from game.seas.bots.odds import chance_to_earn, income
from tests.seas.bots.positions import RAIDERS, SOBER, at_sea, in_loot, moves_of, position

every_level = pytest.mark.parametrize("bot", LEVELS)
able_levels = pytest.mark.parametrize("bot", ["normal", "hard"])


def test_rerolls_are_valued_as_the_rules_allow_them():
    assert income(2, 1) == pytest.approx(7)
    assert income(3, 1) == pytest.approx(7 + 5 / 36)
    assert income(13, 1) == pytest.approx(7 + 35 / 36)
    assert chance_to_earn(13, 2, 12) == pytest.approx(1 - (35 / 36) ** 3)


@every_level
@pytest.mark.parametrize(
    ("ship", "dice", "cash", "answer"),
    [
        ("M10", (3, 3), 50, "reroll"),
        ("M10", (4, 4), 50, "keep"),
        ("M13", (3, 4), 50, "reroll"),
        ("M13", (4, 4), 50, "keep"),
        ("M10", (1, 2), 97, "keep"),
        ("M10", (4, 4), 91, "reroll"),
    ],
)
def test_rerolls_for_coins_unless_the_game_is_at_stake(bot, ship, dice, cash, answer):
    # With 91, seat 2 is about to win, so nothing but a winning roll will do.
    rival = 98 if cash == 91 else 50
    ships = [at_sea(ship, 1, 3), at_sea("M2", 2, 1)]
    match = position(f"1 sail {ship} 1", dice=dice, cash=[cash, rival, 50], ships=ships)
    assert moves_of(bot, match, SOBER) == {answer}


@every_level
def test_takes_a_sure_win(bot):
    hands = [["P3", "M9", "cM9"], [], []]
    assert all(
        m.startswith("auction") for m in moves_of(bot, position(cash=[99, 50, 50], hands=hands))
    )
    docking = position(cash=[98, 50, 50], hands=hands, ships=[at_sea("M4", 1, 3)])
    assert moves_of(bot, docking) == {"sail M4 1"}


@every_level
def test_never_bids_the_seller_into_victory(bot):
    match = position("1 auction M9", "1 bid 1", cash=[98, 50, 50], hands=[["M9"], ["cM9"], []])
    assert moves_of(bot, match) == {"pass"}


@able_levels
def test_bids_for_the_other_half_of_a_pair_and_not_for_junk(bot):
    hands = [["M12", "P9"], [], ["cM12"]]
    wanted = position("1 auction M12", "1 bid 1", "2 pass", hands=hands)
    assert moves_of(bot, wanted, SOBER) == {"bid 2"}
    assert moves_of(bot, wanted, ["gambler"]) == {"bid 3"}
    assert moves_of(bot, position("1 auction P9", "1 bid 1", "2 pass", hands=hands)) == {"pass"}


@able_levels
def test_sets_a_reserve_when_a_rival_needs_the_card(bot):
    match = position("1 auction M12", hands=[["M12"], ["cM12"], []])
    assert moves_of(bot, match) <= {"bid 2", "bid 3", "bid 4"}


@able_levels
def test_does_not_lay_bare_the_card_the_next_player_needs(bot):
    match = position(hands=[[], ["cM12"], []], yard=[["M12", "P5", "cP9"]])
    assert moves_of(bot, match) <= {"split P5", "split cP9"}


@able_levels
def test_takes_the_card_that_completes_a_merchant(bot):
    match = position(hands=[["cM8"], [], []], yard=[["P5"], ["M8"], ["cP9"]])
    assert moves_of(bot, match) == {"take M8"}


@able_levels
def test_hunts_down_the_merchant_that_would_end_the_game(bot):
    ships = [at_sea("P4", 1, 3), at_sea("M9", 3, 2), at_sea("M10", 2, 1)]
    setup = {"cash": [70, 50, 96], "ships": ships}
    assert moves_of(bot, position(**setup)) == {"sail P4 2"}
    assert moves_of(bot, position("1 sail P4 2", **setup)) == {"hijack M9"}


@able_levels
def test_robs_the_leader_when_there_is_a_choice(bot):
    ships = [at_sea("P2", 1, 4), at_sea("M8", 2, 1), at_sea("M9", 3, 1)]
    match = position("1 sail P2 1", players=4, cash=[75, 85, 50, 50], ships=ships)
    assert moves_of(bot, match, RAIDERS) == {"hijack M8"}


@able_levels
def test_does_not_free_a_captive_for_nothing(bot):
    match = position(ships=[in_loot("M9", 2, 1)])
    assert "release M9" not in moves_of(bot, match)


def test_thinks_of_escorting_a_merchant_that_it_cannot_sail_to_safety():
    ships = [at_sea("M9", 1, 3), at_sea("W", 1, 6), at_sea("P9", 2, 2), at_sea("P8", 4, 2)]
    match = position(players=6, ships=ships)
    ideas = ideas_for(Evaluation(match.rules, match.state, 1))
    assert [str(idea.move) for idea in ideas if idea.reason == "escort"] == ["sail W 3"]


@every_level
def test_cards_in_hidden_hands_are_not_taken_for_a_deck_to_flip(bot):
    deck = built_in_cards("seas").deck
    match = position(hands=[[], deck[:27], deck[27:]], hands_are="hidden")
    assert moves_of(bot, match) == {"pass"}
