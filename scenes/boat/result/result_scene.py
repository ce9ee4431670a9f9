"""The reveal: every card turned over, why each seat won or lost, and the series so far."""

from functools import partial

from game.boat.rules.cards import SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.boat.words.story import deciding_rule, verdict_on
from game.engine.seats import Seat
from game.files.players import emblems_of
from game.table.starting import series_scores
from game.table.table import Table
from game.words.names import SeatNames
from scenes.boat.animation.soundtrack import ending_track
from scenes.boat.board.figures import draw_name
from scenes.boat.board.hand import Cards, role_cards
from scenes.boat.board.scenery import Scenery
from scenes.boat.result.guess_scores import GuessScores, guesses_headline
from scenes.boat.result.story_pages import StoryPages
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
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
from scenes.stage.motion import overshoot
from scenes.table.review_button import review_button
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.card import ASPECT
from scenes.widgets.page import leave_button
from scenes.widgets.share_button import share_button

_HEAD_MARGIN = 390


class BoatResult(Scene):
    ambience = "sea"

    def __init__(self, app: App, table: Table, scenery: Scenery) -> None:
        super().__init__(app)
        assert isinstance(table.rules, Edition)
        self.table = table
        self.emblems = emblems_of(table.players.values())
        self._scenery = scenery
        self.story = table.story()
        self.view: BoatView = self.story.view
        self._track = ending_track(self.story.events)
        self.scores = series_scores(table)
        names = SeatNames(table.players)
        self.narrator = Narrator(app.words, table.rules, names)
        self._best_guessers = guesses_headline(table, self.narrator)
        self.cards = Cards.of(app, self.motion, self.narrator)
        turned = partial(app.sound.play, "card")
        self.flips = {s: self.motion.play(0.45, turned, delay=0.1 + 0.3 * s) for s in SEATS}
        self.motion.play(2.1, partial(app.sound.play, "victory"))
        self.crowning = self.motion.play(0.5, delay=2.1, ease=overshoot)

    @property
    def music(self) -> str:
        return self._track

    def hints(self) -> list[Action]:
        return [Action.SKIP] if self.motion.busy else []

    def on_action(self, press: Press) -> bool:
        """A press that was meant to skip the last animation must not start another game."""
        skipping = self.motion.busy and press.action is Action.CONFIRM
        if skipping:
            self.motion.skip()
        return skipping or super().on_action(press)

    def draw(self, ui: Canvas) -> None:
        page = around(ui.safe.center, min(ui.safe.w - 48, 2000), min(ui.safe.h - 24, 1120))
        head, rest = cut_top(page, 150 + 24 * (ui.text_scale - 1), 14)
        foot, body = cut_bottom(rest, HEIGHT, 16)
        boxes = dict(zip(SEATS, columns(body, len(SEATS), 16), strict=True))
        ui.backdrop(
            ("boat.result", self.view.winners, bool(self.view.day)),
            partial(self._paint, head, boxes),
        )
        title, rule = cut_top(inset(head, _HEAD_MARGIN, 10), 68)
        won = self.narrator.lines(self.story.events[-1:])[0].rstrip(".。")
        ui.text(won, title, 56, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        ui.text(deciding_rule(self.story.events, self.narrator), rule, theme.BODY - 2, theme.FOAM)
        for seat, box in boxes.items():
            self._draw_seat(ui, inset(box, 16), seat)
        self._draw_buttons(ui, foot)
        share = around((head.right - 200, head.centery), 360, HEIGHT * (ui.text_scale + 1) / 2)
        share_button(ui, share, self.app, self.table)

    def _paint(self, head: Box, boxes: dict[Seat, Box], ui: Canvas) -> None:
        self._scenery.paint_sky("island" if self.view.day else "dawn", ui)
        ui.panel(head)
        for place, seat in enumerate(self.view.winners):
            portrait = Box(0, head.y + 6, (head.h - 9) * 0.8, head.h - 9)
            step = min(0.8 * portrait.w, (_HEAD_MARGIN - 160) / max(1, len(self.view.winners) - 1))
            portrait.centerx = head.left + 90 + place * step
            ui.art(f"boat/figures/{self.view.castaways[seat].identity}", portrait)
        for seat, box in boxes.items():
            if seat in self.view.winners:
                ui.glow(box.inflate(10, 10), theme.LANTERN, blur=18)
            ui.panel(box)
            if seat in self.view.winners:
                ui.box(box, None, radius=18, edge=theme.BRASS_LIGHT, pen=5)

    def _draw_seat(self, ui: Canvas, box: Box, seat: Seat) -> None:
        words, won = self.words, seat in self.view.winners
        name, rest = cut_top(box, 50, 10)
        score, name = cut_right(name, 84, 6)
        draw_name(ui, name, seat, self.narrator.names[seat], theme.PARCHMENT)
        self._draw_score(ui, score, seat)
        outcome, reason = cut_top(
            self._draw_cards(ui, rest, seat), 48 + 10 * (ui.text_scale - 1), 4
        )
        fate = "alive" if seat in self.view.alive else "dead"
        said = words(f"boat.result.{'won' if won else 'lost'}_{fate}")
        colour = theme.BRASS_LIGHT if won else theme.MIST
        taken = ui.text(said, inset(outcome, 48, 0), theme.LARGE, colour, bold=True, wrap=False)
        if won:
            crown = around((taken.x - 28, taken.centery), 48)
            ui.art("seas/effects/crown", crown, zoom=round(self.crowning.value, 1))
        why = verdict_on(seat, self.view, self.story.events, self.narrator)
        ui.text(why, reason, theme.BODY - 2, theme.FOAM, valign="top")

    def _draw_cards(self, ui: Canvas, box: Box, seat: Seat) -> Box:
        """The four dealt cards at the top, anything gained since at the foot. Returns the rest."""
        own, width = self.view.castaways[seat], min(box.w / 2 - 6, 148 - 24 * (ui.text_scale - 1))
        spots: list[Box] = []
        for _ in range(2):
            line, box = cut_top(box, width / ASPECT, 10)
            spots += spread(line, 2, width, 10)
        if gained := [*(["disciple"] if own.saved_by else []), *own.items]:
            line, box = cut_bottom(box, 100 - 20 * (ui.text_scale - 1), 4)
            spots += spread(line, len(gained), line.h * ASPECT, 8)
        for place, card in enumerate(role_cards(own) + gained):
            flip = self.flips[seat].value
            self.cards.draw(ui, f"card.{seat}.{place}", card, spots[place], flip=flip)
        return box

    def _draw_score(self, ui: Canvas, box: Box, seat: Seat) -> None:
        cup, count = columns(box, 2)
        tip = self.words("boat.result.series", count=self.scores[seat])
        ui.control(Control(f"score.{seat}", box, tooltip=tip, mouse_only=True, label=tip))
        ui.art("common/icons/trophy", around(cup.center, 36))
        ui.text(str(self.scores[seat]), count, theme.BODY, theme.BRASS_LIGHT, bold=True, wrap=False)

    def _draw_buttons(self, ui: Canvas, foot: Box) -> None:
        words, app = self.words, self.app
        width = 400 + 160 * (ui.text_scale - 1)
        if self._best_guessers:
            line, foot = cut_left(foot, 0.3 * foot.w, 24)
            label, eye = self._best_guessers, "common/icons/eye"
            button(ui, "result.guesses", line, label, self._show_guesses, icon=eye, ellipsis=True)
        count = 3 if self.table.file is None else 4
        width = min(width, (foot.w + 24) / count - 24)
        leave, story, *review, again = spread(foot, count, width, 24)
        leave_button(ui, self, "result.title", leave, words("boat.result.title"))
        label = words("boat.result.story")
        button(ui, "result.story", story, label, self._retell, kind="paper", default=True)
        for spot in review:
            review_button(ui, spot, app, self.table)
        rematch = partial(app.navigator.rematch, self.table)
        button(ui, "result.rematch", again, words("boat.result.next"), rematch, kind="primary")

    def _show_guesses(self) -> None:
        self.app.push(GuessScores(self.app, self.table, self.narrator))

    def _retell(self) -> None:
        self.app.push(StoryPages(self.app, self.story.events, self.narrator))
