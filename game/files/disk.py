"""The app's own files, written so that a crash leaves either the old one or the new."""

import os
import secrets
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.reading.problems import FileError, read_bytes

T = TypeVar("T")

UNDECODABLE = (ValueError, RecursionError, msgspec.MsgspecError)
"""What msgspec raises for bytes that are not JSON of the shape wanted."""


def read_json(path: Path, shape: type[T]) -> T | None:
    """None for a file that is missing, damaged, of another shape or over a megabyte."""
    try:
        return decode_json(read_bytes(path, 1), shape)
    except FileError:
        return None


def decode_json(content: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(content.removeprefix(BOM_UTF8), type=shape)
    except UNDECODABLE:
        return None


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def holds(path: Path, content: bytes) -> bool:
    try:
        return path.read_bytes() == content
    except OSError:
        return False


def unused_path(wanted: Path) -> Path:
    """`wanted`, or the first of `wanted (2)`, `wanted (3)`… that does not exist."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem} ({number})")
    return path
