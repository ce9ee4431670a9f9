"""The player's preferences, kept in one JSON file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.files.disk import holds, unused_path, write_whole
from game.files.settings_text import Fault, read_values
from game.paths import user_folder
from game.words.catalogue import languages

Speed = Literal["slow", "normal", "fast", "instant"]
HandOff = Literal["pass", "chimes"]
MAX_BYTES = 1_000_000


class SeatChoice(msgspec.Struct):
    name: str = ""
    bot: str | None = None
    character: str = ""  # empty takes one that is free
    emblem: int = 0  # and so does 0


class TableChoice(msgspec.Struct):
    """What was last chosen at one game's set-up."""

    seats: list[SeatChoice] = []
    preset: str = ""
    options: dict[str, bool | int | str | None] = {}
    draw_lots: bool = True
    pack: str | None = None
    phones: bool = False
    rivals: list[str] = []  # the order in which characters take the seats left open


class Settings(msgspec.Struct):
    language: str | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    music_volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 50
    muted: bool = False
    narrator: bool = True
    screen_reader: bool = False
    text_size: Annotated[int, msgspec.Meta(ge=100, le=200)] = 100
    full_screen: bool = False
    hand_off: HandOff = "pass"
    talk_seconds: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 60  # 0 is no timer
    visit_timers: bool = True
    deals: bool = True
    rule_notes: bool = True
    keys: dict[str, str] = {}  # action -> key name, where it differs from the default
    tables: dict[str, TableChoice] = {}
    seen: list[str] = []  # notes and offers that are shown only once


def settings_path() -> Path:
    return user_folder() / "settings.json"


class Damage(msgspec.Struct, frozen=True):
    faults: list[Fault]
    kept: Path | None
    """Where the file is kept as it was, unless that failed."""


def load_settings() -> Settings:
    """Each setting that is missing or damaged takes its default; the others are kept."""
    return _read()[0]


def open_settings() -> tuple[Settings, Damage | None]:
    """As `load_settings`, but a damaged file is also copied, and reported."""
    settings, faults, raw = _read()
    if not faults:
        return settings, None
    with suppress(OSError):
        return settings, Damage(faults, _earlier_copy(raw) or _keep(raw))
    return settings, Damage(faults, None)


def save_settings(settings: Settings) -> Damage | None:
    """Raises OSError. Returns any damage that the file has taken since it was opened."""
    _, faults, raw = _read()
    damage = Damage(faults, _keep(raw)) if faults and not _earlier_copy(raw) else None
    _replace(settings)
    return damage


def _read() -> tuple[Settings, list[Fault], bytes | None]:
    try:
        with settings_path().open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), [], None
    except OSError:
        return Settings(), [Fault("unreadable")], None
    if len(raw) > MAX_BYTES:
        return Settings(), [Fault("unreadable")], None
    types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    values, faults = read_values(raw, types | {"language": Literal[(None, *languages())]})
    if "volume" in values:  # With no music volume of its own, a quiet file stays quiet.
        values.setdefault("music_volume", min(values["volume"], Settings().music_volume))
    return Settings(**values), faults, raw


def _earlier_copy(raw: bytes | None) -> Path | None:
    copies = user_folder().glob("settings-damaged*.json")
    return next((copy for copy in copies if raw is not None and holds(copy, raw)), None)


def _keep(raw: bytes | None) -> Path:
    """A copy, so that the file can be mended where it is. One that cannot be read is moved."""
    kept = unused_path(user_folder() / "settings-damaged.json")
    if raw is None:
        settings_path().rename(kept)
    else:
        write_whole(kept, raw)
    return kept


def _replace(settings: Settings) -> None:
    """In one step, so a crash leaves the old file. Not synced: a slider saves at every frame."""
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
