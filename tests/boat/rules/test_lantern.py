"""The house rules of the `lantern` preset."""

import pytest

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.claims import contradictions, lies
from game.engine.match import Match
from game.engine.moves import PASS
from game.engine.seats import ALL_SEEING, PUBLIC
from game.files.games import built_in_cards, make_rules
from tests.boat.bots.positions import tell
from tests.boat.scripted_game import ScriptedGame
from tests.scenario_helpers import play

LANTERN = built_in_cards("boat").presets["lantern"].options
KILLER, AVENGER = 2, 5


def lantern(**story):
    return ScriptedGame(LANTERN, **story)


def test_new_tables_start_with_it_and_scenarios_do_not():
    assert next(iter(built_in_cards("boat").presets)) == "lantern"
    assert not play(game="boat").view(1).own.clues


def test_everyone_gets_two_true_clues_and_the_avenger_never_sees_the_killer():
    shown = set()
    for seed in range(40):
        match = Match.begin(make_rules("boat", preset="lantern"), seed)
        castaways = match.state.castaways
        sleepless = {s for s, own in castaways.items() if own.fate in ("avenger", "killer")}
        while match.state.step != "vote1":
            assert [len(own.clues) for own in castaways.values()] == [1] * 5
            match.play(match.to_act, PASS)
        for seat, own in castaways.items():
            assert len({seat, *(clue.target for clue in own.clues)}) == 3
            assert all(clue.awake == (clue.target in sleepless) for clue in own.clues)
            shown |= {(own.fate == "avenger", clue.awake) for clue in own.clues}
    assert shown == {(False, False), (False, True), (True, False)}


def test_clues_add_nothing_to_what_the_table_sees():
    with_clues, without = (ScriptedGame({"clues": on}).to("end").match for on in (True, False))
    assert with_clues.seen(PUBLIC) == without.seen(PUBLIC)
    for seat in SEATS:
        clues = [event for event in with_clues.seen(seat) if isinstance(event, ev.ClueFound)]
        assert [clue.seat for clue in clues] == [seat, seat]


def test_the_avenger_names_one_of_the_living():
    story = lantern().at("vote2", f"2 vote {AVENGER}").to("last_act", AVENGER)
    assert story.legal == {"search 2", "search 3", "search 4"}
    assert story.at("last_act", "5 search 2").result == ("avenger", [AVENGER])


@pytest.mark.parametrize(
    ("options", "legal"),
    [
        ({"single_search": True}, {"search 1", "search 2", "search 3", "search 4"}),
        ({"living_killer": True}, {"search 2 3", "search 2 4", "search 3 4"}),
    ],
)
def test_each_limit_on_the_search_works_alone(options, legal):
    assert ScriptedGame(options).at("vote2", "2 vote 5").to("last_act", AVENGER).legal == legal


def test_once_the_killer_is_dead_the_avenger_has_no_search_and_keeps_a_side():
    story = lantern().at("vote1", f"1 vote {KILLER}").at("vote2", f"1 vote {AVENGER}")
    assert story.to("last_act", AVENGER).legal == {"pass"}
    assert story.own(AVENGER).search_denied.cause == "killer_dead"
    story.match.play(AVENGER, PASS)
    story.state.castaways[3].offered = story.state.castaways[4].offered = ("bible", "bible")
    assert story.result == ("others", [1, 2, AVENGER])


def test_dying_at_the_same_dawn_as_the_killer_is_too_late():
    story = lantern().at("vote1", "1 vote 4").at("night2", "2 rescue").at("vote2", "1 vote 2 5")
    assert story.to("last_act", AVENGER).legal == {"pass"}


def test_a_ballot_against_oneself_earns_no_search():
    story = lantern().at("vote1", "1 vote 5", "5 vote 5").to("last_act", AVENGER)
    assert story.legal == {"pass"}
    assert story.own(AVENGER).search_denied.cause == "suicide"


@pytest.mark.parametrize(("shooter", "searches"), [(AVENGER, False), (KILLER, True)])
def test_only_another_s_bullet_earns_a_search(shooter, searches):
    hands = {KILLER: ["bible", "bible"], AVENGER: ["bible", "bible"], shooter: ["pistol", "poison"]}
    story = lantern(draws=[*hands[KILLER], "fortune", "fortune", *hands[AVENGER]])
    story.at("vote2", "2 vote 4")
    story.at("pick", "2 keep pistol") if searches else story.at("theft", "5 keep pistol")
    story.at("showdown", f"{shooter} shoot {AVENGER}").to("last_act", AVENGER)
    assert ("search 2" in story.legal) == searches


def test_a_clue_may_be_told_truly_or_not_and_two_tellings_can_clash():
    match = lantern().to("talk1").match
    (clue,) = match.view(1).own.clues
    other = next(seat for seat in SEATS if seat not in (1, clue.target))
    opposite = "asleep" if clue.awake else "awake"
    tell(
        match,
        f"1 say clue {clue.sleep} {clue.target}",
        f"{other} say clue {opposite} {clue.target}",
    )
    assert lies(match.seen(ALL_SEEING)) == [1]
    assert [c.statements for c in contradictions(match.rules, match.seen(PUBLIC))] == [(0, 1)]
