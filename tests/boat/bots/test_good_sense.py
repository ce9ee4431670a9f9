"""What a listener would find silly is not said."""

import pytest

from game.boat.bots import arguments
from game.boat.bots.context import Context
from game.boat.bots.roster import NORMAL, ROSTER
from game.boat.bots.temperament import TEMPERAMENTS
from game.boat.rules.phrasing import form_of
from game.bots.seating import BotPlayer
from game.engine.seats import PUBLIC
from tests.boat.bots.positions import move_of, tell, word_of
from tests.boat.scripted_game import ScriptedGame
from tests.bot_helpers import query

CLAIMS = "1 say am believer", "2 say am nanny", "3 say am detective", "5 say am thief"


def context_of(match, seat):
    return Context(query(match, seat, BotPlayer("normal")).situation, NORMAL)


def speeches(bot, *lines):
    """All that the last seat says in its turn, as each of the characters."""
    said = []
    for character in TEMPERAMENTS:
        match = ScriptedGame().to("talk1", 5).match
        tell(match, *CLAIMS, *lines)
        while word := word_of(match, 5, bot, character):
            said.append(word)
            tell(match, f"5 {word}")
    return said


@pytest.mark.parametrize("bot", ["normal", "quick"])
def test_a_first_call_is_joined_only_once_something_is_shown_for_it(bot):
    def agrees(*lines):
        return "say vote agreed 2" in speeches(bot, *lines, "3 say vote 2", "1 say vote agreed 2")

    assert not agrees("4 say vote hunch 2")
    assert agrees("4 say am nanny", "4 say vote clash 2", "3 say suspect clash 2")


def test_a_call_without_a_reason_is_met_with_why():
    assert "say ask why 4" in speeches("normal", "4 say vote 2")


def test_nobody_pleads_a_hunch_against_a_seat_that_was_caught():
    match = ScriptedGame().to("talk1", 5).match
    tell(match, "2 say suspect changed 4", "3 say suspect caught 2")
    assert arguments.reason_to_call(context_of(match, 5), (2,)) == "caught"
    tell(match, "1 say suspect caught 2", "4 say suspect caught 2")
    assert arguments.reason_to_call(context_of(match, 5), (2,)) is None
    tell(match, "5 say vote 2", "3 say ask why 5")
    assert word_of(match, 5, "normal") == "say because caught 2"


@pytest.mark.parametrize(
    ("step", "awake", "cited"), [("talk1", [4], "slept"), ("talk1", [], None), ("talk3", [4], None)]
)
def test_sleep_is_a_reason_only_when_a_vote_might_fall_on_the_avenger(step, awake, cited):
    story = ScriptedGame(options={"clues": True}).to("talk1")
    tell(story.match, "2 say clue asleep 3", *(f"1 say clue awake {seat}" for seat in awake))
    if step == "talk3":
        story.at("vote2", "3 vote 2", "4 vote 2", "5 vote 2")
    assert arguments.citation(context_of(story.to(step).match, 5), (3,)) == cited


def test_a_clash_with_the_dead_is_not_cited():
    story = ScriptedGame().to("talk1")
    tell(story.match, "2 say am nanny", "4 say am nanny")
    assert arguments.citation(context_of(story.match, 5), (4,)) == "clash"
    story.at("vote1", "1 vote 2", "3 vote 2", "5 vote 2").to("talk2")
    assert 2 not in story.state.alive
    assert arguments.citation(context_of(story.match, 5), (4,)) is None


def test_a_detective_speaks_up_for_a_true_claim_and_does_not_follow_the_calls_against_it():
    story = ScriptedGame().at("night1", "3 inspect 5").to("talk1", 4)
    match = story.match
    tell(match, "5 say am thief")
    assert word_of(match, 3, "normal") is None
    tell(match, "2 say am thief", *(f"{seat} say vote clash 5" for seat in (1, 2, 4)))
    assert 3 in ROSTER.speakers(match.view(PUBLIC))
    assert word_of(match, 3, "normal", "meek") == "say saw thief 5"
    assert move_of(story.to("vote1", 3).match, "normal", "meek") == "vote 2"


def test_the_last_speaker_sums_up_by_standing_by_its_call():
    match = ScriptedGame(lots=[5]).to("talk1", 5).match
    tell(match, "2 say am missionary", "5 say vote admitted 2", "5 pass")
    assert word_of(match, 5, "normal") == "say vote 2"
    tell(match, "5 say vote 2")
    assert [form_of(said) for said in match.state.statements[1:]] == ["vote", "stand"]


def test_nobody_holds_a_clash_against_the_witness_who_bears_it_out():
    match = ScriptedGame({"clues": True}).to("talk1", 5).match
    tell(match, "2 say clue awake 5", "3 say clue asleep 5")
    assert arguments.citation(context_of(match, 5), (2,)) == "clash"
    assert arguments.citation(context_of(match, 5), (3,)) is None


@pytest.mark.parametrize("bot", ["normal", "quick"])
def test_on_a_later_island_day_a_speech_is_one_line(bot):
    story = ScriptedGame(husband="unfaithful").to("showdown").to("talk3")
    match, seat, spoken = story.match, story.state.to_act, 0
    assert story.state.day == 2
    while word := word_of(match, seat, bot):
        tell(match, f"{seat} {word}")
        spoken += 1
    assert spoken == 1
