"""Driving a shared screen the way a scene drives it."""

from game.asking.prompts import Decision, Finished, HandOff, Invited, Looking, Waiting
from game.bots.worker import InlineThinker
from game.files.players import Player
from game.seas.bots.roster import random_move
from game.table.hot_seat import HotSeat
from game.table.table import Table
from tests.scenario_helpers import play

CHASE = {"ships": [{"ship": "P1", "owner": 1, "sea": 1}, {"ship": "M9", "owner": 2, "sea": 2}]}


class SlowThinker(InlineThinker):
    """A worker on a busy machine: each answer comes after `polls_for(question)` polls."""

    def __init__(self, polls_for):
        super().__init__()
        self._polls_for, self._polls_left = polls_for, 0

    def ask(self, function, argument):
        super().ask(function, argument)
        self._polls_left = self._polls_for(argument)

    def poll(self):
        self._polls_left -= 1
        return super().poll() if self._polls_left < 0 else None

    def hurry(self):
        self._polls_for, self._polls_left = (lambda asked: 0), 0


def seated(pattern):
    """`p` is a person and `b` a bot."""
    return [Player(f"N{i}", "easy" if kind == "b" else None) for i, kind in enumerate(pattern)]


def screen_for(match, pattern, thinker=None):
    return HotSeat(Table(match, seated(pattern), thinker or InlineThinker()))


def sea_screen(pattern, **scenario):
    return screen_for(play(game="seas", players=len(pattern), **scenario), pattern)


def settle(screen):
    """The events shown until the table wants something, each with whom it was shown to."""
    shown = []
    while True:
        while beat := screen.next_beat():
            shown.append((screen.viewer, beat.event))
        if not isinstance(screen.prompt, Waiting):
            return shown
        screen.table.update(1)


def play_through(screen, rng):
    """Yields each prompt before answering it."""
    while True:
        for viewer, event in settle(screen):
            assert event.seen_by(viewer)
        yield (prompt := screen.prompt)
        match prompt:
            case Finished():
                return
            case HandOff():
                screen.open()
            case Looking():
                screen.close()
            case Invited():
                screen.decline()
            case Decision(seat, legal):
                screen.play(seat, random_move(legal, rng))
