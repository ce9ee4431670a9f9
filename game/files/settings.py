"""The player's preferences, kept in one JSON file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.paths import user_folder

Speed = Literal["slow", "normal", "fast", "instant"]
HandOff = Literal["pass", "chimes"]
MAX_BYTES = 1_000_000


class SeatChoice(msgspec.Struct):
    name: str = ""
    bot: str | None = None


class TableChoice(msgspec.Struct):
    """What was last chosen at one game's set-up."""

    seats: list[SeatChoice] = []
    preset: str = ""
    options: dict[str, bool | int | str | None] = {}
    draw_lots: bool = True
    pack: str | None = None


class Settings(msgspec.Struct):
    language: str | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    text_size: Annotated[int, msgspec.Meta(ge=100, le=200)] = 100
    full_screen: bool = False
    hand_off: HandOff = "pass"
    talk_seconds: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 0  # 0 is no timer
    deals: bool = True
    rule_notes: bool = True
    keys: dict[str, str] = {}  # action -> key name, where it differs from the default
    tables: dict[str, TableChoice] = {}
    seen: list[str] = []  # notes and offers that are shown only once


def settings_path() -> Path:
    return user_folder() / "settings.json"


def load_settings() -> Settings:
    """Each setting that is missing or damaged takes its default; the others are kept."""
    try:
        with settings_path().open("rb") as file:
            text = file.read(MAX_BYTES).decode("utf-8-sig")
        stored = msgspec.json.decode(text, type=dict[str, object])
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return Settings()
    settings = Settings()
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            with suppress(msgspec.ValidationError):
                setattr(settings, field.name, msgspec.convert(stored[field.name], field.type))
    return settings


def save_settings(settings: Settings) -> None:
    """Replace the file in one step, so a crash leaves the old one. Raises OSError."""
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
