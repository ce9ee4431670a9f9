"""Over every question behind the curtain: the visitor's goal, and any secret that is new."""

from game.boat.rules import events as ev
from game.boat.rules.view import BoatView
from game.boat.words.goals import goal_of
from game.engine.events import PrivateEvent
from scenes.boat.board.hand import tray_height, tray_items
from scenes.boat.board.positions import Positions
from scenes.boat.panels.sheets import narrator_of
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, cut_left, cut_top, inset
from scenes.table.host import Host

_NO_NEWS = (ev.CardsDealt, ev.Voted, ev.RescueTried, ev.ItemsDealt, ev.ItemsKept, ev.TheftPlanned)
"""What the seat did itself, or has before its eyes."""
_MOST_LINES = 2


class VisitStrip:
    """It has the same place and size with news as without."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._told: tuple[object, str, str, str] | None = None

    def draw(self, ui: Canvas) -> None:
        view: BoatView = self._host.screen.view
        goal, news = self._lines(view)
        ui.to_read += [news, goal]
        sky, larger = Positions.of(ui, view).sky, ui.text_scale - 1
        box = Box(0, sky.y, min(sky.w, 1500 + 600 * larger), 148 + 20 * larger)
        if has_tray := bool(tray_items(view, padded=True)):
            box.y, box.h = sky.y + tray_height(sky) + 4, 72
        box.centerx = sky.centerx
        ui.keep_above_toasts(box)
        ui.panel(box)
        room = inset(box, 28, 6 if has_tray else 12)
        if has_tray:
            both = ui.words("boat.visit.news_and_goal", news=news, goal=goal) if news else goal
            self._draw_row(ui, room, "new" if news else "goal", both, theme.WHITE)
            return
        top, bottom = cut_top(room, 0.38 * room.h, 4)
        self._draw_row(ui, top, "goal", goal, theme.FOAM)
        quiet = ui.words("boat.sheet.quiet")
        self._draw_row(ui, bottom, "new", news or quiet, theme.WHITE if news else theme.MIST)

    def _draw_row(self, ui: Canvas, row: Box, label: str, text: str, ink: theme.Colour) -> None:
        side, rest = cut_left(row, 150 + 50 * (ui.text_scale - 1), 12)
        name = ui.words(f"boat.visit.{label}")
        ui.text(name, side, theme.BODY, theme.BRASS, align="left", bold=True, wrap=False)
        bold = ink == theme.WHITE
        ui.text(text, rest, theme.BODY, ink, align="left", bold=bold, ellipsis=True)

    def _lines(self, view: BoatView) -> tuple[str, str]:
        screen, words = self._host.screen, self._host.app.words
        if self._told is None or self._told[0] is not view or self._told[1] != words.language:
            narrator = narrator_of(self._host)
            secrets = (e for e in screen.recap() if isinstance(e, PrivateEvent))
            news = narrator.lines(e for e in secrets if not isinstance(e, _NO_NEWS))[-_MOST_LINES:]
            goal = goal_of(view, screen.log(), narrator).headline
            self._told = view, words.language, goal, words("boat_hint.space").join(news)
        return self._told[2:]
