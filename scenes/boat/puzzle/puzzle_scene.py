"""A deduction puzzle: the facts, the talk and a grid to mark, side by side."""

from collections.abc import Callable
from functools import partial

from game.boat.puzzles.puzzle import read_puzzle
from game.boat.puzzles.solving import STARS, Solving, is_mark_id
from game.boat.puzzles.wording import PuzzleWords
from game.boat.rules.edition import Edition
from game.boat.words.narrator import Narrator
from game.files.players import Player
from game.table.question import Question
from game.words.names import SeatNames
from scenes.boat.board.scenery import Scenery
from scenes.boat.puzzle.fact_sheet import KNOWN, STEPS, FactSheet
from scenes.boat.puzzle.grid import BOAT_HEIGHT, draw_boat, draw_grid, grid_height
from scenes.boat.puzzle.talk_panel import TalkPanel
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action, Press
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
    spread,
)
from scenes.stage.motion import Tween, overshoot
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.dialog import Dialog, confirm

_GAP = 16
_GRID_WIDTH = 630


class PuzzleScene(Scene):
    ambience = "sea"

    def __init__(self, app: App, question: Question) -> None:
        super().__init__(app)
        assert isinstance(question.rules, Edition)
        self._question, self._rules = question, question.rules
        puzzle = read_puzzle(question.challenge.question, self._rules, question.events)
        self.solving = Solving(puzzle, question.notes)
        self.wording = self._cast_in_words()
        self._talk, self._sheet = TalkPanel(self), FactSheet(self)
        self._stars_rising: list[Tween] = []

    def _cast_in_words(self) -> PuzzleWords:
        words, rivals = self.words, self._question.challenge.rivals
        characters = {seat: rivals[at - 1].character for seat, at in self.solving.actors.items()}
        cast = {s: Player(words(f"bot.boat.{c}.name"), character=c) for s, c in characters.items()}
        return PuzzleWords(self.solving, Narrator(words, self._rules, SeatNames(cast)))

    def change(self, action: Callable[[], object]) -> None:
        action()
        try:
            if self.solving.is_solved:
                self._question.award(self.solving.stars)
            self._question.keep_notes(self.solving.notes)
        except OSError as error:
            self.app.toast(self.words("deduction.unsaved", why=error.strerror))

    def scenery(self) -> bool:
        return self.solving.is_solved

    def is_picked(self, control: str) -> bool:
        return control == self._sheet.tab

    def hints(self) -> list[Action]:
        return [Action.HINT, Action.BACK] if self.solving.has_nudge else [Action.BACK]

    def on_action(self, press: Press) -> bool:
        hot = self.focus.hot or ""
        if press.action is Action.HINT and self.solving.has_nudge:
            self._offer_nudge()
        elif press.action is Action.ENLARGE and is_mark_id(hot) and not self.solving.is_solved:
            self.change(partial(self.solving.cross, hot))  # a right click
        elif press.action is Action.CONFIRM and self.motion.busy:
            self.motion.skip()  # Next has taken Answer's place, and a double click would leave.
        else:
            return super().on_action(press)
        return True

    def draw(self, ui: Canvas) -> None:
        self.wording = wording = self._cast_in_words()  # the language or the cast may have changed
        page = around(ui.safe.center, min(ui.safe.w - 48, 2200), min(ui.safe.h - 20, 1240))
        right, rest = cut_right(page, _GRID_WIDTH + 60 * (ui.text_scale - 1), _GAP)
        head, rest = cut_top(rest, 146 + 50 * (ui.text_scale - 1), 12)
        facts, talk = columns(rest, (5, 7), _GAP)
        asked, right = cut_top(right, head.h, 12)
        wanted = grid_height(ui, self) + HEIGHT + 44
        grid, above = cut_bottom(right, min(wanted, right.h - BOAT_HEIGHT))
        boat, _ = cut_bottom(above, BOAT_HEIGHT)
        sky = "dawn" if self.solving.is_solved else "night"
        ui.backdrop(("boat.puzzle", sky), partial(self._paint, sky, head, facts, talk, asked))
        self._draw_head(ui, inset(head, 20, 12))
        self._draw_question(ui, inset(asked, 24, 12), wording)
        self._sheet.draw(ui, inset(facts, 22, 18))
        self._talk.draw(ui, inset(talk, 18, 14))
        draw_boat(ui, inset(boat, 18, 0), self)
        ui.panel(grid)
        foot, squares = cut_bottom(inset(grid, 18, 16), HEIGHT, 12)
        draw_grid(ui, squares, self)
        if self.solving.is_solved:
            self._draw_ways_on(ui, foot)
        else:
            self._draw_tools(ui, foot, wording)
        ui.to_read += self._in_reading_order(wording)

    def _paint(self, sky: str, head: Box, facts: Box, talk: Box, asked: Box, ui: Canvas) -> None:
        Scenery(self.motion).paint_sky(sky, ui)
        for box in head, talk, asked:
            ui.panel(box)
        ui.panel(facts, PAPER)

    def _draw_head(self, ui: Canvas, box: Box) -> None:
        words, challenge = self.words, self._question.challenge
        side, rest = cut_left(box, 170 + 70 * (ui.text_scale - 1), 22)
        back = around(side.center, side.w, HEIGHT)
        button(ui, "back", back, words("menu.back"), self.close, icon="common/icons/left")
        title, story = cut_top(rest, 58)
        name, text = words.printed(challenge.name), words.printed(challenge.text)
        ui.text(
            name, title, theme.HEADING, theme.BRASS_LIGHT, align="left", bold=True, ellipsis=True
        )
        ui.text(text, story, theme.SMALL, theme.FOAM, align="left", ellipsis=True)

    def _draw_question(self, ui: Canvas, box: Box, wording: PuzzleWords) -> None:
        stars, room = cut_right(box, 150, 12)
        if self.solving.is_solved:
            title, won = cut_top(room, room.h * 0.6)
            said = self.words("deduction.solved")
            ui.text(said, title, theme.HEADING, theme.BRASS_LIGHT, align="left", bold=True)
            ui.text(self._stars_label(), won, theme.BODY, theme.FOAM, align="left")
        else:
            ui.text(wording.question(), room, theme.LARGE, theme.WHITE, align="left", bold=True)
        row, label = around(stars.center, stars.w, 52), self._stars_label()
        ui.control(Control("puzzle.stars", row, tooltip=label, mouse_only=True, label=label))
        for place, spot in enumerate(spread(row, STARS, 50, 0)):
            ui.art("common/icons/star", spot, tint=theme.MIST, alpha=0.25)
            if place < self.solving.stars:
                zoom = round(self._stars_rising[place].value, 1) if self._stars_rising else 1
                ui.art("common/icons/star", spot, zoom=zoom)

    def _draw_tools(self, ui: Canvas, box: Box, wording: PuzzleWords) -> None:
        words, solving = self.words, self.solving
        erase, rest = cut_left(box, HEIGHT, 12)
        nudge, answer = columns(rest, 2, 12)
        button(
            ui,
            "puzzle.erase",
            erase,
            "",
            self._offer_to_erase,
            icon="common/icons/undo",
            tooltip=words("deduction.erase"),
            why_not="" if solving.has_marks else words("deduction.nothing_to_erase"),
        )
        spent = "" if solving.has_nudge else words("deduction.no_more_nudges")
        label, bulb = words("deduction.nudge"), "common/icons/hint"
        button(ui, "puzzle.nudge", nudge, label, self._offer_nudge, icon=bulb, why_not=spent)
        why_not = words("deduction.tried") if solving.was_tried else ""
        if part := solving.unfinished_part:
            why_not = words("deduction.tick", subject=wording.subject(part[0]), count=part[1])
        label = words("deduction.answer")
        button(ui, "puzzle.answer", answer, label, self._answer, kind="primary", why_not=why_not)

    def _draw_ways_on(self, ui: Canvas, box: Box) -> None:
        words, (again, onward) = self.words, columns(box, 2, 12)
        label, tip = words("deduction.again"), words("deduction.again_tip")
        button(ui, "puzzle.again", again, label, self._retry, tooltip=tip)
        label = words("deduction.next")
        button(ui, "puzzle.next", onward, label, self.close, kind="primary", default=True)

    def _stars_label(self) -> str:
        key = "deduction.earned" if self.solving.is_solved else "deduction.at_stake"
        return self.words(key, count=self.solving.stars)

    def _in_reading_order(self, wording: PuzzleWords) -> list[str]:
        """For the screen reader, whichever pages are open."""
        words, challenge, record = self.words, self._question.challenge, self.solving.record
        notes = wording.steps() if self._sheet.tab == STEPS else wording.rules()
        outcome = [words("deduction.solved"), wording.answer()] if self.solving.is_solved else []
        return [
            words.printed(challenge.name),
            words.printed(challenge.text),
            wording.question(),
            *outcome,
            self._stars_label(),
            words("deduction.who_is_old", name=wording.narrator.names[record.old_man]),
            *wording.premises(),
            *map(wording.line, record.lines),
            *notes,
        ]

    def _offer_to_erase(self) -> None:
        title, text, yes = (self.words(f"deduction.erase_{k}") for k in ("title", "text", "yes"))
        confirm(self.app, title, text, yes, partial(self.change, self.solving.erase))

    def _offer_nudge(self) -> None:
        words = self.words
        if self.solving.stars == 1:
            self._take_nudge()
        else:
            title, text = words("deduction.nudge_title"), words("deduction.nudge_costs")
            confirm(self.app, title, text, words("deduction.nudge"), self._take_nudge)

    def _take_nudge(self) -> None:
        self.change(self.solving.take_nudge)
        self._sheet.show(STEPS, page=-1)

    def _answer(self) -> None:
        before, play = self.solving.stars, self.app.sound.play
        self.change(self.solving.answer)
        if self.solving.is_solved:
            play("victory")
            self._sheet.show(STEPS)
            self._stars_rising = [
                self.motion.play(0.4, delay=0.3 * star, ease=overshoot) for star in range(STARS)
            ]
            return
        play("splash")
        text = "deduction.wrong_costs" if self.solving.stars < before else "deduction.wrong_free"
        self.app.push(Dialog(self.app, self.words("deduction.wrong"), self.words(text)))

    def _retry(self) -> None:
        self.change(self.solving.retry)
        self._sheet.show(KNOWN)
        self._stars_rising = []
