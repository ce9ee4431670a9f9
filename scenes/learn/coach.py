"""The teacher at a lesson's table."""

from dataclasses import replace
from functools import partial

from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.lessons import Lesson, Step, built_in_lessons
from game.table.lesson import LessonTurns, lesson_table
from scenes.learn.callout import Callout, Message
from scenes.learn.highlight import next_touch
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry


def start_lesson(app: App, lesson: Lesson) -> None:
    game, words = lesson.scenario.game, app.words
    names = [words("setup.person.1"), *(words(f"bot.{game}.{c}.name") for c in lesson.rivals)]
    app.navigator.sit_down(lesson_table(lesson, names, app.thinker))


def is_learned(app: App, lesson: Lesson) -> bool:
    return f"lesson.{lesson.id}" in app.settings.seen


class Coach(Addon):
    def __init__(self, scene: TableScene, turns: LessonTurns) -> None:
        self.scene = scene
        self.turns = turns
        self._callout = Callout("lesson.callout")
        self._strayed_on: Step | None = None

    @property
    def step(self) -> Step | None:
        """Once the table has finished showing what led up to it."""
        return None if self.scene.beat or self.scene.screen.is_behind else self.turns.step

    def update(self, dt: float) -> None:
        step, app = self.step, self.scene.app
        reading = step is not None and step.move is None
        if reading != self.scene.halted:
            self.scene.halted = reading
            app.question_changed()
            app.redraw()
        if step is self.turns.lesson.steps[-1]:
            app.note_seen(f"lesson.{self.turns.lesson.id}")

    def tools(self) -> list[Entry]:
        leave = self.scene.app.navigator.to_lessons
        return [Entry("lesson.skip", self.scene.words("learn.leave"), leave, "common/icons/cross")]

    def allows(self, seat: Seat, move: Move) -> bool:
        if self.turns.wants(move):
            return True
        self._strayed_on = self.step
        if self.step is None:
            self.scene.app.toast(self.scene.words("learn.watch_first"))
        return False

    def on_action(self, press: Press) -> bool:
        if press.action in (Action.HINT, Action.UNDO):
            self.scene.app.toast(self.scene.words("learn.follow_the_light"))
            return True
        return False

    def draw(self, ui: Canvas) -> None:
        if self.scene.app.scene is self.scene:
            self._teach(ui)

    def draw_above(self, ui: Canvas) -> None:
        """Some moves, such as a gift, are finished on a sheet over the table."""
        step = self.step
        if step and step.move and ui.controls.keys() & next_touch(self.scene, step.move):
            self._teach(ui)

    def _teach(self, ui: Canvas) -> None:
        step, lesson, words = self.step, self.turns.lesson, self.scene.words
        if step is None:
            return
        heading = words(
            "learn.progress",
            title=words(f"lesson.{lesson.id}.title"),
            step=self.turns.steps_done + 1,
            steps=len(lesson.steps),
        )
        names = {f"seat{seat}": name for seat, name in self.scene.names.items()}
        text = words(f"lesson.{lesson.id}.{step.say}", **names)
        aside = words(self._gentle_answer(step), **names) if self._strayed_on is step else ""
        if step.move is None:
            lit = [id for id in ui.controls if id.startswith(step.point)]
            for id in lit:  # people touch whatever is lit up, so that reads on too
                ui.control(replace(ui.controls[id], action=self._read_on, why_not=""))
        else:
            lit = next_touch(self.scene, step.move)
            _lead_focus(ui, lit)
        message = Message(heading, text, self._buttons(step), takes_focus=True, aside=aside)
        self._callout.draw(ui, message, lit)

    def _gentle_answer(self, step: Step) -> str:
        if step.move is None:
            return "learn.read_first"
        own = f"lesson.{self.turns.lesson.id}.{step.say}_wrong"
        return own if own in self.scene.words else "learn.not_that"

    def _buttons(self, step: Step) -> list[Entry]:
        app, words, lesson = self.scene.app, self.scene.words, self.turns.lesson
        if step.move is not None:
            return []
        if step is not lesson.steps[-1]:
            return [Entry("lesson.next", words("learn.next"), self._read_on, kind="primary")]
        leave = Entry("lesson.leave", words("learn.all_lessons"), app.navigator.to_lessons)
        if self.turns.is_decided:
            return [
                leave,
                Entry("lesson.next", words("learn.result"), self._read_on, kind="primary"),
            ]
        lessons = built_in_lessons()
        onward = partial(start_lesson, app, lessons[(lessons.index(lesson) + 1) % len(lessons)])
        return [leave, Entry("lesson.onward", words("learn.onward"), onward, kind="primary")]

    def _read_on(self) -> None:
        self.turns.read_on()
        self.scene.app.question_changed()
        self.scene.focus.reset()
        self.scene.catch_up()
        self.update(0)


def _lead_focus(ui: Canvas, lit: list[str]) -> None:
    """So that a key or a pad presses what is lit up, unless it is steered elsewhere."""
    if any(id in ui.controls and not ui.controls[id].mouse_only for id in lit):
        for id, control in ui.controls.items():
            if control.default != (id in lit):
                ui.controls[id] = replace(control, default=id in lit)
