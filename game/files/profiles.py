"""The people who play here. Each has a lasting id, a name, an emblem and a folder of their own.

Someone who is only in the statistics has a profile too, which is written once it is first changed.
"""

import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.files.disk import holds, read_json, unused_path, write_whole
from game.files.players import EMBLEMS, PROFILE_ID, Player
from game.files.results import read_results, usual_names
from game.files.settings import load_settings
from game.files.stock_names import default_name, default_seat, id_for_name, in_language, person_key
from game.paths import user_folder
from game.reading.converting import as_number
from game.reading.problems import FileError, read_bytes
from game.words.catalogue import FALLBACK_LANGUAGE

FORMAT = 1
_FILE = "profile.json"


class Profile(Struct, frozen=True):
    id: str
    name: str
    emblem: int

    def player(self) -> Player:
        """This person in a seat."""
        return Player(self.name, emblem=self.emblem, profile=self.id)


def profiles_folder() -> Path:
    return user_folder() / "profiles"


def profile_folder(profile_id: str) -> Path:
    """For whatever else is this person's. It may not exist yet, and is emptied if they leave."""
    if not re.fullmatch(PROFILE_ID, profile_id):
        raise ValueError(f"not a profile's id: {profile_id!r}")
    return profiles_folder() / profile_id


def list_profiles(language: str = FALLBACK_LANGUAGE) -> list[Profile]:
    """Those who have played most come first. A default name is given in `language`."""
    played = usual_names(read_results(), language)
    ids = dict.fromkeys([*played, *sorted(_stored_ids())])
    return [profile for id in ids if (profile := _profile(id, language, played.get(id, "")))]


def find_profile(profile_id: str, language: str = FALLBACK_LANGUAGE) -> Profile | None:
    return next((each for each in list_profiles(language) if each.id == profile_id), None)


def profile_named(name: str, language: str = FALLBACK_LANGUAGE) -> Profile:
    """Whoever goes by this name, or else a new person. Nothing is written."""
    known = list_profiles(language)
    for profile in known:
        if person_key(profile.name) == person_key(name):
            return profile
    ids = (id_for_name(name, earlier) for earlier in count())
    taken = {profile.id for profile in known if profile.name != _nameless(profile.id)}
    id = next(id for id in ids if id not in taken and not _read(id).get("deleted"))
    return Profile(id, name, _usual_emblem(id, name))


def current_profile(language: str = FALLBACK_LANGUAGE) -> Profile:
    """The person who plays alone. There always is one."""
    with suppress(FileError, ValueError):
        chosen = read_bytes(profiles_folder() / "current", 1).decode("utf-8-sig").strip()
        if profile := find_profile(chosen, language):
            return profile
    profile = _likeliest(language)
    with suppress(OSError):
        set_current(profile)
    return profile


def set_current(profile: Profile) -> None:
    """Raises OSError."""
    keep_profile(profile)
    path, line = profiles_folder() / "current", f"{profile.id}\n".encode()
    if not holds(path, line):
        write_whole(path, line)


def keep_profile(profile: Profile) -> None:
    """Write a person who has no file yet. Raises OSError."""
    if not _path(profile.id).exists():
        change_profile(profile)


def change_profile(profile: Profile, **changes: str | int) -> None:
    """Only the `name` or `emblem` given, so that what another window changed meanwhile stays.

    A damaged file is kept aside. Raises OSError.
    """
    _refuse_newer(profile.id)
    path, stored = _path(profile.id), _read(profile.id)
    if stored.get("deleted"):
        return
    if trouble_with(profile.id):
        path.rename(unused_path(path.with_stem("profile-damaged")))
        stored = {}
    known = {"format": FORMAT, "name": profile.name, "emblem": profile.emblem}
    _write(profile.id, known | stored | changes)


def delete_profile(profile_id: str) -> None:
    """A mark stays, since their results are other people's too. Raises OSError."""
    _refuse_newer(profile_id)
    _write(profile_id, {"format": FORMAT, "deleted": True})
    for path in profile_folder(profile_id).iterdir():
        if path.name != _FILE:
            (shutil.rmtree if path.is_dir() and not path.is_symlink() else Path.unlink)(path)


def trouble_with(profile_id: str) -> Literal["damaged", "newer"] | None:
    stored = _read(profile_id)
    if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
        return "newer"
    is_sound = stored.get("deleted") or _name_in(stored) or not _path(profile_id).exists()
    return None if is_sound else "damaged"


def _refuse_newer(profile_id: str) -> None:
    if trouble_with(profile_id) == "newer":
        raise OSError(f"{_path(profile_id)} is from a newer Saltdeck")


def _path(profile_id: str) -> Path:
    return profile_folder(profile_id) / _FILE


def _likeliest(language: str) -> Profile:
    """Who last sat at a table, preferably alone, or else has played most."""
    known = list_profiles(language)
    tables = [
        [(seat, sitter) for seat, sitter in enumerate(table.seats, 1) if sitter.bot is None]
        for table in load_settings().tables.values()
    ]
    for seat, sitter in (people[0] for people in sorted(filter(None, tables), key=len)):
        name = sitter.name.strip() or default_name(seat, language)
        profile = profile_named(name, language)
        if profile in known or profile.id == id_for_name(name):  # or else they have left
            return replace(profile, emblem=sitter.emblem) if sitter.emblem in EMBLEMS else profile
    return known[0] if known else profile_named(default_name(1, language), language)


def _profile(id: str, language: str, usual_name: str) -> Profile | None:
    stored = _read(id)
    if stored.get("deleted"):
        return None
    name = in_language(_name_in(stored) or usual_name or _nameless(id), language)
    emblem = as_number(stored.get("emblem"))
    is_chosen = type(emblem) is int and emblem in EMBLEMS  # A save with `true` would not open.
    return Profile(id, name, emblem if is_chosen else _usual_emblem(id, name))


def _nameless(id: str) -> str:
    """For a folder whose name is lost, so that what is in it can still be reached."""
    return f"#{id[:4]}"


def _usual_emblem(id: str, name: str) -> int:
    return default_seat(name) or EMBLEMS[int(id, 16) % len(EMBLEMS)]


def _name_in(stored: dict[str, Any]) -> str:
    name = stored.get("name")
    return " ".join(name.split())[:64] if isinstance(name, str) else ""


def _stored_ids() -> set[str]:
    with suppress(OSError):
        folders = (path for path in profiles_folder().iterdir() if path.is_dir())
        return {path.name for path in folders if re.fullmatch(PROFILE_ID, path.name)}
    return set()


def _read(id: str) -> dict[str, Any]:
    return read_json(_path(id), dict[str, Any]) or {}


def _write(id: str, fields: dict[str, Any]) -> None:
    write_whole(_path(id), msgspec.json.encode(fields) + b"\n")
