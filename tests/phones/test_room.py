"""What phones' messages do, with no server between."""

import random

import pytest

from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.files.players import Player
from game.phones import messages as said
from game.phones.limits import MOST_GUESTS, MOST_PHONES
from game.phones.messages import RefusedError
from game.phones.record import Phone
from game.phones.room import COMPOSING_S, ENDING_S, STAGING_S, Room
from game.table.hot_seat import HotSeat
from game.table.table import Table
from scenes.boat.showcase import SCENARIOS as BOAT
from tests.phones.helpers import SEA, Couch, table_for
from tests.phones.wire import choices
from tests.scenario_helpers import play


def boat(showcase="night", pattern="ppppp"):
    return Couch(table_for(pattern, **BOAT[showcase]))


def lobby(*keys, pattern="ppppb"):
    room = Room(table_for(pattern, game="boat"), {})
    for key in keys:
        room.obey(key, said.Join(""))
    return room


@pytest.mark.parametrize(
    ("pattern", "scenario", "language"),
    [
        ("ppppp", {"game": "boat", "seed": 1}, "en"),
        ("pbppb", {"game": "boat", "seed": 2}, "zh"),
        ("bbpbb", {"game": "boat", "seed": 3}, "en"),
        ("pbp", SEA | {"options": {"hands": "hidden", "round_limit": 12}}, "zh"),
    ],
)
def test_every_choice_reaches_the_phone_with_pictures_that_it_has(pattern, scenario, language):
    couch = Couch(table_for(pattern, **scenario), language)
    presenter = couch.table.game.phone(couch.room._screen("guest")._words, couch.table.rules, {})
    pictures, faces = presenter.pictures(), presenter.faces()
    assert {name for face in faces.values() for name, _ in face.layers} <= pictures.keys()
    for _ in couch.play_out(random.Random(1)):
        for seat in couch.seats:
            snapshot, screen = couch.look(seat), couch.room._screen(seat)
            display = snapshot["play"]["display"]
            tiles = [tile for row in display["rows"] for tile in row["tiles"]]
            assert {tile["card"] for tile in tiles if "card" in tile} <= faces.keys()
            assert display["backdrop"] in pictures
            ask = screen._asker.ask(screen.moment)
            if snapshot["state"] == "ask" and ask.back is None:
                needless = ("purse.", "payer.", "proposer.")
                wanted = {id for id in ask.options if ask.enabled(id)} - {*choices(snapshot)}
                assert [id for id in wanted if not id.startswith(needless)] == []
    assert {couch.look(key)["state"] for key in (*couch.seats, "guest")} == {"over"}


def test_a_secret_step_is_answered_at_once_and_the_big_screen_counts_who_is_ready():
    couch = boat()
    screen = HotSeat(couch.table)
    assert [couch.look(seat)["state"] for seat in couch.seats] == ["ask"] * 5
    for seat in 5, 3:
        couch.press(seat, "nobody", "confirm")
    assert screen.moment(screen.prompt).ready == (2, 5)
    assert "2 of 5 ready" in couch.look(5)["play"]["line"]
    assert (screen.viewer, screen.people, screen.may_look(1)) == (0, (), False)


def test_a_press_counts_once_and_a_stale_one_not_at_all():
    couch = boat("talk")
    before = len(couch.table.timeline.events)
    couch.press(1, "talk.more")
    plea = said.Press("say.plead", couch.look(1)["play"]["question"])
    couch.say(1, plea)
    with pytest.raises(RefusedError, match="has passed"):
        couch.say(1, plea)
    assert len(couch.table.timeline.events) == before + 1


def test_a_question_follows_from_the_presses_of_a_half_made_move_and_not_from_a_move():
    couch = boat("talk")
    first = couch.look(1)["play"]["question"]
    couch.press(1, "talk.more", "say.am", "say.back")
    assert couch.look(1)["play"]["follows"][0] == first
    couch.press(1, "say.plead")
    assert not couch.look(1)["play"].get("follows")


def test_a_question_outlasts_the_answers_of_others():
    couch = boat()
    couch.press(4, "seat.2")
    question = couch.look(4)["play"]["question"]
    couch.press(1, "nobody", "confirm")
    couch.say(4, said.Press("confirm", question))
    assert couch.table.sealed.of(4)


def test_a_question_that_a_bot_answered_meanwhile_is_stale():
    couch = boat()
    old = said.Press("nobody", couch.look(2)["play"]["question"])
    couch.table.hand_to_bot(2)
    for seat in 1, 3, 4, 5:
        couch.press(seat, "nobody", "confirm")
    couch.table.update(1)
    couch.settle()
    assert couch.look(2)["minded"]
    couch.say(2, said.Resume())
    assert 2 in couch.table.people
    with pytest.raises(RefusedError):
        couch.say(2, old)


def test_a_half_made_deal_outlasts_a_turn_and_holds_the_bots_for_a_while():
    def run():
        for _ in range(20):
            couch.table.update(1)
            couch.settle()

    couch = Couch(table_for("ppb", **SEA, setup={"yard": [["P1", "P2", "P3"]]}))
    couch.press(2, "gift", "amount.more")
    run()
    couch.press(1, "yard.P3", "split")
    run()
    assert couch.look(2)["state"] == "ask" and couch.look(2)["play"]["amount"]["value"] == 2
    couch.press(2, "sheet.cancel", "yard.P3", "deal")
    run()
    assert couch.table.to_act == 3
    couch.room.update(COMPOSING_S)
    run()
    assert couch.table.to_act != 3


def test_phones_let_the_big_screen_show_a_dawn_first():
    couch = boat("dawn")
    staged = len(couch.table.timeline.events)
    couch.press(5, "nobody")
    couch.room.obey(5, said.Press("confirm", couch.look(5)["play"]["question"]))
    couch.room.update(1, staged)
    assert "Second dawn" not in str(couch.look("guest"))
    couch.room.update(STAGING_S, staged)
    assert "Second dawn" in str(couch.look("guest"))


def test_phones_wait_out_the_whole_search_before_they_name_the_winner():
    couch = boat("last_act")
    staged = len(couch.table.timeline.events)
    couch.table.play(3, parse_move("search 2 4"))
    couch.room.update(3 * STAGING_S, staged)
    assert couch.look(1)["state"] != "over"
    couch.room.update(ENDING_S, staged)
    assert couch.look(1)["state"] == "over"


@pytest.mark.parametrize("showcase", ["night", "vote", "dawn", "pick", "talk"])
def test_a_hint_leads_to_a_move_even_ahead_of_the_seat_s_turn(showcase):
    couch = boat(showcase)
    seat = max(seat for seat in couch.seats if couch.look(seat)["state"] == "ask")
    couch.say(seat, said.Hint())
    assert "hinted" not in couch.look(seat)["play"]
    couch.room.update(1)
    before = len(couch.table.timeline.events), couch.table.sealed.of(seat)
    while option := couch.look(seat)["play"].get("hinted"):
        couch.press(seat, option)
    assert (len(couch.table.timeline.events), couch.table.sealed.of(seat)) != before


def test_a_hint_that_is_dismissed_and_asked_for_again_arrives():
    couch = boat()
    for message in [said.Hint(), said.Hint(False)] * 5 + [said.Hint()]:
        couch.say(1, message)
    for _ in range(2):
        couch.room.update(1)
    assert couch.look(1)["play"]["hinted"]


def test_the_notebook_is_sent_when_opened_and_takes_only_its_own_marks():
    couch = boat("talk")
    assert "notebook" not in couch.look(1)["play"]["sheets"]
    couch.say(1, said.Open("notebook"))
    couch.say(1, said.Note("mark.5", "suspect"))
    sheet = couch.look(1)["play"]["sheets"]["notebook"]
    lee, known = (
        next(s for s in side["sections"] if s.get("seat") == 5) for side in (sheet, sheet["held"])
    )
    assert "Thief" in str(known["tiles"]) and [mark["on"] for mark in lee["marks"]] == [False, True]
    for key, note in (1, said.Note("mark.5", "x")), ("guest", said.Note("odds", "shown")):
        with pytest.raises(RefusedError):
            couch.say(key, note)
    assert couch.table.notes(1) == {"mark.5": "suspect"}


def test_the_dead_and_guests_guess_and_are_ranked():
    couch = boat("showdown")
    assert couch.look(3)["audience"] and couch.look(3)["play"] == couch.look("guest")["play"]
    couch.say(3, said.Guess("couple", (1, 2)))
    for riddle, seats in ("couple", (4, 1)), ("missionary", (2,)), ("killer", (5,)):
        couch.say("guest", said.Guess(riddle, seats))
    for key, guess in (1, ("killer", (2,))), (3, ("killer", (1, 2))), (3, ("thief", ())):
        with pytest.raises(RefusedError):
            couch.say(key, said.Guess(*guess))
    list(couch.play_out(random.Random(0)))
    ranks = [(rank["place"], rank["name"], rank["right"]) for rank in couch.look(1)["ranking"]]
    assert ranks == [(1, "Guest 1", 3), (2, "N2", 1)]
    with pytest.raises(RefusedError):
        couch.say(3, said.Guess("killer", (2,)))


def test_a_taken_seat_changes_hands_only_after_a_yes():
    room = lobby("ann", "bo")
    room.obey("ann", said.Sit(1, "Ann"))
    room.obey("bo", said.Sit(1, "Bo"))
    room.members.answer(room.members.claims["bo"], False)
    assert room.members.holder_of(1) == "ann" and b'"refused":true' in room.snapshot("bo")
    room.obey("bo", said.Sit(1, "Bo"))
    room.members.answer(room.members.claims["bo"], True)
    assert [*room.members.phones] == ["bo"] and room.table.players[1].name == "Bo"


def test_a_phone_that_is_refused_twice_is_shut_out():
    room = lobby("pest")
    for _ in range(2):
        room.obey("pest", said.Sit(5))
        room.members.answer(room.members.claims["pest"], False)
    assert room.members.phones == room.members.claims == {}


@pytest.mark.parametrize(
    "giving_up", [[said.Withdraw()], [said.Watch(), said.Stand()], [said.Sit(1), said.Stand()]]
)
def test_a_claim_that_is_given_up_counts_as_refused(giving_up):
    room = lobby("pest")
    for message in said.Sit(5), said.Sit(5), *giving_up, said.Sit(5):
        room.obey("pest", message)
    assert b'"refused"' not in room.snapshot("pest")
    room.obey("pest", giving_up[0])
    assert room.members.phones == room.members.claims == {}


def test_a_phone_cannot_go_on_claiming_one_seat_after_another():
    couch = boat()
    for seat in 1, 2, 1:
        couch.say("guest", said.Sit(seat))
    assert "guest" not in couch.room.members.phones and couch.room.members.claims == {}


def test_a_withdrawal_that_is_sent_twice_leaves_a_guest_and_their_guesses():
    couch = boat()
    for message in said.Guess("killer", (2,)), said.Sit(1), said.Withdraw(), said.Withdraw():
        couch.say("guest", message)
    assert couch.room.members.guests["guest"].guesses == {"killer": (2,)}
    assert couch.room.members.claims == {}


def test_no_cards_are_shown_while_seats_are_free_and_none_is_free_afterwards():
    room = lobby("ann", "bo")
    room.obey("ann", said.Sit(1))
    assert b'"play"' not in room.snapshot("ann")
    room.members.started = True
    for message in said.Sit(2), said.Stand():
        with pytest.raises(RefusedError):
            room.obey("ann", message)
    room.obey("bo", said.Sit(2))
    assert b'"play"' not in room.snapshot("bo") and room.table.seating.on_phones == (1,)


def test_a_phone_that_returns_to_a_resumed_game_s_lobby_keeps_to_its_seat():
    room = Room(table_for("ppppp", game="boat"), {"ann": Phone("en", 1)})
    for message in said.Sit(3), said.Stand():
        with pytest.raises(RefusedError):
            room.obey("ann", message)
    assert room.table.seating.on_phones == (1,)


def test_a_phone_can_take_over_from_a_bot():
    room = lobby("ann")
    room.obey("ann", said.Sit(5, "Ann"))
    room.members.answer(room.members.claims["ann"], True)
    assert room.table.people == (1, 2, 3, 4, 5) and room.table.players[5].name == "Ann"


@pytest.mark.parametrize("name", ["n1", "Ｎ１", "x" * 17, "a\u202eb", "\x00", "\U0001f600"])
def test_a_name_that_is_taken_or_cannot_be_shown_is_refused(name):
    room = lobby("ann")
    with pytest.raises(RefusedError):
        room.obey("ann", said.Sit(1, name))
    assert room.table.seating.on_phones == ()


def test_there_is_room_for_ten_guests_and_idlers_crowd_nobody_out():
    room = lobby(*range(MOST_GUESTS + 1))
    for key in range(MOST_GUESTS):
        room.obey(key, said.Watch())
    with pytest.raises(RefusedError, match="only 10 guests"):
        room.obey(MOST_GUESTS, said.Watch())
    for key in range(100, 200):
        room.obey(key, said.Join(""))
    assert (len(room.members.guests), len(room.members.phones)) == (MOST_GUESTS, MOST_PHONES)


def test_a_guest_takes_back_their_name_and_guesses_only_from_a_phone_that_is_gone():
    couch = boat("talk")
    members, name = couch.room.members, couch.look("guest")["name"]
    couch.say("guest", said.Guess("killer", (2,)))
    couch.say("new", said.Join(""))
    with pytest.raises(RefusedError):
        couch.say("new", said.Watch(name))
    members.is_present = lambda key: key != "guest"
    couch.say("new", said.Watch(name))
    assert members.guests == {"new": Phone("en", 0, name, {"killer": (2,)})}


def test_a_phone_cites_evidence_and_every_phone_reads_it():
    couch = boat("talk")
    couch.press(1, "talk.more", "say.cite", "cite.clash.2")
    assert couch.table.timeline.events[-1].grounds.seats == (4,)
    assert "both claim to be the Nanny" in str(couch.look(3))


def test_why_and_agree_have_a_row_of_their_own_and_agree_names_the_accused():
    couch = boat("talk")
    couch.press(1, "talk.more")
    couch.table.play(2, parse_move("say vote 4"))
    couch.settle()
    *_, replies, phrases = couch.look(1)["play"]["display"]["rows"]
    assert [tile["option"]["id"] for tile in replies["tiles"]] == ["say.why", "say.agree"]
    assert replies["tiles"][1]["caption"] == "Vote for N3"
    assert "say.agree" not in str(phrases)
    couch.press(1, "say.agree")
    assert couch.table.timeline.events[-1].seats == (4,)


def test_a_hint_at_sea_names_its_risk():
    couch = Couch(table_for("pbb", **SEA, setup={"yard": [["P1", "P2", "P3"]]}))
    couch.table.update(1)
    couch.room.update(STAGING_S + 1)
    couch.settle()
    couch.say(1, said.Hint())
    couch.room.update(1)
    assert "The risk: " in couch.look(1)["play"]["hint"]


def test_a_hint_on_a_threat_leads_a_phone_to_its_offer():
    ships = [{"ship": "M12", "owner": 1, "sea": 3}, {"ship": "P2", "owner": 2, "sea": 2}]
    match = play(**SEA, setup={"ships": ships, "turn": 2}, moves=["2 sail P2 1"])
    players = [Player("Ann"), Player("Bo", "normal"), Player("Cy", "normal")]
    couch = Couch(Table(match, players, InlineThinker()))
    while couch.look(1)["state"] != "ask":
        couch.table.update(1)
        couch.room.update(STAGING_S + 1)
    couch.say(1, said.Hint())
    couch.room.update(1)
    assert couch.look(1)["play"]["hint"].startswith("Offer ")
    hint = couch.look(1)["play"]["hint"]
    for option in "plead", "propose":
        assert couch.look(1)["play"]["hinted"] == option
        couch.press(1, option)
    terms = couch.table.timeline.events[-1].offer.terms
    assert terms.card == "M12" and f" {terms.coins} coins" in hint


def test_the_news_of_a_deal_at_sea_gives_the_size_of_each_open_hand_and_not_its_cards():
    couch = Couch(table_for("ppp", game="seas", players=3, preset="quick"))
    waiting = next(seat for seat in couch.seats if seat != couch.table.to_act)
    recent = couch.look(waiting)["play"]["recent"]
    assert any(" is dealt " in line and line.endswith(" cards.") for line in recent)
