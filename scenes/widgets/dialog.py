"""A question or a message over the present scene: `app.push(Dialog(...))`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.words.failures import cause_of
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.gui_theme import Kind
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Callback
from scenes.stage.layout import around, cut_bottom, cut_top, inset, spread
from scenes.widgets.buttons import HEIGHT, button


@dataclass(frozen=True, slots=True)
class Answer:
    id: str
    label: str
    action: Callback | None = None  # runs after the dialog has closed
    kind: Kind = "plain"


class Dialog(Scene):
    """The first answer has the focus, so put the harmless one first. Back just closes it."""

    overlay = True
    pauses = True

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.answers = answers or [Answer("dialog.ok", app.words("menu.ok"), kind="primary")]

    def draw(self, ui: Canvas) -> None:
        answers = [replace(each, action=partial(self._give, each)) for each in self.answers]
        draw_dialog(ui, self.title, self.text, answers)

    def _give(self, answer: Answer) -> None:
        self.close()
        if answer.action is not None:
            answer.action()


def draw_dialog(ui: Canvas, title: str, text: str, answers: Sequence[Answer]) -> None:
    width = max(900 + 500 * (ui.text_scale - 1), 300 * len(answers))
    needed = ui.measure(text, theme.BODY, width - 112)[1]
    box = around(ui.safe.center, width, min(needed + 300, ui.safe.h - 40))
    ui.panel(box, PAPER)
    head, rest = cut_top(inset(box, 56, 40), 84, 16)
    foot, body = cut_bottom(rest, HEIGHT, 40)
    ui.text(title, head, theme.HEADING, PAPER.text, bold=True, ellipsis=True)
    ui.text(text, body, theme.BODY, PAPER.text, ellipsis=True)
    count = len(answers)
    each = min(340 * ui.text_scale, (foot.w - 24 * (count - 1)) / max(1, count))
    for answer, spot in zip(answers, spread(foot, count, each, 24), strict=True):
        button(ui, answer.id, spot, answer.label, answer.action or (lambda: None), kind=answer.kind)


def confirm(app: App, title: str, text: str, yes: str, action: Callback) -> None:
    """Ask before something that cannot be undone. The controls are `dialog.no` and `dialog.yes`."""
    no = Answer("dialog.no", app.words("menu.cancel"))
    app.push(Dialog(app, title, text, [no, Answer("dialog.yes", yes, action, "danger")]))


def tell_failure(app: App, error: OSError) -> None:
    text = app.words("library.failed_because", cause=cause_of(error, app.words))
    app.push(Dialog(app, app.words("library.failed"), text))
