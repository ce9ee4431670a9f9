"""Deals that start from a ship, as any screen is offered them."""

from game.asking.presenter import Moment
from game.asking.prompts import Waiting
from game.bots.worker import InlineThinker
from game.engine.match import Match
from game.engine.seats import ALL_SEEING
from game.files.games import make_rules
from game.files.players import Player
from game.seas.presenter.draft import Draft
from game.seas.presenter.presenter import SeasPresenter
from game.table.playback import Playback, Timeline
from game.table.table import Table
from game.words.catalogue import load_catalogue
from tests.bot_helpers import play_out
from tests.phones.helpers import Couch
from tests.seas.bots.positions import at_sea, in_loot, position

NAMES = dict(enumerate(["Ann", "Bo", "Cy", "Di"], 1))


def ready(rules, view, **moment):
    presenter = SeasPresenter(load_catalogue("en"), rules, NAMES)
    ask = presenter.ask(Moment(view, Waiting(), people=(1,), **moment), Draft())
    return {o.target: o.label for id, o in ask.options.items() if id.startswith("bargain.")}


def deals(match, **moment):
    return ready(match.rules, match.view(1), **moment)


def test_loot_and_raiders_in_reach_have_a_price_and_other_ships_none():
    ships = [in_loot("M9", 1, 2), in_loot("M3", 3, 1), in_loot("M4", 2, 3), at_sea("M8", 1, 3)]
    ships += [at_sea("P6", 2, 2), at_sea("P7", 3, 3), at_sea("P2", 1, 4), at_sea("W", 3, 1)]
    match = position(players=4, ships=[*ships, at_sea("P5", 1, 2)])
    assert set(deals(match)) == {"M9", "M3", "P6", "P7", "W"}
    assert "to spare Pirate 5" in deals(match)["W"]
    assert deals(match, table_talk=False) == {}


def test_during_an_attack_only_that_attack_has_a_price():
    ships = [in_loot("M9", 1, 3), at_sea("M8", 1, 3), at_sea("P6", 2, 2)]
    assert set(deals(position("2 sail P6 1", ships=ships, turn=2))) == {"P6"}


def test_there_is_no_price_on_what_is_promised_or_cannot_be_paid():
    ships = [in_loot("M9", 1, 2)]
    assert deals(position("1 offer release M9 2 4", "2 accept 1", ships=ships)) == {}
    assert deals(position(ships=ships, cash=[0, 50, 50])) == {}


def test_a_price_is_the_same_whatever_anyone_holds_unseen():
    ships = [in_loot("M9", 1, 2), at_sea("M8", 1, 3), at_sea("P6", 2, 2)]
    strong, weak = ["M13", "cM13", "M12", "cM12"], ["P1", "cP2", "P3", "cP4"]
    one, other = (
        deals(position(hands_are="hidden", hands=hands, ships=ships))
        for hands in ([strong, weak, []], [weak, strong, []])
    )
    assert one == other != {}


def test_prices_are_ready_even_in_the_middle_of_a_move():
    rules, priced = make_rules("seas", 4, "voyage"), 0
    play_out(match := Match.begin(rules, 3), ["raider"] * 4)
    playback = Playback(rules, Timeline(match.seen(ALL_SEEING)), 1)
    while beat := playback.next_beat():
        priced += len(ready(rules, beat.after))
    assert priced


def phone_against_bots(*moves, **setup):
    bots = [Player("Blacktooth", "normal", "pirate"), Player("Uncle Bao", "normal", "trader")]
    return Couch(Table(position(*moves, **setup), [Player("Ann"), *bots], InlineThinker()))


def after_the_answer(couch):
    for _ in range(6):
        couch.table.update(1)
    couch.settle()
    return couch.look(1)["play"]["display"]


def test_a_phone_reads_a_counter_and_accepts_it_in_one_tap():
    couch = phone_against_bots(ships=[in_loot("M9", 1, 2)])
    couch.press(1, "bargain.M9", "amount.less", "amount.less", "propose")
    (speech,) = after_the_answer(couch)["rows"][0]["tiles"]
    (offer,) = couch.table.timeline.events[-1:]
    assert speech["label"] == "Blacktooth"
    assert f"{offer.offer.terms.coins} coins" in speech["caption"]
    couch.press(1, "accept")
    assert after_the_answer(couch)["purses"][0]["caption"] == str(50 - offer.offer.terms.coins)


def test_a_phone_shows_a_refusal_and_the_grudge_behind_it():
    betrayal = "1 demand release M5 3 2", "3 accept 1", "1 refit M5"
    ships = [in_loot("M5", 3, 1), in_loot("M9", 3, 1)]
    couch = phone_against_bots(*betrayal, "2 flip", ships=ships)
    couch.press(1, "bargain.M9", "propose")
    couch.table.seating.composing = True
    display = after_the_answer(couch)
    reasons = load_catalogue("en")("seas_voice.trader.why.cheated").split("|")
    assert any(reason in display["rows"][0]["tiles"][0]["caption"] for reason in reasons)
    assert display["purses"][2]["picture"].endswith("hostile")
    assert "Ann broke a promise about Merchant 5" in str(display["rows"][-1])
