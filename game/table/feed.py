"""The table as one seat sees it: all that a screen of that seat's own needs, and nothing else."""

from typing import Any

from game.asking.presenter import Moment
from game.asking.prompts import Decision, Prompt, Waiting
from game.engine.moves import Move
from game.engine.seats import Seat
from game.table.playback import Playback
from game.table.table import Table


class Feed(Playback):
    """Take `next_beat` until it gives None, then obey `prompt`. A PUBLIC feed only watches.

    The table never waits for it, so it may fall behind by any number of events.
    """

    def __init__(self, table: Table, seat: Seat) -> None:
        super().__init__(table.rules, table.timeline, seat)
        self._table = table
        self.seek(table.opens_at)

    @property
    def is_behind(self) -> bool:
        return any(event.seen_by(self.viewer) for event in self.pending)

    @property
    def prompt(self) -> Prompt:
        return Waiting() if self.is_behind else self._table.prompt_for(self.viewer)

    def moment(self) -> Moment:
        table, seat = self._table, self.viewer
        return Moment(
            self._view_to_answer_from(),
            self.prompt,
            people=(seat,) if seat in table.people else (),
            watched=bool(table.seating.on_phones) or len(table.people) > 1,
            table_talk=table.seating.table_talk,
            gifts=table.seating.gifts,
            notes=table.notes(seat),
            others_play=not all(map(table.is_out, table.people)),
            ready=self.ready,
            invited=None if self.is_behind else table.invited,
            company=tuple(table.people),
            ahead=table.answered_ahead([seat]),
        )

    @property
    def ready(self) -> tuple[int, int] | None:
        """Bots are left out, since they answer only when their turn comes."""
        table = self._table
        if not table.seating.on_phones or self.is_behind or not table.game.is_at_once(self.view):
            return None
        asked = [table.prompt_for(seat) for seat in table.people if not table.is_out(seat)]
        answered = sum(not isinstance(prompt, Decision) for prompt in asked)
        return (answered, len(asked)) if asked else None

    def play(self, move: Move, *, forced: bool = False) -> None:
        """In a step that all answer at once, it is sealed until this seat's turn comes."""
        self._table.play(self.viewer, move, forced=forced)

    def decline(self) -> None:
        self._table.decline(self.viewer)

    def _view_to_answer_from(self) -> Any:
        may_answer = self.viewer in self._table.people and not self.is_behind
        early = self._table.sealed.question_for(self.viewer) if may_answer else None
        return early.view if early else self.view
