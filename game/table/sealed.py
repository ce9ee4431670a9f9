"""Answers given ahead of their turn. The match hears each when its seat is asked."""

from typing import Any

from msgspec import Struct

from game.asking.prompts import Decision
from game.engine.errors import IllegalMoveError
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.saves.save_file import Sealed


class EarlyQuestion(Struct, frozen=True):
    decision: Decision
    view: Any
    """As the seat will find the game when its turn comes, less its own sealed answers."""


class SealedAnswers:
    def __init__(self, match: AnyMatch, answers: Sealed) -> None:
        """`answers` is changed in place, so that the save that it came from keeps up."""
        self._match = match
        self._answers = answers
        for seat in answers.keys() - match.rules.open_decisions(match.state).keys():
            answers[seat] = ()

    def of(self, seat: Seat) -> tuple[Move, ...]:
        return self._answers.get(seat, ())

    def question_for(self, seat: Seat) -> EarlyQuestion | None:
        """None for the seat to act, and for one that must wait or has answered."""
        rules, state = self._match.rules, self._state_for(seat)
        if state is None:
            return None
        return EarlyQuestion(Decision(seat, rules.legal_moves(state)), rules.view(state, seat))

    def check(self, seat: Seat, move: Move) -> Move:
        """The move as it would be recorded. Raises if it is malformed or illegal."""
        rules, state = self._match.rules, self._state_for(seat)
        if state is None:
            raise IllegalMoveError(f"seat {seat} has nothing to answer")
        move = rules.as_listed(state, move)
        if move not in rules.legal_moves(state):
            raise IllegalMoveError(rules.why_not(state, move))
        return move

    def seal(self, seat: Seat, move: Move) -> None:
        self._answers[seat] = (*self.of(seat), self.check(seat, move))

    def withdraw(self, seat: Seat) -> None:
        self._answers[seat] = self.of(seat)[:-1]

    def take_due(self) -> tuple[Seat, Move] | None:
        """The answer of the seat to act. One that a changed file made illegal is asked again."""
        seat = self._match.to_act
        if seat is None or not self.of(seat):
            return None
        move, *rest = self.of(seat)
        legal = move in self._match.legal
        self._answers[seat] = tuple(rest) if legal else ()
        return (seat, move) if legal else None

    def _state_for(self, seat: Seat) -> Any:
        match = self._match
        states = (
            () if seat == match.to_act else match.rules.open_decisions(match.state).get(seat, ())
        )
        return next(iter(states[len(self.of(seat)) :]), None)
