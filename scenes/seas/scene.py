"""The table of King of the Sea."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from game.engine.events import Event
from game.seas import events as ev
from game.seas.pieces import Auction, Docking
from game.seas.view import SeasView
from game.table.playback import Beat
from game.table.prompts import Invited, Waiting
from game.table.table import Table
from scenes.seas.auction import draw_auction
from scenes.seas.banter import Banter
from scenes.seas.chart import paint_chart
from scenes.seas.chronicle import Chronicle, news
from scenes.seas.company import Company
from scenes.seas.cues import Show
from scenes.seas.effects import draw_beat
from scenes.seas.fleet import draw_fleet, draw_waters
from scenes.seas.hand import draw_choices, draw_hand
from scenes.seas.helm import Helm
from scenes.seas.hurry import Hurry, is_tap
from scenes.seas.layout import Layout, layout_for
from scenes.seas.margins import draw_news, draw_promises, draw_prompt, draw_tray
from scenes.seas.offers import draw_invitation
from scenes.seas.places import Places
from scenes.seas.plates import draw_plates, paint_plates
from scenes.seas.purse import open_purse
from scenes.seas.rehearsal import Rehearsal
from scenes.seas.result import SeasResult
from scenes.seas.rolls import draw_docking
from scenes.seas.sight import Sight
from scenes.seas.stills import Stills
from scenes.seas.yard import draw_yard
from scenes.stage.actions import DIRECTIONS, Action, Press
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box
from scenes.stage.scene import Scene
from scenes.table.base import TableScene
from scenes.table.overlays import LogScene
from scenes.widgets.log import LogPanel


class SeasScene(TableScene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self.company = Company(table)
        self.helm = Helm(self, self.company)
        self._news = LogPanel("news")
        self._rehearsal = Rehearsal(self.company)
        self._banter = Banter(self.company)
        self._stills = Stills()
        self._hurry = Hurry()
        self._steered = False
        self._placed: list[tuple[object, Places]] = []
        self._show: Show | None = None
        self._chronicle = Chronicle(table, self.company)

    def draw_table(self, ui: Canvas) -> None:
        sight = self._sight(ui)
        layout, show, private = sight.layout, sight.show, self.table.is_private
        key = ("seas.table", layout.ring.home, *self.table.players.values())
        ui.backdrop(key, partial(self._paint_table, layout))
        draw_hand(sight)
        draw_plates(sight)
        draw_waters(sight)
        draw_fleet(sight)
        self._draw_middle(sight)
        if sight.hushed:
            _hush(ui)
        draw_tray(sight, self.prompt)
        lines = self._chronicle.lines(self.words, recap=private)
        lines = lines[:-1] if show and show.undecided else lines
        draw_news(sight, self._news, lines, self._read_news, recap=private)
        draw_prompt(sight, self.prompt)
        self.draw_toolbar(ui, layout.tools)
        self._banter.draw(ui, layout)
        draw_choices(sight)
        if opening := ui.controls.get(self.helm.opening() or ""):
            # A note that nobody asked for would cover the shipyard at the start of every turn.
            asked = self._steered or self.app.inputs.device == "mouse"
            note = opening.tooltip if asked else ""
            ui.controls[opening.id] = replace(opening, default=True, tooltip=note)
        if show is not None:
            draw_beat(sight, show, self._places(layout, show.before))

    def play_beat(self, beat: Beat) -> None:
        self._show = Show.start(beat, self.motion, self.app.sound)
        self._banter.hear(beat, self.words)
        self.motion.stir()

    def update(self, dt: float) -> None:
        self._hurry.update(dt)
        if self._banter.update(dt):
            self.app.redraw()
        super().update(dt)
        if self.beat is None:
            self._rehearsal.update(dt, (self.table.view, self.prompt, self.focus.hot))

    def tell(self, events: Sequence[Event]) -> list[str]:
        return news(events, self.company.narrator(self.words))

    def result_scene(self) -> Scene:
        return SeasResult(self.app, self.table, self.company, self._hurry)

    def on_prompt(self) -> None:
        self.helm.reset()
        self._steered = False

    def on_viewer(self) -> None:
        self._news.back = 0
        self._banter.fall_silent()

    def back(self) -> bool:
        if isinstance(self.prompt, Invited):
            self.helm.answer(self.prompt.seat, self.helm.decline)()
            return True
        return self.helm.let_go()

    def hints(self) -> list[Action]:
        return [Action.GIFT, *super().hints()]

    def on_action(self, press: Press) -> bool:
        self._steered |= press.action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)
        at_stake = isinstance(self.prompt, Invited) or (self.helm.seat and not self.helm.acting)
        if self._hurry.swallows(press) and at_stake:
            return True
        if is_tap(press) and isinstance(self.prompt, Waiting) and not self.halted:
            self._hurry.start()
        if press.action is Action.GIFT:
            open_purse(self.helm)
            return True
        return super().on_action(press)

    def _read_news(self) -> None:
        self.app.push(LogScene(self.app, self._news_in_full))

    def _news_in_full(self) -> list[str]:
        recap = self.table.is_private and self._chronicle.lines(self.words, recap=True)
        return recap or self.log_lines()

    def note_shelf(self, ui: Canvas) -> Box:
        return self._layout(ui).news.inflate(12, 0)

    def _layout(self, ui: Canvas) -> Layout:
        company = self.company
        return layout_for(ui.safe.size, ui.text_scale, company.rules.players, company.home)

    def _sight(self, ui: Canvas) -> Sight:
        company, view = self.company, self.table.view
        layout = self._layout(ui)
        if ui.surface is not None and not self.motion.calm:
            self._rehearsal.follow(ui.studio, layout)
        show = self._show if self.beat else None
        opened = show.event.card if show and isinstance(show.event, ev.AuctionOpened) else None
        places = self._places(layout, view, opened)
        if show and isinstance(show.event, ev.Captured | ev.Sunk):
            places = copy(places)
            places.ships = self._places(layout, show.before).ships  # nobody closes ranks under fire
        log = self._chronicle.events()
        return Sight(
            ui, self.motion, company, self.helm, layout, view, log, places, show, self._stills
        )

    def _places(self, layout: Layout, view: SeasView, lot: str | None = None) -> Places:
        lot = view.question.card if isinstance(view.question, Auction) else lot
        key = (layout, view, self.company.holder(view), lot, self.helm.courses())
        for known, places in self._placed:
            if known == key:
                return places
        self._placed = [(key, Places(*key)), *self._placed[:1]]  # a beat needs two
        return self._placed[0][1]

    def _paint_table(self, layout: Layout, ui: Canvas) -> None:
        paint_chart(ui, layout, self.company.names)
        paint_plates(ui, self.company, layout)

    def _draw_middle(self, sight: Sight) -> None:
        """The shipyard, or the business that is being done on top of it."""
        asked, show = sight.view.question, sight.show
        match show.event if show else None:
            case ev.AuctionOpened(seat=seat, card=card):
                asked = Auction(seat, card)
            case ev.Sold() | ev.Scrapped() if show and show.phase() < 0.6:
                asked = show.before.question
            case ev.Rolled() | ev.BankPaid() | ev.Retired():
                asked = None
        if isinstance(self.prompt, Invited):
            draw_invitation(sight, self.prompt.seat)
        elif isinstance(asked, Auction):
            draw_auction(sight, asked)
        elif isinstance(asked, Docking):
            draw_docking(sight, asked)
        else:
            draw_yard(sight)
            draw_promises(sight)


def _hush(ui: Canvas) -> None:
    """Controls are replaced, not changed, because `Stills` lists the same ones again."""
    for id, control in ui.controls.items():
        if control.why_not or control.tooltip:
            action = None if control.why_not else control.action
            ui.controls[id] = replace(control, action=action, why_not="", tooltip="")
