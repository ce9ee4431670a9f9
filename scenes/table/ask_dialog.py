"""A question that lies over the table. The table scene opens and closes it as the `Ask` says."""

from functools import partial

from game.asking.ask import Ask
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.table.host import Host
from scenes.widgets.dialog import Answer, draw_dialog


class AskDialog(Scene):
    """As it stands: the line, the note, and a button for each option."""

    overlay = True

    def __init__(self, host: Host, depth: int) -> None:
        super().__init__(host.app)
        self.host = host
        self._depth = depth

    @property
    def ask(self) -> Ask:
        return self.host.ask.layers()[self._depth]

    def draw(self, ui: Canvas) -> None:
        ask, press = self.ask, self.host.press
        answers = [
            Answer(o.id, o.label, partial(press, o.id), o.style) for o in ask.options.values()
        ]
        draw_dialog(ui, ask.line, ask.note, answers)

    def on_action(self, press: Press) -> bool:
        if press.action is Action.BACK and self.ask.back:
            self.host.press(self.ask.back)
        return press.action is Action.BACK
