"""Each condition, against moves that make it hold and moves that do not."""

from pathlib import Path

import pytest

from game.files.challenges.challenge import parse_challenge
from game.files.challenges.verdict import describe, judge
from game.files.scenarios import play_scenario
from game.goals import Wording
from game.seas.goals import GOALS
from game.words.catalogue import languages, load_catalogue

SHIPS = [("M2", 1, 2), ("P2", 1, 2), ("W", 1, 3), ("M9", 2, 3), ("P1", 2, 1), ("M3", 1, 3)]
POSITION = {
    "game": "seas",
    "players": 3,
    "options": {"hands": "open", "target": 60},
    "setup": {
        "hands": [["M5", "cM5"], ["M6"], ["M7"]],
        "ships": [
            *({"ship": ship, "owner": owner, "sea": sea} for ship, owner, sea in SHIPS),
            {"ship": "M8", "owner": 2, "loot": 1},
        ],
    },
    "dice": [2, 3, 6, 6],
}
DOCK = "1 sail M3 1"
ROUND = "1 release M8, 2 sail M9 1, 3 flip"
SINK = "1 sail W 1, 1 fire P1"
HIJACK = "1 sail W 1, 1 pass, 2 flip, 3 auction M7, 3 bid 0, 1 pass, 2 pass, 1 sail P2 1"
RANSOM = "1 demand release M8 2 4, 2 accept 1"
BRIBE = "1 offer spare M2 2 3, 2 accept 1, 1 release M8"
CASES = [
    ({"win": True}, "2 gift 1 10", "2 gift 3 10"),
    ({"turns": 1}, ROUND, f"{ROUND}, 1 launch M5"),
    ({"cash": 55}, DOCK, "2 gift 1 4"),
    ({"lead": 5}, DOCK, f"{DOCK}, 3 gift 2 1"),
    ({"bring_home": ["M3"]}, DOCK, "1 sail M2 1"),
    ({"docked": 1}, DOCK, SINK),
    ({"launched": 1}, "1 launch M5", DOCK),
    ({"captured": 1}, f"{HIJACK}, 1 hijack M9", f"{HIJACK}, 1 pass"),
    ({"sunk": 1}, SINK, "1 sail W 1, 1 pass"),
    ({"refitted": 1}, "1 refit M8", "1 release M8"),
    ({"received": 4}, RANSOM, "1 gift 2 1, 2 gift 1 4"),
    (
        {"sales": 1},
        "1 auction M5, 1 bid 0, 2 bid 1, 3 pass",
        "1 auction M5, 1 bid 0, 2 pass, 3 pass",
    ),
    ({"favours": 1}, f"{BRIBE}, 2 flip", f"{RANSOM}, 1 release M8"),
    ({"most_docked": 0}, SINK, DOCK),
    ({"most_lost": 0}, SINK, "1 sail P2 1, 2 sail P1 1, 2 hijack M2"),
    ({"most_attacks": 0}, "1 sail W 1, 1 pass", SINK),
    ({"most_paid": 2}, "1 gift 2 2", BRIBE),
    ({"most_broken": 0}, f"{RANSOM}, 1 release M8", f"{RANSOM}, 1 refit M8"),
]


def after(condition, moves):
    terms = {"id": "a", "name": "A", "rivals": [{"character": "trader"}, {"character": "miser"}]}
    data = POSITION | {"challenge": terms | {"goal": condition}, "moves": moves.split(", ")}
    challenge = parse_challenge(data, Path(), "seas")
    return challenge, play_scenario(challenge.scenario)


@pytest.mark.parametrize(("condition", "met", "unmet"), CASES, ids=[str(c[0]) for c in CASES])
def test_a_condition_holds_only_when_it_should_and_has_words(condition, met, unmet):
    challenge, match = after(condition, met)
    assert judge(challenge, match).outcome == "met"
    assert judge(*after(condition, unmet)).outcome != "met"
    for language in languages():
        [line] = describe(challenge.goal, Wording(load_catalogue(language), match.rules, {}))
        assert "goal." not in line and "{" not in line


def test_every_condition_has_a_case():
    assert {name for condition, *_ in CASES for name in condition} == set(GOALS.conditions)


def test_the_rivals_moves_after_the_last_turn_still_count():
    goal = {"cash": 99, "turns": 1}
    assert judge(*after(goal, "1 release M8, 2 sail M9 1")).outcome == "open"
    assert judge(*after(goal, ROUND)).outcome == "lost"


def test_calling_the_game_while_ahead_is_no_win():
    assert judge(*after({"win": True}, f"{DOCK}, 1 call")).outcome == "lost"
