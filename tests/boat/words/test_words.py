import random

import pytest

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.words.goals import goal_of
from game.boat.words.narrator import Narrator
from game.boat.words.story import chapters, deciding_rule, verdict_on
from game.engine.events import PrivateEvent
from game.engine.seats import ALL_SEEING
from game.words.catalogue import load_catalogue
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play

NAMES = dict(zip(SEATS, ("Ann", "Bo", "Cy", "Di", "Ed"), strict=True))
UNTOLD = (ev.Asked, ev.StepBegan)


def narrator(match, language="en", reader=0):
    return Narrator(load_catalogue(language), match.rules, NAMES, reader)


def goal(story, seat):
    match = story.match
    told = goal_of(match.view(seat), match.seen(seat), narrator(match))
    return " | ".join([*(case.text for case in told.cases), told.headline])


def peaceful(**setup):
    return ScriptedGame(**setup).at("vote1", "1 vote 5").at("night2", "2 rescue").to("talk2")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_random_games_are_told_in_full(language):
    endings = set()
    for seed in range(150):
        options = {
            "open_tally": seed % 2 == 0,
            "loyal_needs_fortune": seed % 3 > 0,
            "island_days": 2,
        }
        match, rng = play(game="boat", seed=seed, options=options), random.Random(seed)
        teller = narrator(match, language)
        while match.to_act:
            assert goal_of(match.view(match.to_act), match.seen(match.to_act), teller).cases
            match.play(match.to_act, rng.choice(match.legal))
        events = match.seen(ALL_SEEING)
        for event in events:
            assert teller.tell(event) or isinstance(event, UNTOLD)
            if isinstance(event, PrivateEvent):
                assert narrator(match, language, event.seat).tell(event) != teller.tell(event)
        assert all(verdict_on(seat, match.view(ALL_SEEING), events, teller) for seat in SEATS)
        assert chapters(events, teller)[-1].lines[-1].text == deciding_rule(events, teller)
        endings.add(match.state.ending)
    assert len(endings) >= 9


def test_a_wife_is_not_told_whether_her_husband_is_loyal():
    loyal, unfaithful = (
        goal(ScriptedGame(husband=h).to("talk2"), 4) for h in ("loyal", "unfaithful")
    )
    assert loyal == unfaithful and loyal.endswith("find out if Cy is loyal.")


def test_a_bystander_is_not_told_why_the_night_was_peaceful():
    escape = ScriptedGame(wife="pregnant").at("vote1", "1 vote 4").to("talk2")
    assert goal(escape, 1) == goal(peaceful(), 1)
    assert goal(escape, 4).startswith("You and Cy win if you live")
    assert goal(escape, 2).endswith("Find the married couple, and stop them.")


@pytest.mark.parametrize("wife", ["heart", "pregnant"])
def test_a_wife_who_did_not_escape_knows_that_it_was_a_rescue(wife):
    assert "Stop the disciple" in goal(peaceful(wife=wife), 4)
    assert "You and Cy" not in goal(peaceful(wife=wife), 4)


def test_the_church_is_told_who_is_in_it():
    assert goal(peaceful(), 2).startswith("You and Ed are the church")
    assert goal(peaceful(), 5).startswith("You and Bo are the church")


def test_the_story_says_who_voted_who_was_saved_and_who_lied():
    story = ScriptedGame().at("talk1", "1 say am old_man", "2 say am thief").at("vote1", "1 vote 5")
    match = story.at("night2", "2 rescue").to("end").match
    first = chapters(match.seen(ALL_SEEING), narrator(match))[0]
    assert first.ballots == {1: (5,), 2: (), 3: (), 4: (), 5: ()}
    assert [line.seat for line in first.lines if line.is_lie] == [2]
    assert "Bo's rescue worked, and Ed became the disciple." in [line.text for line in first.lines]


def test_the_story_says_why_a_rescue_failed():
    match = ScriptedGame(old_man="unbeliever").at("night2", "2 rescue").to("end").match
    first = chapters(match.seen(ALL_SEEING), narrator(match))[0]
    assert any("an unbeliever cannot be saved" in line.text for line in first.lines)


@pytest.mark.parametrize(("reason", "has_no_more"), [("quiet", True), ("liar", False)])
def test_an_answer_to_why_that_repeats_the_reason_admits_it(reason, has_no_more):
    match = ScriptedGame().at("talk1", "1 say suspect quiet 2", f"1 say because {reason} 2").match
    answer = narrator(match).speech(match.state.statements[-1])
    assert answer.endswith("That's all I have.") == has_no_more


def test_the_verdict_on_swapped_souls_names_the_card_that_each_was_dealt():
    story = ScriptedGame().at("vote2", "2 vote 3").to("last_act", 3).at("last_act", "3 swap 4")
    match = story.to("end").match
    view, events = match.view(ALL_SEEING), match.seen(ALL_SEEING)
    told = {seat: verdict_on(seat, view, events, narrator(match)) for seat in SEATS}
    assert [seat for seat in SEATS if told[seat].startswith("Began as")] == [3, 4]
    assert told[3].startswith("Began as the Detective.")
