"""The table of King of the Sea."""

from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from game.asking.ask import Ask
from game.asking.prompts import Invited
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.presenter.context import hand_shown
from game.seas.presenter.log import news
from game.seas.rules import events as ev
from game.seas.rules.cards import TABLE_SIZES
from game.seas.rules.pieces import Auction, Docking
from game.seas.rules.view import SeasView
from game.table.playback import Beat
from game.table.table import Table
from scenes.seas.animation.cues import BeatAnimation, cue_for
from scenes.seas.animation.effects import draw_beat
from scenes.seas.animation.prewarm import pictures_to_come
from scenes.seas.animation.remarks import Remarks, draw_speech
from scenes.seas.board.chart import paint_chart
from scenes.seas.board.dragging import Dragging
from scenes.seas.board.fleet import draw_fleet, draw_warning, draw_waters
from scenes.seas.board.frame_context import FrameContext, courses
from scenes.seas.board.hand import draw_choices, draw_hand
from scenes.seas.board.layout import Layout, layout_for
from scenes.seas.board.move_preview import preview_move
from scenes.seas.board.plates import draw_plates, paint_plates
from scenes.seas.board.positions import Positions
from scenes.seas.board.price_tags import draw_price_tags
from scenes.seas.board.region_cache import RegionCache
from scenes.seas.board.standing_tags import draw_standing_tags
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.yard import draw_yard
from scenes.seas.panels.auction import draw_auction
from scenes.seas.panels.chase import draw_crowns, draw_halos
from scenes.seas.panels.dialogs import CounterDialog, DealDialog, GiftDialog, PriceDialog
from scenes.seas.panels.dice import draw_docking
from scenes.seas.panels.hud import draw_news, draw_promises, draw_prompt, draw_tray
from scenes.seas.panels.log import SeasLog
from scenes.seas.panels.offers import draw_invitation
from scenes.seas.result.result_scene import SeasResult
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.input.actions import DIRECTIONS, Action, Press
from scenes.stage.layout import Box, inset
from scenes.table.board import Board
from scenes.table.host import Host
from scenes.table.overlays import LogScene
from scenes.widgets.log import Lines, LogPanel


class SeasBoard(Board):
    dialogs = MappingProxyType(
        {"gift": GiftDialog, "deal": DealDialog, "price": PriceDialog, "counter": CounterDialog}
    )
    usable_in_beats = tuple(f"pass.{seat}" for seat in range(1, TABLE_SIZES.stop))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.info = TableInfo(host.screen)
        self._news = LogPanel("news")
        self._remarks = Remarks()
        self._regions = RegionCache()
        self._dragging = Dragging(host, self.info)
        self._focus_was_moved = False
        self._placed: list[tuple[object, Positions]] = []
        self._animation: BeatAnimation | None = None
        self._log = SeasLog(host.screen, self.info, host.app.words)

    def draw(self, ui: Canvas) -> None:
        frame = self._frame(ui)
        layout, animation, private = frame.layout, frame.animation, self.host.screen.is_private
        key = ("seas.table", layout.ring.home, *self.host.screen.players.values())
        ui.backdrop(key, partial(self._paint_table, layout))
        draw_hand(frame)
        draw_plates(frame)
        preview = preview_move(frame)
        draw_waters(frame, preview)
        draw_halos(frame)
        draw_fleet(frame, preview)
        draw_standing_tags(frame)
        draw_crowns(frame)
        draw_price_tags(frame)
        self._draw_middle(frame)
        draw_warning(frame, preview)
        if frame.hides_tooltips:
            _hide_tooltips(ui)
        draw_tray(frame)
        lines = self._log.lines(self.host.app.words, "recap" if private else "recent")
        lines = lines[:-1] if animation and animation.undecided else lines
        draw_news(frame, self._news, lines, self._read_news, recap=private)
        draw_prompt(frame)
        self.host.draw_toolbar(ui, layout.tools)
        self._remarks.draw(frame)
        if frame.carried is None:
            draw_choices(frame)
        self._dragging.draw(frame)
        self._place_focus(frame)
        if animation is not None:
            draw_beat(frame, animation, self._positions(layout, animation.before, frame.ask))

    def seconds_for(self, event: Event) -> float:
        cue = cue_for(event)
        return cue.seconds if cue else 0

    def play_beat(self, beat: Beat) -> None:
        self._animation = BeatAnimation.start(beat, self.host.motion, self.host.app.sound)
        said = self._log.talk().said.get(len(self._log.events()) - 1, ())
        self._remarks.hear(said, self.info.people)
        self.host.motion.stir()

    def draw_speech(self, ui: Canvas, seat: Seat, line: str, heading: str) -> Box:
        return draw_speech(self._frame(ui), seat, line, heading)

    def update(self, dt: float) -> None:
        if self._remarks.update(dt):
            self.host.app.redraw()

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        view = self.host.screen.view
        return frozenset(view.ships), pictures_to_come(self.info, self._layout(ui), view)

    def tell(self, events: Sequence[Event]) -> list[str]:
        return news(events, self.info.narrator(self.host.app.words))

    def full_log(self) -> Lines:
        return self._log.lines(self.host.app.words, "all")

    def result_scene(self, table: Table) -> Scene:
        return SeasResult(self.host.app, table, self.info, self.host.screen.log())

    def on_prompt(self) -> None:
        self._focus_was_moved = False
        if isinstance(self.host.prompt, Invited):
            self._remarks.fall_silent()  # or they would cover the panel, which quotes the speaker

    def on_viewer(self) -> None:
        self._news.back = 0
        self._remarks.fall_silent()

    def hints(self) -> list[Action]:
        gift = self.host.ask.options.get("gift")
        return [] if gift and gift.why_not else [Action.GIFT]

    def on_action(self, press: Press) -> bool:
        self._focus_was_moved |= press.action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)
        if press.action is Action.GIFT:
            self.host.press("gift")
        return press.action is Action.GIFT

    def replay_box(self, ui: Canvas) -> Box:
        return inset(self._layout(ui).prompt, -2, -3)

    def _place_focus(self, frame: FrameContext) -> None:
        first = next(
            (o for o in frame.ask.options.values() if o.default and o.id in frame.ui.controls), None
        )
        if first is None or (first.kind != "card" and first.id != "deck"):
            return
        # A note that nobody asked for would cover the shipyard at the start of every turn.
        asked = (
            self._focus_was_moved or self.host.app.inputs.device == "mouse" or frame.view.question
        )
        control = frame.ui.controls[first.id]
        note = control.tooltip if asked or self.host.app.settings.screen_reader else ""
        frame.ui.controls[first.id] = replace(control, default=True, tooltip=note)

    def _read_news(self) -> None:
        self.host.app.push(
            LogScene(self.host.app, self._news_in_full, lambda: self.host.screen.is_behind)
        )

    def _news_in_full(self) -> Lines:
        recap = self.host.screen.is_private and self._log.lines(self.host.app.words, "recap")
        return recap or self.full_log()

    def note_area(self, ui: Canvas) -> Box:
        return self._layout(ui).news.inflate(12, 0)

    def _layout(self, ui: Canvas) -> Layout:
        info = self.info
        small_deck = bool(info.rules.options.deck_merchants)
        return layout_for(ui.safe.size, ui.text_scale, info.rules.players, info.home, small_deck)

    def _frame(self, ui: Canvas) -> FrameContext:
        info, view = self.info, self.host.screen.view
        layout = self._layout(ui)
        animation = self._animation if self.host.beat else None
        event = animation.event if animation else None
        ask, draft = self._dragging.question(ui.focus.carried)
        lot = event.card if isinstance(event, ev.AuctionOpened) else None
        positions = self._positions(layout, view, ask, lot)
        if animation and isinstance(event, ev.Captured | ev.Sunk):
            # Nobody closes ranks under fire.
            positions = copy(positions)
            positions.ships = self._positions(layout, animation.before, ask).ships
        host, log = self.host, self._log.events()
        return FrameContext(
            ui,
            host,
            ask,
            draft,
            host.motion,
            info,
            layout,
            view,
            log,
            self._log.talk(),
            self._log.last_moves(ui.words),
            positions,
            animation,
            self._regions,
            self._dragging.drop,
        )

    def _positions(
        self, layout: Layout, view: SeasView, ask: Ask, lot: str | None = None
    ) -> Positions:
        lot = view.question.card if isinstance(view.question, Auction) else lot
        holder = hand_shown(self.info.rules, view, self.info.people)
        key = (layout, view, holder, lot, courses(ask))
        for known, positions in self._placed:
            if known == key:
                return positions
        # The last is kept too, since a beat needs the positions before and after it.
        self._placed = [(key, Positions(self.info.rules, *key)), *self._placed[:1]]
        return self._placed[0][1]

    def _paint_table(self, layout: Layout, ui: Canvas) -> None:
        paint_chart(ui, layout, self.info.names)
        paint_plates(ui, self.info, layout)

    def _draw_middle(self, frame: FrameContext) -> None:
        """The shipyard, or the business that is being done on top of it."""
        asked, animation = frame.view.question, frame.animation
        match animation.event if animation else None:
            case ev.AuctionOpened(seat=seat, card=card):
                asked = Auction(seat, card)
            case ev.Sold() | ev.Scrapped() if animation and animation.phase() < 0.6:
                asked = animation.before.question
            case ev.Rolled() | ev.BankPaid() | ev.Retired():
                asked = None
        if isinstance(self.host.prompt, Invited):
            draw_invitation(frame)
        elif isinstance(asked, Auction):
            draw_auction(frame, asked)
        elif isinstance(asked, Docking):
            draw_docking(frame)
        else:
            draw_yard(frame)
            draw_promises(frame)


def _hide_tooltips(ui: Canvas) -> None:
    """Controls are replaced, not changed, because `RegionCache` lists the same ones again."""
    for id, control in ui.controls.items():
        if control.why_not or control.tooltip:
            action = None if control.why_not else control.action
            ui.controls[id] = replace(control, action=action, why_not="", tooltip="")
