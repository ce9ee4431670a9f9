"""The list of lessons."""

from functools import partial

from game.files.games import GAMES
from game.files.lessons import Lesson, built_in_lessons
from game.words.rulebook import Topic
from scenes.learn.coach import is_learned, start_lesson
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stacked,
)
from scenes.widgets.buttons import button_face
from scenes.widgets.page import Page, draw_picture

_ROW = 112
_LEAST_ABOUT = 340


class LessonsScene(Page):
    def heading(self) -> str:
        return self.words("learn.title")

    def body(self, ui: Canvas, box: Box) -> None:
        for game, column in zip(GAMES, columns(box, len(GAMES), 32), strict=True):
            ui.panel(column)
            lessons = [lesson for lesson in built_in_lessons() if lesson.scenario.game == game]
            briefing = GAMES[game].rulebook.briefing
            count = len(lessons) + (briefing is not None)
            rest, head = cut_bottom(inset(column, 32), count * (_ROW + 12) - 12, 20)
            self._draw_head(ui, game, head)
            spots = stacked(rest, count, _ROW, 12)
            for lesson, spot in zip(lessons, spots, strict=False):
                self._draw_lesson(ui, lesson, spot)
            if briefing is not None:
                self._draw_briefing(ui, briefing, spots[-1])

    def _draw_head(self, ui: Canvas, game: str, box: Box) -> None:
        if box.h > 400:
            about, picture = cut_bottom(box, 110 + 50 * (ui.text_scale - 1), 12)
        else:
            picture, about = cut_left(box, min(box.h * 1.43, box.w - _LEAST_ABOUT), 24)
        draw_picture(ui, game, picture)
        name, facts = cut_top(about, 68)
        title = self.words(f"game.{game}")
        ui.text(title, name, theme.HEADING, theme.BRASS_LIGHT, align="left", bold=True)
        ui.text(self.words(f"learn.about.{game}"), facts, align="left", valign="top")

    def _draw_lesson(self, ui: Canvas, lesson: Lesson, box: Box) -> None:
        app, words = self.app, self.words
        upcoming = next((each for each in built_in_lessons() if not is_learned(app, each)), None)
        start = partial(start_lesson, app, lesson)
        title, about = words(f"lesson.{lesson.id}.title"), words(f"lesson.{lesson.id}.about")
        control = Control(
            f"lesson.{lesson.id}", box, start, default=lesson is upcoming, label=title
        )
        end = _draw_row(ui, control, lesson.art, about)
        ui.art("common/icons/check" if is_learned(app, lesson) else "common/icons/right", end)

    def _draw_briefing(self, ui: Canvas, briefing: Topic, box: Box) -> None:
        show = partial(self.app.navigator.briefing, briefing.game)
        control = Control("lessons.briefing", box, show, label=self.words("rulebook.briefing"))
        end = _draw_row(ui, control, briefing.tiles[0], self.words("learn.for_the_host"))
        ui.art("common/icons/right", end)


def _draw_row(ui: Canvas, control: Control, art: str, about: str) -> Box:
    """Returns the place for a mark at its end."""
    colour = button_face(ui, control)
    picture, rest = cut_left(inset(control.box, 16, 8), control.box.h - 16, 16)
    end, rest = cut_right(rest, 56, 8)
    ui.art(art, picture)
    top, bottom = cut_top(rest, rest.h * 0.54)
    ui.text(control.label, top, theme.LARGE, colour, align="left", bold=True)
    ui.text(about, bottom, theme.SMALL, colour, align="left")
    return around(end.center, 44)
