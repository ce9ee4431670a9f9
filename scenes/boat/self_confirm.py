"""Behind the curtain, a choice that is left alone confirms itself."""

from game.boat.presenter.draft import CONFIRM, is_item
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Press
from scenes.stage.layout import around, inset
from scenes.table.addon import Addon
from scenes.table.countdown import IdleCountdown
from scenes.table.table_scene import TableScene

SECOND_THOUGHTS = 4.0  # seconds


def visits_are_timed(app: App) -> bool:
    return app.settings.visit_timers and not app.settings.screen_reader


class SelfConfirm(Addon):
    """Any press or movement starts the wait again."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._countdown = IdleCountdown(scene.app, SECOND_THOUGHTS)

    def update(self, dt: float) -> None:
        if not self._is_due:
            self._countdown.reset()
        elif self._countdown.tick(dt):
            self._scene.press(CONFIRM)

    def draw(self, ui: Canvas) -> None:
        if not self._is_due or CONFIRM not in ui.controls:
            return
        confirm = ui.controls[CONFIRM].box
        self._countdown.draw(ui, confirm)
        panel = Positions.of(ui, self._scene.screen.view).prompt_panel
        height = 52 + 24 * (ui.text_scale - 1)
        tab = around((confirm.centerx, panel.y + 16 - height / 2), 700 * ui.text_scale, height)
        tab.right = min(tab.right, panel.right - 20)
        ui.cover(tab)
        ui.box(tab, theme.PARCHMENT, radius=14)
        warning = ui.words("boat.visit.confirms", seconds=self._countdown.seconds_left)
        ui.text(warning, inset(tab, 16, 2), theme.BODY, theme.NIGHT, bold=True, wrap=False)

    def on_action(self, press: Press) -> bool:
        self._countdown.reset()
        return False

    def on_press(self, option: str) -> None:
        self._countdown.reset()

    @property
    def _is_due(self) -> bool:
        """Never for someone who is waiting for a hint or reading it."""
        scene = self._scene
        if not (scene.screen.is_private and visits_are_timed(scene.app)) or self._uses_item:
            return False
        hinted = any(addon.wants_time for addon in scene.addons)
        return scene.app.scene is scene and not hinted and scene.ask.enabled(CONFIRM)

    @property
    def _uses_item(self) -> bool:
        """That may kill, and the room is about to see it, so one more press gives nothing away."""
        scene = self._scene
        return scene.screen.view.step == "showdown" and any(map(is_item, scene.draft.picks))
