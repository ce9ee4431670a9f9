"""How long a turn takes to watch at normal speed: `python -m tests.scenes.seas.turn_benchmark`."""

import sys

from game.bots.arena import play_out
from game.engine.match import Match
from game.engine.seats import PUBLIC
from game.files.games import make_rules
from game.seas.bots.roster import ROSTER
from game.table.pacing import PAUSE_S
from scenes.seas.animation.cues import cue_for


def seconds_a_turn(players, games, preset="voyage"):
    """Every animation of whole games between normal bots, and the pause before each move."""
    seconds = turns = 0
    for seed in range(games):
        match = Match.begin(make_rules("seas", players, preset), seed)
        play_out(ROSTER, match, ["normal"] * players)
        cues = filter(None, map(cue_for, match.seen(PUBLIC)))
        seconds += sum(cue.seconds for cue in cues) + PAUSE_S * (len(match.entries) - 1)
        turns += match.state.turns
    return seconds / turns


if __name__ == "__main__":
    print(
        {players: round(seconds_a_turn(players, 20, *sys.argv[1:]), 1) for players in range(2, 7)}
    )
