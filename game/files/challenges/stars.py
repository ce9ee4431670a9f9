"""The stars that one person has won, in `stars.json` in their profile's folder."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from game.files.challenges.challenge import Challenge
from game.files.challenges.finding import built_in_challenges
from game.files.disk import read_json, unused_path, write_whole
from game.files.profiles import profile_folder
from game.reading.converting import as_number

T = TypeVar("T")

FORMAT = 1
OPEN_AHEAD = 3
"""How many stops without a star are open at once, so that no one of them bars the way."""


class Stars:
    """Whatever else the file holds, as from a newer version, is written back as it was."""

    def __init__(self, profile_id: str) -> None:
        self.path = profile_folder(profile_id) / "stars.json"
        self._read()

    def notes(self, challenge: Challenge) -> Mapping[str, str]:
        """What a question's screen remembers."""
        return self._value(challenge, "notes", dict[str, str]) or {}

    def won(self, challenge: Challenge) -> tuple[bool, ...]:
        """One for each star that it offers."""
        stars = self._numbers(challenge)
        return tuple(star in stars for star in range(1, challenge.most_stars + 1))

    def tally(self, challenges: Sequence[Challenge]) -> tuple[int, int]:
        """Stars won, and stars that there are."""
        won = [star for challenge in challenges for star in self.won(challenge)]
        return sum(won), len(won)

    def open_on(self, route: Sequence[Challenge]) -> list[Challenge]:
        ahead = [challenge for challenge in route if not any(self.won(challenge))][:OPEN_AHEAD]
        return [stop for stop in route if stop in ahead or any(self.won(stop))]

    def next_on(
        self, route: Sequence[Challenge], after: Challenge | None = None
    ) -> Challenge | None:
        """The first open stop without a star, preferably one that lies beyond `after`."""
        keys = [stop.key for stop in route]
        passed = keys[: keys.index(after.key) + 1] if after and after.key in keys else []
        waiting = [stop for stop in self.open_on(route) if not any(self.won(stop))]
        waiting = [stop for stop in waiting if after is None or stop.key != after.key]
        return min(waiting, key=lambda stop: stop.key in passed, default=None)

    def award(self, challenge: Challenge, earned: Iterable[bool]) -> None:
        """A star once won is never lost. Raises OSError."""
        self._read()
        before = self._numbers(challenge)
        stars = before | {star for star, won in enumerate(earned, 1) if won}
        if stars != before:
            self._write(challenge, stars=sorted(stars))

    def keep_notes(self, challenge: Challenge, notes: Mapping[str, str]) -> None:
        """Raises OSError."""
        self._read()
        self._write(challenge, notes=dict(notes))

    def _numbers(self, challenge: Challenge) -> set[int]:
        """Of the stars won, counting from 1. They need not have been won in one try."""
        written = map(as_number, self._value(challenge, "stars", list[Any]) or ())
        return {star for star in written if type(star) is int}

    def _value(self, challenge: Challenge, key: str, kind: type[T]) -> T | None:
        """Each is read by itself, so that a spoilt one costs no other."""
        try:
            return msgspec.convert(self._record(challenge).get(key), kind)
        except msgspec.ValidationError:
            return None

    def _record(self, challenge: Challenge) -> dict[str, Any]:
        record = self._records.get(challenge.key)
        return record if isinstance(record, dict) else {}

    def _read(self) -> None:
        stored = read_json(self.path, dict[str, Any]) or {}
        is_sound = isinstance(stored.get("challenges"), dict)
        empty: dict[str, Any] = {"format": FORMAT, "challenges": {}}
        self._stored = stored if is_sound else empty
        self._records: dict[str, Any] = self._stored["challenges"]
        self.is_damaged = not is_sound and self.path.exists()

    def _write(self, challenge: Challenge, **changes: object) -> None:
        self._records[challenge.key] = self._record(challenge) | changes
        if self.is_damaged:
            self.path.rename(unused_path(self.path.with_stem("stars-damaged")))
            self.is_damaged = False
        write_whole(self.path, msgspec.json.encode(self._stored) + b"\n")


def built_in_stars(profile_id: str, game: str) -> tuple[int, int]:
    """Stars won and stars that there are, leaving out packs."""
    return Stars(profile_id).tally(built_in_challenges(game))
