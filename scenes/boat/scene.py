"""The Moral Boat's table."""

from collections.abc import Sequence
from functools import partial

from game.boat import events as ev
from game.boat.edition import Edition
from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.engine.events import Event, PublicEvent
from game.engine.moves import PASS
from game.engine.seats import ALL_SEEING, Seat
from game.table.playback import Beat
from game.table.prompts import Decision, HandOff, Looking, Waiting
from game.table.table import Table
from game.words.boat import Narrator
from game.words.boat_story import card_of
from scenes.boat import dock, hand, marks
from scenes.boat.asking import Ask, Option
from scenes.boat.briefing import Briefing
from scenes.boat.bubbles import GLANCE, draw_bubbles, reading_seconds
from scenes.boat.choice import Choice
from scenes.boat.claims_board import ClaimsBoard
from scenes.boat.drama import Drama, seconds_for
from scenes.boat.faces import SEALED
from scenes.boat.notebook import Notebook
from scenes.boat.onlooking import onlooking, watching
from scenes.boat.places import Places
from scenes.boat.result import BoatResult
from scenes.boat.scenery import Scenery
from scenes.boat.sheets import News, Tidings
from scenes.boat.tableau import draw_tableau
from scenes.boat.talk import BUTT_IN, Floor
from scenes.boat.voyage import draw_voyage
from scenes.stage.actions import Action, Press
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, cut_right
from scenes.stage.scene import Scene
from scenes.table.base import TableScene
from scenes.widgets.menu import Entry

DONE = "visit.done"
HURRY = "watch.skip"
LEAST_LINGER = 1.2  # seconds that every result stays up, so that a long read does not stand out


class BoatScene(TableScene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        assert isinstance(table.rules, Edition)
        self._edition: Edition = table.rules
        self._names = {seat: player.name for seat, player in table.players.items()}
        self.cards = hand.Cards.of(self, self.narrator)
        self.floor = Floor(self)
        self._scenery = Scenery(self.motion)
        self.choice: Choice | None = None
        self._drama: Drama | None = None
        self._visitor = table.viewer
        self._unbriefed = False
        self._hurrying = False
        self._results: list[Event] | None = None  # of the move just made behind the curtain
        self._hunch: list[Seat] = []

    @property
    def view(self) -> BoatView:
        view: BoatView = self.table.view
        return view

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self._edition, self._names, self.table.viewer)

    @property
    def drama(self) -> Drama | None:
        return self._drama if self.beat else None

    @property
    def is_only_looking(self) -> bool:
        """A private screen is open with nothing to choose on it."""
        return self.table.is_private and self.choice is None

    @property
    def working(self) -> bool:
        if self.floor.interrupted:
            return self.motion.busy
        return super().working or (self._is_idle and not self.halted)

    @property
    def _is_idle(self) -> bool:
        """Nobody is watching a lone player, who therefore needs no decoy."""
        return self.choice is not None and self.choice.is_decoy and not self.table.is_private

    @property
    def _all_are_out(self) -> bool:
        people = set(self.table.people)
        playing = not people.isdisjoint(self.view.alive + self.view.dying)
        return bool(people) and not playing and isinstance(self.prompt, Waiting)

    def tell(self, events: Sequence[Event]) -> list[str]:
        return self.narrator.lines(events)

    def result_scene(self) -> Scene:
        return BoatResult(self.app, self.table, self._scenery)

    def tools(self) -> list[Entry]:
        words = self.words
        tools = [
            Entry("boat.claims", words("boat.claims.title"), self._claims, "boat/icons/claims")
        ]
        if self.view.own is not None:
            label = words("boat.notebook.title")
            tools.append(Entry("boat.notebook", label, self._notebook, "boat/icons/notebook"))
        return [*tools, *super().tools()]

    def back(self) -> bool:
        if self.choice is not None and (picks := self.choice.picks + self.choice.hunches):
            self.choice.press(picks[-1])
            return True
        return self.floor.back()

    def on_action(self, press: Press) -> bool:
        """Choosing skips an animation, except on the buttons that are meant for use during one."""
        meant = self.floor.interrupted or self.focus.hot in (BUTT_IN, HURRY)
        return False if press.action is Action.CONFIRM and meant else super().on_action(press)

    def update(self, dt: float) -> None:
        if self.floor.interrupted:
            self.catch_up()
        elif self._hurrying:
            self.table.update(60)
            self.catch_up(skip=True)
        else:
            super().update(dt)
        if self._is_idle and self.app.scene is self and not self.halted:
            self.play(self.view.viewer, PASS, forced=True)

    def play_beat(self, beat: Beat) -> None:
        event, self._drama = beat.event, None
        if self.table.is_private:
            # Behind the curtain nothing sounds or takes time, since only some roles have news.
            if self._results is not None and not isinstance(event, PublicEvent):
                self._results.append(event)
        elif self._hurrying:
            return
        elif isinstance(event, ev.Said):
            self.motion.stir()
            self.app.sound.play("whisper")
            own = set(self.table.people) == {event.seat}  # nobody here needs time to read it
            self.motion.play(GLANCE if own else reading_seconds(self.narrator.speech(event)))
        elif not isinstance(event, PublicEvent) and self.table.people:
            self._break_the_news(event)
        elif seconds := seconds_for(event):
            self.motion.stir()
            self._drama = Drama(event, seconds, self.motion, self.app.sound)

    def on_viewer(self) -> None:
        if self.table.viewer != self._visitor:
            self._visitor, self._unbriefed = self.table.viewer, self.table.is_private
        self._results, self._drama = None, None
        self.floor.sit_down()

    def on_prompt(self) -> None:
        prompt, self.choice = self.prompt, None
        self.floor.follow_prompt()
        if isinstance(prompt, Decision) and self.view.step not in TALK_STEPS:
            self.choice = Choice(self.view, prompt.legal, padded=self.table.is_private)
        if isinstance(prompt, Decision | Looking) and self._unbriefed:
            self._unbriefed = False
            self.app.push(Briefing(self, self.narrator))
        elif isinstance(prompt, Looking) and self._results is not None:
            self._show_results(self._results)

    def _break_the_news(self, event: Event) -> None:
        if isinstance(event, ev.CardsDealt):
            self.app.push(Briefing(self, self.narrator))
        elif card := card_of(event):
            self.app.push(News(self, self.narrator, Tidings(self.tell([event])[0], card)))

    def _show_results(self, events: list[Event]) -> None:
        narrator, lines = self.narrator, self.tell(events)
        if self._hunch:
            lines.append(self.words("boat.sheet.hunch", other=narrator.people(self._hunch)))
        card = next(filter(None, map(card_of, events)), SEALED)
        tidings = Tidings("\n".join(lines) or self.words("boat.sheet.sealed"), card)
        self.app.push(News(self, narrator, tidings, self.close_private, LEAST_LINGER))

    def _confirm(self) -> None:
        choice = self.choice
        assert choice is not None and choice.move is not None
        self._results = (self._results or []) if self.table.is_private else None
        self._hunch = choice.suspects
        marks.note_hunches(self.table, choice.suspects)
        self.play(self.view.viewer, choice.move)

    def _claims(self) -> None:
        self.app.push(ClaimsBoard(self, self.narrator))

    def _notebook(self) -> None:
        self.app.push(Notebook(self, self.narrator))

    def _hurry(self) -> None:
        self._hurrying = True
        self.catch_up(skip=True)

    def ask(self) -> Ask:
        narrator, words, viewer = self.narrator, self.words, self.table.viewer
        if spoken := self.floor.ask(narrator):
            return spoken
        if self.choice is not None and not self._is_idle:
            return self.choice.ask(narrator, self._confirm)
        if self.is_only_looking:
            label = words("boat.sheet.done")
            done = Option(DONE, self.close_private, label, kind="primary", default=True)
            line = words("boat.wait.looking", name=self.name(viewer))
            return Ask(line, words("boat.wait.looking_note"), viewer, buttons=[done])
        idle = self.drama or self.view.to_act is None
        ask = watching(narrator, self.app.inputs) if idle else onlooking(self.view, narrator)
        ask.called, ask.waiting = (isinstance(self.prompt, kind) for kind in (HandOff, Waiting))
        if self._all_are_out and not self._hurrying:
            ask.note = words("boat.wait.dead")
            ask.buttons = [Option(HURRY, self._hurry, words("boat.wait.to_the_end"))]
        elif not self.drama and not ask.called:
            ask.buttons = self.floor.butt_in(narrator)
        return ask

    def call_box(self, ui: Canvas) -> Box:
        row = dock.button_row(Places.of(ui, self.view).dock)
        return around(row.center, 560 * ui.text_scale, row.h)

    def note_shelf(self, ui: Canvas) -> Box:
        return Places.of(ui, self.view).note_shelf

    def draw_table(self, ui: Canvas) -> None:
        view, narrator, ask, drama = self.view, self.narrator, self.ask(), self.drama
        places, padded, self.cards.narrator = Places.of(ui, view), self.table.is_private, narrator
        noted = marks.read(self.table)
        draw_tableau(ui, places, self._scenery, view, narrator, ask, drama, noted)
        if view.viewer == ALL_SEEING:
            hand.draw_open_hands(ui, places, view, self.cards)
        if drama is not None:
            drama.draw(ui, places, narrator, self.cards.faces)
        elif view.step in TALK_STEPS and not ask.offers_cards:
            draw_bubbles(ui, places, self.table.log(), narrator)
        elif items := hand.tray_items(view, padded=padded):
            hand.draw_tray(ui, places.sky, items, self.cards, ask.things)
        panel = hand.draw_hand(ui, places.dock, view, self.cards, ask.things, padded)
        dock.draw_dock(ui, panel, places.sky, ask)
        if padded:
            self._muffle_refusals(ui)
        tools, voyage = cut_right(places.bar, 9 * (places.bar.h + 8), 16)
        draw_voyage(ui, voyage, view, drama.event if drama else None)
        self.draw_toolbar(ui, tools)

    def _muffle_refusals(self, ui: Canvas) -> None:
        """The room must not hear that a nanny pointed at the old man: it clicks like any pick."""
        for control in ui.controls.values():
            if cause := control.why_not:
                control.action, control.tooltip = partial(self.app.toast, cause), cause
                control.why_not, control.default = "", False
