"""What belief makes of clues, claimed ballots and hands, silence, tallies and soul swaps."""

import math
from random import Random

import pytest

from game.boat.bots.context import Context
from game.boat.bots.fitting import editions, examples, fit, samples
from game.boat.bots.roster import HARD
from game.boat.bots.study import Study, belief_of
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.bots.win_weights import WEIGHTS
from game.boat.bots.worlds import sample_worlds
from game.boat.rules.cards import SEATS
from game.boat.rules.talk import STRESS
from game.boat.words.hints import hint
from game.bots.seating import BotPlayer, choose
from game.engine.seats import PUBLIC
from game.words.catalogue import load_catalogue
from tests.boat.bots.positions import move_of, tell, word_of
from tests.boat.bots.test_belief import pages
from tests.boat.rules.test_lantern import AVENGER, KILLER, lantern
from tests.boat.scripted_game import ScriptedGame
from tests.bot_helpers import query

TALLIED = {"open_tally": True}


def change(match, lines, seat, card, viewer=PUBLIC):
    """How many times likelier the lines make it that the seat has the card."""
    before = belief_of(match, viewer).odds(seat, card)
    tell(match, *lines)
    return belief_of(match, viewer).odds(seat, card) / before


def test_ones_own_clue_is_certain_and_goes_in_the_notebook():
    match = lantern().to("vote1").match
    for seat in (1, 3, 4):
        for clue in match.view(seat).own.clues:
            assert clue.sleep in pages(match, seat)[clue.target].certain


def test_the_avenger_narrows_the_killer_to_two_and_the_talk_decides():
    match = lantern().to("talk2").match
    odds = {seat: belief_of(match, AVENGER).odds(seat, "killer") for seat in SEATS}
    assert sum(chance > 0 for chance in odds.values()) == 2 and odds[KILLER] > 0
    match = lantern().to("talk1").match
    assert change(match, ["1 say clue awake 2", "3 say clue awake 2"], KILLER, "killer", 5) > 2


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_the_avenger_names_whom_the_boat_saw_awake(bot):
    story = lantern().at("talk1", "1 say clue awake 2", "3 say clue awake 2", "4 say clue awake 2")
    assert move_of(story.at("vote1", "1 vote 5").to("last_act", 5).match, bot) == "search 2"


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_an_avenger_who_would_get_no_search_holds_fire_and_ballot(bot):
    story = lantern(draws=["bible", "bible", "fortune", "fortune", "pistol", "amnesia"])
    assert "5" not in move_of(story.to("vote2", 5).match, bot)
    story = lantern(draws=["bible", "bible", "fortune", "fortune", "pistol", "amnesia"])
    story.at("vote2", "2 vote 4").at("theft", "5 keep pistol")
    assert move_of(story.to("showdown", 5).match, bot) != "shoot 5"


def test_a_false_clue_draws_the_search_away():
    assert change(lantern().to("talk1").match, ["2 say clue awake 4"], 4, "killer") > 1.2


def test_owning_to_a_ballot_against_the_old_man_tells_against_being_the_nanny():
    assert change(ScriptedGame().to("talk2").match, ["3 say voted 1"], 3, "nanny") < 0.5


def test_claimed_ballots_show_who_was_rescued_when_the_tally_is_secret():
    match = ScriptedGame().at("vote1", "1 vote 5").at("night2", "2 rescue").to("talk2").match
    assert change(match, ["1 say voted 5", "3 say voted 5"], 5, "disciple") > 2


@pytest.mark.parametrize(
    ("held", "card", "likelier"),
    [("fortune", "wife", False), ("vest", "avenger", False), ("vest bible", "extra_pocket", True)],
)
def test_a_claimed_hand_says_something_of_its_holder(held, card, likelier):
    match = ScriptedGame().at("vote2", "2 vote 2").to("talk3").match
    factor = change(match, [f"4 say hold {held}"], 4, card)
    assert factor > 1.2 if likelier else factor < 0.8


def test_a_question_left_unanswered_counts_only_once_the_moment_has_passed():
    match = ScriptedGame().to("talk1").match
    assert change(match, ["1 say ask identity 2"], 2, "missionary") == pytest.approx(1)
    assert change(match, ["1 pass"], 2, "missionary") > 1.3


def test_taking_an_accusation_quietly_suits_the_avenger():
    match = ScriptedGame().at("talk1", "5 say am thief").to("talk2").match
    assert change(match, ["2 say vote 5", "2 pass"], 5, "avenger") > 1.2


def test_someone_whom_all_the_others_named_is_unlikely_to_be_married():
    ballots = ("1 vote 5", "2 vote 5", "3 vote 5", "4 vote 5", "5 vote 2")
    told, secret = (ScriptedGame(o).at("vote1", *ballots).to("talk2").match for o in (TALLIED, {}))
    assert (
        belief_of(told, PUBLIC).odds(5, "husband")
        < belief_of(secret, PUBLIC).odds(5, "husband") / 2
    )


def test_whoever_a_tied_tally_takes_was_next_in_line():
    match = ScriptedGame(TALLIED).to("pick").match
    assert match.state.dawns[1].dead == (4,)
    assert belief_of(match, PUBLIC).odds(4, "stranger") == 0


def test_with_the_old_man_gone_a_secret_vote_points_to_whoever_a_tie_would_take():
    match = ScriptedGame().to("pick").match
    assert [dawn.dead for dawn in match.state.dawns] == [(1,), (4,)]
    belief = belief_of(match, PUBLIC)
    assert belief.odds(4, "stranger") < 0.8 * belief.odds(2, "stranger")


def test_a_seat_that_let_its_turn_go_is_seldom_imagined_armed():
    def armed(turn):
        match = ScriptedGame().to("showdown", turn).match
        context = Context(query(match, 5, BotPlayer("hard")).situation, HARD)
        hands = (w.state.castaways[2].items for w in sample_worlds(context, 200, Random(1)))
        return sum(not {"pistol", "poison"}.isdisjoint(hand) for hand in hands)

    assert armed(turn=3) < armed(turn=2) / 2


@pytest.mark.parametrize(("stranger", "claims"), [(KILLER, False), (3, True)])
def test_a_killer_in_danger_passes_for_the_avenger_only_if_its_side_needs_it(stranger, claims):
    relation = ["stranger", "husband", "husband", "wife", "stranger"]
    relation[stranger - 1] = "stranger"
    match = lantern(relation=relation).to("talk2", 5).match
    tell(match, "3 say clue awake 2", "5 say vote restless 2")
    words = {word_of(match, KILLER, "normal", character) for character in TEMPERAMENTS}
    assert ("say am avenger" in words) == claims


def test_any_card_may_have_changed_hands_unseen():
    match = ScriptedGame().at("vote1", "1 vote 3").to("vote2", 4).match
    belief = belief_of(match, 4)
    assert sum(belief.holds(s, "thief") for s in (2, 5)) == pytest.approx(
        sum(belief.odds(s, "thief") for s in (2, 5)), abs=0.05
    )
    context = Context(query(match, 4, BotPlayer("hard")).situation, HARD)
    moved = {
        state.castaways[3].identity
        for state, crew in sample_worlds(context, 600, Random(0))
        if state.castaways[3].identity != crew.identities[2]
    }
    assert moved == {"missionary", "detective", "thief"}


def test_a_seat_that_swapped_knows_where_both_cards_are():
    match = ScriptedGame().at("vote1", "1 vote 3").at("last_act", "3 swap 5").match
    assert belief_of(match, 3).holds(5, "detective") == pytest.approx(1)
    assert belief_of(match, 3).odds(5, "thief") == pytest.approx(1)


def test_a_claim_that_comes_with_a_tell_is_believed_less():
    plain, stressed = (
        change(ScriptedGame().to("talk1").match, [line], 2, "thief")
        for line in ("2 say am thief", f"2 say am thief {STRESS}")
    )
    assert stressed < 0.8 * plain


def test_a_hint_says_whom_to_spare():
    story = lantern().at("talk1", "3 say clue awake 5", "4 say clue awake 5", "5 say am avenger")
    match, names = story.to("vote1", 1).match, dict(zip(SEATS, "ABCDE", strict=True))
    choice = choose(query(match, 1, BotPlayer("hard")))
    assert "Spare E" in hint(load_catalogue("en"), match.rules.cards, names, choice)


def test_the_fit_finds_the_rates_that_made_its_examples():
    rows = [({"armed": 0.0}, won < 20) for won in range(100)]
    rows += [({"armed": 1.0}, won < 80) for won in range(100)]
    weights = fit(rows * 10)
    assert weights[""] == pytest.approx(math.log(1 / 4), abs=0.05)
    assert weights[""] + weights["armed"] == pytest.approx(math.log(4), abs=0.05)


def test_every_question_that_the_fit_would_learn_has_weights():
    games = (each for rules in editions() for n in range(6) for each in samples(rules, n))
    found = examples(games)
    assert len(found) > 8 and found.keys() <= WEIGHTS.keys()


def test_a_study_sets_a_search_against_a_blind_one_among_the_living():
    story = lantern().at("vote2", f"2 vote {AVENGER}").at("last_act", "5 search 2")
    study = Study()
    study.add_results(story.match, ["easy"] * 4 + ["hard"], first=AVENGER)
    assert (study.hits["hard"].share, study.blind["hard"].share) == (1, pytest.approx(1 / 3))
    assert study.leads == [1] and study.by_bot["easy"].share == 0
