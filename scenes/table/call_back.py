"""Calling the room back to the screen. It is told nothing of what is about to be shown."""

from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Callback
from scenes.stage.layout import around
from scenes.table.countdown import Countdown
from scenes.widgets.buttons import button

GO_ON = "curtain.gather"
LOOK_UP_SECONDS = 3.0


class CallBack(Scene):
    """Before news it waits to be told that everyone is looking. Otherwise it gives them time to."""

    pauses = True

    def __init__(self, app: App, pause: Callback, *, eyes_closed: bool, has_news: bool) -> None:
        super().__init__(app)
        self.eyes_closed = eyes_closed
        self.has_news = has_news
        self._pause = pause
        self._countdown = Countdown(app, LOOK_UP_SECONDS)

    @property
    def working(self) -> bool:
        return not self.has_news

    @property
    def title(self) -> str:
        return self.words("call_back.open_eyes" if self.eyes_closed else "call_back.look")

    @property
    def note(self) -> str:
        return self.words("call_back.news" if self.has_news else "call_back.soon")

    def update(self, dt: float) -> None:
        if not (self.has_news or self.app.voice.seconds_left) and self._countdown.tick(dt):
            self.close()

    def on_close(self) -> None:
        self.app.voice.hush()

    def on_action(self, press: Press) -> bool:
        pausing = press.action in (Action.BACK, Action.PAUSE)
        if pausing:
            self._pause()
        return pausing

    def hints(self) -> list[Action]:
        return [Action.PAUSE]

    def draw(self, ui: Canvas) -> None:
        ui.backdrop("curtain", lambda bg: bg.art("title/curtain", bg.rect, fit="cover"))
        x, y = ui.rect.center
        emblem = around((x, y - 230), 200)
        ui.glow(emblem, theme.faded(theme.LANTERN, 0.4), blur=70, radius=100)
        ui.art("title/icon", emblem)
        ui.text(self.title, around((x, y - 30), 1500, 140), 88, theme.BRASS_LIGHT, bold=True)
        ui.text(self.note, around((x, y + 105), 1400, 120), theme.LARGE, theme.FOAM)
        box, label = around((x, y + 235), 784, 100), self.words("call_back.go_on")
        button(ui, GO_ON, box, label, self.close, size=theme.LARGE, kind="primary", default=True)
        self._countdown.draw(ui, box)
