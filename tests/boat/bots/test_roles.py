"""Positions in which a role has one sensible move."""

import pytest

from tests.boat.bots.positions import move_of, tell
from tests.boat.scripted_game import ScriptedGame

pytestmark = pytest.mark.parametrize("bot", ["normal", "hard"])


def church(disciple, **story):
    return ScriptedGame(**story).at("vote1", f"1 vote {disciple}").at("night2", "2 rescue")


def test_the_missionary_rescues(bot):
    assert move_of(ScriptedGame().at("vote1", "1 vote 5").to("night2", 2).match, bot) == "rescue"


def test_the_church_does_not_vote_for_itself(bot):
    ballot = move_of(church(4).to("vote2", 4).match, bot)
    assert ballot.startswith("vote")
    assert "2" not in ballot


def test_the_detective_votes_out_the_missionary_he_found(bot):
    story = (
        ScriptedGame().at("night1", "3 inspect 2").at("vote1", "1 vote 4").at("night2", "2 rescue")
    )
    assert "2" in move_of(story.to("vote2", 3).match, bot)


def test_a_loyal_husband_spares_his_wife_even_when_the_table_turns_on_her(bot):
    match = ScriptedGame().to("talk2").match
    tell(match, "2 say vote 4", "5 say vote 4")
    while (match.state.step, match.to_act) != ("vote2", 3):
        tell(match, f"{match.to_act} pass")
    assert move_of(match, bot) != "vote 4"


def test_the_disciple_keeps_the_bible_once_the_missionary_is_dead(bot):
    fates = ["wolf", "extra_pocket", "soul_swap", "killer", "avenger"]
    story = church(4, fate=fates, draws=["vest", "fortune", "amnesia", "bible"])
    story.at("vote2", "3 vote 1 2")
    assert move_of(story.to("pick", 4).match, bot) == "keep bible"


def test_a_spouse_keeps_the_fortune(bot):
    story = ScriptedGame(draws=["bible", "fortune"]).at("vote2", "2 vote 2")
    assert move_of(story.to("pick", 3).match, bot) == "keep fortune"


def test_the_avenger_turns_the_pistol_on_himself(bot):
    draws = ["bible", "bible", "fortune", "fortune", "pistol", "amnesia"]
    story = ScriptedGame(draws=draws).at("vote2", "2 vote 2").at("theft", "5 keep pistol")
    assert move_of(story.to("showdown", 5).match, bot) == "shoot 5"


def test_a_dying_missionary_hands_on_the_card(bot):
    fates = ["wolf", "soul_swap", "killer", "extra_pocket", "avenger"]
    story = church(4, fate=fates).at("vote2", "3 vote 1 2")
    assert move_of(story.to("last_act", 2).match, bot).startswith("swap")


def test_the_unfaithful_husband_turns_once_it_is_each_for_himself(bot):
    first_day = ["poison", "bible", "bible", "fortune", "fortune", "vest"]
    fates = ["wolf", "avenger", "soul_swap", "killer", "extra_pocket"]
    story = ScriptedGame(husband="unfaithful", fate=fates, draws=[*first_day, "poison", "bible"])
    story.at("vote2", "2 vote 2").at("last_act", "2 search 1 3").at("showdown", "3 poison 5")
    assert move_of(story.to("pick").to("showdown", 3).match, bot) == "poison 4"
