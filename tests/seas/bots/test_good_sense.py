"""What no level does, as any character, and the audit that looks for it in whole games."""

import os
import random

import pytest

from game.bots.arena import play_out
from game.engine.match import Match
from game.files.games import make_rules
from game.files.players import LEVELS
from game.seas.bots.conduct import conduct
from game.seas.bots.lapses import audit
from game.seas.bots.roster import ROSTER
from tests.scenario_helpers import play
from tests.seas.bots.positions import RAIDERS, at_sea, in_loot, moves_of, word_of

SCALE = int(os.environ.get("SALTDECK_BOT_GAMES", "1"))
every_level = pytest.mark.parametrize("bot", LEVELS)


def voyage(*moves, dice=(), options=None, **setup):
    setup = {"yard": [["P7", "P8", "P9"]]} | setup
    options = {"target": 70} | (options or {})
    return play(
        game="seas",
        players=3,
        preset="voyage",
        options=options,
        setup=setup,
        moves=moves,
        dice=dice,
    )


def seller_about_to_dock(*moves):
    hands, ships = [["M9"], ["cM9"], []], [at_sea("M4", 1, 3)]
    return voyage("1 auction M9", "1 bid 2", *moves, cash=[65, 50, 50], hands=hands, ships=ships)


def winner_in_reach(*moves):
    ships = [at_sea("P2", 1, 3), at_sea("M9", 2, 1), at_sea("M4", 1, 3)]
    return voyage(*moves, dice=[1, 1], cash=[50, 66, 50], ships=ships)


def winner_in_loot(*moves):
    return voyage(*moves, cash=[50, 75, 50], ships=[in_loot("M9", 2, 1)])


def blockade(turns):
    """Seat 1 scraps for so many turns, with a pirate in reach of where it would launch."""
    spare = [["cP1", "cP3", "cP4", "cP5", "cP6", "cP10", "cP11"], [f"M{n}" for n in range(1, 7)]]
    moves = []
    for turn in range(turns):
        moves += [f"1 auction {spare[0][turn]}", "1 bid 1", "2 pass", "3 pass"]
        moves += [f"2 auction {spare[1][turn]}", "2 bid 1", "3 pass", "1 pass", "3 sail W 3"]
    hands, ships = [["M9", "cM9", *spare[0]], spare[1], []], [at_sea("P2", 2, 1), at_sea("W", 3, 3)]
    return voyage(
        *moves, options={"deck_pirates": 0, "deck_merchants": 0}, hands=hands, ships=ships
    )


@every_level
def test_no_bid_makes_a_docking_sure(bot):
    assert moves_of(bot, seller_about_to_dock()) == {"pass"}


@every_level
def test_no_ransom_makes_a_docking_sure(bot):
    ships = [in_loot("M9", 2, 1), at_sea("M4", 1, 3)]
    match = voyage("1 demand release M9 2 2", cash=[66, 50, 50], ships=ships)
    assert all(word_of(bot, match, 2, each).verb != "accept" for each in ROSTER.characters)


@every_level
def test_a_winner_is_released_neither_for_nothing_nor_for_a_ransom(bot):
    assert "release M9" not in moves_of(bot, winner_in_loot())
    offered = winner_in_loot("2 offer release M9 1 6")
    assert all(word_of(bot, offered, 1, each).verb != "accept" for each in ROSTER.characters)


@every_level
def test_a_winner_is_stopped_before_a_merchant_is_docked_for_coins(bot):
    assert moves_of(bot, winner_in_reach()) == {"sail P2 1"}
    assert moves_of(bot, winner_in_reach("1 sail P2 1")) == {"hijack M9"}


@every_level
def test_a_pirate_keeps_a_pair_in_port_for_five_turns_at_most(bot):
    assert moves_of(bot, blockade(5)) == {"launch M9"}


def test_a_careful_bot_does_wait_at_first():
    assert "launch M9" not in moves_of("normal", blockade(0), ["trader", "miser"])


@every_level
def test_the_last_round_goes_on_a_coin_and_not_on_a_voyage(bot):
    hands, ships = [["P3", "M5", "cM5"], [], []], [at_sea("M9", 1, 2)]
    match = voyage(options={"round_limit": 1}, hands=hands, ships=ships)
    assert {move.split()[0] for move in moves_of(bot, match)} == {"auction"}


@every_level
@pytest.mark.parametrize(("rival", "answer"), [(52, "keep"), (59, "reroll")])
def test_the_last_roll_is_judged_by_who_will_be_richest(bot, rival, answer):
    dice, ships = {"keep": [2, 2], "reroll": [4, 4]}[answer], [at_sea("M10", 1, 3)]
    match = voyage(
        "1 sail M10 1", dice=dice, options={"round_limit": 1}, cash=[50, rival, 50], ships=ships
    )
    assert moves_of(bot, match) == {answer}


@every_level
def test_the_trader_and_the_lawman_launch_no_pirate(bot):
    match = voyage(hands=[["P2", "cP2"], ["M5", "cM5"], []], ships=[at_sea("M9", 2, 3)])
    assert "launch P2" not in moves_of(bot, match, ["trader", "lawman"])
    assert "launch P2" in moves_of(bot, match, RAIDERS)


@pytest.mark.parametrize(
    ("make", "lapse"),
    [
        (lambda: seller_about_to_dock("2 bid 3", "3 pass"), (2, "gave_a_win")),
        (lambda: winner_in_loot("1 release M9"), (1, "gave_a_win")),
        (lambda: winner_in_reach("1 sail M4 1", "1 keep", "1 pass"), (1, "let_a_winner_dock")),
        (lambda: winner_in_reach("1 sail P2 1", "1 pass"), (1, "let_a_winner_dock")),
        (lambda: winner_in_reach("1 sail P2 1", "1 hijack M9", "1 pass"), None),
        (lambda: blockade(6), (1, "idled")),
        (lambda: blockade(5), None),
    ],
)
def test_the_audit_finds_each_lapse(make, lapse):
    match = make()
    found = [(seat, kind) for seat, kind, _ in audit(match.rules, match.entries).lapses]
    assert found == ([lapse] if lapse else [])


@pytest.mark.parametrize("preset", ["voyage", "quick"])
def test_whole_games_have_no_lapse_and_stay_in_character(preset):
    for seed in range(15 * SCALE):
        rng = random.Random(seed)
        bots = rng.choices(["easy", "normal"], k=rng.randint(2, 6))
        match = Match.begin(make_rules("seas", len(bots), preset), seed)
        cast = play_out(ROSTER, match, bots)
        assert audit(match.rules, match.entries).lapses == []
        events = [event for entry in match.entries for event in entry.events]
        for seat, counts in conduct(match.rules, events).items():
            if cast[seat].character in ("trader", "lawman"):
                assert counts["pirate"] == counts["hijacks"] == 0
