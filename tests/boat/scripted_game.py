"""A short way to write a game of The Moral Boat: name only the moves that matter."""

from game.engine.moves import PASS, parse_seated_move
from tests.scenario_helpers import play

SETUP = {
    "identity": ["old_man", "missionary", "detective", "nanny", "thief"],
    "relation": ["stranger", "stranger", "husband", "wife", "stranger"],
    "fate": ["wolf", "killer", "soul_swap", "extra_pocket", "avenger"],
    "husband": "loyal",
    "wife": "heart",
    "old_man": "believer",
}


class ScriptedGame:
    """Seats 1 to 5 are the old man, missionary, detective (husband), nanny (wife) and thief."""

    def __init__(self, options=None, draws=(), lots=(), **setup):
        self.data = {"game": "boat", "setup": SETUP | setup, "options": options or {}}
        self.data |= {"draws": list(draws), "lots": list(lots)}
        self.match = play(**self.data)
        self.state = self.match.state

    def to(self, step, seat=None, again=None):
        """Everyone passes, or keeps their first item, until `seat` is asked in `step`."""
        state = self.state
        while not (
            state.step == step and seat in (None, state.to_act) and again in (None, state.again)
        ):
            assert state.to_act, f"the game ended before {step}"
            self.match.play(state.to_act, self._idle_move())
        return self

    def at(self, step, *moves):
        for text in moves:
            seat, move = parse_seated_move(text)
            second_move = True if (step, move.verb) == ("vote2", "inspect") else None
            self.to(step, seat, second_move).match.play(seat, move)
        return self

    def _idle_move(self):
        legal = self.match.legal
        if PASS in legal:
            return PASS
        offered = self.state.castaways[self.state.to_act].offered
        return next((move for move in legal if offered and offered[0] in move.names), legal[0])

    @property
    def legal(self):
        return {str(move) for move in self.match.legal}

    @property
    def result(self):
        self.to("end")
        return self.state.ending, list(self.state.winners)

    def own(self, seat):
        return self.match.view(seat).own

    def scenario(self):
        return self.data | {"moves": [f"{e.seat} {e.move}" for e in self.match.entries[1:]]}
