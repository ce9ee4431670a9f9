from pathlib import Path

import pytest

from tests.scenario_helpers import assert_refused, cases, play, report

HERE = Path(__file__).parent
SCENARIOS = ("worked.yaml", "rules.yaml", "house_rules.yaml")


@pytest.mark.parametrize("case", [case for name in SCENARIOS for case in cases(HERE / name)])
def test_scenario(case):
    case = {"game": "seas", "players": 3} | case
    if words := case.pop("refused", None):
        *before, last = case.pop("moves")
        assert_refused(play(**case, moves=before), last, words)
    else:
        assert case["expect"]
        report(case)


@pytest.mark.parametrize("players", range(2, 7))
def test_opening_hands_hold_the_pairs_and_cards_asked_for(players):
    options = {"opening_merchants": 2, "opening_pirates": 1, "opening_cards": 3}
    match = play(game="seas", players=players, options=options, seed=players)
    for hand in match.state.hands.values():
        pairs = [card[0] for card in hand if f"c{card}" in hand]
        assert len(hand) == 9
        assert pairs.count("M") >= 2
        assert pairs.count("P") >= 1


RANSOM = {"ships": [{"ship": "M2", "owner": 3, "loot": 1}]}
CHASE = {"ships": [{"ship": "P1", "owner": 1, "sea": 1}, {"ship": "M2", "owner": 3, "sea": 2}]}


@pytest.mark.parametrize(
    ("setup", "moves", "outcome"),
    [
        (RANSOM, ["3 offer release M2 1 3", "1 accept 1", "1 release M2"], "kept"),
        (RANSOM, ["3 offer release M2 1 3", "1 accept 1", "1 refit M2"], "broken"),
        (RANSOM, ["3 offer release M2 1 3", "1 accept 1", "1 flip"], "broken"),
        (CHASE, ["3 offer spare M2 1 3", "1 accept 1", "1 sail P1 1", "1 pass"], "kept"),
        (CHASE, ["1 sail P1 1", "3 offer spare M2 1 3", "1 accept 1", "1 hijack M2"], "broken"),
        (CHASE, ["2 offer attack M2 1 3", "1 accept 1", "1 sail P1 1", "1 hijack M2"], "kept"),
    ],
)
def test_a_promise_binds_nobody_but_is_remembered(setup, moves, outcome):
    view = play(game="seas", players=3, setup=setup, moves=moves).view(0)
    assert [settled.outcome for settled in view.settled] == [outcome]
    assert view.promises == ()
