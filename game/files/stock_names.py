"""The names that the app gives out, each of which is one person or one rival in every language."""

import hashlib
import re
from functools import cache, lru_cache

from game.files.players import EMBLEMS, Player, name_key
from game.words.catalogue import Catalogue, languages, load_catalogue

_RIVAL_NAME = re.compile(r"bot\.(?P<game>\w+)\.(?P<character>\w+)\.name")
_RENAMED = {"子夜": "sly"}
"""Rivals who had another name in the first release."""


def default_name(seat: int, language: str) -> str:
    return load_catalogue(language)(f"setup.person.{seat if seat in EMBLEMS else 1}")


def rival(words: Catalogue, game: str, character: str, level: str) -> Player:
    """A bot, under its character's name."""
    return Player(words(f"bot.{game}.{character}.name"), level, character)


def default_seat(name: str) -> int | None:
    """The seat whose default name this is."""
    return _default_seats().get(name_key(name))


def in_language(name: str, language: str) -> str:
    seat = default_seat(name)
    return default_name(seat, language) if seat else name


def person_key(name: str) -> str:
    """Equal for names that are one person's."""
    seat = default_seat(name)
    return f"default {seat}" if seat else f"name {name_key(name)}"


@lru_cache(maxsize=4096)
def id_for_name(name: str, earlier: int = 0) -> str:
    """The profile of a name that so many have had before. The first owns the games with no id."""
    text = f"{earlier} {person_key(name)}"
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def character_named(game: str, name: str) -> str:
    """For a result that has only a bot's name, perhaps with a number to tell it from a person."""
    name = name.rstrip("0123456789 ")
    return _characters().get((game, name)) or _RENAMED.get(name, "")


@cache
def _characters() -> dict[tuple[str, str], str]:
    return {
        (found["game"], name): found["character"]
        for code in languages()
        for key, name in load_catalogue(code).entries.items()
        if (found := _RIVAL_NAME.fullmatch(key))
    }


@cache
def _default_seats() -> dict[str, int]:
    return {name_key(default_name(seat, code)): seat for code in languages() for seat in EMBLEMS}
