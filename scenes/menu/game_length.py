"""Set-up's estimate of how long a game will take."""

from collections.abc import Sequence

from game.files.pace import Pace, thinking_seconds
from game.words.catalogue import Catalogue
from scenes.menu.table_draft import TableDraft

GUESSED_THINKING = 10
"""Seconds for a person's turn, until these people have been timed."""


def game_length(draft: TableDraft, words: Catalogue, paces: Sequence[Pace], speed: float) -> str:
    """Empty where the number of turns is not known."""
    turns = draft.preset.turns_each.get(len(draft.seats))
    if turns is None or draft.choice.options:
        return ""
    known = thinking_seconds(paces, draft.game.id, draft.players(words))
    watching = len(draft.seats) * draft.game.turn_seconds / speed
    thinking = len(draft.people) * (GUESSED_THINKING if known is None else known)
    minutes = turns * (watching + thinking) / 60
    rounded = max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)
    key = "length.usual" if known is None else "length.own"
    return words(key, turns=turns, count=rounded)
