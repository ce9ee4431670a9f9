from copy import copy
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.events import Disclosure, Evolver, PublicEvent
from game.engine.moves import Form, Move, check_form
from game.engine.presets import Preset, Translated

DIG, REST = Move("dig"), Move("rest")


class Shell(Struct, frozen=True):
    id: str
    name: Translated
    art: str
    points: int


class ShellCards(Struct, frozen=True):
    cards: tuple[Shell, ...]
    presets: dict[str, Preset]

    def check(self):
        """Any shells will do."""


class ShellOptions(Struct, frozen=True):
    enough: Annotated[int, Meta(ge=1)]


class ShellSetup(Struct, frozen=True):
    points: tuple[int, ...] = ()


class Began(PublicEvent, frozen=True):
    points: tuple[int, ...]


class Scored(Disclosure, PublicEvent, frozen=True):
    seat: int
    points: int


class Won(PublicEvent, frozen=True):
    seat: int


class State(Struct):
    """It holds no secret, so it is its own view."""

    points: tuple[int, ...] = ()
    to_act: int | None = 1
    winners: tuple[int, ...] = ()
    turns: int = 0
    ending: str = "enough"

    def clone(self):
        return copy(self)


evolve = Evolver[State]()


@evolve.on
def _began(state: State, event: Began):
    state.points = event.points


@evolve.on
def _scored(state: State, event: Scored):
    gains = (event.points * (seat == event.seat) for seat in range(1, len(state.points) + 1))
    state.points = tuple(map(sum, zip(state.points, gains, strict=True)))
    state.to_act = event.seat % len(state.points) + 1
    state.turns += 1


@evolve.on
def _won(state: State, event: Won):
    state.to_act, state.winners = None, (event.seat,)


class ShellRules:
    game = "shells"
    evolve = evolve
    asides = frozenset()
    secret_moves = has_secrets = False

    def __init__(self, cards, options, players):
        self.cards, self.options, self.players = cards, options, players

    def blank_state(self):
        return State()

    def begin(self, state, chance, setup):
        yield Began((setup and setup.points) or (0,) * self.players)

    def legal_moves(self, state):
        return [DIG, REST]

    def as_listed(self, state, move):
        check_form(move, {"dig": Form("dig"), "rest": Form("rest")})
        return move

    def decide(self, state, seat, move, chance):
        worth = {shell.id: shell.points for shell in self.cards.cards}
        yield Scored(seat, worth[chance.draw(list(worth))] if move == DIG else 1)
        if state.points[seat - 1] >= self.options.enough:
            yield Won(seat)

    def view(self, state, viewer):
        return state.clone()

    def open_decisions(self, state):
        return {state.to_act: [state]} if state.to_act else {}

    def is_private(self, state):
        return False

    def is_out(self, state, seat):
        return False

    def invitations(self, state):
        return []

    def report(self, state):
        return {"points": list(state.points)}
