"""Where the window was left. It is no preference, so it stays out of the settings file."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from game.files.disk import holds, read_json, write_whole
from game.paths import user_folder

Coordinate = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]


class WindowPlace(msgspec.Struct, frozen=True):
    """The box is that of the window when it is neither maximised nor full screen."""

    box: tuple[Coordinate, Coordinate, Coordinate, Coordinate]
    maximised: bool = False


def place_path() -> Path:
    return user_folder() / "window.json"


def load_place() -> WindowPlace | None:
    return read_json(place_path(), WindowPlace)


def save_place(place: WindowPlace) -> None:
    content = msgspec.json.encode(place)
    with suppress(OSError):  # not worth holding up the player who is leaving
        if not holds(place_path(), content):
            write_whole(place_path(), content)
