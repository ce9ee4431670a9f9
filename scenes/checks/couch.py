"""How much passing and pressing a game of secrets takes five people who share one screen."""

from collections.abc import Callable

from game.engine.moves import parse_seated_move
from scenes.checks.autoplayer import control_onward, controls_for, table_beneath
from scenes.checks.tables import sit_down_at
from scenes.games import GAME_UIS
from scenes.stage.app.app import App
from scenes.stage.app.input_driver import TICK, DriverError, InputDriver
from scenes.stage.input.actions import Action

LONGEST_WAIT = 6.0
"""Seconds. A screen that has not gone on by itself within so long is pressed."""


class _Counter(InputDriver):
    presses = hand_offs = waits = 0

    def act(self, action: Action, hold: float = 0) -> None:
        self.presses += 1
        super().act(action, hold)

    def wait_or_press(self, control: str) -> None:
        """Press it only if the screen would not go on without."""
        waited, is_gone = 0.0, self._change_from_now()
        while waited < LONGEST_WAIT and not is_gone():
            self.wait(TICK)
            waited += TICK
        if is_gone():
            self.waits += 1
        else:
            self.press(control)

    def _change_from_now(self) -> Callable[[], bool]:
        scene, table = self.app.scene, table_beneath(self)
        prompt = table.prompt if table else None
        return lambda: self.app.scene is not scene or bool(table and table.prompt is not prompt)


def count_couch(app: App) -> dict[str, int]:
    """From the deal to the result, by mouse. `waits` are the screens that went on unpressed."""
    game, script = next(ui.couch_game for ui in GAME_UIS.values() if ui.couch_game)
    driver, answers = _Counter(app), list(map(parse_seated_move, script))
    sit_down_at(app, game, people=5, deal=True)
    driver.send()
    while scene := table_beneath(driver):
        if app.scene is scene and scene.working:
            driver.wait(TICK)
        elif driver.lift_curtain():
            driver.hand_offs += 1
        elif onward := control_onward(driver):
            driver.wait_or_press(onward)
        else:
            seat, move = answers.pop(0)
            if seat != scene.ask.seat:
                raise DriverError(f"seat {scene.ask.seat} is asked in place of seat {seat}")
            *picks, last = controls_for(scene, move)
            for pick in picks:
                driver.press(pick)
            (driver.wait_or_press if picks else driver.press)(last)
    if answers:
        raise DriverError(f"the game ended with {len(answers)} answers to go")
    return {"hand_offs": driver.hand_offs, "presses": driver.presses, "waits": driver.waits}
