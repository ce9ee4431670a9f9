import os
from random import Random

import pytest

from game.boat.bots.context import Context
from game.boat.bots.notebook import notebook
from game.boat.bots.possible_deals import crews, destinies, marriages
from game.boat.bots.roster import HARD
from game.boat.bots.study import belief_of, chance_of_truth, dealt_cards, play_and_study
from game.boat.bots.worlds import sample_worlds
from game.boat.rules.cards import IDENTITIES, SEATS
from game.bots.seating import BotPlayer
from game.engine.seats import PUBLIC
from tests.boat.bots.positions import EDITIONS, senseless_game, tell
from tests.boat.scripted_game import ScriptedGame
from tests.bot_helpers import query

GAMES = int(os.environ.get("SALTDECK_BOAT_GAMES", "60"))


def pages(match, seat):
    return notebook(match.rules, match.view(seat), match.seen(seat))


def test_the_tables_multiply_out_to_every_deal():
    identities = {crew.identities for crew in crews(1).rows}
    faiths = 2
    assert len(identities) * len(marriages(1).rows) * len(destinies("full").rows) * faiths == 276480


def test_no_legal_play_rules_out_the_true_deal_or_makes_a_falsehood_certain():
    for seed in range(GAMES):
        rng = Random(seed)
        for match in senseless_game(seed):
            viewer = rng.choice([PUBLIC, *SEATS])
            assert chance_of_truth(belief_of(match, viewer), match) > 0, seed
            if rng.random() < 0.1:
                truth = dealt_cards(match)
                for seat, page in pages(match, viewer).items():
                    assert set(page.certain) <= truth[seat], seed
                    assert page.holds_now in (None, match.state.castaways[seat].identity), seed
                    assert sum(page.odds[card] for card in IDENTITIES) == pytest.approx(1)


def test_an_imagined_world_looks_the_same_from_the_seat_that_imagines_it():
    for seed in range(GAMES // 2):
        for match in senseless_game(seed):
            if len(match.legal) > 1 and match.legal[0].verb != "inspect":
                context = Context(query(match, match.to_act, BotPlayer("hard")).situation, HARD)
                for state, _ in sample_worlds(context, 3, Random(seed)):
                    assert match.rules.legal_moves(state) == match.legal
                    assert state.holder("old_man") == match.state.old_man
                    assert {own.identity for own in state.castaways.values()} == set(IDENTITIES)


def test_odds_come_true_about_as_often_as_they_say():
    study = play_and_study(EDITIONS[0], ["normal"] * 5, range(GAMES))
    assert study.calibration_error < 0.04
    named = {label: rate.share for label, rate in study.named.items()}
    assert named["reason: false"] <= named["reason: hunch"] < named["reason: true"]
    assert named["its speaker: hunch"] < named["its speaker: false"]


def test_an_inspection_is_certain_and_hearsay_is_only_likely():
    match = ScriptedGame().at("night1", "3 inspect 2").to("talk1").match
    assert "missionary" in pages(match, 3)[2].certain
    assert pages(match, 5)[2].odds["missionary"] == pytest.approx(1 / 3)
    tell(match, "3 say saw missionary 2")
    assert pages(match, 5)[2].certain == ()
    assert 0.6 < pages(match, 5)[2].odds["missionary"] < 1


def test_whoever_claims_my_card_is_likely_the_missionary():
    match = ScriptedGame().to("talk1").match
    tell(match, "2 say am thief")
    assert pages(match, 5)[2].odds["missionary"] > 0.6 > pages(match, 4)[2].odds["missionary"]


def test_a_survived_poison_shows_the_pregnant_wife_to_everyone():
    story = ScriptedGame(wife="pregnant", draws=["poison", "bible"]).at("vote2", "2 vote 2")
    match = story.at("showdown", "3 poison 4").match
    assert {"wife", "pregnant"} <= set(pages(match, PUBLIC)[4].certain)


def test_a_swap_of_the_old_mans_card_shows_who_had_the_power():
    match = ScriptedGame().at("vote1", "1 vote 3").at("last_act", "3 swap 1").match
    public, swapped = pages(match, PUBLIC), pages(match, 1)
    assert (public[3].holds_now, public[3].certain) == ("old_man", ("soul_swap",))
    assert swapped[1].holds_now == "detective"
    assert "detective" in swapped[3].certain


def test_an_open_tally_shows_who_was_chosen_on_a_peaceful_night():
    story = ScriptedGame({"open_tally": True}).at("vote1", "1 vote 5").at("night2", "2 rescue")
    assert "disciple" in pages(story.to("talk2").match, 3)[5].certain
