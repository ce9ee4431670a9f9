"""The hard bot judges each rival's bidding by this game's auctions, and sells accordingly."""

from pathlib import Path

import pytest

from game.engine.seats import PUBLIC
from game.files.saves.loading import load_save
from game.seas.bots.auctions import bid
from game.seas.bots.bidders import AT_FIRST, Bidders
from game.seas.bots.lookahead import Lookahead
from game.seas.bots.network import shipped_network
from tests.files.playing import begin
from tests.files.playing import play as play_at_random
from tests.scenario_helpers import play

SAVES = sorted((Path(__file__).parents[2] / "samples").glob("*/saves/seas-*.saltdeck"))
HALVES = ["M5", "M7", "M9", "M10"]


def after_auctions(answer, sales=3, last=()):
    """Seat 1 asks 4 for halves whose captains seat 2 holds. The others spend their turns."""
    moves = []
    for number, card in enumerate(HALVES[:sales], 1):
        moves += [f"1 auction {card}", "1 bid 3", f"2 {answer}", "3 pass"]
        moves += [f"2 auction P{number}", "2 bid 9", "3 pass", "1 pass"]
        moves += [f"3 auction P{number + 3}", "3 bid 9", "1 pass", "2 pass"]
    hands = [HALVES, [*(f"c{card}" for card in HALVES), "P1", "P2", "P3"], ["P4", "P5", "P6"]]
    options = {"hands": "open", "target": 70, "restock": True, "dock_to_win": True}
    return play(
        game="seas", players=3, setup={"hands": hands}, moves=[*moves, *last], options=options
    )


def kinds(match, viewer=1):
    return Bidders(match.rules, match.seen(viewer)).kinds()


def is_the_same_for_all(match):
    return all(kinds(match, seat) == kinds(match, PUBLIC) for seat in match.rules.seats)


def test_a_seat_that_has_shown_nothing_may_be_of_any_kind():
    assert kinds(after_auctions("pass", sales=0))[2] == pytest.approx(AT_FIRST)


def test_passes_and_bids_tell_most_of_that_seat_and_something_of_its_table():
    thrifty, free = kinds(after_auctions("pass")), kinds(after_auctions("bid 5", sales=1))
    assert thrifty[2][0] < thrifty[3][0] < AT_FIRST[0] < free[3][0] < free[2][0]


def test_hard_expects_no_sale_at_a_price_that_the_buyer_has_passed_up():
    match = after_auctions("pass", sales=0, last=["1 auction M10"])

    def apart_from_scrapping(habits):
        ahead = Lookahead(match.rules, shipped_network(), 1, kinds=kinds(habits))
        return abs(ahead.after(match.state, bid(4))[1] - ahead.after(match.state, bid(20))[1])

    paid, passed = after_auctions("bid 5", sales=1), after_auctions("pass")
    assert apart_from_scrapping(paid) > 20 * apart_from_scrapping(passed)


def test_no_hidden_hand_changes_how_a_seat_is_judged():
    games = (begin("seas", seed, "quick", options={"hands": "hidden"}) for seed in range(8))
    assert all(is_the_same_for_all(play_at_random(match, 300)) for match in games)


def test_every_stored_game_can_be_judged():
    assert SAVES and all(is_the_same_for_all(load_save(path).match) for path in SAVES)
