"""The Moral Boat's table."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.asking.ask import Ask
from game.boat.presenter.presenter import SKIP_TO_END, WAITING
from game.boat.presenter.talk import CUT_IN
from game.boat.rules import events as ev
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.events import Event, PublicEvent
from game.engine.seats import ALL_SEEING
from game.table.playback import Beat
from game.table.table import Table
from scenes.boat.animation import prewarm, timing
from scenes.boat.animation.bubbles import GLANCE, draw_bubbles, reading_seconds
from scenes.boat.animation.captions import draw_banner, draw_subtitle, subtitle_box
from scenes.boat.animation.effects import draw_effects
from scenes.boat.animation.playing import Playing, parts_of
from scenes.boat.animation.search import is_search
from scenes.boat.animation.soundtrack import track_for
from scenes.boat.animation.tableau import TABLEAUX, Tableau, draw_picture, draw_tableau
from scenes.boat.board import hand
from scenes.boat.board.castaways import draw_castaways
from scenes.boat.board.positions import Positions
from scenes.boat.board.scenery import Scenery, is_daylight
from scenes.boat.panels.claims_board import ClaimsBoard
from scenes.boat.panels.progress_bar import draw_progress
from scenes.boat.panels.prompt_panel import button_row, clock_box, draw_prompt_panel, needs_sky
from scenes.boat.panels.sheets import narrator_of
from scenes.boat.result.result_scene import BoatResult
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.input.actions import Action
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left, cut_right, cut_top
from scenes.table.board import Board
from scenes.table.host import Host
from scenes.widgets.menu import Entry

_NO_ASK = Ask(WAITING, "")


class BoatBoard(Board):
    usable_in_beats = (CUT_IN, SKIP_TO_END)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.cards = hand.Cards.of(host.app, host.motion, self.narrator)
        self.cards.press = host.press
        self._scenery = Scenery(host.motion)
        self._playing: Playing | None = None
        self._track = track_for(self.view, None) or "adrift"
        self._covered, self._uncovered = False, 0  # by a tableau: now, and how many have ended

    @property
    def view(self) -> BoatView:
        view: BoatView = self.host.screen.view
        return view

    @property
    def narrator(self) -> Narrator:
        return narrator_of(self.host)

    @property
    def playing(self) -> Playing | None:
        return self._playing if self.host.beat else None

    def draw(self, ui: Canvas) -> None:
        host, view, narrator, playing = self.host, self.view, self.narrator, self.playing
        positions = Positions.of(ui, view)
        self.cards.narrator = narrator
        if playing:
            playing.follow_language(narrator)
        if playing and (tableau := self._tableau()):
            draw_tableau(ui, tableau, playing)
            self._draw_caption(ui, playing, playing.between(0.04, 0.16))
        elif playing and is_search(playing):
            draw_castaways(ui, positions, self._scenery, view, narrator, _NO_ASK, playing, host)
            draw_effects(ui, positions, playing, self.cards.faces)
            self._draw_caption(ui, playing)
        else:
            self._draw_table(ui, positions)
        host.draw_toolbar(ui, _tools_and_progress(positions)[0])

    def _draw_table(self, ui: Canvas, positions: Positions) -> None:
        host, view, narrator, playing = self.host, self.view, self.narrator, self.playing
        ask, padded = self._ask(), host.screen.is_private
        draw_castaways(ui, positions, self._scenery, view, narrator, ask, playing, host)
        if view.viewer == ALL_SEEING:
            hand.draw_open_hands(ui, positions, view, self.cards)
        if playing:
            draw_effects(ui, positions, playing, self.cards.faces)
            draw_banner(ui, positions.sky, playing)
        elif view.step in TALK_STEPS and not needs_sky(ask):
            draw_bubbles(ui, positions, host.screen.log(), narrator)
        elif items := hand.tray_items(view, padded=padded):
            hand.draw_tray(ui, positions.sky, items, self.cards, ask.options)
        panel = hand.draw_hand(ui, positions.prompt_panel, view, self.cards, ask.options, padded)
        draw_prompt_panel(ui, host, panel, positions.sky, ask)
        if padded:
            self._silence_controls(ui)
        progress = _tools_and_progress(positions)[1]
        draw_progress(ui, progress, view, playing.event if playing else None)

    def _draw_caption(self, ui: Canvas, playing: Playing, alpha: float = 1) -> None:
        box = subtitle_box(ui)
        if self.host.is_replay:
            box = cut_top(box, self.replay_box(ui).bottom - box.y, 4)[1]
        else:  # With no panel to rest on, the focus would light up a button of the toolbar.
            ui.control(
                Control("prompt", ui.rect.copy(), default=True, radius=0, label=playing.part.title)
            )
        draw_subtitle(ui, box, playing, alpha)

    def _tableau(self, ahead: int = 0) -> Tableau | None:
        parts = self.playing.parts[self.playing.index + ahead :] if self.playing else ()
        return TABLEAUX.get(parts[0].scene) if parts else None

    def update(self, dt: float) -> None:
        covered = self._tableau() is not None
        self._uncovered += self._covered and not covered
        self._covered = covered

    def music(self) -> str:
        """It never changes in a visit, which would tell the room how far the visitor has got."""
        if not self.host.screen.is_private:
            self._track = track_for(self.view, self.playing) or self._track
        return self._track

    def scenery(self) -> Hashable:
        """A tableau may have pushed the table's pictures out of memory, so its end is a change."""
        return is_daylight(self.view), bool(self.view.day), self._uncovered

    def pictures_ahead(self, ui: Canvas) -> tuple[Hashable, Iterable[Painter]]:
        view, tableaux = self.view, (self._tableau(), self._tableau(ahead=1))
        key = len(view.dawns), view.step == "last_act", self.scenery(), tableaux
        return key, self._coming(ui, view, *tableaux)

    def _coming(
        self, ui: Canvas, view: BoatView, shown: Tableau | None, following: Tableau | None
    ) -> Iterator[Painter]:
        positions = Positions.of(ui, view)
        if following:
            yield partial(draw_picture, following)
            return
        if shown:
            yield from self._scenery.present_scene(positions, view)
        yield from prewarm.afloat(positions)
        if view.step == "last_act":
            yield from prewarm.last_act(self.cards.faces)
        if not shown:
            yield from self._scenery.next_scene(positions, view)
        if view.dawns:
            yield from prewarm.ashore(self.cards.faces, hand.tray_card_height(positions.sky))

    def result_scene(self, table: Table) -> Scene:
        return BoatResult(self.host.app, table, self._scenery)

    def seconds_for(self, event: Event) -> float:
        if not isinstance(event, ev.Said):
            return timing.seconds_for(event)
        own = set(self.host.screen.people) == {event.seat}  # nobody here needs time to read it
        return GLANCE if own else reading_seconds(self.narrator.speech(event))

    def play_beat(self, beat: Beat) -> None:
        event, host, self._playing = beat.event, self.host, None
        # Behind the curtain nothing sounds or takes time, since only some roles have news.
        if host.screen.is_private or (host.screen.people and not isinstance(event, PublicEvent)):
            return
        if isinstance(event, ev.Said):
            host.motion.stir()
            host.app.sound.play("whisper")
            host.motion.play(self.seconds_for(event))
        elif (playing := Playing(beat, self.narrator, host.motion, host.app.sound)).next_part():
            self._playing = playing

    def next_part(self) -> bool:
        return self._playing is not None and self._playing.next_part()

    def announcement(self, beat: Beat) -> str:
        playing = self._playing
        if playing and playing.beat is beat:
            return playing.part.line
        # It is not shown while the room looks away, but can still be heard.
        return " ".join(part.line for part in parts_of(beat, self.narrator))

    def wakes(self, event: Event) -> bool:
        if isinstance(event, ev.StepBegan):
            return event.step in TALK_STEPS
        return isinstance(event, PublicEvent) and not isinstance(event, ev.Asked | ev.LastActEnded)

    def tell(self, events: Sequence[Event]) -> list[str]:
        return self.narrator.lines(events)

    def on_viewer(self) -> None:
        self._playing = None

    def tools(self) -> list[Entry]:
        label = self.host.app.words("boat.claims.title")
        return [Entry("boat.claims", label, self._open_claims, "boat/icons/claims")]

    def call_box(self, ui: Canvas) -> Box:
        row = button_row(Positions.of(ui, self.view).prompt_panel)
        return around(row.center, 560 * ui.text_scale, row.h)

    def note_area(self, ui: Canvas) -> Box:
        return Positions.of(ui, self.view).note_area

    def clock_box(self, ui: Canvas) -> Box | None:
        return clock_box(ui, self.host.ask)

    def replay_box(self, ui: Canvas) -> Box:
        panel = Positions.of(ui, self.view).prompt_panel
        row = cut_top(panel, 72 + 14 * (ui.text_scale - 1))[0].move(0, 18)
        # The right end stays put, so that the view can be changed again without moving the mouse.
        cards = 0 if self.view.own is None else 0.5 if self.view.day else 0.35
        return cut_left(row, cards * row.w)[1]

    def _ask(self) -> Ask:
        """The question, unless there is news to watch instead."""
        host = self.host
        if host.is_replay:
            *_, before, latest = "", "", *host.log_lines()
            return Ask("replay", latest, before)
        ask = host.ask
        if CUT_IN in ask.options and host.screen.is_behind:
            ask = replace(ask, options={})  # the chance has gone by, under the log or the rulebook
        if ask.topic != WAITING or (self.playing is None and self.view.to_act is not None):
            return ask
        words, inputs = host.app.words, host.app.inputs
        watching = replace(ask, line=words("boat.wait.watch"), seat=None)
        if SKIP_TO_END in ask.options:
            return watching
        by_key = words("boat.wait.skip", cap=inputs.cap(Action.SKIP))
        note = words("boat.wait.click") if inputs.device == "mouse" else by_key
        return replace(watching, note=note, options={})

    def _open_claims(self) -> None:
        self.host.app.open(partial(ClaimsBoard, self.host))

    def _silence_controls(self, ui: Canvas) -> None:
        """The room must not count picks, or hear that a nanny pointed at the old man."""
        for control in ui.controls.values():
            control.sound = None
            if cause := control.why_not:
                control.action, control.tooltip = partial(self.host.app.toast, cause), cause
                control.why_not, control.default = "", False


def _tools_and_progress(positions: Positions) -> tuple[Box, Box]:
    return cut_right(positions.bar, 9 * (positions.bar.h + 8), 16)
