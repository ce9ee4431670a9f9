"""What the player is shown of a scene. It is made from public events alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.claims import FACTUAL
from game.boat.rules.legal import vote_places
from game.engine.events import Event
from game.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Record:
    old_man: Seat
    clues: bool
    """Whether clues were dealt."""
    lines: tuple[ev.Said | ev.Dawned, ...]
    dawns: tuple[ev.Dawned, ...]
    claims: tuple[ev.Said, ...]
    """The statements that are true or false."""

    @classmethod
    def of(cls, public: Iterable[Event], *, clues: bool) -> Self:
        events = list(public)
        lines = tuple(e for e in events if isinstance(e, ev.Said | ev.Dawned))
        return cls(
            next(e.old_man for e in events if isinstance(e, ev.Boarded)),
            clues,
            lines,
            tuple(e for e in lines if isinstance(e, ev.Dawned)),
            tuple(e for e in lines if isinstance(e, ev.Said) and e.kind in FACTUAL),
        )

    def voters(self, vote: int) -> list[Seat]:
        """Votes count from 1, as dawns do."""
        gone = [seat for dawn in self.dawns[: vote - 1] for seat in dawn.dead]
        return [seat for seat in SEATS if seat not in gone]

    def places(self, vote: int) -> int:
        return vote_places(self.dawns[: vote - 1])

    def last_call(self, vote: int, seat: Seat) -> ev.Said | None:
        """The seat's last call to vote, in the talk before that vote."""
        said = (line for line in reversed(self.lines) if isinstance(line, ev.Said))
        wanted = (seat, "vote", f"talk{vote}")
        return next((s for s in said if (s.seat, s.kind, s.step) == wanted), None)
