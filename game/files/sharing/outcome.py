"""How a finished game went for one person, to tell a friend."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from game.engine.match import AnyMatch
from game.engine.moves import CALL
from game.engine.seats import Seat
from game.files.games import find_game
from game.files.saves.credit import mostly_minded, true_winners
from game.spec import GameSpec
from game.summary import Mark, Summary
from game.words.catalogue import Catalogue


class Outcome(Struct, frozen=True, omit_defaults=True):
    won: bool
    summary: Summary | None = None
    caveat: Literal["called", "minded"] | None = None

    def line(self, game: GameSpec, words: Catalogue) -> str:
        said = words("share.won" if self.won else "share.lost")
        if self.summary and (key := f"summary.{game.id}.{self.summary.line}") in words:
            with suppress(KeyError, TypeError):  # from another version, with other numbers
                said = words(key, **self.summary.numbers)
        return words(f"share.{self.caveat}", result=said) if self.caveat else said

    def marks(self, game: GameSpec) -> list[tuple[str, Mark]]:
        known = game.summaries.marks if game.summaries else {}
        return [(id, known[id]) for id in self.summary.marks if id in known] if self.summary else []


def outcome_of(match: AnyMatch, minded: Collection[int], seat: Seat) -> Outcome:
    summaries = find_game(match.rules.game).summaries
    summary = summaries.of(match, seat) if summaries else None
    won = seat in true_winners(match, minded)
    if match.entries[-1].move == CALL:
        return Outcome(won, summary, "called")
    return Outcome(won, summary, "minded" if mostly_minded(match, minded, seat) else None)
