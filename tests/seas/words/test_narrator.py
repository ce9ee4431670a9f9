import re

import pytest

from game.engine.seats import ALL_SEEING
from game.seas.rules import events as ev
from game.seas.words.narrator import Narrator
from game.words.catalogue import load_catalogue
from tests.scenario_helpers import play

NAMES = {1: "Ann", 2: "{0}", 3: "Cy"}
SETUP = {
    "cash": [50, 50, 97],
    "hands": [["M1", "cM1"], ["M2"], ["M4"]],
    "ships": [
        {"ship": "P8", "owner": 1, "sea": 1},
        {"ship": "P6", "owner": 2, "sea": 2},
        {"ship": "M5", "owner": 3, "sea": 2},
    ],
}
MOVES = [
    *("1 sail P8 1", "1 duel P6", "2 offer release P6 1 2", "1 accept 1", "2 auction M2"),
    *("2 bid 0", "3 pass", "1 pass", "3 flip", "1 release P6", "2 gift 1 1", "2 sail P6 1"),
    *("2 pass", "3 sail M5 1"),
]


def told(language):
    dice = [1, 1, 4, 2, 6, 6, 3, 3]
    match = play(game="seas", players=3, setup=SETUP, moves=MOVES, dice=dice)
    words = load_catalogue(language)
    return [
        (event, Narrator(words, match.rules, NAMES).tell(event)) for event in match.seen(ALL_SEEING)
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_all_but_bookkeeping_is_told_without_notation(language):
    for event, line in told(language):
        assert (line is None) == isinstance(event, ev.TurnPassed | ev.Asked)
        assert not re.search(r"c?[MP]\d", line or "")


def test_sentences_carry_the_facts():
    assert {
        "Ann's Pirate 8 duels {0}'s Pirate 6: 12 against 8.",
        "{0} offers Ann 2 coins to release Pirate 6.",
        "Ann keeps the promise to release Pirate 6.",
        "Cy earns 6 coins from the voyage.",
        "Cy reaches the target and wins.",
    } <= {line for _, line in told("en")}


def test_only_merchants_sail_home_and_the_warship_has_its_article():
    ships = [{"ship": "P5", "owner": 2, "sea": 1}, {"ship": "M5", "owner": 3, "sea": 2}]
    setup = {"hands": [["cW"], [], []], "yard": [["W"]], "ships": ships}
    moves = ["1 take W", "2 sail P5 1", "2 pass", "3 sail M5 1"]
    match = play(game="seas", players=3, setup=setup, moves=moves, dice=[6, 6, 6, 6])
    narrator = Narrator(load_catalogue("en"), match.rules, NAMES)
    assert {
        "Ann takes the Warship.",
        "{0} sails Pirate 5 to their own sea.",
        "Cy sails Merchant 5 home.",
    } <= {narrator.tell(event) for event in match.seen(ALL_SEEING)}
