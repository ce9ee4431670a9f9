"""People who join by phone have a record like anyone else."""

import pytest

from game.files.profiles import list_profiles, profile_named
from game.files.records import records_of
from game.files.results import read_results
from game.phones import messages as said
from game.phones.members import RefusedError
from game.phones.room import Room
from tests.files.careers import finish
from tests.table.test_resuming import sea


def sit(room, key, seat, name):
    room.obey(key, said.Join("", "en"))
    room.obey(key, said.Sit(seat, name))
    if claim := room.members.claims.get(key):
        room.members.answer(claim, True)


def total(name):
    tally = records_of(read_results(), profile_named(name).id)["seas"].total
    return tally.won, tally.played


def test_a_name_given_in_the_lobby_or_on_taking_over_from_a_bot_gets_the_game():
    finish("Maria")
    table = sea("ppb", setup={"cash": [50, 60, 50]})
    room = Room(table, {})
    sit(room, "early", 2, "maria")
    room.members.started = True
    sit(room, "late", 3, "Omar")
    sit(room, "borrowed", 1, "Zed")
    table.call_early()
    assert (total("Maria"), total("Omar"), total("N0")) == ((2, 2), (0, 1), (0, 1))
    assert {each.name for each in list_profiles()} == {"Maria", "Omar", "N0"}


def test_one_person_cannot_take_two_seats_by_changing_language():
    room = Room(sea("pp"), {})
    sit(room, "first", 1, "Alex")
    with pytest.raises(RefusedError, match="in use"):
        sit(room, "second", 2, "阿海")


@pytest.mark.parametrize("started", [False, True])
def test_a_nameless_phone_in_a_bot_s_seat_makes_no_person_of_the_bot(started):
    table = sea("pb", setup={"cash": [50, 60]})
    room = Room(table, {})
    room.members.started = started
    sit(room, "shy", 2, "")
    table.call_early()
    assert table.people == (1, 2)
    assert [each.name for each in list_profiles()] == ["N0"]
