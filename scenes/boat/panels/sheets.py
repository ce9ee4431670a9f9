"""Pages laid over the table, and the one that brings secret news."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, cast

from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from scenes.boat.board.faces import BACK
from scenes.boat.board.hand import Cards
from scenes.stage import theme
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Callback
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from scenes.table.countdown import IdleCountdown
from scenes.table.host import Host
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.card import ASPECT, draw_card

CLOSE = "sheet.close"
STAY = "sheet.stay"
LEAST_LINGER = 1.2  # seconds that a visit's last page stays, so that a long read does not stand out
_LINE_GAP = 10


def narrator_of(host: Host) -> Narrator:
    screen = host.screen
    return Narrator(host.app.words, cast(Edition, screen.rules), host.names, screen.viewer)


class Sheet(Scene):
    overlay = True
    pauses = True  # people read these in order to answer what is being said

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self.host = host
        self.narrator = narrator_of(host)
        self.view: BoatView = host.screen.view
        self.cards = Cards.of(self.app, self.motion, self.narrator)
        self._end_visit: Callback | None = None
        self._wait = 0.0

    def ends_visit(self, end: Callback) -> Self:
        """Make it the last page of a visit, which cannot be left at once, whatever the speed."""
        self._end_visit, self._wait = end, LEAST_LINGER
        return self

    @property
    def working(self) -> bool:
        return self._wait > 0 or self.motion.busy

    def update(self, dt: float) -> None:
        if 0 < self._wait <= dt:
            self.app.redraw()
        self._wait -= dt

    def hints(self) -> list[Action]:
        return [Action.HIDE, Action.BACK] if self.host.screen.is_private else [Action.BACK]

    def on_action(self, press: Press) -> bool:
        if press.action is Action.PAUSE:
            self.close()
            self.host.pause()
            return True
        if press.action is Action.BACK and self._end_visit:
            if self._wait <= 0:
                self._end_visit()
            return True
        return super().on_action(press)

    def draw_page(self, ui: Canvas, title: str, label: str) -> tuple[Box, Box]:
        """A full page with its title and closing button. Returns its body and its foot."""
        page = around(ui.safe.center, min(ui.safe.w - 48, 1900), min(ui.safe.h - 32, 1160))
        ui.panel(page)
        head, rest = cut_top(inset(page, 40, 24), 68, 14)
        foot, body = cut_bottom(rest, HEIGHT, 14)
        ui.text(title, head, theme.HEADING, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        close, foot = cut_right(foot, 380, 24)
        self.draw_close(ui, close, label)
        return body, foot

    def draw_close(self, ui: Canvas, box: Box, label: str) -> None:
        label = self.words("boat.sheet.done") if self._end_visit else label
        wait = self.words("boat.sheet.wait") if self._wait > 0 else ""
        leave = self._end_visit or self.close
        button(ui, CLOSE, box, label, leave, kind="primary", why_not=wait, default=True)
        if wait:
            # Only someone with nothing to read presses early, so the room must hear no refusal.
            close = ui.controls[CLOSE]
            close.action, close.tooltip, close.why_not = self.app.redraw, wait, ""


def draw_section(ui: Canvas, box: Box, heading: str, lines: Sequence[str]) -> None:
    head, rest = cut_top(box, 42 + 14 * (ui.text_scale - 1), 10)
    ui.text(heading, head, theme.LARGE, theme.BRASS, align="left", bold=True)
    ui.box(Box(head.x, head.bottom, head.w, 2), theme.BRASS_DARK, radius=1)
    bullets, rest = cut_left(rest, 24)
    size, heights = _fitting(ui, lines, rest)
    for line, height in zip(lines, heights, strict=True):
        row, rest = cut_top(rest, height, _LINE_GAP)
        ui.disc((bullets.x + 6, row.y + 0.6 * size * ui.text_scale), 4, theme.BRASS)
        ui.text(line, row, size, theme.FOAM, align="left", valign="top", ellipsis=True)


def _fitting(ui: Canvas, lines: Sequence[str], room: Box) -> tuple[float, list[float]]:
    """The one text size at which all the lines fit, and the height of each."""
    space, size = room.h - _LINE_GAP * (len(lines) - 1), theme.BODY + 4 / ui.text_scale
    while True:
        heights = [ui.measure(line, size, room.w)[1] for line in lines]
        if sum(heights) <= space or size * ui.text_scale <= theme.FLOOR:
            return size, [height * min(1, space / sum(heights)) for height in heights]
        size -= 2 / ui.text_scale


@dataclass(frozen=True, slots=True)
class SecretNews:
    text: str
    card: str


class News(Sheet):
    """One card and a sentence. Given `seconds`, it ends the visit by itself after so long."""

    def __init__(self, host: Host, news: SecretNews, seconds: float = 0) -> None:
        super().__init__(host)
        self.news = news
        self._countdown = IdleCountdown(self.app, seconds) if seconds else None
        self._flip = self.motion.play(0.4, delay=0.1)
        self.app.sound.play("card")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._end_visit and self._countdown and self._countdown.tick(dt):
            self._end_visit()

    def on_action(self, press: Press) -> bool:
        if self._countdown:
            self._countdown.reset()
        return super().on_action(press)

    def draw(self, ui: Canvas) -> None:
        words = self.words
        larger = ui.text_scale - 1
        page = around(ui.safe.center, 1200 + 500 * larger, 540 + 260 * larger)
        ui.panel(page)
        card, rest = cut_left(inset(page, 48), 444 * ASPECT, 48)
        card = around(card.center, card.w, 444)
        draw_card(ui, self.cards.faces[self.news.card], card, back=BACK, flip=self._flip.value)
        head, rest = cut_top(rest, 64, 12)
        foot, body = cut_bottom(rest, HEIGHT, 12)
        ui.text(words("boat.sheet.secret"), head, theme.HEADING, theme.BRASS_LIGHT, bold=True)
        if self._countdown:
            note, body = cut_bottom(body, 40 + 20 * larger, 4)
            how = words(f"boat.visit.read_on.{self.app.inputs.device}")
            warning = words("boat.visit.hides", seconds=self._countdown.seconds_left, how=how)
            ui.text(warning, note, theme.BODY - 2, theme.LANTERN, wrap=False)
        ui.text(self.news.text, body, theme.LARGE, theme.FOAM, ellipsis=True)
        if self._countdown is None:
            self.draw_close(ui, around(foot.center, 460, HEIGHT), words("boat.sheet.continue"))
            return
        stay, close = columns(foot, (2, 3), 16)
        button(ui, STAY, stay, words("boat.visit.stay"), self._stay, kind="quiet")
        self.draw_close(ui, close, "")
        self._countdown.draw(ui, close)

    def _stay(self) -> None:
        self._countdown = None
