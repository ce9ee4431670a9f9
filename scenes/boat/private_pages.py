"""When a seat's own pages open: its cards, secret news, a choice's result and its notebook.

Which pages a visit has, and for how long, goes by the step and never by what the visitor holds.
"""

from functools import partial

from game.asking.prompts import Decision, Looking
from game.boat.presenter.choice import Choice
from game.boat.presenter.choice_question import ChoiceQuestion
from game.boat.presenter.draft import CONFIRM
from game.boat.rules import events as ev
from game.boat.words.goals import goal_of
from game.boat.words.story import card_of
from game.engine.events import Event, PublicEvent
from game.engine.moves import PASS
from game.engine.seats import Seat
from game.files.challenges.verdict import describe
from game.goals import Wording
from game.table.challenge import ChallengeTurns
from game.table.playback import Beat
from scenes.boat.board.faces import SEALED
from scenes.boat.panels.briefing import Briefing
from scenes.boat.panels.notebook import Notebook
from scenes.boat.panels.sheets import News, SecretNews, narrator_of
from scenes.boat.panels.visit_strip import VisitStrip
from scenes.boat.self_confirm import visits_are_timed
from scenes.stage.draw.canvas import Canvas
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry

READ_SECONDS, RECEIPT_SECONDS = 5.0, 3.0
_ONLY_RECEIPTS = ("pick", "theft", "showdown")
"""The steps in which no answer shows anybody a secret."""


class PrivatePages(Addon):
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._screen = scene.screen
        self._visitor = scene.screen.viewer
        self._arriving = False
        self._results: list[Event] | None = None  # of the moves just made behind the curtain
        self._guessed: dict[str, Seat] = {}
        self._planned: list[str] = []
        self._seconds = READ_SECONDS
        self._strip = VisitStrip(scene)

    def first_tools(self) -> list[Entry]:
        if self._screen.view.own is None:
            return []
        words = self._scene.words
        notebook = words("boat.notebook.title")
        return [
            Entry("boat.cards", words("boat.visit.cards"), self._open_cards, "common/icons/eye"),
            Entry("boat.notebook", notebook, self._open_notebook, "boat/icons/notebook"),
        ]

    def draw(self, ui: Canvas) -> None:
        if self._screen.is_private and self._scene.app.scene is self._scene:
            self._strip.draw(ui)

    def on_press(self, option: str) -> None:
        scene, prompt = self._scene, self._scene.prompt
        if option != CONFIRM or not self._screen.is_private or not isinstance(prompt, Decision):
            return
        moment, narrator = scene.moment, narrator_of(scene)
        choice = Choice(moment, prompt.legal, scene.draft)
        self._results = self._results or []
        self._guessed |= choice.guessed(narrator.rules)
        self._planned = ChoiceQuestion(choice, narrator).plan()
        self._seconds = RECEIPT_SECONDS if moment.view.step in _ONLY_RECEIPTS else READ_SECONDS

    def on_beat(self, beat: Beat) -> None:
        event, scene = beat.event, self._scene
        if isinstance(event, PublicEvent) or not self._screen.people:
            return
        if self._screen.is_private:
            if self._results is not None:
                self._results.append(event)
        elif isinstance(event, ev.CardsDealt):
            scene.app.push(self._briefing())
        elif card := card_of(event):
            lines = [scene.board.tell([event])[0], *self._new_goal(event)]
            scene.app.push(News(scene, SecretNews("\n".join(lines), card)))

    def _new_goal(self, event: Event) -> list[str]:
        """A swap can turn a goal round: whoever is handed the missionary's card may have to die."""
        if not isinstance(event, ev.IdentityChanged):
            return []
        goal = goal_of(self._screen.view, self._screen.log(), narrator_of(self._scene))
        return [self._challenge_goal() or goal.headline]

    def on_viewer(self) -> None:
        if self._screen.viewer != self._visitor:
            self._visitor, self._arriving = self._screen.viewer, self._screen.is_private
        self._results, self._guessed, self._planned = None, {}, []

    def on_prompt(self) -> None:
        prompt = self._scene.prompt
        if isinstance(prompt, Decision | Looking) and self._arriving:
            self._arriving = False
            self._open_visit(prompt)
        elif isinstance(prompt, Looking) and self._results is not None:
            self._show_results([*self._results, *self._screen.foreseen()])

    def _open_visit(self, prompt: Decision | Looking) -> None:
        """On the cards after the deal, after a peaceful night, and for whoever asked to look."""
        scene, step = self._scene, self._screen.view.step
        if isinstance(prompt, Decision) and step == "morning":
            scene.app.push(self._briefing().ends_visit(partial(self._pass_on, prompt.seat)))
        elif isinstance(prompt, Looking) or step == "night1" or not scene.table.is_private:
            scene.app.push(self._briefing())

    def _pass_on(self, seat: Seat) -> None:
        self._scene.play(seat, PASS)
        self._scene.close_private()

    def _show_results(self, events: list[Event]) -> None:
        scene, narrator = self._scene, narrator_of(self._scene)
        guesses = [
            scene.words("boat.guess.pair", card=narrator.card(card), other=narrator.names[seat])
            for card, seat in self._guessed.items()
            if seat
        ]
        lines = narrator.lines(events)
        lines += [line for line in self._planned if line not in lines]
        if guesses:
            listed = scene.words("list.comma").join(guesses)
            lines.append(scene.words("boat.guess.noted", guesses=listed, count=len(guesses)))
        card = next(filter(None, map(card_of, reversed(events))), SEALED)
        news = SecretNews("\n".join(lines) or scene.words("boat.sheet.sealed"), card)
        seconds = self._seconds if visits_are_timed(scene.app) else 0
        scene.app.push(News(scene, news, seconds).ends_visit(scene.close_private))

    def _open_cards(self) -> None:
        self._scene.app.push(self._briefing())

    def _open_notebook(self) -> None:
        self._scene.app.open(
            partial(Notebook, self._scene, self._screen.note, self._challenge_goal())
        )

    def _briefing(self) -> Briefing:
        return Briefing(self._scene, self._challenge_goal())

    def _challenge_goal(self) -> str:
        """Empty unless a challenge asks for something other than the usual win."""
        scene, turns = self._scene, self._scene.table.turns
        if not isinstance(turns, ChallengeTurns) or turns.challenge.goal.keys() == {"win"}:
            return ""
        wording = Wording(scene.words, scene.table.rules, scene.names)
        return " · ".join(describe(turns.challenge.goal, wording))
