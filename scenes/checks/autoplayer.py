"""Playing the people's seats of either game by pressing what a person would press."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.seating import choose
from game.engine.moves import PASS, Move
from game.table.prompts import HandOff, Invited
from scenes.boat import autoplay as boat
from scenes.boat.scene import BoatScene
from scenes.seas import autoplay as seas
from scenes.seas.scene import SeasScene
from scenes.stage.pilot import Pilot, PilotError
from scenes.table.base import TableScene

MOST_TURNS = 5000


def at_a_table(pilot: Pilot) -> bool:
    return any(isinstance(scene, TableScene) for scene in pilot.app.scenes)


def play_to_the_result(pilot: Pilot) -> None:
    for _ in range(MOST_TURNS):
        if not play_on(pilot):
            return
    raise PilotError("the game does not end")


def play_on(pilot: Pilot) -> bool:
    """Make one decision, as the easy bot would. False once the result is showing."""
    reach_decision(pilot)
    scene = pilot.app.scene
    if not at_a_table(pilot):
        return False
    if not isinstance(scene, TableScene):
        raise PilotError(f"stuck in {type(scene).__name__}")
    if question := scene.table.hint_query():
        make_move(pilot, choose(replace(question, bot="easy")).move)
    elif isinstance(scene.prompt, Invited) and isinstance(scene, SeasScene):
        pilot.press("decline")
    else:
        make_move(pilot, PASS)
    return True


def reach_decision(pilot: Pilot) -> None:
    """Get past curtains, briefings and animations."""
    while True:
        pilot.settle()
        scene = pilot.app.scene
        if isinstance(scene, TableScene) and isinstance(scene.prompt, HandOff):
            pilot.press("table.call")
        elif onward := boat.control_onward(scene):
            pilot.press(onward)
        elif not pilot.lift_curtain():
            return


def make_move(pilot: Pilot, move: Move) -> None:
    for control in controls_for(pilot, move):
        pilot.press(control)


def controls_for(pilot: Pilot, move: Move) -> Iterator[str]:
    scene = pilot.app.scene
    if isinstance(scene, SeasScene):
        return seas.controls_for(scene, move)
    assert isinstance(scene, BoatScene)
    return boat.controls_for(scene, move)
