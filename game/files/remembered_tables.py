"""Keeping the tables that set-up remembers in step with the profiles."""

from copy import deepcopy

from game.files.profiles import Profile
from game.files.settings import SeatChoice, TableChoice
from game.files.stock_names import default_name, default_seat, person_key
from game.words.catalogue import FALLBACK_LANGUAGE

Tables = dict[str, TableChoice]


def seat_profile(seat: int, sitter: SeatChoice, profile: Profile) -> None:
    """The seat's own default name is left blank, so that it follows the language."""
    sitter.name = "" if default_seat(profile.name) == seat else profile.name
    sitter.emblem = profile.emblem


def with_changed(tables: Tables, old: Profile, new: Profile | None) -> Tables:
    """Wherever this person sat, they have their new name and emblem, or for None have left."""
    tables = deepcopy(tables)
    for table in tables.values():
        for seat, sitter in enumerate(table.seats, 1):
            name = sitter.name or default_name(seat, FALLBACK_LANGUAGE)
            if person_key(name) != person_key(old.name):
                continue
            if new is None:
                sitter.name, sitter.emblem = "", 0
            elif sitter.name or sitter.bot is None:
                _take_seat(table, seat, new)
    return tables


def with_playing_alone(tables: Tables, profile: Profile) -> Tables:
    """This person takes the seat at every table of one."""
    tables = deepcopy(tables)
    for table in tables.values():
        people = [seat for seat, sitter in enumerate(table.seats, 1) if sitter.bot is None]
        if len(people) == 1:
            _take_seat(table, people[0], profile)
    return tables


def _take_seat(table: TableChoice, seat: int, profile: Profile) -> None:
    for sitter in table.seats:
        if sitter.bot and sitter.emblem == profile.emblem:
            sitter.emblem = 0
    seat_profile(seat, table.seats[seat - 1], profile)
