"""Seeded clicks, keys, pad buttons, typing and resizes. SALTDECK_INPUTS sets how many in all."""

import os
import random

import pygame
import pytest

from game.asking.prompts import Decision, Invited, Waiting
from game.engine.moves import PASS
from game.files.games import make_rules
from game.files.players import Player
from game.table.starting import new_table
from scenes.checks.autoplayer import control_onward, controls_for
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import DEFAULT_KEYS, PAD_BUTTONS, Action

TABLES = [("seas", 1, {}), ("seas", 3, {"hands": "hidden"}), ("boat", 1, {}), ("boat", 3, {})]
EACH = int(os.environ.get("SALTDECK_INPUTS", 1200)) // (len(TABLES) + 1)
BURST = 60
KEYS = [action for action in DEFAULT_KEYS if action is not Action.FULL_SCREEN]
TYPED = ["a", "张", " ", "\u200b", "😀", "<b>", "e\u0301"]


def random_input(player, rng):
    roll, hold = rng.random(), rng.choice([0, 0, 0.8])
    player.device = rng.choice(["mouse", "mouse", "keyboard", "pad"])
    if roll < 0.004:
        player.resize((rng.randint(1024, 1700), rng.randint(600, 1000)))
        player.app.paint()
    elif roll < 0.02:
        player.lose_focus()
    elif roll < 0.05:
        player.type(rng.choice(TYPED))
    elif player.device == "mouse":
        boxes = [control.box for control in player.controls.values()]
        box = rng.choice([*boxes, pygame.FRect(0, 0, 1920, 1080)])
        spot = pygame.Vector2(box.x + box.w * rng.random(), box.y + box.h * rng.random())
        player.send(pygame.Event(pygame.MOUSEMOTION, pos=spot * player.app.cache.scale, rel=(1, 1)))
        player.act(Action.ENLARGE if roll > 0.95 else Action.CONFIRM, hold)
    else:
        actions = KEYS if player.device == "keyboard" else list(PAD_BUTTONS)
        player.act(rng.choice([*actions, *[Action.CONFIRM] * 4]), hold)
    player.wait(rng.choice([0, 0.1]))


def back_to_the_table(player, scene):
    """Back out of whatever is open, until a person has a decision or the game is over."""
    player.device = "keyboard"
    for _ in range(40):
        player.settle()
        if player.app.scenes[0] is not scene:
            return False
        if player.lift_curtain():
            continue
        if "curtain.gather" in player.controls:
            player.press("curtain.gather")
        elif player.scene is not scene or isinstance(scene.prompt, Waiting):
            player.act(Action.BACK)
        elif onward := control_onward(player):
            player.press(onward)
        elif scene.ask.holds_table:
            player.press(scene.ask.back)
        elif isinstance(scene.prompt, Decision | Invited):
            return True
        else:
            player.press("table.hide" if scene.screen.is_private else "table.call")
    raise AssertionError(f"stranded in {type(player.scene).__name__} at {scene.prompt}")


def make_a_move(player, scene):
    presses = controls_for(
        scene, PASS if isinstance(scene.prompt, Invited) else scene.prompt.legal[0]
    )
    before = (scene.prompt, scene.screen.log())
    for control in presses:
        player.press(control)
        player.settle()  # an open hint moves the focus a frame later
    assert isinstance(before[0], Invited) or (scene.prompt, scene.screen.log()) != before


@pytest.mark.parametrize(("game", "people", "options"), TABLES)
def test_a_table_survives_random_input_and_can_always_be_played_on(drive, game, people, options):
    player = drive(TitleScene, speed="fast", background=people == 1)
    rng, moves = random.Random(people), 0
    seats = [Player(f"P{n}", None if n < people else "easy") for n in range(5)]
    rules = make_rules(game, 5, "quick" if game == "seas" else "book", options)
    sat_at = None
    for _ in range(EACH // BURST):
        app, scene = player.app, player.app.scenes[0]
        if scene is not sat_at or not scene.table.people:
            app.navigator.sit_down(new_table(rules, seats, app.thinker, seed=rng.getrandbits(32)))
            player.send()
        scene = sat_at = app.scenes[0]
        for _ in range(BURST):
            random_input(player, rng)
        if scene in app.scenes and scene.table.people and back_to_the_table(player, scene):
            make_a_move(player, scene)
            moves += 1
    assert moves


def test_the_menus_survive_random_input(drive):
    player = drive(TitleScene, speed="fast", background=True)
    rng, visited = random.Random(4), set()
    for count in range(EACH):
        if count % BURST == 0:
            player.app.navigator.to_title()
        random_input(player, rng)
        visited.add(type(player.scene).__name__)
    assert len(visited) > 3
