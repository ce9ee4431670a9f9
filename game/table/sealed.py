"""Answers given ahead of their turn. The match hears each when its seat is asked."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.asking.prompts import Decision
from game.engine.errors import IllegalMoveError
from game.engine.events import Event
from game.engine.follow_ups import FollowUps
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.saves.save_file import Sealed


class EarlyQuestion(Struct, frozen=True):
    decision: Decision
    view: Any
    """As the seat will find the game when its turn comes, less its own sealed answers."""


class SealedAnswers:
    def __init__(self, match: AnyMatch, answers: Sealed, follow_ups: FollowUps) -> None:
        """`answers` is changed in place, so that the save that it came from keeps up."""
        self._match = match
        self._answers = answers
        self._follow_ups = follow_ups
        for seat in answers.keys() - match.rules.open_decisions(match.state).keys():
            if follow_ups.state_for(match.state, seat) is None:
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

    def follow_up_for(self, seat: Seat) -> EarlyQuestion | None:
        """The seat's question in the next step, if it can be put now and is unanswered."""
        rules, state = self._match.rules, self._follow_ups.state_for(self._match.state, seat)
        if state is None or self.of(seat):
            return None
        answers = self._follow_ups.answers(state, rules.legal_moves(state))
        return EarlyQuestion(Decision(seat, answers), rules.view(state, seat))

    def check_follow_up(self, seat: Seat, answer: Move) -> None:
        question = self.follow_up_for(seat)
        if question is None or answer not in question.decision.legal:
            raise IllegalMoveError(f"seat {seat} cannot answer '{answer}' ahead")

    def seal_follow_up(self, seat: Seat, answer: Move) -> None:
        self.check_follow_up(seat, answer)
        self._answers[seat] = (answer,)

    def outcome(self, seat: Seat) -> Sequence[Event]:
        """What the seat's sealed follow-up is certain to show it."""
        state, sealed = self._follow_ups.state_for(self._match.state, seat), self.of(seat)
        return self._follow_ups.outcome(state, sealed[0]) if state and sealed else ()

    def withdraw(self, seat: Seat) -> None:
        self._answers[seat] = self.of(seat)[:-1]

    def take_due(self) -> tuple[Seat, Move] | None:
        """The answer of the seat to act. One that a changed file made illegal is asked again."""
        seat = self._match.to_act
        if seat is None or not self.of(seat):
            return None
        answer, *rest = self.of(seat)
        move = self._follow_ups.move_for(self._match.state, answer)
        legal = move in self._match.legal
        self._answers[seat] = tuple(rest) if legal else ()
        return (seat, move) if legal else None

    def _state_for(self, seat: Seat) -> Any:
        match = self._match
        states = (
            () if seat == match.to_act else match.rules.open_decisions(match.state).get(seat, ())
        )
        return next(iter(states[len(self.of(seat)) :]), None)
