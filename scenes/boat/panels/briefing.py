"""The page that opens every private visit."""

from collections.abc import Sequence
from functools import partial

from game.boat.rules import events as ev
from game.boat.words.goals import Goal, goal_of, holdings
from game.boat.words.narrator import Narrator
from game.engine.events import Event, PrivateEvent
from scenes.boat.board.hand import role_cards
from scenes.boat.panels.sheets import Sheet, draw_section
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import (
    Box,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    spread,
)
from scenes.table.host import Host
from scenes.widgets.card import ASPECT

_RECAP_LINES = 6


class Briefing(Sheet):
    """What has happened since the seat last looked, its cards, and what it is playing for."""

    def __init__(self, host: Host, headline: str = "") -> None:
        """`headline` stands in for the one that the seat's cards give."""
        super().__init__(host)
        recap = host.screen.recap()
        self.recap = _recap_lines(recap, self.narrator)
        goal = goal_of(self.view, host.screen.log(), self.narrator)
        self.goal = Goal(headline or goal.headline, goal.cases)
        self.flips = []
        if self.view.step == "night1" and any(isinstance(each, ev.CardsDealt) for each in recap):
            turned = partial(self.app.sound.play, "card")
            self.flips = [self.motion.play(0.35, turned, delay=0.15 + 0.2 * i) for i in range(4)]

    def draw(self, ui: Canvas) -> None:
        words, own = self.words, self.view.own
        assert own is not None
        title = words("boat.sheet.title", name=self.narrator.names[self.view.viewer])
        body, foot = self.draw_page(ui, title, words("boat.sheet.continue"))
        width = 300 - 90 * (ui.text_scale - 1)
        top, bottom = cut_top(body, width / ASPECT, 20)
        hand, recap = cut_right(top, 4 * width + 48, 32)
        heading = words("boat.visit.dealt" if self.flips else "boat.sheet.since")
        draw_section(ui, recap, heading, self.recap or [words("boat.sheet.quiet")])
        for place, box in enumerate(spread(hand, 4, width, 16)):
            flip = self.flips[place].value if self.flips else 1
            self.cards.draw(ui, f"card.{place}", role_cards(own)[place], box, flip=flip)
        _draw_goal(ui, bottom, self.goal)
        held = holdings(self.view, self.narrator)
        ui.text(held, foot, theme.BODY, theme.PARCHMENT, align="left", ellipsis=True)


def _draw_goal(ui: Canvas, box: Box, goal: Goal) -> None:
    head, rest = cut_top(box, 68 + 12 * (ui.text_scale - 1), 10)
    label, line = cut_left(
        head, ui.measure(ui.words("boat.sheet.goal"), theme.LARGE, bold=True)[0], 28
    )
    ui.text(ui.words("boat.sheet.goal"), label, theme.LARGE, theme.BRASS, bold=True)
    ui.text(goal.headline, line, theme.HEADING, theme.WHITE, align="left", bold=True, ellipsis=True)
    shares = [80 + len(case.text.encode()) for case in goal.cases]
    for case, column in zip(goal.cases, columns(rest, shares, 16), strict=True):
        ui.box(column, theme.faded(theme.NIGHT, 0.6), edge=theme.NAVY)
        top, body = cut_top(inset(column, 22, 12), 40 + 12 * (ui.text_scale - 1), 6)
        ui.text(case.label, top, theme.BODY, theme.BRASS_LIGHT, align="left", bold=True)
        ui.text(
            case.text, body, theme.BODY + 2, theme.FOAM, align="left", valign="top", ellipsis=True
        )


def _recap_lines(recap: Sequence[Event], narrator: Narrator) -> list[str]:
    """The latest news, keeping secrets over all else. Talk is on the claims board."""
    routine = (ev.Said, ev.StepBegan, ev.LotDrawn, ev.LastActEnded)
    told = [e for e in recap if not isinstance(e, routine) and narrator.tell(e)]
    ranked = sorted(range(len(told)), key=lambda index: isinstance(told[index], PrivateEvent))
    return narrator.lines(told[index] for index in sorted(ranked[-_RECAP_LINES:]))
