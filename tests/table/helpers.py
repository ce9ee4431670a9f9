"""Driving a table the way a scene drives it."""

from game.bots.arena import random_move
from game.bots.worker import InlineThinker
from game.files.players import Player
from game.table.prompts import Decision, Finished, HandOff, Invited, Looking, Waiting
from game.table.table import Table
from tests.scenario_helpers import play

CHASE = {"ships": [{"ship": "P1", "owner": 1, "sea": 1}, {"ship": "M9", "owner": 2, "sea": 2}]}


def seated(pattern):
    """`p` is a person and `b` a bot."""
    return [Player(f"N{i}", "easy" if kind == "b" else None) for i, kind in enumerate(pattern)]


def table_for(match, pattern, thinker=None):
    return Table(match, seated(pattern), thinker or InlineThinker())


def sea_table(pattern, **scenario):
    return table_for(play(game="seas", players=len(pattern), **scenario), pattern)


def settle(table):
    """The events shown until the table wants something, each with whom it was shown to."""
    shown = []
    while True:
        while beat := table.next_beat():
            shown.append((table.viewer, beat.event))
        if not isinstance(table.prompt, Waiting):
            return shown
        table.update(1)


def play_through(table, rng):
    """Yields each prompt before answering it."""
    while True:
        for viewer, event in settle(table):
            assert event.seen_by(viewer)
        yield (prompt := table.prompt)
        match prompt:
            case Finished():
                return
            case HandOff():
                table.open()
            case Looking():
                table.close()
            case Invited():
                table.decline()
            case Decision(seat, legal):
                table.play(seat, random_move(legal, rng))
