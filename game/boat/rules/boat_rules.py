"""The Moral Boat, put together for the engine."""

from collections.abc import Sequence
from typing import Any

from game.boat.rules import events as ev
from game.boat.rules import island, legal, notation, opening, powers, talk
from game.boat.rules.edition import Edition
from game.boat.rules.evolve import evolve
from game.boat.rules.moderator import after_deaths, move_on
from game.boat.rules.refusals import move_refusal
from game.boat.rules.state import BoatState
from game.boat.rules.view import BoatView, view_of
from game.engine.chance import Chance
from game.engine.events import PrivateEvent
from game.engine.moves import Move, check_form
from game.engine.rules import Events, Invitation
from game.engine.seats import PUBLIC, Seat
from game.words.phrases import phrase


class BoatRules(Edition):
    game = "boat"
    evolve = evolve
    asides = frozenset({"say"})
    secret_moves = True
    has_secrets = True

    def blank_state(self) -> BoatState:
        return BoatState()

    def begin(self, state: BoatState, chance: Chance, setup: opening.BoatSetup | None) -> Events:
        return opening.begin(self, state, chance, setup)

    def legal_moves(self, state: BoatState) -> Sequence[Move]:
        return legal.legal_moves(self.options, state)

    def as_listed(self, state: BoatState, move: Move) -> Move:
        check_form(move, notation.FORMS)
        names = move.names if move.verb == "say" else tuple(sorted(move.names))
        return Move(move.verb, names, tuple(sorted(move.numbers)))

    def check_aside(self, state: BoatState, seat: Seat, move: Move) -> None:
        talk.check_statement(self.view(state, PUBLIC), seat, move)

    def why_not(self, state: BoatState, move: Move) -> str:
        assert state.to_act is not None
        why = move_refusal(self.view(state, state.to_act), move).as_phrase()
        return phrase("cause.legal", why=why, moves=", ".join(map(str, self.legal_moves(state))))

    def decide(self, state: BoatState, seat: Seat, move: Move, chance: Chance) -> Events:
        if move.verb == "say":
            yield talk.statement(self, self.view(state, PUBLIC), seat, move)
        elif state.step == "last_act":
            yield from self._last_act(state, seat, move, chance)
        elif state.step == "showdown" and move.verb != "pass":
            yield from self._use_item(state, seat, move, chance)
        else:
            if secret := _secret_choice(state, seat, move):
                yield secret
            yield from move_on(self, state, seat, chance)

    def _last_act(self, state: BoatState, seat: Seat, move: Move, chance: Chance) -> Events:
        if move.verb == "search":
            yield from powers.search(state, seat, move.numbers)
        elif move.verb == "swap":
            yield from powers.swap(state, seat, move.numbers[0])
        if not state.winners:
            yield ev.LastActEnded(seat)
            yield from after_deaths(self, state, chance)

    def _use_item(self, state: BoatState, seat: Seat, move: Move, chance: Chance) -> Events:
        if move.verb == "amnesia":
            yield ev.AmnesiaUsed(seat)
        elif move.verb == "shoot":
            yield from island.attack(state, seat, "pistol", move.numbers[0])
        else:
            yield from island.attack(state, seat, "poison", move.numbers[0])
        if state.dying:
            yield from after_deaths(self, state, chance)
        else:
            yield ev.Asked(seat)

    def view(self, state: BoatState, viewer: Seat) -> BoatView:
        return view_of(self.options, state, viewer)

    def open_decisions(self, state: BoatState) -> dict[Seat, list[BoatState]]:
        return legal.open_decisions(state)

    def is_private(self, state: BoatState) -> bool:
        return state.to_act is not None and state.step not in talk.TALK_STEPS

    def is_out(self, state: BoatState, seat: Seat) -> bool:
        return seat not in state.alive and seat not in state.dying

    def invitations(self, state: BoatState) -> list[Invitation]:
        return talk.invitations(state)

    def report(self, state: BoatState) -> dict[str, Any]:
        return notation.position(state)


def _secret_choice(state: BoatState, seat: Seat, move: Move) -> PrivateEvent | None:
    if state.step in ("vote1", "vote2") and not state.again:
        return ev.Voted(seat, move.numbers)
    match move.verb:
        case "inspect":
            return powers.inspection(state, seat, move.numbers[0])
        case "rescue":
            return ev.RescueTried(seat, state.chosen[0])
        case "keep":
            return island.kept_items(state, seat, move)
        case "steal":
            return ev.TheftPlanned(seat, move.numbers[0])
    return None
