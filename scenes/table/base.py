"""The base of both games' tables.

A game gives `draw_table`, `play_beat`, `tell` and `result_scene`, and may override `on_prompt`,
`on_viewer`, `back`, `wakes`, `call_box`, `note_shelf` and `tools`. It draws from
`self.table.view`, from `self.beat` while one is playing, and from `self.prompt`, which is `Waiting`
until the animations have caught up. It calls `draw_toolbar` somewhere, sends moves with `play`, and
ends a `Looking` with `close_private`.

This class sees to the bots, the curtain, skipping, pause, the log, undo and save warnings.
"""

from collections.abc import Sequence

from game.engine.errors import SaltdeckError
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import PUBLIC, Seat
from game.table.playback import Beat
from game.table.prompts import Decision, Finished, HandOff, Invited, Looking, Prompt, Waiting
from game.table.table import Table
from scenes.menu.pause import PauseMenu
from scenes.stage.actions import Action, Press
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around
from scenes.stage.motion import PACE
from scenes.stage.scene import Scene
from scenes.table.companion import Companion
from scenes.table.overlays import LogScene
from scenes.table.reminders import SaveWarning, TalkTimer
from scenes.table.usher import Usher
from scenes.widgets.buttons import HEIGHT
from scenes.widgets.menu import Entry, draw_icons

BOT_PAUSE = 0.55  # seconds before a bot's move, at normal speed


class TableScene(Scene):
    ambience = "sea"

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.beat: Beat | None = None
        self.prompt: Prompt = Waiting()
        self.companions: list[Companion] = [SaveWarning(self), TalkTimer(self)]
        self.halted = False  # True holds the bots back, as for a screenshot
        self._usher = Usher(self, self._clear_screen)
        self._viewer = table.viewer
        self._told: tuple[object, str, list[str]] = (None, "", [])

    # For each game to give

    def draw_table(self, ui: Canvas) -> None:
        raise NotImplementedError

    def play_beat(self, beat: Beat) -> None:
        """Start this event's tweens and sounds. The next beat comes when the tweens are over."""
        raise NotImplementedError

    def tell(self, events: Sequence[Event]) -> list[str]:
        """The events in plain words."""
        raise NotImplementedError

    def result_scene(self) -> Scene:
        """Shown when the game is over. `scenes.routes` has `rematch` and `to_title` for it."""
        raise NotImplementedError

    def on_prompt(self) -> None:
        """`self.prompt` has changed: drop any half-made move."""

    def on_viewer(self) -> None:
        """The screen has changed hands, or a move was undone: drop all that was on it."""

    def back(self) -> bool:
        """Cancel a half-made move. False if there is none, and Back pauses instead."""
        return False

    def wakes(self, event: Event) -> bool:
        """Whether a room with its eyes closed is called back to see this."""
        return event.seen_by(PUBLIC) and (event.discloses or not self.table.rules.secret_moves)

    def call_box(self, ui: Canvas) -> Box:
        """Where the button `table.call` goes, which brings down the curtain for a `HandOff`."""
        return around((ui.safe.centerx, ui.safe.bottom - 56), 520, HEIGHT)

    def note_shelf(self, ui: Canvas) -> Box | None:
        """A place clear of the action. A rule note takes its width and stands on its lower edge."""
        return None

    def tools(self) -> list[Entry]:
        """The toolbar's buttons, which the pause menu lists too."""
        words, icons = self.words, "common/icons"
        no_undo = "" if self.table.undo_seat else words("table.no_undo")
        tools = [
            Entry("table.undo", words("action.undo"), self.undo, f"{icons}/undo", why_not=no_undo),
            Entry("table.log", words("table.log"), self.show_log, f"{icons}/log"),
            *(tool for companion in self.companions for tool in companion.tools()),
        ]
        if self.table.is_private:
            hide = Entry("table.hide", words("action.hide"), self.close_private, f"{icons}/lock")
            return [hide, *tools]
        if self._usher.lookers():
            return [Entry("table.look", words("table.look"), self.look, f"{icons}/eye"), *tools]
        return tools

    # For each game to use

    def name(self, seat: Seat) -> str:
        return self.table.players[seat].name

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        if not all(companion.allows(seat, move) for companion in self.companions):
            self.on_prompt()
            return
        try:
            self.table.play(seat, move, forced=forced)
        except SaltdeckError:
            self.app.sound.play("deny")
            self.app.toast(self.words("table.refused"))
        self.catch_up()

    def log_lines(self) -> list[str]:
        view, language = self.table.view, self.words.language
        if self._told[0] is not view or self._told[1] != language:
            self._told = (view, language, self.tell(self.table.log()))
        return self._told[2]

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        """Square buttons from the right of the box. Leave room for seven."""
        pause = Entry("table.pause", self.words("action.pause"), self.pause, "common/icons/pause")
        draw_icons(ui, box, [*self.tools(), pause])

    def close_private(self) -> None:
        """Back to the public table, at once and leaving no trace."""
        self._shut()
        self.catch_up()

    def pause(self) -> None:
        self._shut()
        self.app.push(PauseMenu(self.app, self.table, self.tools))

    def undo(self) -> None:
        if self.table.undo_seat is None:
            self.app.toast(self.words("table.no_undo"))
            return
        self.motion.skip()
        self.table.undo()
        self.reread()

    def reread(self) -> None:
        """The table has jumped to another moment or viewer: drop the animations and show it."""
        self.motion.skip()
        self._clear_screen()
        self.catch_up()

    def show_log(self) -> None:
        self.app.push(LogScene(self.app, self.log_lines))

    def look(self) -> None:
        """Let someone see their own cards again, through the curtain."""
        self._usher.look()

    def call(self, seat: Seat) -> None:
        """Bring down the curtain for this person."""
        self._usher.call(seat)

    def catch_up(self, *, skip: bool = False) -> None:
        """Play what has happened and find the new prompt. Call it after changing the table."""
        skip = skip or self.app.settings.speed == "instant"
        while self.app.scene is self:
            if skip and self.motion.busy:
                self.motion.skip()
            elif self.motion.busy or not self._start_beat():
                break
        self._follow_prompt(Waiting() if self.beat else self.table.prompt)

    # The scene

    @property
    def working(self) -> bool:
        waiting = isinstance(self.prompt, Waiting) and not self.halted
        return self.motion.busy or waiting or any(c.working for c in self.companions)

    def update(self, dt: float) -> None:
        settings = self.app.settings
        self.table.pace = BOT_PAUSE / PACE[settings.speed]
        self.table.table_talk = settings.deals or self.table.rules.secret_moves
        if not self.motion.busy and not self.halted:
            self.table.update(dt)
        self.catch_up()
        for companion in self.companions:
            companion.update(dt)

    def draw(self, ui: Canvas) -> None:
        self.draw_table(ui)
        if isinstance(self.prompt, HandOff):
            self._usher.draw_call(ui, self.prompt)
        for companion in self.companions:
            companion.draw(ui)

    def draw_above(self, ui: Canvas) -> None:
        for companion in self.companions:
            companion.draw_above(ui)

    def hints(self) -> list[Action]:
        hide = [Action.HIDE] if self.table.is_private else []
        skip = [Action.SKIP] if self.beat else []
        return [*hide, *skip, Action.RULES, Action.LOG, Action.PAUSE]

    def on_action(self, press: Press) -> bool:
        if self.prompt == Looking(PUBLIC):
            self.close_private()
        if any(companion.on_action(press) for companion in self.companions):
            return True
        match press.action:
            case Action.BACK:
                if not self.back():
                    self.pause()
            case Action.PAUSE:
                self.pause()
            case Action.LOG:
                self.show_log()
            case Action.UNDO:
                self.undo()
            case Action.SKIP:
                self.catch_up(skip=True)
            case Action.CONFIRM if self.beat and not self._points_at_a_button(press):
                self.catch_up(skip=True)
            case _:
                return False
        return True

    def on_hide(self) -> bool:
        if not self.table.is_private:
            return False
        self.close_private()
        return True

    def on_show(self) -> None:
        self.motion.stir()
        self.catch_up()

    def keep(self) -> bool:
        if self.table.save_error:
            self.table.save()
        return self.table.save_error is None

    def on_close(self) -> None:
        self.keep()
        for companion in self.companions:
            companion.on_close()

    def _points_at_a_button(self, press: Press) -> bool:
        # Keys always skip: the focus may be resting on anything while the table moves.
        pointed = self.app.router.pointed_at()
        return press.device == "mouse" and pointed is not None and pointed.enabled

    def _start_beat(self) -> bool:
        before, self.beat = self.beat, self.table.next_beat()
        beat = self.beat
        if self._viewer != self.table.viewer:
            self._clear_screen()
            self.beat = beat
        if beat is not None:
            if self.wakes(beat.event):
                self._usher.gather()
            self.play_beat(beat)
            for companion in self.companions:
                companion.on_beat(beat)
        if before or beat:
            self.app.redraw()
        return beat is not None

    def _follow_prompt(self, prompt: Prompt) -> None:
        if prompt != self.prompt:
            self.prompt = prompt
            self.on_prompt()
            self.app.redraw()
        if isinstance(prompt, Decision | Invited | Finished):
            self._usher.gather()
        if self.app.scene is not self:
            return
        if isinstance(prompt, Finished):
            self.app.go(self.result_scene())
        elif isinstance(prompt, HandOff):
            self._usher.follow(prompt)

    def _shut(self) -> None:
        if self.table.is_private or self.prompt == Looking(PUBLIC):
            self._usher.end_visit()

    def _clear_screen(self) -> None:
        if self.table.rules.secret_moves and self._viewer not in (PUBLIC, self.table.viewer):
            self.app.router.centre_pointer()  # or it would still point at a secret choice
        self._viewer, self.beat = self.table.viewer, None
        self.motion.snap()
        self.focus.reset()
        self.app.wipe()
        self.on_viewer()
        for companion in self.companions:
            companion.on_viewer()
        if self.prompt != Waiting():
            self.prompt = Waiting()
            self.on_prompt()
