"""The few lines that someone copies to a friend."""

from datetime import date

from game.files.sharing.outcome import Outcome
from game.spec import GameSpec
from game.words.catalogue import Catalogue


def message(
    words: Catalogue,
    game: GameSpec,
    code: str | None,
    outcome: Outcome | None = None,
    day: date | None = None,
    streak: int = 0,
) -> str:
    heading = ["Saltdeck", words(f"game.{game.id}")]
    lines = [" · ".join([*heading, words("daily.of", day=day.isoformat())] if day else heading)]
    if outcome:
        lines += [outcome.line(game, words), "".join(mark.emoji for _, mark in outcome.marks(game))]
    if streak > 1:
        lines.append(words("daily.streak", count=streak))
    if code:
        lines.append(words("share.same_deal", code=code))
    return "\n".join(filter(None, lines))
