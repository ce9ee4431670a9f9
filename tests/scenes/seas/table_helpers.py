"""Sitting down at a sea table, and playing it through its controls."""

import random

from game.asking.prompts import Decision, HandOff, Invited
from game.bots.worker import InlineThinker
from game.engine.moves import parse_move
from game.files.games import make_rules
from game.files.players import Player
from game.files.scenarios import parse_scenario, play_scenario
from game.seas.bots.roster import ROSTER
from game.table.hot_seat import HotSeat
from game.table.starting import new_table
from game.table.table import Table
from scenes.checks.autoplayer import controls_for
from scenes.seas.showcase import SCENARIOS
from tests.scenario_helpers import play
from tests.scenes.driver import bare_table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
EAGERNESS = {"auction": 0.05, "bid": 0.3, "split": 0.2, "sail": 4, "launch": 6}


def seated(seats, people):
    return [Player(NAMES[n], None if n < people else "easy") for n in range(seats)]


def dealt(seats, people, seed=1, cards=None, preset="quick", **options):
    """For `drive`: a new game, whose first seats are people."""
    rules = make_rules("seas", seats, preset, options, cards)
    table = new_table(rules, seated(seats, people), InlineThinker(), seed=seed)
    return lambda app: bare_table(app, HotSeat(table))


def position(people=3, players=3, *, moves=(), dice=(), options=None, seed=0, **setup):
    """For `drive`: a scenario with open hands and a target of 70."""
    options = {"hands": "open", "target": 70} | (options or {})
    match = play(
        game="seas",
        players=players,
        options=options,
        setup=setup,
        moves=moves,
        dice=dice,
        seed=seed,
    )
    return lambda app: bare_table(
        app, HotSeat(Table(match, seated(players, people), InlineThinker()))
    )


def showcase(name, people=1):
    """For `drive`: a position from the gallery, whose first seats are people."""

    def sit_down(app):
        match, words = play_scenario(parse_scenario(SCENARIOS[name])), app.words
        players = [Player(words(f"setup.person.{seat}")) for seat in range(1, people + 1)]
        for character in ROSTER.characters[: match.rules.players - people]:
            players.append(Player(words(f"bot.seas.{character}.name"), "easy", character))
        return bare_table(app, HotSeat(Table(match, players, InlineThinker())))

    return sit_down


def ship(name, owner, **place):
    return {"ship": name, "owner": owner, **place}


def make(player, move):
    move = parse_move(move) if isinstance(move, str) else move
    for control in controls_for(player.app.scenes[0], move):
        player.press(control)


def tooltip(player, control):
    player.point(control)
    return player.controls[control].tooltip


def play_out(player, seed=0, each_step=lambda: None):
    """Play until the result screen, choosing by lot. Returns the verbs that people played."""
    scene, rng, verbs = player.scene, random.Random(seed), set()
    for _ in range(2000):
        player.settle()
        if scene not in player.app.scenes:
            return verbs
        each_step()
        if player.lift_curtain():
            continue
        match scene.prompt:
            case HandOff():
                player.press("table.call")
            case Invited():
                player.press("decline")
            case Decision(legal=legal):
                moves = [move for move in legal if move.verb != "bid" or move.numbers[0] < 7]
                move = rng.choices(moves, [EAGERNESS.get(move.verb, 1) for move in moves])[0]
                before = len(scene.screen.log())
                make(player, move)
                player.settle()
                assert len(scene.screen.log()) > before, f"{move} was not made"
                verbs.add(move.verb)
    raise AssertionError(f"the game is stuck at {scene.prompt}")
