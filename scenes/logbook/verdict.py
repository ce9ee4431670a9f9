"""The end of a try: its stars, and the ways on."""

from collections.abc import Callable
from functools import partial

from game.files.challenges.routes import route_of
from game.table.challenge import ChallengeTurns, close_try
from game.table.table import Table
from scenes.logbook.stars import (
    STAR,
    draw_medallion,
    draw_star,
    draw_star_list,
    list_height,
    star_lines,
)
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.actions import Action, Press
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_top, inset, spread
from scenes.stage.motion import Tween, overshoot
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.menu import Entry
from scenes.widgets.page import draw_dusk


class VerdictScene(Scene):
    def __init__(self, app: App, result: Callable[[Table], Scene], table: Table) -> None:
        """`result` makes the game's own last screen, for a game that was played to its end."""
        super().__init__(app)
        assert isinstance(table.turns, ChallengeTurns)
        close_try(table)
        self.table, self.turns, self.challenge = table, table.turns, table.turns.challenge
        self.is_met = self.turns.verdict.outcome == "met"
        self._result = result if self.turns.winners else None
        stops, stars = route_of(self.challenge).stops, self.turns.stars
        # A save leaves the picture out, since a pack may move or go.
        self._pictured = next((s for s in stops if s.key == self.challenge.key), self.challenge)
        self.following = stars.next_on(stops, self.challenge) if stars else None
        self._is_last = bool(stars and stops and self.is_met and not self.following)
        self._arrivals: list[Tween] | None = None

    @property
    def music(self) -> str:
        return "homecoming" if self.is_met else "lament"

    def on_show(self) -> None:
        if self._arrivals is None:
            ring = partial(self.app.sound.play, "coin")
            self._arrivals = [
                self.motion.play(0.45, ring if won else None, delay=0.4 * (n + 1), ease=overshoot)
                for n, won in enumerate(self.turns.earned if self.is_met else ())
            ]

    def on_action(self, press: Press) -> bool:
        """A press that was meant to skip the last animation must not start another try."""
        if press.action is Action.CONFIRM and self.motion.busy:
            self.motion.skip()
            return True
        if press.action is Action.BACK:
            self.app.navigator.to_logbook(self.challenge.key)
        return press.action is Action.BACK

    def draw(self, ui: Canvas) -> None:
        draw_dusk(ui)
        words, table, note = self.words, self.table, self._note()
        players = list(table.players.values())
        lines = star_lines(self.challenge, words, table.rules, players, self.turns.verdict)
        width = 1000 + 600 * (ui.text_scale - 1)
        listed = list_height(ui, lines, width - 40, theme.BODY)
        noted = ui.measure(note, theme.BODY, width - 40)[1] if note else 0
        height = min(ui.safe.h - 110, 530 + listed + noted)
        box = around(ui.safe.center, width + 112, height).move(0, 36)
        ui.panel(box, PAPER)
        draw_medallion(ui, self._pictured, around(box.midtop, 150))
        name, rest = cut_top(inset(box, 56, 40), 90)
        title = words.printed(self.challenge.name)
        ui.text(title, cut_bottom(name, 48)[0], theme.LARGE, theme.INK_SOFT, ellipsis=True)
        head, rest = cut_top(rest, 92)
        heading = words("logbook.verdict.met" if self.is_met else "logbook.verdict.lost")
        ui.text(heading, head, theme.TITLE, theme.INK if self.is_met else theme.WAX, bold=True)
        stars, rest = cut_top(rest, 130, 16)
        self._draw_stars(ui, stars)
        foot, rest = cut_bottom(rest, HEIGHT, 24)
        goals, rest = cut_top(inset(rest, 20, 0), min(listed, rest.h * (0.6 if note else 1)), 10)
        widest = max(ui.measure(line, theme.BODY, goals.w - 54, bold=True)[0] for line in lines)
        goals = around(goals.center, min(goals.w, widest + 60), goals.h)
        draw_star_list(ui, goals, lines, self.turns.earned, theme.BODY)
        ui.text(note, rest, theme.BODY, theme.INK_SOFT, ellipsis=True)
        entries = self._entries()
        for each, spot in zip(entries, columns(foot, len(entries), 16), strict=True):
            first = each.kind == "primary"
            button(ui, each.id, spot, each.label, each.action, kind=each.kind, default=first)

    def _draw_stars(self, ui: Canvas, box: Box) -> None:
        earned = self.turns.earned
        for star, spot in enumerate(spread(box, len(earned), box.h, 20)):
            draw_star(ui, spot, False)
            if earned[star] and self._arrivals:
                ui.art(STAR, spot, zoom=self._arrivals[star].value)

    def _note(self) -> str:
        words, turns, challenge = self.words, self.turns, self.challenge
        if turns.award_error:
            return words("logbook.verdict.unsaved")
        if not self.is_met:
            gives_tip = challenge.kind == "game"  # a puzzle's is half its answer
            tip = words.printed(challenge.tip) if gives_tip else ""
            return "\n".join(filter(None, (self._why_lost(), tip)))
        if turns.is_hinted and challenge.stars:
            return words("logbook.verdict.hinted")
        if turns.stars and sum(won := turns.stars.won(challenge)) > sum(turns.earned):
            return words("logbook.verdict.kept", won=sum(won), of=len(won))
        return words("logbook.verdict.last") if self._is_last else ""

    def _why_lost(self) -> str:
        winners = self.turns.winners
        if self.challenge.kind == "puzzle":
            was_lucky = self.challenge.seat in winners
            return self.words("logbook.verdict.lucky" if was_lucky else "logbook.verdict.unsure")
        if not winners or self.challenge.seat in winners:
            return ""
        names = self.words.join([self.table.players[seat].name for seat in winners])
        return self.words("logbook.verdict.beaten", names=names)

    def _entries(self) -> list[Entry]:
        app, words = self.app, self.words
        back = partial(self.app.navigator.to_logbook, self.challenge.key)
        onward = self.following if self.is_met else None
        entries = [Entry("verdict.logbook", words("logbook.title"), back)]
        if self._result and self.challenge.kind == "game":
            show = partial(app.open, partial(self._result, self.table))
            entries.append(Entry("verdict.result", words("logbook.verdict.result"), show))
        again = partial(app.navigator.rematch, self.table)
        label = words("logbook.verdict.again")
        entries.append(Entry("verdict.again", label, again, kind="plain" if onward else "primary"))
        if onward:
            go = partial(self.app.navigator.to_logbook, onward.key)
            entries.append(Entry("verdict.next", words("logbook.verdict.next"), go, kind="primary"))
        return entries
