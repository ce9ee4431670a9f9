"""A player who knows nothing, and so touches only what a lesson offers or lights up."""

from game.files.lessons import built_in_lessons
from scenes.learn.coach import Coach, start_lesson
from scenes.learn.highlight import next_touch
from scenes.menu.title import TitleScene
from scenes.stage.draw.canvas import Canvas

LESSONS = {lesson.id: lesson for lesson in built_in_lessons()}


def at_title(drive, **choices):
    return drive(TitleScene, **choices)


def laid_out(player):
    """The present frame's text and controls, without the cost of painting it."""
    app = player.app
    app.lay_out()
    ui = Canvas(app.cache, None, app.cache.pixels)
    app.scene.draw(ui)
    if app.scene.overlay:
        app.scenes[-2].draw_above(ui)
    return ui


def faults(ui):
    return ui.audit.faults(ui.rect, ui.controls.values())


class LessonPlayer:
    def __init__(self, player, lesson=None):
        self.player = player
        if lesson:
            start_lesson(player.app, LESSONS[lesson])
        self.scene = player.app.scenes[0]
        self.turns = self.scene.table.turns
        self.coach = next(c for c in self.scene.addons if isinstance(c, Coach))

    def wait(self):
        """For the next step, putting away any news that the table shows on the way."""
        self.player.settle()
        while "lesson.callout" not in self.player.controls:
            self.player.press("sheet.close")
            self.player.settle()
        return self.coach.step

    def touch(self):
        move = self.wait().move
        self.player.press(next_touch(self.scene, move)[0] if move else "lesson.next")

    def follow(self, until=None, look=lambda step: None):
        """Up to the step named, or the last."""
        for _ in range(200):
            step = self.wait()
            look(step)
            if step.say == until or step is self.turns.lesson.steps[-1]:
                return
            self.touch()
        raise AssertionError(f"stuck at {step}")
