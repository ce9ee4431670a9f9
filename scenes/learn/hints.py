"""Hints: what the hard bot would do in this seat, knowing only what the seat knows, and why."""

from collections.abc import Callable

from game.asking.prompts import Decision, HandOff, Invited, Looking
from game.bots.bot import Choice
from game.bots.seating import Query, choose, choose_words
from game.bots.worker import another_like
from game.engine.moves import Move
from game.engine.seats import Seat
from game.table.pacing import SECRET_HINT_S
from game.table.playback import Beat
from scenes.learn.callout import Callout, Message, draw_banner, draw_over_dialog
from scenes.learn.highlight import next_touch
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry

CALLOUT = "hint.callout"


class Hints(Addon):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene
        self.thinker = another_like(scene.table.thinker)
        self.advice: Choice | None = None
        self._asked: Query | None = None
        self._awaited: Seat | None = None  # on their way behind the curtain for a hint
        self._waited = 0.0
        self._leads_on = False  # the focus is to move to the next thing to press
        self._callout = Callout(CALLOUT)

    @property
    def working(self) -> bool:
        return self._asked is not None and self.advice is None

    @property
    def wants_time(self) -> bool:
        return self._asked is not None

    @property
    def advised(self) -> Move | None:
        return self.advice.move if self.advice else None

    def tools(self) -> list[Entry]:
        label = self.scene.words("action.hint")
        return [Entry("table.hint", label, self.ask, "common/icons/hint")]

    def hints(self) -> list[Action]:
        return [Action.HINT]

    def on_action(self, press: Press) -> bool:
        # On a private screen Back must still hide everything at once.
        if press.action is Action.BACK and self._asked and not self.scene.screen.is_private:
            if not self.scene.back():
                self._forget()
            return True
        if press.action is Action.HINT:
            self.ask()
        return press.action is Action.HINT

    def ask(self) -> None:
        """Asking again, once it has come, puts the hint away."""
        scene, screen, prompt = self.scene, self.scene.screen, self.scene.prompt
        if self.working:
            return
        if self.advice is not None:
            self._forget()
        elif isinstance(prompt, Invited):
            self._ask_for_answer(prompt.seat)
        elif not isinstance(prompt, Decision | HandOff) or prompt.seat not in screen.people:
            scene.app.toast(scene.words("hint.not_now"))
        elif screen.viewer != prompt.seat and screen.rules.has_secrets:
            self._awaited = prompt.seat
            scene.hand_offs.call(prompt.seat)
        else:
            # Where the only move is to stop talking, the useful advice is what to say first.
            usual = choose_words if scene.game.is_talk(screen.view) else choose
            self._think(scene.game.adviser(scene.moment, scene.draft) or usual, prompt.seat)

    def _ask_for_answer(self, seat: Seat) -> None:
        scene = self.scene
        if adviser := scene.game.adviser(scene.moment, scene.draft):
            self._think(adviser, seat)
        else:
            scene.app.toast(scene.words("hint.optional"))

    def _think(self, adviser: Callable[[Query], Choice], seat: Seat) -> None:
        if all(addon.allows_hint(self.ask) for addon in self.scene.addons):
            self._asked, self._waited = self.scene.table.hint_query(seat), 0.0
            self.thinker.ask(adviser, self._asked)

    def update(self, dt: float) -> None:
        scene = self.scene
        if self._awaited is not None and isinstance(scene.prompt, Decision):
            arrived, self._awaited = self._awaited == scene.screen.viewer, None
            if arrived:
                self.ask()
                scene.app.redraw()
        if self._leads_on:
            self._focus_next()
        if not self.working:
            return
        self._waited += dt
        answer = self.thinker.poll()
        if answer is None or (scene.table.rules.secret_moves and self._waited < SECRET_HINT_S):
            return
        if answer.failed:
            self._forget()
            scene.app.toast(scene.words("hint.failed"))
        else:
            self.advice = answer.value
            self._focus_next()
        scene.app.redraw()

    def on_press(self, option: str) -> None:
        # Whoever strays from the hint keeps the focus where they put it.
        self._leads_on = option == self.scene.focus.focused == self._next_press()

    def _next_press(self) -> str | None:
        return self.scene.next_press(self.advice.move) if self.advice else None

    def _focus_next(self) -> None:
        """A control that a press has only just called for is there a frame later."""
        wanted = self._next_press()
        self._leads_on = wanted is not None and wanted not in self.scene.focus.controls
        if wanted and not self._leads_on:
            self.scene.focus.focused = wanted
            self.scene.app.redraw()

    def draw(self, ui: Canvas) -> None:
        if self.scene.app.scene is self.scene:
            self._show(ui)

    def draw_above(self, ui: Canvas) -> None:
        """A price is named in a dialog over the table."""
        wanted, ask = self._next_press(), self.scene.ask
        if ask.beneath and ask.amount and wanted in ui.controls and wanted != ask.back:
            self._show(ui, over_dialog=True)

    def _show(self, ui: Canvas, *, over_dialog: bool = False) -> None:
        if self._asked is None:
            return
        scene, words = self.scene, self.scene.words
        text, lit = words("hint.thinking"), []
        if self.advice is not None:
            text = scene.game.explain_hint(self.advice, self._asked.situation, words, scene.names)
            lit = next_touch(scene, self.advice.move)
        close = Entry("hint.close", words("menu.ok"), self._forget)
        message = Message(words("hint.heading"), text, [close])
        if over_dialog:
            draw_over_dialog(ui, CALLOUT, message, lit)
        elif scene.table.rules.secret_moves:
            draw_banner(ui, CALLOUT, message, lit)
        else:
            self._callout.draw(ui, message, lit)

    def on_beat(self, beat: Beat) -> None:
        self._forget()

    def on_prompt(self) -> None:
        # Neither an answer given ahead nor a silence has a beat to put the hint away.
        prompt, seat = self.scene.prompt, self._asked and self._asked.situation.seat
        if isinstance(prompt, Looking) or (isinstance(prompt, Invited) and prompt.seat != seat):
            self._forget()

    def on_viewer(self) -> None:
        self._forget()

    def on_close(self) -> None:
        self.thinker.close()

    def _forget(self) -> None:
        self._asked = self.advice = None
        self._callout = Callout(CALLOUT)  # where it lay depended on what it pointed at
