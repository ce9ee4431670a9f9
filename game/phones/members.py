"""Which phone holds which seat, who watches, and who is waiting for a yes."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from game.engine.seats import Seat
from game.files.players import LONGEST_NAME, NO_PROFILE, emblems_of, name_key
from game.files.profiles import keep_profile, profile_named
from game.files.stock_names import person_key
from game.phones.limits import MOST_GUESTS, MOST_PHONES
from game.phones.messages import RefusedError
from game.phones.record import Phone
from game.phones.snapshot import Holder, Place
from game.table.challenge import is_challenge
from game.table.table import Table
from game.words.catalogue import Catalogue, load_catalogue
from game.words.lettering import can_draw


@dataclass(frozen=True)
class Claim:
    """A phone's wish for a seat that is not free."""

    phone: str
    seat: Seat
    name: str


class Members:
    def __init__(self, table: Table, phones: dict[str, Phone]) -> None:
        """`phones` is changed in place."""
        self.phones = phones
        self.claims: dict[str, Claim] = {}
        self.refused: set[str] = set()
        self._asked_in_vain: set[str] = set()
        self.started = False
        self.is_present: Callable[[str], bool] = lambda _: True
        self._table = table
        seated: set[Seat] = set()
        for phone in phones.values():  # The record may be from before the save was last changed.
            player = table.players.get(phone.seat)
            if player is None or not player.is_person or phone.seat in seated:
                phone.seat = 0
            seated.add(phone.seat)
        self._returned = {key for key, phone in phones.items() if phone.seat}
        self._tell_table()

    def holder_of(self, seat: Seat) -> str | None:
        return next((key for key, phone in self.phones.items() if phone.seat == seat), None)

    def name_of(self, phone: Phone) -> str:
        return self._table.players[phone.seat].name if phone.seat else phone.guest

    @property
    def guests(self) -> dict[str, Phone]:
        return {key: phone for key, phone in self.phones.items() if phone.guest}

    @property
    def places(self) -> list[Place]:
        players = self._table.players
        emblems = emblems_of(players.values())
        return [Place(s, each.name, self._holder(s), emblems[s - 1]) for s, each in players.items()]

    def admit(self, key: str, language: str) -> None:
        """The longest idle make room, so that strangers with the code cannot fill the house."""
        if len(self.phones) >= MOST_PHONES:
            self.remove(next(k for k, phone in self.phones.items() if not phone.has_place))
        self.phones[key] = Phone(language)

    def sit(self, key: str, seat: Seat, name: str) -> None:
        phone = self.phones[key]
        if phone.seat == seat:
            return
        if seat not in self._table.players or self._has_seen_cards(key):
            raise RefusedError(_words(phone)("table.refused"))
        is_solo = self._table.counted_day or is_challenge(self._table.occasion)
        if is_solo and not self._table.players[seat].is_person:
            raise RefusedError(_words(phone)("phones.why.solo"))
        if not self.started:
            name = self._checked(phone, name, seat)
        elif len(name := _tidy(name)) > LONGEST_NAME or not all(map(can_draw, name)):
            name = ""  # By now it only tells the room who is asking.
        claim = Claim(key, seat, name)
        if key in self.claims and self.claims[key].seat == seat:
            return
        self.withdraw(key)
        if key not in self.phones:
            return
        if self._holder(seat) == "free":
            self._seat(claim)
        else:
            self.claims[key] = claim

    def answer(self, claim: Claim, yes: bool) -> None:
        if self.claims.get(claim.phone) != claim:
            return
        if yes:
            self._asked_in_vain.discard(claim.phone)
            self._seat(claim)
        else:
            self.refused.add(claim.phone)
            self.withdraw(claim.phone)

    def withdraw(self, key: str) -> None:
        """Each claim pauses the game, so a phone is shut out when a second comes to nothing."""
        if self.claims.pop(key, None) is None:
            return
        if key in self._asked_in_vain:
            self.remove(key)
        else:
            self._asked_in_vain.add(key)

    def watch(self, key: str, name: str) -> None:
        phone, words = self.phones[key], _words(self.phones[key])
        if phone.has_place:
            return
        for old, guest in self.guests.items():  # A guest may be back on another phone or port.
            if name_key(guest.guest) == name_key(_tidy(name)) and not self.is_present(old):
                phone.guest, phone.guesses = guest.guest, guest.guesses
                self.remove(old)
                self.withdraw(key)
                return
        if len(self.guests) >= MOST_GUESTS:
            raise RefusedError(words("phones.why.full", count=MOST_GUESTS))
        stock = (words("phones.guest", number=number) for number in count(1))
        phone.guest = self._checked(phone, name) or next(
            n for n in stock if self._is_free(n, phone)
        )
        self.withdraw(key)

    def rename(self, key: str, name: str) -> None:
        """Only in the lobby, since the log and the big screen go by these names."""
        phone = self.phones[key]
        if self.started or not phone.has_place:
            raise RefusedError(_words(phone)("table.refused"))
        if not (name := self._checked(phone, name)):
            raise RefusedError(_words(phone)("naming.blank"))
        if phone.seat:
            self._table.seat_person(phone.seat, name, profile_named(name).id)
        else:
            phone.guest = name

    def stand(self, key: str) -> None:
        phone = self.phones[key]
        if self._has_seen_cards(key):  # Its cards would fall to the big screen unasked.
            raise RefusedError(_words(phone)("table.refused"))
        phone.seat, phone.guest, phone.guesses = 0, "", {}
        self._tell_table()

    def remove(self, key: str) -> None:
        """Its token is void, and any seat goes back to the big screen."""
        self.phones.pop(key, None)
        self.claims.pop(key, None)
        self.refused.discard(key)
        self._asked_in_vain.discard(key)
        self._tell_table()

    def _seat(self, claim: Claim) -> None:
        phone, table = self.phones[claim.phone], self._table
        if (holder := self.holder_of(claim.seat)) is not None:
            self.remove(holder)
        self.claims.pop(claim.phone, None)
        self.refused.discard(claim.phone)
        phone.seat, phone.guest, phone.guesses = claim.seat, "", {}
        self._tell_table()
        name = claim.name if self._is_free(claim.name, phone) else ""
        shown = self.name_of(phone) if self.started or not name else name
        table.seat_person(claim.seat, shown, self._profile_for(claim.seat, name))
        table.hand_back(claim.seat)

    def _profile_for(self, seat: Seat, name: str) -> str:
        """For whoever gave this name on sitting down, in case the seat changes hands."""
        sitter = self._table.players[seat]
        if name in ("", sitter.name):
            return NO_PROFILE
        person = profile_named(name)
        if self.started and not sitter.is_person:  # The result will hold only the bot's name.
            with suppress(OSError):  # Saving the game will say so.
                keep_profile(person)
        return person.id

    def _has_seen_cards(self, key: str) -> bool:
        """A resumed game may be in a lobby again, with its cards long dealt."""
        return bool(self.phones[key].seat) and (self.started or key in self._returned)

    def _holder(self, seat: Seat) -> Holder:
        if not self._table.players[seat].is_person:
            return "bot"
        if seat in self._table.seating.on_phones:
            return "phone"
        return "screen" if self.started else "free"

    def _tell_table(self) -> None:
        seats = (phone.seat for phone in self.phones.values() if phone.seat)
        self._table.seating.on_phones = tuple(sorted(seats))

    def _checked(self, phone: Phone, name: str, seat: Seat = 0) -> str:
        """The name as it will be shown, or empty if none was given."""
        words, name = _words(phone), _tidy(name)
        if len(name) > LONGEST_NAME:
            raise RefusedError(words("phones.why.long_name", count=LONGEST_NAME))
        if not all(map(can_draw, name)):
            raise RefusedError(words("phones.why.odd_name"))
        if name and not self._is_free(name, phone, seat):
            raise RefusedError(words("naming.taken"))
        return name

    def _is_free(self, name: str, phone: Phone, seat: Seat = 0) -> bool:
        """A phone may keep its own name, or that of the seat that it is moving to."""
        own = seat or phone.seat
        names = [player.name for other, player in self._table.players.items() if other != own]
        names += [guest.guest for guest in self.guests.values() if guest is not phone]
        return person_key(name) not in map(person_key, names)


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _words(phone: Phone) -> Catalogue:
    return load_catalogue(phone.language)
