"""The achievements that one game is enough for."""

import pytest

from game.files.saves.credit import own_feats
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play


def feats(match, minded=()):
    seats = range(1, match.rules.players + 1)
    return {seat: set(own) for seat in seats if (own := own_feats(match, minded, seat))}


def fleet(ships):
    return [{"ship": ship, "owner": owner, "sea": at} for ship, owner, at in ships]


def sea(ships, moves, dice=(), **setup):
    setup["ships"] = fleet(ships)
    return play(game="seas", players=2, setup=setup, moves=moves, dice=[*dice])


def docking(cash):
    return sea([("M1", 1, 2)], ["1 sail M1 1"], [6, 6], cash=cash)


def test_a_win_with_no_attack_is_clean_and_from_far_behind_is_a_comeback():
    assert feats(docking([95, 50])) == {1: {"clean_hands"}}
    ships = [("M1", 1, 2), ("M2", 1, 2)]
    moves = ["1 sail M1 1", "1 pass", "2 take W", "1 sail M2 1"]
    for rival, earned in (99, set()), (100, {"comeback"}):
        setup = {"ships": fleet(ships), "cash": [83, rival], "yard": [["W"]]}
        options = {"target": 95, "dock_to_win": True}
        match = play(
            game="seas", players=2, options=options, setup=setup, moves=moves, dice=[1, 1, 6, 6]
        )
        assert feats(match) == {1: {"clean_hands"} | earned}


@pytest.mark.parametrize(
    ("own", "other", "dice", "earned"),
    [("P1", "P2", [6, 1], {1: {"underdog"}}), ("P2", "P1", [6, 1], {}), ("P1", "P2", [1, 6], {})],
)
def test_only_the_weaker_pirate_s_win_kills_a_giant(own, other, dice, earned):
    match = sea([(own, 1, 1), (other, 2, 2)], [f"1 sail {own} 1", f"1 duel {other}"], dice)
    assert feats(match) == earned


def test_three_prizes_are_a_terror_and_an_attack_soils_a_win():
    ships = [("P1", 1, 1), ("P2", 1, 1), ("P3", 1, 1), *((f"M{n}", 2, 2) for n in (1, 2, 3))]
    moves = []
    for n in 1, 2, 3:
        moves += [f"1 sail P{n} 1", f"1 hijack M{n}", "1 pass", f"2 take P{n + 9}"]
        match = sea(ships, moves, [6] * 4, yard=[["P10"], ["P11"], ["P12"]])
        assert feats(match) == ({1: {"terror"}} if n == 3 else {})
    moves = ["1 sail P1 1", "1 hijack M1", "1 pass", "2 take W", "1 sail M5 1"]
    won = sea([*ships, ("M5", 1, 2)], moves, [6, 6], cash=[95, 50], yard=[["W"]])
    assert (won.winners, feats(won)) == ((1,), {})


def test_three_promises_kept_are_a_good_word():
    loot = [{"ship": f"M{n}", "owner": 2, "loot": 1} for n in (1, 2, 3)]
    setup, moves = {"ships": loot, "yard": [["P1"], ["P2"], ["P3"]]}, []
    for n in 1, 2, 3:
        moves += [f"1 demand release M{n} 2 1", f"2 accept {n}", f"1 release M{n}", f"2 take P{n}"]
        match = play(game="seas", players=2, setup=setup, moves=moves)
        assert feats(match) == ({1: {"good_word"}} if n == 3 else {})


def boat(story):
    return feats(story.to("end").match)


def test_the_endings_in_the_boat():
    avenger = ScriptedGame().at("vote1", "1 vote 2").at("vote2", "1 vote 5")
    assert boat(avenger.at("last_act", "5 search 2 1")) == {5: {"avenged"}}
    assert boat(ScriptedGame().at("night2", "2 rescue")) == {2: {"shepherd"}}
    wolf = ScriptedGame(fate=["killer", "soul_swap", "wolf", "extra_pocket", "avenger"])
    assert boat(wolf.at("night2", "2 rescue").at("vote2", "1 vote 1 2")) == {3: {"wolf"}}


def test_the_couple_must_both_live():
    assert boat(ScriptedGame(wife="pregnant")) == {}
    both = ScriptedGame(wife="pregnant").at("vote2", "2 vote 2")
    assert boat(both) == {3: {"together"}, 4: {"together"}}


@pytest.mark.parametrize(("claim", "earned"), [("nanny", {"straight_face"}), ("missionary", set())])
def test_a_straight_face_takes_a_lie(claim, earned):
    story = ScriptedGame().at("talk1", f"2 say am {claim}", "3 say am thief")
    assert boat(story.at("night2", "2 rescue")) == {2: {"shepherd"} | earned}


def test_no_feat_in_a_game_that_a_bot_played_or_that_was_called():
    assert feats(docking([95, 50]), minded={1}) == {}
    assert feats(sea([], ["1 call"], cash=[60, 50])) == {}
