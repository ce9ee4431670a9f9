"""When a seat's own pages open: its briefing, secret news, a choice's result and its notebook."""

from functools import partial

from game.asking.prompts import Decision, Looking
from game.boat.presenter.choice import suspects_in
from game.boat.presenter.draft import CONFIRM
from game.boat.rules import events as ev
from game.boat.words.story import card_of
from game.engine.events import Event, PublicEvent
from game.engine.seats import Seat
from game.table.playback import Beat
from scenes.boat.board.faces import SEALED
from scenes.boat.panels.briefing import Briefing
from scenes.boat.panels.notebook import Notebook
from scenes.boat.panels.sheets import News, SecretNews, narrator_of
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry

LEAST_LINGER = 1.2  # seconds that every result stays up, so that a long read does not stand out


class PrivatePages(Addon):
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._screen = scene.screen
        self._visitor = scene.screen.viewer
        self._unbriefed = False
        self._results: list[Event] | None = None  # of the move just made behind the curtain
        self._suspects: list[Seat] = []

    def first_tools(self) -> list[Entry]:
        if self._screen.view.own is None:
            return []
        label = self._scene.words("boat.notebook.title")
        return [Entry("boat.notebook", label, self._open_notebook, "boat/icons/notebook")]

    def on_press(self, option: str) -> None:
        if option == CONFIRM:
            self._results = (self._results or []) if self._screen.is_private else None
            self._suspects = suspects_in(self._scene.draft)

    def on_beat(self, beat: Beat) -> None:
        event, scene = beat.event, self._scene
        if isinstance(event, PublicEvent) or not self._screen.people:
            return
        if self._screen.is_private:
            if self._results is not None:
                self._results.append(event)
        elif isinstance(event, ev.CardsDealt):
            scene.app.push(Briefing(scene))
        elif card := card_of(event):
            scene.app.push(News(scene, SecretNews(scene.board.tell([event])[0], card)))

    def on_viewer(self) -> None:
        if self._screen.viewer != self._visitor:
            self._visitor, self._unbriefed = self._screen.viewer, self._screen.is_private
        self._results = None

    def on_prompt(self) -> None:
        prompt = self._scene.prompt
        if isinstance(prompt, Decision | Looking) and self._unbriefed:
            self._unbriefed = False
            self._scene.app.push(Briefing(self._scene))
        elif isinstance(prompt, Looking) and self._results is not None:
            self._show_results(self._results)

    def _show_results(self, events: list[Event]) -> None:
        scene, narrator = self._scene, narrator_of(self._scene)
        lines = narrator.lines(events)
        if self._suspects:
            lines.append(scene.words("boat.sheet.hunch", other=narrator.people(self._suspects)))
        card = next(filter(None, map(card_of, events)), SEALED)
        news = SecretNews("\n".join(lines) or scene.words("boat.sheet.sealed"), card)
        scene.app.push(News(scene, news, scene.close_private, LEAST_LINGER))

    def _open_notebook(self) -> None:
        self._scene.app.open(partial(Notebook, self._scene, self._screen.note))
