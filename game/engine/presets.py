"""Named sets of options, and text that cards carry in each language."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec import Struct

Translated: TypeAlias = dict[str, str]
"""Text by language code."""


def translate(text: Translated, language: str) -> str:
    return text.get(language) or text.get("en") or next(iter(text.values()), "")


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    name: Translated
    text: Translated = {}
    options: dict[str, Any] = {}
    by_players: dict[int, dict[str, Any]] = {}
    """Options that differ with the size of the table."""
    turns_each: dict[int, int] = {}
    """Median turns a player, by the size of the table, for the set-up screen."""
    listed: bool = True
    """Whether set-up offers it. One that is not stays for the files and tables that name it."""

    def options_for(self, players: int) -> dict[str, Any]:
        return self.options | self.by_players.get(players, {})


def first_listed(presets: Mapping[str, Preset]) -> str:
    """The one that a new table plays."""
    return next((id for id, preset in presets.items() if preset.listed), "book")
