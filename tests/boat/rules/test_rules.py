"""One scenario for each rule and ruling."""

from collections import Counter
from pathlib import Path

import pytest

from game.boat.rules.events import Attacked
from game.engine.moves import parse_seated_move
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import assert_refused, cases, play, report

WOLF_THIEF = ["avenger", "killer", "soul_swap", "extra_pocket", "wolf"]
WOLF_MISSIONARY = ["soul_swap", "wolf", "killer", "extra_pocket", "avenger"]
ALONE = {"husband": "unfaithful", "wife": "heart"}


@pytest.mark.parametrize("case", cases(Path(__file__).parent / "worked.yaml"))
def test_worked_scenario(case):
    assert case["expect"]
    report(case)


class TestTheDeal:
    @pytest.mark.parametrize("seed", range(10))
    def test_deals_each_card_once_and_makes_the_old_man_a_stranger(self, seed):
        state = report({"game": "boat", "seed": seed})["state"]
        assert len(set(state["identity"])) == len(set(state["fate"])) == 5
        assert Counter(state["relation"]) == {"husband": 1, "wife": 1, "stranger": 3}
        assert state["relation"][state["identity"].index("old_man")] == "stranger"

    def test_blanks_replace_three_fates(self):
        state = report({"game": "boat", "options": {"fates": "blanks"}})["state"]
        assert Counter(state["fate"]) == {"avenger": 1, "killer": 1, "blank": 3}

    @pytest.mark.parametrize("seed", range(10))
    def test_what_a_setup_leaves_out_is_dealt_to_fit(self, seed):
        relation = ["husband", "wife", "stranger", "stranger", "stranger"]
        match = play(game="boat", seed=seed, setup={"relation": relation})
        assert match.view(0).old_man in (3, 4, 5)

    def test_spouses_know_each_others_seat(self):
        assert [ScriptedGame().own(seat).spouse for seat in range(1, 6)] == [None, None, 4, 3, None]


class TestTalk:
    def test_a_seat_chosen_by_lot_sums_up(self):
        story = ScriptedGame(lots=[4]).at("talk1", "5 pass")
        assert (story.state.step, story.state.to_act) == ("talk1", 4)

    def test_nobody_sums_up_on_the_island(self):
        assert ScriptedGame().at("talk3", "5 pass").state.step == "showdown"

    def test_any_living_seat_may_speak_out_of_turn(self):
        story = ScriptedGame().to("talk1", 2)
        story.match.play(*parse_seated_move("5 say suspect 2"))
        assert (len(story.state.statements), story.state.to_act) == (1, 2)

    def test_the_dead_do_not_speak(self):
        assert_refused(ScriptedGame().to("talk2").match, "1 say plead", "dead")

    def test_nobody_speaks_at_night(self):
        assert_refused(ScriptedGame().match, "1 say plead", "Nobody speaks")


class TestDetective:
    @pytest.mark.parametrize(
        ("step", "learns"),
        [
            ("night1", ("nanny", None, None, None)),
            ("night2", ("nanny", "wife", None, None)),
            ("vote2", ("nanny", "wife", "heart", False)),
        ],
    )
    def test_learns_more_the_later_the_night(self, step, learns):
        saw = ScriptedGame().at(step, "3 inspect 4").own(3).inspection
        assert (saw.identity, saw.relation, saw.plot, saw.disciple) == learns

    def test_the_last_chance_shows_the_disciple(self):
        story = ScriptedGame().at("night2", "2 rescue").at("vote2", "3 inspect 1")
        assert story.own(3).inspection.disciple

    def test_inspects_once(self):
        assert ScriptedGame().at("night1", "3 inspect 4").to("night2", 3).legal == {"pass"}

    def test_inspects_only_other_living_seats(self):
        legal = ScriptedGame().to("vote2", 3, again=True).legal
        assert legal == {"inspect 2", "inspect 4", "inspect 5", "pass"}


class TestFirstVote:
    def test_a_seat_may_vote_for_itself(self):
        assert ScriptedGame().at("vote1", "2 vote 2").to("talk2").state.alive == (1, 3, 4, 5)

    def test_no_votes_drown_the_old_man(self):
        assert ScriptedGame().to("talk2").state.alive == (2, 3, 4, 5)

    def test_a_tie_lower_down_does_not_save_the_leader(self):
        story = ScriptedGame().at("vote1", "1 vote 2", "2 vote 3", "3 vote 2", "4 vote 5")
        assert story.to("talk2").state.alive == (1, 3, 4, 5)

    def test_the_missionary_is_told_who_was_chosen(self):
        story = ScriptedGame().at("vote1", "1 vote 5").to("night2")
        assert [story.own(seat).told_chosen for seat in range(1, 6)] == [None, 5, None, None, None]

    def test_the_missionary_cannot_rescue_himself(self):
        assert ScriptedGame().at("vote1", "1 vote 2").to("night2", 2).legal == {"pass"}

    def test_a_disciple_learns_in_the_morning_who_saved_them(self):
        story = ScriptedGame().at("night2", "2 rescue").to("morning")
        assert (story.own(1).saved_by, story.own(2).disciple, len(story.state.alive)) == (2, 1, 5)

    def test_there_is_no_morning_after_a_death(self):
        assert ScriptedGame().at("last_act", "1 pass").state.step == "talk2"

    @pytest.mark.parametrize(("open_tally", "tally"), [(True, (0, 2, 0, 0, 1)), (False, None)])
    def test_totals_are_announced_only_with_an_open_tally(self, open_tally, tally):
        story = ScriptedGame({"open_tally": open_tally}).at(
            "vote1", "1 vote 2", "2 vote 5", "3 vote 2"
        )
        assert story.to("talk2").match.view(0).dawns[0].tally == tally


def peaceful(**setup):
    """The old man is rescued, so the second vote has two places."""
    return ScriptedGame(**setup).at("night2", "2 rescue")


class TestSecondVote:
    def test_names_one_living_seat_after_a_death(self):
        assert ScriptedGame().to("vote2").legal == {"vote 2", "vote 3", "vote 4", "vote 5", "pass"}

    def test_names_two_after_a_peaceful_night(self):
        story = peaceful().to("vote2")
        assert_refused(story.match, "1 vote 2", "vote 1 2")
        assert_refused(story.match, "1 vote 2 2", "vote 1 2")

    def test_the_nanny_may_now_name_the_old_man(self):
        assert "vote 1 2" in peaceful().to("vote2", 4).legal

    def test_a_clear_leader_goes_and_a_tied_second_place_falls_to_the_old_man(self):
        story = peaceful().at("vote2", "1 vote 2 3", "2 vote 4 2")
        assert story.to("last_act").state.alive == (3, 4, 5)

    def test_two_leaders_tied_with_each_other_both_go(self):
        assert peaceful().at("vote2", "1 vote 3 2").to("last_act").state.alive == (1, 4, 5)

    def test_a_heart_wife_goes_after_the_old_man(self):
        assert peaceful().to("last_act").state.alive == (2, 3, 5)

    def test_the_husband_goes_when_the_wife_is_pregnant(self):
        assert ScriptedGame(wife="pregnant").to("pick").state.alive == (2, 4, 5)

    def test_after_the_husband_it_is_most_votes_then_lowest_seat(self):
        story = ScriptedGame(wife="pregnant").at("vote1", "1 vote 3").at("last_act", "3 swap 1")
        assert story.at("vote2", "1 vote 5", "4 vote 2").to("pick").state.alive == (1, 4, 5)

    def test_an_open_place_skips_whoever_already_has_one(self):
        story = peaceful().at("vote2", "1 vote 1 2", "2 vote 1 3")
        assert story.to("last_act").state.alive == (2, 3, 5)

    def test_an_open_place_follows_the_old_mans_card(self):
        story = ScriptedGame(fate=WOLF_MISSIONARY).at("last_act", "1 swap 2")
        assert story.to("pick").state.alive == (3, 4, 5)


class TestPregnantWife:
    def test_escapes_once_and_nobody_dies_in_her_place(self):
        story = ScriptedGame(wife="pregnant").at("vote1", "1 vote 4").to("morning")
        assert (len(story.state.alive), story.own(4).escape_spent) == (5, True)
        assert story.at("vote2", "1 vote 2 4").to("pick").state.alive == (1, 3, 5)

    def test_escapes_at_the_second_dawn(self):
        story = ScriptedGame(wife="pregnant").at("vote2", "2 vote 4")
        assert story.to("pick").state.alive == (2, 3, 4, 5)

    def test_a_rescue_does_not_use_up_her_escape(self):
        story = ScriptedGame(wife="pregnant").at("vote1", "1 vote 4").at("night2", "2 rescue")
        assert not story.to("morning").own(4).escape_spent

    @pytest.mark.parametrize(
        ("verb", "item", "spent"), [("shoot", "pistol", False), ("poison", "poison", True)]
    )
    def test_the_vest_acts_first_and_only_against_a_shot(self, verb, item, spent):
        story = ScriptedGame(wife="pregnant", draws=[item, "bible", "vest", "bible"])
        story.at("showdown", f"2 {verb} 4")
        assert (4 in story.state.alive, story.own(4).escape_spent) == (True, spent)


def island(*draws, **setup):
    """The old man and the wife are dead. Seats 2, 3 and 5 are dealt `draws`, two each."""
    return ScriptedGame(draws=draws, **setup)


class TestItems:
    def test_two_alike_are_one_choice(self):
        assert island("bible", "bible").to("pick").legal == {"keep bible"}

    def test_an_extra_pocket_keeps_both(self):
        story = ScriptedGame(wife="pregnant", draws=["bible", "bible", "vest", "poison"])
        assert story.to("pick", 4).legal == {"keep poison vest"}

    def test_the_thief_steals_from_another_living_seat_or_passes(self):
        assert island().to("pick", 5).legal == {"steal 2", "steal 3", "pass"}

    def test_the_victim_is_left_nothing_and_the_thief_chooses_from_three(self):
        story = island("vest", "bible", "bible", "fortune", "poison", "pistol")
        story.at("pick", "5 steal 2").to("theft", 5)
        assert (story.own(2).items, story.own(2).lost) == ((), "vest")
        assert story.legal == {"keep vest", "keep poison", "keep pistol"}

    def test_of_two_items_the_thief_takes_the_one_dealt_first(self):
        story = ScriptedGame(wife="pregnant", draws=["bible", "bible", "vest", "poison"])
        assert story.at("pick", "4 keep poison vest", "5 steal 4").own(4).items == ("poison",)

    def test_a_thief_with_an_extra_pocket_keeps_two_of_three(self):
        fate = ["wolf", "killer", "soul_swap", "avenger", "extra_pocket"]
        story = island("vest", "bible", "bible", "fortune", "poison", "pistol", fate=fate)
        legal = story.at("last_act", "4 search 1 3").at("pick", "5 steal 2").to("theft", 5).legal
        assert legal == {"keep pistol poison", "keep pistol vest", "keep poison vest"}

    def test_a_pistol_may_be_turned_on_oneself_and_poison_may_not(self):
        story = island("pistol", "bible", "poison", "bible")
        assert story.to("showdown", 2).legal == {"shoot 2", "shoot 3", "shoot 5", "pass"}
        assert story.to("showdown", 3).legal == {"poison 2", "poison 5", "pass"}

    def test_a_shot_spends_the_pistol_and_a_survivor_is_announced(self):
        story = island("pistol", "bible", "vest", "bible").at("showdown", "2 shoot 3")
        assert (story.state.to_act, story.legal) == (2, {"pass"})
        assert story.match.view(0).attacks == (Attacked(2, "pistol", 3, died=False),)

    def test_ones_own_death_ends_ones_showdown(self):
        story = island("pistol", "bible").at("showdown", "2 shoot 2").at("last_act", "2 pass")
        assert (story.state.step, story.state.to_act) == ("showdown", 3)

    def test_amnesia_cancels_the_avengers_search(self):
        story = island("amnesia", "bible", "poison", "bible")
        assert story.at("showdown", "2 amnesia", "3 poison 5").legal == {"pass"}


class TestLastAct:
    @pytest.mark.parametrize(
        ("step", "move", "searches"),
        [
            ("vote1", "1 vote 5", ["1", "2", "3", "4"]),
            ("vote2", "2 vote 5", ["1 2", "1 3", "1 4", "2 3", "2 4", "3 4"]),
            ("showdown", "2 poison 5", ["1 2 3", "1 2 4", "1 3 4", "2 3 4"]),
        ],
    )
    def test_the_avenger_must_search_more_seats_the_later_the_death(self, step, move, searches):
        story = island("poison", "bible").at(step, move).to("last_act", 5)
        assert story.legal == {f"search {seats}" for seats in searches}

    def test_a_dead_killer_can_be_found(self):
        story = ScriptedGame().at("vote1", "1 vote 2").at("vote2", "1 vote 5")
        assert story.at("last_act", "5 search 2 1").result == ("avenger", [5])

    def test_an_avenger_who_misses_loses_though_the_side_wins(self):
        story = island("bible", "vest", "bible", "poison", "pistol", "amnesia").at(
            "vote1", "1 vote 5"
        )
        assert story.at("last_act", "5 search 1").result == ("others", [1, 2])

    def test_two_deaths_act_in_seat_order(self):
        story = peaceful().at("vote2", "1 vote 4 2").at("last_act", "2 pass")
        assert (story.state.step, story.state.to_act) == ("last_act", 4)

    def test_a_swap_is_with_the_living_and_may_be_passed(self):
        legal = ScriptedGame().at("vote2", "2 vote 3").to("last_act", 3).legal
        assert legal == {"swap 2", "swap 4", "swap 5", "pass"}

    @pytest.mark.parametrize(("first", "may_inspect"), [("3 pass", True), ("3 inspect 1", False)])
    def test_powers_go_with_the_card_and_a_spent_one_stays_spent(self, first, may_inspect):
        story = (
            ScriptedGame().at("night1", first).at("vote1", "1 vote 3").at("last_act", "3 swap 4")
        )
        assert ("inspect 2" in story.to("vote2", 4, again=True).legal) == may_inspect

    def test_the_old_mans_card_stays_face_up(self):
        story = ScriptedGame().at("vote1", "1 vote 3").at("last_act", "3 swap 1")
        assert story.match.view(0).old_man == 3


class TestWhoWins:
    def test_the_church_by_a_living_missionary_with_its_dead_disciple(self):
        assert peaceful().result == ("church_missionary", [1, 2])

    def test_the_church_by_an_outsider_holding_the_missionarys_card(self):
        story = peaceful(fate=["wolf", "soul_swap", "killer", "extra_pocket", "avenger"])
        story.at("vote2", "1 vote 1 2").at("last_act", "2 swap 3")
        assert story.result == ("church_missionary", [1, 2])

    @pytest.mark.parametrize(
        ("item", "result"), [("bible", ("church_bible", [1, 2])), ("vest", ("others", [3, 4, 5]))]
    )
    def test_a_disciple_alone_needs_a_bible_and_keeps_the_wolf_out(self, item, result):
        story = peaceful(fate=WOLF_THIEF, draws=[item, "fortune"]).at("vote2", "1 vote 2 4")
        assert story.result == result

    def test_the_wolf_when_the_church_is_gone(self):
        story = peaceful(fate=["killer", "soul_swap", "wolf", "extra_pocket", "avenger"])
        assert story.at("vote2", "1 vote 1 2").result == ("wolf", [3])

    def test_the_couple_by_a_living_pregnant_wife_even_with_an_unfaithful_husband(self):
        assert ScriptedGame(husband="unfaithful", wife="pregnant").result == (
            "couple_pregnant",
            [3, 4],
        )

    def test_the_couple_by_a_fortune(self):
        assert island("vest", "bible", "fortune", "bible").result == ("couple_fortune", [3, 4])

    @pytest.mark.parametrize(
        ("needs", "result"), [(True, ("others", [1, 2, 5])), (False, ("couple_loyal", [3, 4]))]
    )
    def test_a_loyal_husband_without_a_fortune(self, needs, result):
        story = island("vest", "bible", "bible", "poison", options={"loyal_needs_fortune": needs})
        assert story.result == result

    def test_a_dead_spouses_fortune_counts_for_nothing(self):
        story = island("poison", "bible", "fortune", "bible").at("showdown", "2 poison 3")
        assert story.result == ("others", [1, 2, 5])

    def test_the_wolf_when_the_couple_is_gone(self):
        story = island("poison", "bible", fate=WOLF_MISSIONARY).at("showdown", "2 poison 3")
        assert story.result == ("wolf", [2])

    def test_amnesia_cancels_the_wolf(self):
        story = island(
            "poison", "bible", "vest", "bible", "amnesia", "fortune", fate=WOLF_MISSIONARY
        )
        assert story.at("showdown", "2 poison 3", "5 amnesia").result == ("others", [1, 2, 5])

    def test_the_last_one_alive_as_soon_as_the_last_act_is_over(self):
        story = island("poison", "bible", "pistol", "bible", **ALONE, fate=WOLF_MISSIONARY)
        story.at("showdown", "2 poison 5").at("last_act", "5 search 1 2 4")
        story.at("showdown", "3 shoot 2")
        assert not story.state.winners
        assert story.at("last_act", "2 pass").state.winners == (3,)

    def test_the_survivors_share_it_after_the_last_day(self):
        story = island(**ALONE, options={"island_days": 2})
        assert (story.result, story.state.day) == (("survivors", [2, 3, 5]), 2)

    def test_a_living_wolf_outlasts_the_other_survivors(self):
        assert island(**ALONE, fate=WOLF_MISSIONARY).result == ("wolf_outlasted", [2])
