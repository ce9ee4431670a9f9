"""Playing the people's seats of any game by pressing what a person would press."""

from game.asking.presenter import Command
from game.asking.prompts import Decision, HandOff
from game.engine.moves import PASS, Move
from scenes.stage.app.input_driver import DriverError, InputDriver
from scenes.table.call_back import GO_ON
from scenes.table.table_scene import TableScene

MOST_TURNS = 5000
CLOSE_SHEET = "sheet.close"


def table_beneath(driver: InputDriver) -> TableScene | None:
    return next((scene for scene in driver.app.scenes if isinstance(scene, TableScene)), None)


def play_to_the_result(driver: InputDriver) -> None:
    for _ in range(MOST_TURNS):
        if not play_on(driver):
            return
    raise DriverError("the game does not end")


def play_on(driver: InputDriver) -> bool:
    """Make one decision, as the easy bot would. False once the result is showing."""
    reach_decision(driver)
    scene = table_beneath(driver)
    if scene is None:
        return False
    if scene is not driver.app.scene:
        raise DriverError(f"stuck in {type(driver.app.scene).__name__}")
    move = PASS
    if isinstance(scene.prompt, Decision):
        situation = scene.table.hint_query(scene.prompt.seat).situation
        move = scene.game.roster.bots["easy"].choose(situation).move
    make_move(driver, move)
    return True


def reach_decision(driver: InputDriver) -> None:
    """Get past curtains, briefings and animations."""
    while True:
        driver.settle()
        if onward := control_onward(driver):
            driver.press(onward)
        elif not driver.lift_curtain():
            return


def control_onward(driver: InputDriver) -> str | None:
    """The press that moves on when there is nothing to decide, the curtain aside."""
    scene = driver.app.scene
    if not isinstance(scene, TableScene):
        return next((id for id in (CLOSE_SHEET, GO_ON) if id in driver.controls), None)
    if isinstance(scene.prompt, HandOff):
        return "table.call"
    outcomes = scene.asker.presenter.question(scene.moment, scene.draft).outcomes
    return next((id for id, outcome in outcomes.items() if outcome is Command.CLOSE), None)


def make_move(driver: InputDriver, move: Move) -> None:
    scene = table_beneath(driver)
    assert scene is not None
    for control in controls_for(scene, move):
        driver.press(control)


def controls_for(scene: TableScene, move: Move) -> list[str]:
    return scene.asker.presenter.presses(scene.moment, scene.draft, move)
