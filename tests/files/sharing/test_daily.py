import shutil
from datetime import date
from pathlib import Path

import pytest

from game.bots.worker import InlineThinker
from game.files.challenges.finding import built_in_challenges
from game.files.games import GAMES
from game.files.players import Player
from game.files.profiles import profile_folder, profile_named
from game.files.results import read_results
from game.files.sharing.codes import write_code
from game.files.sharing.daily import DAY, Days, days_played
from game.files.sharing.deal_of_the_day import daily_deal
from game.files.sharing.message import message
from game.files.sharing.outcome import Outcome
from game.phones.members import RefusedError
from game.table.challenge import challenge_table
from game.table.daily import DailyDeal
from game.table.starting import resume
from game.words.catalogue import load_catalogue
from tests.phones.helpers import Couch

MONDAY = date(2026, 12, 21)
EN = load_catalogue("en")
SAMPLES = Path(__file__).parents[2] / "samples" / "format-2"


def standing(game="seas", name="Ann", day=MONDAY):
    return DailyDeal(game, profile_named(name), day)


def finish(table):
    table.hand_to_bot(*table.people)
    while table.to_act:
        table.update(60)
    return table


def test_a_deal_comes_from_the_date_alone():
    assert write_code(daily_deal("seas", MONDAY)) == "ZW0K-3T04-627F-AQ72"
    assert write_code(daily_deal("boat", MONDAY)) == "Q34N-PKJ4-0G8R-ESK1-W2"


@pytest.mark.parametrize("game", GAMES)
def test_each_day_has_its_own_deal_with_one_person_and_grows_harder_to_sunday(game):
    deals = [daily_deal(game, MONDAY + n * DAY) for n in range(70)]
    assert len({deal.seed for deal in deals}) == 70
    levels = [[each.level for each in deal.seats] for deal in deals]
    assert {table.count(None) for table in levels} == {1}
    assert {table.index(None) for table in levels} == {0, 1, 2, 3, 4}
    assert not any("hard" in table for table in levels[::7])
    assert not any("normal" in table for table in levels[6::7])
    assert all(len({each.character for each in deal.seats}) == len(deal.seats) for deal in deals)


@pytest.mark.parametrize(
    ("days_ago", "streak", "best"),
    [((), 0, 0), ((0,), 1, 1), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 1, 3, 4, 5), 2, 3)],
)
def test_a_streak_stands_until_a_whole_day_is_missed(days_ago, streak, best):
    days = Days({MONDAY - ago * DAY: Outcome(won=False) for ago in days_ago})
    assert (days.streak(MONDAY), days.best_streak) == (streak, best)


def test_a_daily_game_is_resumed_and_then_counts_for_its_own_day_and_person():
    table = standing().table(EN, InlineThinker())
    assert table.code() is None
    assert (standing().state, standing().in_progress) == ("begun", table.file.path)
    others = standing(name="Bo"), standing("boat"), standing(day=MONDAY + DAY)
    assert [each.state for each in others] == ["new"] * 3
    finish(resume(table.file.path, InlineThinker()))
    assert (standing().streak, standing().in_progress) == (1, None)
    assert (standing(day=MONDAY + DAY).streak, standing(name="Bo").streak) == (1, 0)
    assert standing().outcome.line(GAMES["seas"], EN).endswith("(a bot played most of it)")


def test_the_first_ending_stands_and_a_second_try_is_not_counted():
    first, other_window = (standing().table(EN, InlineThinker()) for _ in range(2))
    first.call_early()
    finish(other_window)
    finish(standing().table(EN, InlineThinker()))
    assert len(read_results()) == 2
    assert standing().outcome.caveat == "called"
    assert standing().state == "played"


def test_deleting_the_first_try_gives_no_second_that_counts():
    standing().table(EN, InlineThinker()).file.path.unlink()
    again = standing().table(EN, InlineThinker())
    assert (standing().state, standing().in_progress) == ("given_up", again.file.path)
    again.call_early()
    assert (read_results(), standing().state) == ([], "given_up")
    assert standing(day=MONDAY + DAY).state == standing("boat").state == "new"


@pytest.mark.parametrize("content", [b"", b"\xff\x00", None], ids=["empty", "noise", "unwritable"])
def test_a_damaged_note_of_the_day_begun_costs_no_try(content):
    note = profile_folder(profile_named("Ann").id) / "daily-seas"
    note.parent.mkdir(parents=True)
    note.mkdir() if content is None else note.write_bytes(content)
    assert standing().state == "new"
    standing().table(EN, InlineThinker()).call_early()
    assert standing().outcome.caveat == "called"


@pytest.mark.parametrize("occasion", ["daily", "challenge"])
def test_a_phone_is_told_why_it_cannot_take_a_rivals_seat(occasion):
    if occasion == "daily":
        table = standing().table(EN, InlineThinker())
    else:
        table = challenge_table(built_in_challenges("seas")[0], Player("Ann"), EN, InlineThinker())
    couch, rival = Couch(table), min(table.players.keys() - set(table.people))
    with pytest.raises(RefusedError, match="for one person"):
        couch.room.members.sit("guest", rival, "Bo")
    assert not couch.room.members.claims and table.seating.on_phones == table.people


@pytest.mark.parametrize("rival", [min, max])
def test_a_save_in_which_someone_took_a_rivals_seat_counts_for_whoever_began_it(rival):
    table = standing().table(EN, InlineThinker())
    table.seat_person(rival(table.seating.bots), "Bo", profile_named("Bo").id)
    assert (standing().state, standing(name="Bo").state) == ("begun", "new")
    resume(table.file.path, InlineThinker()).call_early()
    assert (standing().streak, standing(name="Bo").state) == (1, "new")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_boats_result_names_no_card(language):
    words, game = load_catalogue(language), GAMES["boat"]
    table = finish(standing("boat").table(words, InlineThinker()))
    text = message(words, game, table.code(), standing("boat").outcome, MONDAY, 2)
    assert len(text.splitlines()) == 5
    assert "2026-12-21" in text
    assert not [c for c in table.rules.cards.cards if words.printed(c.name) in text]


def test_a_stored_daily_result_opens(home):
    shutil.copytree(SAMPLES, home)
    outcome = days_played(read_results(), profile_named("Annie").id, "seas").outcomes[MONDAY]
    assert (
        outcome.line(GAMES["seas"], EN) == "Won with 68 coins in round 12 (a bot played most of it)"
    )


def test_a_stored_day_begun_is_read(home):
    shutil.copytree(SAMPLES, home)
    assert standing("boat", "Annie").state == "given_up"
