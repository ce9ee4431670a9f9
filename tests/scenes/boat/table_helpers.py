"""Sitting down at the boat's table, and playing it through real input."""

from game.asking.prompts import Decision
from game.bots.worker import InlineThinker
from game.engine.moves import PASS
from game.files.players import Player
from game.table.hot_seat import HotSeat
from game.table.table import Table
from scenes.boat.result.result_scene import BoatResult
from scenes.checks.autoplayer import control_onward, controls_for
from scenes.table.curtain import Curtain
from tests.scenario_helpers import play
from tests.scenes.driver import bare_table

NAMES = ("Ann", "Bo", "Cleo", "Dmitri", "Evangeline")
EVERYONE = (1, 2, 3, 4, 5)


def screen_of(scenario, people=EVERYONE, names=NAMES, fresh=False):
    players = [Player(n, None if s in people else "easy") for s, n in enumerate(names, 1)]
    return HotSeat(Table(play(**scenario), players, InlineThinker(), fresh=fresh))


def sit(drive, screen, settle=True, **choices):
    player = drive(lambda app: bare_table(app, screen), **choices)
    if settle:
        player.settle()
    return player


def go_on(player):
    """Press whatever moves on without deciding anything. False if there is no such thing."""
    player.settle()
    if isinstance(player.scene, Curtain):
        player.lift_curtain()
    elif control := control_onward(player):
        player.press(control)
    else:
        return False
    return True


def reach_decision(player):
    while go_on(player):
        pass


def make(player, move):
    for control in controls_for(player.scene, move):
        player.press(control)


def play_to_the_end(player, pick):
    """`pick` chooses among the legal moves."""
    reach_decision(player)
    while not isinstance(player.scene, BoatResult):
        prompt = player.scene.prompt
        make(player, pick(prompt.legal) if isinstance(prompt, Decision) else PASS)
        reach_decision(player)
