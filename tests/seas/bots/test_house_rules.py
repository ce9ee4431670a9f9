"""Positions under `voyage` with one right answer, and whole games of it."""

import pytest

from game.bots.arena import play_out
from game.bots.seating import BotPlayer, choose
from game.engine.match import Match
from game.engine.seats import ALL_SEEING
from game.files.games import make_rules
from game.files.packs.loading import load_pack
from game.files.players import LEVELS
from game.paths import EXAMPLE_PACKS
from game.seas.bots.roster import ROSTER
from game.seas.bots.survey import survey
from game.seas.words.hints import explain
from game.words.catalogue import load_catalogue
from tests.bot_helpers import query
from tests.scenario_helpers import play
from tests.seas.bots.positions import at_sea, in_loot, moves_of

every_level = pytest.mark.parametrize("bot", LEVELS)
able_levels = pytest.mark.parametrize("bot", ["normal", "hard"])


def position(*moves, players=3, dice=(), **setup):
    setup = {"yard": [["P7", "P8", "P9"]]} | setup
    options = {"target": 70}
    return play(
        game="seas",
        players=players,
        preset="voyage",
        options=options,
        setup=setup,
        moves=moves,
        dice=dice,
    )


def last_merchant():
    return position(cash=[72, 50, 50], hands=[["M5", "cM5", "P3"], [], []])


def rival_about_to_win():
    ships = [at_sea("M9", 2, 1), at_sea("P2", 1, 3), at_sea("M4", 1, 2)]
    return position(cash=[50, 68, 50], ships=ships)


def pirate_in_range():
    # With nothing else to do, a player could as well put off the shot.
    hands = [["M5", "cM5"], ["M6", "cM6"], ["M7", "cM7"]]
    ships = [at_sea("W", 1, 1), at_sea("P9", 2, 3)]
    return position(hands=hands, ships=ships, yard=[["P7", "P8", "M9"]])


def rivals_last_merchant():
    return position(cash=[50, 70, 50], hands=[[], ["M5"], []], yard=[["cM5"], ["M6"]])


def own_last_merchant():
    return position(cash=[70, 50, 50], hands=[["M5", "P3"], [], []], yard=[["cM5"], ["cP3"]])


@every_level
def test_a_bot_past_the_target_sends_out_a_merchant(bot):
    assert moves_of(bot, last_merchant()) == {"launch M5"}


@every_level
def test_a_bot_at_the_target_completes_its_merchant(bot):
    assert moves_of(bot, own_last_merchant()) == {"take cM5"}


@every_level
def test_a_rival_about_to_win_is_stopped(bot):
    match = rival_about_to_win()
    assert moves_of(bot, match) == {"sail P2 1"}
    match.play(1, match.rules.voyages["P2"][0])
    assert moves_of(bot, match) == {"hijack M9"}


@every_level
def test_the_warship_goes_for_the_bounty(bot):
    match = pirate_in_range()
    assert moves_of("normal", match) == {"sail W 2"}
    match.play(1, match.rules.voyages["W"][1])
    assert moves_of(bot, match) == {"fire P9"}


@able_levels
def test_the_warship_spares_the_only_pirate_that_can_stop_a_winner(bot):
    ships = [at_sea("W", 1, 3), at_sea("P2", 2, 1), at_sea("M9", 3, 2)]
    assert moves_of(bot, position("1 sail W 1", cash=[50, 50, 68], ships=ships)) == {"pass"}


def test_a_rival_at_the_target_is_denied_its_captain():
    assert moves_of("normal", rivals_last_merchant()) == {"take cM5"}


def every_card_drawn(*moves):
    """Two players hold each other's halves, so a scrapped card goes straight to the yard."""
    merchants = ["M5", "M6", "M7", "M8", "M9"]
    hands = [[*merchants, "P2"], [*(f"c{ship}" for ship in merchants), "cP2", "P3", "cP3"]]
    ships = [at_sea("W", 2, 1)]
    return position(*moves, players=2, cash=[50, 50], hands=hands, ships=ships, yard=[])


def test_a_bot_that_must_auction_keeps_the_merchants_that_its_rival_needs():
    assert moves_of("normal", every_card_drawn()) == {"auction P2"}


def test_a_card_that_the_yard_would_hand_back_is_priced_to_sell():
    assert moves_of("normal", every_card_drawn("1 auction M9")) == {"bid 1"}


def test_a_hint_does_not_let_loot_go_for_nothing():
    match = position(cash=[50, 50, 50], ships=[in_loot("P9", 2, 1)], yard=[])
    situation = query(match, 1, BotPlayer("hard")).situation

    def verbs(level):
        bot = ROSTER.bots[level]
        return {idea.move.verb for idea in bot.candidates(bot.evaluation(situation))}

    assert verbs("normal") - verbs("hard") == {"release"}


@able_levels
def test_a_fair_wind_is_used(bot):
    match = position(players=5, cash=[69, 60, 50, 50, 50], ships=[at_sea("M5", 1, 2)])
    assert moves_of(bot, match) == {"sail M5 2"}


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (last_merchant, "only a docking wins"),
        (own_last_merchant, "could win you the game"),
        (rivals_last_merchant, "Bo holds its other half, and could win"),
        (rival_about_to_win, "Merchant 9 could soon win Bo the game"),
        (pirate_in_range, "a bounty of 5 coins"),
    ],
)
def test_hints_give_the_house_rule_as_their_reason(make, says):
    asked = query(make(), 1, BotPlayer("normal"))
    names = {1: "Ann", 2: "Bo", 3: "Cy"}
    assert says in explain(choose(asked), asked.situation, load_catalogue("en"), names)


@pytest.mark.parametrize("preset", ["voyage", "long"])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_example_pack_is_played_to_a_docking(preset, players):
    cards = load_pack(EXAMPLE_PACKS / "treasure-fleet").cards
    match = Match.begin(make_rules("seas", players, preset, cards=cards), players)
    play_out(ROSTER, match, (["normal", "easy"] * 3)[:players])
    assert match.state.ending == "docked"


@pytest.mark.parametrize(("cash", "gift", "warned"), [(62, [], True), (57, ["3 gift 1 5"], False)])
def test_a_survey_counts_a_finish_only_if_the_table_had_a_round_to_stop_it(cash, gift, warned):
    ships = [at_sea("M5", 1, 2), at_sea("W", 2, 1), at_sea("M6", 3, 1)]
    moves = ["1 sail M5 1", "2 sail W 1", "3 sail M6 1", *gift, "1 sail M5 1"]
    match = position(*moves, dice=[6, 6], cash=[cash, 50, 50], ships=ships)
    played = survey(match.rules, match.seen(ALL_SEEING), [e.move.verb for e in match.entries])
    assert (played.winners, played.warned_finish) == ((1,), warned)
    assert (played.turns_each, played.actions["sail"], played.chases) == (4 / 3, 4, 1)
    assert (played.warship_launched, played.warship_sailed, played.deal) == (False, True, False)
