"""Who is at a table by phone. It is kept beside the saves and never in one, for they are shared."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.engine.seats import Seat
from game.files.disk import read_json, write_whole
from game.paths import user_folder
from game.phones.limits import MOST_PHONES

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowel, so that it spells nothing and none is taken for a digit."""
CODE_LENGTH = 5
KEPT = 50


class Phone(Struct):
    language: str
    seat: Seat = 0
    guest: Annotated[str, Meta(max_length=40)] = ""
    """The name of someone who only watches."""
    guesses: dict[str, tuple[Seat, ...]] = {}

    @property
    def has_place(self) -> bool:
        return bool(self.seat or self.guest)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class PhoneRecord(Struct):
    code: Annotated[str, Meta(pattern=f"^[A-Z]{{{CODE_LENGTH}}}\\Z")]
    host: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    phones: Annotated[dict[str, Phone], Meta(max_length=MOST_PHONES)] = {}
    """By the digest of each one's token, so that the file lets nobody in."""


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def record_path(game_id: str) -> Path:
    """A save from elsewhere may hold any id, so it is not used as a name."""
    return user_folder() / "phones" / f"{digest(game_id)[:24]}.json"


def read_record(game_id: str) -> PhoneRecord | None:
    """None for a game without phones. If the file is damaged, people join again."""
    return read_json(record_path(game_id), PhoneRecord)


def write_record(game_id: str, record: PhoneRecord) -> None:
    """A failure costs only a second scan after a restart, and the save reports a full disk."""
    path = record_path(game_id)
    with suppress(OSError):
        is_new = not path.exists()
        write_whole(path, msgspec.json.encode(record))
        kept = path.parent.glob("*.json") if is_new else ()
        for old in sorted(kept, key=lambda each: each.stat().st_mtime)[:-KEPT]:
            old.unlink()
