from collections import Counter

import pytest

from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.seas.bots.odds import chance_to_earn
from game.seas.rules import events as ev
from game.seas.rules.chase import about_to_win
from game.seas.words.narrator import Narrator
from game.words.catalogue import load_catalogue
from tests.scenario_helpers import play

SHIPS = [{"ship": "M8", "owner": 1, "sea": 2}, {"ship": "P1", "owner": 2, "sea": 2}]


def chase(cash, *moves, ships=SHIPS, **options):
    setup = {"cash": [cash, 50, 50], "ships": ships}
    options = {"dock_to_win": True} | options
    return play(game="seas", players=3, options=options, setup=setup, moves=list(moves))


def announced(match):
    return [e for e in match.seen(PUBLIC) if isinstance(e, ev.ChaseBegan | ev.ChaseEnded)]


def test_a_merchant_is_announced_once_as_it_comes_within_a_move_of_winning():
    assert announced(chase(91)) == []
    match = chase(91, "1 sail M8 1", "2 flip")
    assert announced(match) == [ev.ChaseBegan(1, "M8", 9)]
    assert [(f.ship, f.owner, f.needs) for f in about_to_win(match.rules, match.view(3))] == [
        ("M8", 1, 9)
    ]


def test_a_gift_can_begin_a_chase_and_a_hijack_ends_it():
    assert announced(chase(87, "1 sail M8 1")) == []
    match = chase(87, "1 sail M8 1", "3 gift 1 1", "2 sail P1 1", "2 hijack M8")
    assert announced(match) == [ev.ChaseBegan(1, "M8", 12), ev.ChaseEnded("M8")]
    assert about_to_win(match.rules, match.view(3)) == []


def test_a_fair_wind_begins_the_chase_two_seas_out():
    assert announced(chase(105, fair_wind=True)) == [ev.ChaseBegan(1, "M8", 2)]


def test_where_any_coins_win_a_screen_can_ask_but_nothing_is_announced():
    match = chase(91, "1 sail M8 1", dock_to_win=False)
    assert announced(match) == []
    assert len(about_to_win(match.rules, match.view(PUBLIC))) == 1


@pytest.mark.parametrize("ship", ["M1", "M8", "M13"])
def test_the_odds_given_are_those_of_rerolling_for_the_win(ship):
    for needs in range(2, 13):
        match = chase(100 - needs, ships=[{"ship": ship, "owner": 1, "sea": 3}])
        card, (finisher,) = match.rules.ship_of[ship], about_to_win(match.rules, match.view(2))
        assert finisher.chance == pytest.approx(chance_to_earn(card.number, card.rerolls, needs))


@pytest.mark.parametrize("players", range(2, 7))
def test_a_smaller_deck_is_whole_pairs_drawn_by_lot_and_the_warship(players):
    rules, decks = make_rules("seas", players, "voyage"), set()
    for seed in range(3):
        state = Match.begin(rules, seed).state
        cards = {*state.deck}.union(*state.yard, *state.hands.values())
        assert cards == {rules.partner[card] for card in cards}
        assert Counter(rules.ship_of[card].kind for card in cards) == {
            "merchant": 2 * rules.options.deck_merchants,
            "pirate": 2 * rules.options.deck_pirates,
            "warship": 2,
        }
        assert max(map(len, state.hands.values())) <= 6
        decks.add(frozenset(cards))
    assert len(decks) == 3


def test_ships_that_a_scenario_names_stay_in_a_smaller_deck():
    scenario = {"options": {"deck_merchants": 2}, "setup": {"hands": [["cM3"], []]}}
    match = play(game="seas", players=2, draws=["M9"], **scenario)
    assert {card for card in match.state.deck if "M" in card} == {"M3", "M9", "cM9"}


def test_a_deck_too_small_to_deal_is_refused():
    with pytest.raises(BadValueError, match="need 4 pirates"):
        Match.begin(make_rules("seas", 4, "voyage", {"deck_pirates": 3}), 0)


def test_the_log_tells_of_each_house_rule():
    ships = [*SHIPS, {"ship": "W", "owner": 3, "sea": 1}]
    options = {"target": 70, "deck_merchants": 6, "deck_pirates": 3, "bounty": 5}
    match = play(
        game="seas",
        players=3,
        preset="voyage",
        options=options,
        setup={"cash": [63, 50, 50], "ships": ships},
        draws=["M1", "M2", "M3"],
        dice=[6, 6],
        moves=["1 sail M8 1", "2 split M1", "3 sail W 1", "3 fire P1", "3 pass", "1 sail M8 1"],
    )
    narrator = Narrator(load_catalogue("en"), match.rules, {1: "Ann", 2: "Bo", 3: "Cy"})
    assert {
        "The first to dock a merchant and then hold 70 coins wins. Ann starts.",
        "Ships in this game, drawn by lot: merchants 6, pirates 3.",
        "The shipyard is refilled with Merchant 1, Merchant 2 and Merchant 3.",
        "Ann's Merchant 8 is one move from home, and wins on a roll of 7 or more.",
        "Cy collects a bounty of 5 coins.",
        "Ann docks with the target reached, and wins.",
    } <= set(map(narrator.tell, match.seen(PUBLIC)))
