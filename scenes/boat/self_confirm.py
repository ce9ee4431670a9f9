"""Behind the curtain, a choice that is left alone confirms itself."""

from game.boat.presenter.draft import CONFIRM
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Press
from scenes.table.addon import Addon
from scenes.table.countdown import Countdown
from scenes.table.table_scene import TableScene

SECOND_THOUGHTS = 2.5  # seconds


class SelfConfirm(Addon):
    """Any press, or pointing at something else, starts the wait again."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._countdown = Countdown(scene.app, SECOND_THOUGHTS)
        self._pointed_at: str | None = None

    def update(self, dt: float) -> None:
        scene, pointed_at = self._scene, self._scene.focus.hot
        if not self._is_due or pointed_at != self._pointed_at:
            self._countdown.reset()
        elif self._countdown.tick(dt):
            scene.press(CONFIRM)
        self._pointed_at = pointed_at

    def draw(self, ui: Canvas) -> None:
        if self._is_due and CONFIRM in ui.controls:
            self._countdown.draw(ui, ui.controls[CONFIRM].box)

    def on_action(self, press: Press) -> bool:
        self._countdown.reset()
        return False

    def on_press(self, option: str) -> None:
        self._countdown.reset()

    @property
    def _is_due(self) -> bool:
        """Never for someone who listens to the screen, or is waiting for a hint or reading it."""
        scene = self._scene
        if not scene.screen.is_private or scene.app.settings.screen_reader:
            return False
        hinted = any(addon.wants_time for addon in scene.addons)
        return scene.app.scene is scene and not hinted and scene.ask.enabled(CONFIRM)
