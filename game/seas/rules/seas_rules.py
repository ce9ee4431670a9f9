"""King of the Sea, put together for the engine."""

from collections.abc import Callable
from typing import Any

from game.engine.chance import Chance
from game.engine.moves import Move, check_form
from game.engine.rules import Events, Invitation
from game.engine.seats import PUBLIC, Seat
from game.seas.rules import (
    deals,
    encounters,
    legal,
    notation,
    opening,
    refusals,
    shipyard,
    trade,
    voyages,
)
from game.seas.rules.edition import Edition
from game.seas.rules.events import Passed
from game.seas.rules.evolve import evolve
from game.seas.rules.pieces import Auction, Encounter
from game.seas.rules.state import SeasState
from game.seas.rules.turns import call, end_turn
from game.seas.rules.view import SeasView, view_of
from game.words.phrases import phrase
from game.words.refusals import raise_if


def _pass(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    asked = state.question
    if asked is None:
        yield Passed(seat, "turn")
        yield from end_turn(edition, state, chance, idle=True)
    elif isinstance(asked, Auction):
        yield Passed(seat, "bid")
        yield from trade.go_round(edition, state, seat, asked, chance)
    else:
        yield Passed(seat, "attack" if isinstance(asked, Encounter) else "reward")
        yield from end_turn(edition, state, chance)


_DECIDE: dict[str, Callable[[Edition, SeasState, Seat, Move, Chance], Events]] = {
    "flip": shipyard.flip,
    "split": shipyard.split,
    "take": shipyard.take,
    "reward": shipyard.reward,
    "launch": voyages.launch,
    "sail": voyages.sail,
    "reroll": voyages.reroll,
    "keep": voyages.keep,
    "duel": encounters.duel,
    "hijack": encounters.hijack,
    "fire": encounters.fire,
    "release": encounters.release,
    "refit": encounters.refit,
    "auction": trade.auction,
    "bid": trade.bid,
    "pass": _pass,
    "gift": trade.gift,
    "call": call,
    "offer": deals.propose,
    "demand": deals.propose,
    "accept": deals.accept,
    "refuse": deals.refuse,
    "counter": deals.counter,
}


class SeasRules(Edition):
    game = "seas"
    evolve = evolve
    asides = frozenset({"gift", "call", "offer", "demand", "accept", "refuse", "counter"})
    secret_moves = False

    @property
    def has_secrets(self) -> bool:
        return self.options.hands == "hidden"

    def blank_state(self) -> SeasState:
        return SeasState(dict.fromkeys(self.seats, 0), {seat: [] for seat in self.seats})

    def begin(self, state: SeasState, chance: Chance, setup: opening.SeasSetup | None) -> Events:
        return opening.begin(self, state, chance, setup)

    def legal_moves(self, state: SeasState) -> list[Move]:
        return legal.legal_moves(self, state)

    def as_listed(self, state: SeasState, move: Move) -> Move:
        check_form(move, notation.FORMS)
        return legal.listed_split(state.yard, move) if move.verb == "split" else move

    def check_aside(self, state: SeasState, seat: Seat, move: Move) -> None:
        raise_if(refusals.aside_refusal(self, self.view(state, PUBLIC), seat, move))

    def why_not(self, state: SeasState, move: Move) -> str:
        assert state.to_act is not None
        view = self.view(state, state.to_act)
        why = refusals.move_refusal(self, view, state.to_act, move).as_phrase()
        if state.question is None or isinstance(state.question, Auction):
            return why
        return phrase("cause.legal", why=why, moves=", ".join(map(str, self.legal_moves(state))))

    def decide(self, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
        play = _DECIDE[move.verb](self, state, seat, move, chance)
        if (state.offers or state.promises) and move.verb not in self.asides:
            return deals.watch(state, play)
        return play

    def view(self, state: SeasState, viewer: Seat) -> SeasView:
        return view_of(self, state, viewer)

    def open_decisions(self, state: SeasState) -> dict[Seat, list[SeasState]]:
        return {} if state.to_act is None else {state.to_act: [state]}

    def is_private(self, state: SeasState) -> bool:
        choosing_action = state.to_act is not None and state.question is None
        return self.has_secrets and choosing_action and bool(state.hands[state.turn])

    def is_out(self, state: SeasState, seat: Seat) -> bool:
        return False

    def invitations(self, state: SeasState) -> list[Invitation]:
        return deals.invitations(state)

    def report(self, state: SeasState) -> dict[str, Any]:
        return notation.position(self, state)
