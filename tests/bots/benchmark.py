"""Random play beside two other Python engines, which are installed for this alone:

uv run --with catanatron --with open_spiel python -m tests.bots.benchmark
"""

import contextlib
import io
import json
import random
import time
from functools import partial

from game.cli.main import main

ROUNDS = 5


def saltdeck(game, players, games):
    bots, printed = ",".join(["random"] * players), io.StringIO()
    with contextlib.redirect_stdout(printed):
        main(["simulate", game, "--bots", bots, "--games", str(games), "--json"])
    return sum(json.loads(printed.getvalue())["moves"].values())


def catanatron():
    from catanatron import Color, Game, RandomPlayer

    decisions = 0
    for _ in range(30):
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        decisions += len(game.state.actions)
    return decisions


def team_dominoes():
    """Dealing takes time but is no decision, as in the other engines."""
    import open_spiel.python.games  # noqa: F401  Registers the game.
    import pyspiel

    game, decisions = pyspiel.load_game("python_team_dominoes"), 0
    for _ in range(600):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
    return decisions


ENGINES = {
    "King of the Sea": partial(saltdeck, "seas", 4, 30),
    "The Moral Boat": partial(saltdeck, "boat", 5, 2000),
    "Catanatron": catanatron,
    "OpenSpiel python_team_dominoes": team_dominoes,
}

if __name__ == "__main__":
    best = dict.fromkeys(ENGINES, 0.0)
    for _ in range(ROUNDS):
        for name, play in ENGINES.items():
            started = time.process_time()
            best[name] = max(best[name], play() / (time.process_time() - started))
    for name, rate in best.items():
        print(f"{name:<32}{rate:>10,.0f} decisions a second")
