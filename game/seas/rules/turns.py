"""Ending a turn, and ending the game."""

from game.engine.chance import Chance
from game.engine.moves import Move
from game.engine.rules import Events
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.chase import announce
from game.seas.rules.deck import restock
from game.seas.rules.edition import Edition
from game.seas.rules.state import SeasState


def end_turn(edition: Edition, state: SeasState, chance: Chance, *, idle: bool = False) -> Events:
    yield from restock(edition, state, chance)
    yield from announce(edition, state)
    seat = state.turn % edition.players + 1
    yield ev.TurnPassed(seat, state.rounds + (seat == 1), state.idle + 1 if idle else 0)
    if state.idle >= edition.players:
        yield _richest_win(state, "stalemate")
    elif state.rounds >= edition.options.round_limit:
        yield _richest_win(state, "round_limit")


def victory(edition: Edition, state: SeasState, docked: Seat | None = None) -> ev.GameEnded | None:
    """The end, if someone has won. To be asked whenever anyone has gained coins."""
    target = edition.options.target
    if edition.options.dock_to_win:
        if docked is None or state.cash[docked] < target:
            return None
        return ev.GameEnded((docked,), "docked")
    if max(state.cash.values()) < target:
        return None
    return ev.GameEnded(tuple(s for s, cash in state.cash.items() if cash >= target), "target")


def call(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    """The table agrees to stop here."""
    yield _richest_win(state, "called")


def _richest_win(state: SeasState, ending: ev.Ending) -> ev.GameEnded:
    most = max(state.cash.values())
    return ev.GameEnded(tuple(seat for seat, cash in state.cash.items() if cash == most), ending)
