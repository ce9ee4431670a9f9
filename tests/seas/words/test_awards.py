import pytest

from game.bots.arena import play_out
from game.engine.match import Match
from game.engine.seats import ALL_SEEING
from game.files.games import GAMES, make_rules
from game.seas.words.awards import Award, earned, tell_award
from game.seas.words.narrator import Narrator
from game.words.catalogue import load_catalogue
from scenes.seas.result.award_list import EMBLEMS
from tests.scenario_helpers import play

HOMEWARD = [{"ship": "M5", "owner": 1, "sea": 3}]
CAPTIVES = [{"ship": "M5", "owner": 2, "loot": 1}, {"ship": "M9", "owner": 3, "loot": 1}]


def awards(ships, *moves, cash=(50, 50, 50), **more):
    setup = {"ships": ships, "cash": list(cash)}
    match = play(game="seas", players=3, setup=setup, moves=[*moves, "1 call"], **more)
    return {award.id: award for award in earned(match.rules, match.seen(ALL_SEEING))}


def test_a_game_in_which_nothing_happened_has_no_award():
    assert awards(HOMEWARD) == {}


def test_the_biggest_ransom_is_one_that_was_paid():
    talk = ["1 demand release M5 2 9", "2 refuse 1", "1 demand release M5 2 3", "2 accept 2"]
    talk += ["3 offer release M9 1 6", "1 accept 3"]
    assert awards(CAPTIVES, *talk) == {"ransom": Award("ransom", 1, 6, 3, "M9")}


def test_only_a_broken_promise_is_a_betrayal():
    deal = ["1 demand release M5 2 4", "2 accept 1"]
    assert "betrayal" not in awards(CAPTIVES, *deal, "1 release M5")
    assert awards(CAPTIVES, *deal, "1 refit M5")["betrayal"] == Award("betrayal", 1, 4, 2, "M5")


@pytest.mark.parametrize(
    ("dice", "answers", "given"),
    [
        ([6, 6], [], {"lucky_dock"}),
        ([4, 4], [], set()),
        ([1, 1], ["1 keep"], {"unlucky_dock"}),
        ([1, 1, 3, 4], ["1 reroll"], set()),
    ],
)
def test_a_docking_is_lucky_or_not_by_the_roll_that_was_paid(dice, answers, given):
    assert set(awards(HOMEWARD, "1 sail M5 1", *answers, dice=dice)) == given


def test_a_merchant_prince_has_docked_more_than_once():
    others = ("M6", 1, 3), ("M8", 2, 3), ("M9", 3, 1)
    ships = HOMEWARD + [{"ship": ship, "owner": owner, "sea": sea} for ship, owner, sea in others]
    moves = "1 sail M5 1", "2 sail M8 1", "3 sail M9 1", "1 sail M6 1"
    assert awards(ships, *moves, dice=[4, 4, 4, 4])["trader"] == Award("trader", 1, 16)


@pytest.mark.parametrize(
    ("dice", "given"), [([1, 6], Award("underdog", 2, 2, 1, "P1", "P3")), ([6, 1], None)]
)
def test_the_smaller_pirate_must_win_to_be_a_giant_killer(dice, given):
    ships = [{"ship": "P3", "owner": 1, "sea": 1}, {"ship": "P1", "owner": 2, "sea": 2}]
    found = awards(ships, "1 sail P3 1", "1 duel P1", dice=[6, 6, *dice])
    assert found.get("underdog") == given


def test_a_comeback_is_the_winners_alone():
    assert "comeback" not in awards([], "1 flip", cash=(50, 60, 50))
    found = awards([], "1 flip", "2 gift 1 8", cash=(50, 60, 50))
    assert found["comeback"] == Award("comeback", 1, 11)


def test_played_games_earn_awards_with_emblems_and_words():
    rules, seen = make_rules("seas", players=4, preset="voyage"), set()
    names = dict(enumerate("ABCD", 1))
    for seed in range(12):
        match = Match.begin(rules, seed)
        play_out(GAMES["seas"].roster, match, ["normal"] * 4)
        found = earned(rules, match.seen(ALL_SEEING))
        assert found
        for award in found:
            seen.add(award.id)
            for language in "en", "zh":
                say = Narrator(load_catalogue(language), rules, names)
                assert names[award.seat] in tell_award(award, say)[1]
    assert {"spoiler", "terror", "shipwright"} <= seen <= set(EMBLEMS)
