"""What a seat is told in private about the house rules: its clues, and the terms of revenge."""

from game.boat.rules.castaway import Castaway
from game.boat.words.narrator import Narrator


def clue_summary(own: Castaway, narrator: Narrator) -> str:
    words = narrator.words
    clues = [
        words(f"lantern.short.{clue.sleep}", other=narrator.names[clue.target])
        for clue in own.clues
    ]
    return words("lantern.sheet", clues=words("list.comma").join(clues), count=len(clues))


def fate_goal(own: Castaway, narrator: Narrator) -> str:
    """For the avenger, the killer or the wolf."""
    words, options = narrator.words, narrator.rules.options
    if own.search_denied:
        return words(f"boat.you.search_denied.{own.search_denied.cause}")
    parts = [words(f"boat.goal.{own.fate}")]
    if own.fate == "avenger":
        limits = [name for name in ("living_killer", "suicide_forfeits") if getattr(options, name)]
        if limits:
            limit = "both" if len(limits) == 2 else limits[0]
            parts = [words(f"lantern.goal.avenger.{limit}")]
    elif own.fate == "killer" and options.living_killer:
        parts = [words("lantern.goal.killer")]
    if options.clues and own.fate != "wolf":
        parts.append(words(f"lantern.goal.sleepless.{own.fate}"))
    return words("boat_hint.space").join(parts)
