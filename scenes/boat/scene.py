"""The Moral Boat's table."""

from collections.abc import Sequence

from game.boat import events as ev
from game.boat.cards import SEATS
from game.boat.edition import Edition
from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.engine.events import Event, PublicEvent
from game.engine.moves import PASS
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.table.playback import Beat
from game.table.prompts import Decision, HandOff, Looking
from game.table.table import Table
from game.words.boat import Narrator
from scenes.boat import dock, figures, hand, marks, scenery
from scenes.boat.asking import Ask, Option, seat_id
from scenes.boat.choice import Choice
from scenes.boat.claims_board import ClaimsBoard
from scenes.boat.drama import Drama, seconds_for
from scenes.boat.faces import SEALED
from scenes.boat.notebook import Notebook
from scenes.boat.places import Places
from scenes.boat.result import BoatResult
from scenes.boat.sheets import Briefing, News, Tidings, card_of
from scenes.boat.talk import Floor, draw_bubbles, reading_seconds
from scenes.boat.voyage import draw_voyage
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
    def working(self) -> bool:
        return self.motion.busy if self.floor.interrupted else super().working

    def tell(self, events: Sequence[Event]) -> list[str]:
        return self.narrator.lines(events)

    def result_scene(self) -> Scene:
        return BoatResult(self.app, self.table)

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

    def update(self, dt: float) -> None:
        if self.floor.interrupted:
            self.catch_up()
        elif self._hurrying:
            self.table.update(60)
            self.catch_up(skip=True)
        else:
            super().update(dt)
        self._skip_idle_step()

    # Following the game

    def play_beat(self, beat: Beat) -> None:
        event, self._drama = beat.event, None
        if self.table.is_private:
            # Behind the curtain nothing sounds or takes time, since only some roles have news.
            if self._results is not None and not isinstance(event, PublicEvent):
                self._results.append(event)
        elif self._hurrying:
            return
        elif isinstance(event, ev.Said):
            self.app.sound.play("whisper")
            self.motion.play(reading_seconds(self.narrator.speech(event)))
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
            self.choice = Choice(self.view, prompt.legal, padded=len(self.table.people) > 1)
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

    def _skip_idle_step(self) -> None:
        """Nobody is watching a lone player, who therefore needs no decoy."""
        idle = self.choice is not None and self.choice.is_decoy and len(self.table.people) == 1
        if idle and self.app.scene is self and not self.halted:
            self.play(self.view.viewer, PASS, forced=True)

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

    # Asking

    def ask(self) -> Ask:
        narrator, words, prompt = self.narrator, self.words, self.prompt
        if spoken := self.floor.ask(narrator):
            return spoken
        if self.choice is not None and (self.table.is_private or not self.choice.is_decoy):
            return self.choice.ask(narrator, self._confirm)
        if isinstance(prompt, Looking) and prompt.seat != PUBLIC:
            done = Option(
                DONE, self.close_private, words("boat.sheet.done"), "", False, "primary", True
            )
            line = words("boat.wait.looking", name=self.name(prompt.seat))
            return Ask(line, words("boat.wait.looking_note"), buttons=[done])
        return self._onlooking(narrator)

    def _onlooking(self, narrator: Narrator) -> Ask:
        view, words = self.view, self.words
        if (self._drama and self.beat) or view.to_act is None:
            return Ask(words("boat.wait.watch"), words("boat.wait.skip"))
        doing: str = view.step if view.step in ("last_act", "showdown") else "secret"
        if view.step in TALK_STEPS:
            doing = "summing_up" if view.again else "talk"
        line = words(f"boat.wait.{doing}", name=self.name(view.to_act))
        ask = Ask(line, words(f"boat.about.{view.step}"), buttons=self.floor.butt_in(narrator))
        ask.called, people = isinstance(self.prompt, HandOff), self.table.people
        if people and set(people).isdisjoint(view.alive + view.dying) and not self._hurrying:
            ask.note = words("boat.wait.dead")
            ask.buttons = [Option(HURRY, self._hurry, words("boat.wait.to_the_end"))]
        return ask

    # Drawing

    def call_box(self, ui: Canvas) -> Box:
        row = dock.button_row(Places.of(ui, self.view).dock)
        return around(row.center, 560 * ui.text_scale, row.h)

    def draw_table(self, ui: Canvas) -> None:
        drama = self._drama if self.beat else None
        view, narrator, ask = self.view, self.narrator, self.ask()
        places, self.cards.narrator = Places.of(ui, view), narrator
        self._draw_castaways(ui, places, ask, drama)
        if view.viewer == ALL_SEEING:
            hand.draw_open_hands(ui, places, view, self.cards)
        if drama is not None:
            drama.draw(ui, places, narrator, self.cards.faces)
        elif view.step in TALK_STEPS:
            draw_bubbles(ui, places, view, narrator)
        else:
            hand.draw_tray(ui, places.sky, view, self.cards, ask.things)
        panel = hand.draw_hand(ui, places.dock, view, self.cards, ask.things)
        dock.draw_dock(ui, panel, places.sky, ask, None if drama else self._speaker())
        tools, voyage = cut_right(places.bar, 9 * (places.bar.h + 8), 16)
        draw_voyage(ui, voyage, view)
        self.draw_toolbar(ui, tools)

    def _speaker(self) -> Seat | None:
        if self.floor.hand_raised:
            return None
        if self.floor.speech is not None:
            return self.floor.speech.seat
        if isinstance(self.prompt, HandOff | Looking) and self.prompt.seat != PUBLIC:
            return self.prompt.seat
        return self.view.to_act

    def _draw_castaways(self, ui: Canvas, places: Places, ask: Ask, drama: Drama | None) -> None:
        view, motion, narrator = self.view, self.motion, self.narrator
        daylight = motion.glide("daylight", scenery.is_daylight(view), 1.8)
        acting = None if drama else self._speaker()
        cast = []
        for seat in SEATS:
            lift = 0 if places.ashore else scenery.heave(motion, (seat - 3) / 2)
            fading = drama.fading(seat) if drama else None
            gone = float(seat not in view.alive) if fading is None else fading
            option = ask.things.get(seat_id(seat))
            cast.append(figures.Figure(seat, lift, gone, seat == acting, option))
        scenery.draw_behind(ui, places, motion, daylight)
        for figure in cast:
            figures.draw_body(ui, places, view, figure)
        scenery.draw_in_front(ui, places, motion, daylight)
        for figure in cast:
            figures.draw_labels(ui, places, view, figure, narrator, marks.read(self.table))
