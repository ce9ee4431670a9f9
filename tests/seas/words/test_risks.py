"""A hint names the main risk of its move."""

import json
import random

import pytest

from game.bots.arena import play_out
from game.bots.bot import Choice
from game.bots.seating import BotPlayer, choose
from game.cli.main import main
from game.engine.match import Match
from game.engine.moves import parse_move
from game.files.games import make_rules
from game.seas.bots.roster import ROSTER
from game.seas.words.hints import explain, name_risk
from game.words.catalogue import load_catalogue
from tests.bot_helpers import query
from tests.seas.bots.positions import at_sea, in_loot, position

NAMES = {1: "Ann", 2: "Bo", 3: "Cy"}
HUNTED = [at_sea("M9", 1, 2), at_sea("P4", 2, 1)]


def risk_of(move, match, seat=1, reason=""):
    situation = query(match, seat, BotPlayer("normal")).situation
    return name_risk(Choice(parse_move(move), reason), situation, load_catalogue("en"), NAMES)


@pytest.mark.parametrize(
    ("move", "setup", "risk"),
    [
        ("sail M9 1", {"ships": HUNTED}, "Bo's Pirate 4 can reach Merchant 9 and hijack it"),
        ("sail M9 1", {"ships": [*HUNTED, at_sea("W", 3, 3)]}, "no pirate can attack"),
        ("sail M2 1", {"ships": [at_sea("M2", 1, 3)]}, "28% of the time Merchant 2 earns 5 coins"),
        ("sail M2 1", {"ships": [at_sea("M2", 1, 2)], "cash": [93, 50, 50]}, "falls short"),
        ("launch M9", {"hands": [["M9", "cM9"], [], []]}, "still 2 moves from home"),
        ("sail P2 1", {"ships": [at_sea("P2", 1, 1), at_sea("P9", 2, 2)]}, "sure to lose"),
        ("flip", {"ships": HUNTED}, "Bo's Pirate 4 can reach Merchant 9"),
        ("flip", {}, "Bo gets to the new cards before you do"),
        (
            "sail M9 1",
            {"ships": [*HUNTED, at_sea("M2", 3, 2)], "cash": [50, 50, 93]},
            "Cy can dock Merchant 2 next, and would win 58% of the time",
        ),
        (
            "sail M2 1",
            {"ships": [at_sea("M2", 1, 3)], "cash": [93, 50, 50]},
            "falls short of the target 42% of the time",
        ),
        (
            "sail P4 1",
            {"ships": [at_sea("P4", 1, 1), at_sea("P5", 2, 2)]},
            "68% of the time you lose the duel, and Bo takes Pirate 4",
        ),
        ("split M5", {"yard": [["M5", "P1", "P2"]], "hands": [[], [], ["cM5"]]}, "Cy can take"),
        ("auction M5", {"hands": [["M5"], ["cM5"], []]}, "gives Bo a ship ready to launch"),
        ("refit M9", {"ships": [in_loot("M9", 3, 1)]}, "Cy gets the captain back"),
    ],
)
def test_the_gravest_risk_is_named(move, setup, risk):
    assert risk in risk_of(move, position(**setup))


@pytest.mark.parametrize(
    ("cash", "risk"),
    [(50, "may never come your way"), (89, "Ann is only 7 coins from"), (96, "win Ann the game")],
)
def test_paying_the_seller_is_a_risk_only_near_the_target(cash, risk):
    setup = {"hands": [["M5"], [], []], "ships": [at_sea("M2", 1, 3)], "cash": [cash, 50, 50]}
    assert risk in risk_of("bid 4", position("1 auction M5", "1 bid 1", **setup), seat=2)


def test_a_ship_that_means_to_hold_fire_risks_no_duel():
    match = position(ships=[at_sea("P2", 1, 1), at_sea("P9", 2, 2)])
    assert "lose the duel" not in risk_of("sail P2 1", match, reason="wait")


def test_a_sure_win_has_no_risk():
    assert risk_of("sail M2 1", position(ships=[at_sea("M2", 1, 3)], cash=[98, 50, 50])) == ""


def test_a_hidden_hand_is_not_given_away():
    hands = [["M5"], ["cM5"], []]
    assert "Bo" not in risk_of("auction M5", position(hands=hands, hands_are="hidden"))


def test_an_answer_to_an_offer_has_its_risk():
    match = position("1 demand release M9 2 3", ships=[in_loot("M9", 2, 1)])
    assert "break the promise" in risk_of("accept 1", match, seat=2)
    assert "Ann may keep Merchant 9" in risk_of("refuse 1", match, seat=2)


@pytest.mark.parametrize(("language", "label"), [("en", "The risk: "), ("zh", "风险：")])
def test_every_hint_and_any_legal_move_of_whole_games_has_one(language, label):
    words, rules, rng = load_catalogue(language), make_rules("seas", 3, "voyage"), random.Random(0)
    for seed in range(6):
        played, match = Match.begin(rules, seed), Match.begin(rules, seed)
        play_out(ROSTER, played, ["normal", "easy", "normal"])
        for entry in played.entries[1:]:
            asked = query(match, match.to_act, BotPlayer("normal"))
            choice, other = choose(asked), Choice(rng.choice(match.legal))
            hint = explain(choice, asked.situation, words, NAMES)
            assert (label in hint) == (choice.reason != "win")
            assert "seas_risk" not in hint + name_risk(other, asked.situation, words, NAMES)
            match.play(entry.seat, entry.move)


def test_a_report_gives_the_risk_in_each_language_to_the_seat_to_act(tmp_path, capsys):
    setup = {"ships": [at_sea("M9", 1, 2), at_sea("P4", 2, 1)], "cash": [0, 50, 50]}
    path = tmp_path / "case.json"
    path.write_text(json.dumps({"game": "seas", "players": 3, "setup": setup, "advise": "normal"}))
    for seat in "12":
        main(["run", str(path), "--seat", seat])
    mine, theirs = map(json.loads, capsys.readouterr().out.splitlines())
    assert mine["risk"]["en"] == "seat 2's Pirate 4 can reach Merchant 9 and hijack it"
    assert "劫走" in mine["risk"]["zh"]
    assert (theirs["advice"], theirs["risk"]) == (None, None)
