"""A game being played in the window: its board, the curtain, pause, undo and each press."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.asking.presenter import Ahead, Command, Play
from game.asking.prompts import Decision, Finished, HandOff, Invited, Looking, Prompt, Waiting
from game.engine.errors import SaltdeckError
from game.engine.moves import Move
from game.engine.seats import PUBLIC, Seat
from game.table.challenge import ChallengeTurns
from game.table.hot_seat import HotSeat
from game.table.playback import Beat
from game.table.table import Table
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.stage.layout import Box
from scenes.stage.motion import PACE
from scenes.table.addon import Addon
from scenes.table.ask_dialog import AskDialog
from scenes.table.board import Board
from scenes.table.board_scene import BoardScene
from scenes.table.hand_off import HandOffs
from scenes.table.host import Host
from scenes.table.pause import PauseMenu
from scenes.table.talk_timer import TalkTimer
from scenes.table.thinking import ThinkingNote
from scenes.widgets.menu import Entry, draw_icons


class TableScene(BoardScene):
    screen: HotSeat

    def __init__(self, app: App, screen: HotSeat, make_board: Callable[[Host], Board]) -> None:
        super().__init__(app, screen, make_board)
        self.table = screen.table
        self.table.pacing.seconds_for = self.board.seconds_for
        timer = TalkTimer(self, self.table)
        self.addons: list[Addon] = [timer, ThinkingNote(app, self.table, timer)]
        self.hand_offs = HandOffs(self, screen)
        self.halted = False  # True holds the bots back, for a screenshot or while a lesson is read
        self.wants_result = True  # False goes straight on to the next game of the series
        self.result_scene: Callable[[Table], Scene] = self.board.result_scene
        self._dialogs: list[AskDialog] = []
        self._skipping_to_end = False
        self._follow_settings()

    # What people do

    def press(self, option: str) -> None:
        if (pressed := self.ask.options.get(option)) and pressed.interrupts:
            self.catch_up(skip=True)
            if self.app.scene is not self:
                return
        if not self.ask.enabled(option) or not self._is_by(self.ask.options[option].owner):
            return
        for addon in self.addons:
            addon.on_press(option)
        moment = replace(self.moment, pressed_by=self.app.press.seat)
        hint = next((addon.advised for addon in self.addons if addon.advised), None)
        outcome = self.asker.press(moment, option, hint)
        self._follow_dialogs()
        match outcome:
            case Play(seat, move, notes, then):
                self.screen.note(notes)
                self.play(seat, move, then=then)
            case Ahead():
                self.table.answer_ahead(outcome)
            case Command.DECLINE:
                self.screen.decline()
                self.catch_up()
            case Command.CLOSE:
                self.close_private()
            case Command.SKIP_TO_END:
                self.skip_to_end()

    def play(
        self, seat: Seat, move: Move, *, forced: bool = False, then: Ahead | None = None
    ) -> None:
        if not all(addon.allows(seat, move) for addon in self.addons):
            return
        try:
            self.screen.play(seat, move, forced=forced)
            self.table.answer_ahead(then)
        except SaltdeckError:
            self.app.sound.play("deny")
            self.app.toast(self.words("table.refused"))
        self.catch_up()

    def skip_to_end(self) -> None:
        """For when no person has a move left to make."""
        self._skipping_to_end = True
        self.catch_up(skip=True)

    def next_press(self, move: Move) -> str | None:
        """The control to press next on the way to a move, if there is one."""
        return self.asker.next_press(self.moment, move)

    def back(self) -> bool:
        """Take back the latest press. False if there is none, and Back pauses instead."""
        if option := self.ask.back:
            self.press(option)
        return option is not None

    def close_private(self) -> None:
        """Back to the public table, at once and leaving no trace."""
        self._end_visit()
        self.catch_up()

    def pause(self) -> None:
        self._end_visit()
        self.app.push(PauseMenu(self.app, self.screen, self.tools))

    def undo(self) -> None:
        if self.screen.undo_seat is None:
            self.app.toast(self.words("table.no_undo"))
            return
        self.motion.skip()
        self.screen.undo()
        self.reread()

    def tools(self) -> list[Entry]:
        """The toolbar's buttons, which the pause menu lists too."""
        words, icons = self.words, "common/icons"
        tools = self.board.tools() + [t for addon in self.addons for t in addon.first_tools()]
        if self.screen.is_private:
            tools.append(
                Entry("table.hide", words("action.hide"), self.close_private, f"{icons}/lock")
            )
        elif self.hand_offs.lookers():
            tools.append(
                Entry("table.look", words("table.look"), self.hand_offs.look, f"{icons}/eye")
            )
        no_undo = "" if self.screen.undo_seat else words("table.no_undo")
        undo = Entry(
            "table.undo", words("action.undo"), self.undo, f"{icons}/undo", why_not=no_undo
        )
        return [*tools, undo, self.log_tool(), *(t for addon in self.addons for t in addon.tools())]

    # Following the game

    def catch_up(self, *, skip: bool = False) -> None:
        super().catch_up(skip=skip)
        if self.beat is None and not self.screen.is_behind:
            self.table.pacing.hurry()
        self._follow_prompt(Waiting() if self.beat else self.screen.prompt)

    def play_beat(self, beat: Beat) -> None:
        self._change_prompt(Waiting())
        if self.board.wakes(beat.event):
            self.hand_offs.gather()
        if not self._skipping_to_end:
            if self.screen.is_private or not self.hand_offs.room_is_away:
                super().play_beat(beat)
            for addon in self.addons:
                addon.on_beat(beat)

    def clear_screen(self) -> None:
        left = self._viewer if self._viewer not in (PUBLIC, self.screen.viewer) else None
        if left and self.screen.rules.secret_moves:
            self.app.centre_pointer()  # or it would still point at a secret choice
        super().clear_screen()
        if left:
            self.hand_offs.visitor_left(left)
            self.app.voice.narrate(" ".join(self._unsaid))
        self._unsaid.clear()
        for addon in self.addons:
            addon.on_viewer()
        self._change_prompt(Waiting())

    # The scene

    @property
    def working(self) -> bool:
        moves_on = isinstance(self.prompt, Waiting) or self._forced_move() is not None
        addons = any(addon.working for addon in self.addons)
        return self.motion.busy or addons or (moves_on and not self._is_held)

    def update(self, dt: float) -> None:
        if self._skipping_to_end:
            self.table.pacing.hurry()
            self.update_beneath(60)
            self.catch_up(skip=True)
        else:
            self.update_beneath(dt)
        super().update(dt)
        self.hand_offs.update(dt)
        for addon in self.addons:
            addon.update(dt)
        if (move := self._forced_move()) and self.app.scene is self and not self.halted:
            self.play(self.screen.viewer, move, forced=True)

    def update_beneath(self, dt: float) -> None:
        self._follow_settings()
        if not (self._is_held or self.screen.holds_table or self.is_being_told):
            self.table.update(dt)

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        if isinstance(self.prompt, HandOff):
            self.hand_offs.draw_call(ui, self.prompt)
        for addon in self.addons:
            addon.draw(ui)

    def draw_above(self, ui: Canvas) -> None:
        for addon in self.addons:
            addon.draw_above(ui)

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        pause = Entry("table.pause", self.words("action.pause"), self.pause, "common/icons/pause")
        draw_icons(ui, box, [*self.tools(), pause])

    def hints(self) -> list[Action]:
        hide = [Action.HIDE] if self.screen.is_private else []
        skip = [Action.SKIP] if self.beat else []
        helps = [action for addon in self.addons for action in addon.hints()]
        undo = [Action.UNDO] if self.table.turns.may_undo and self.screen.people else []
        return [
            *self.board.hints(),
            *hide,
            *skip,
            *helps,
            *undo,
            Action.RULES,
            Action.LOG,
            Action.PAUSE,
        ]

    def on_action(self, press: Press) -> bool:
        if self.prompt == Looking(PUBLIC):
            self.close_private()
        if self.board.on_action(press) or any(addon.on_action(press) for addon in self.addons):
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
            case Action.CONFIRM if self.beat and not self._means_a_button(press):
                self.catch_up(skip=True)
            case _:
                return False
        return True

    def on_show(self) -> None:
        self.app.unsaved.follow(self.table)
        super().on_show()

    def on_hide(self) -> bool:
        if not self.screen.is_private:
            return False
        self.close_private()
        return True

    def on_close(self) -> None:
        for addon in self.addons:
            addon.on_close()

    @property
    def _is_held(self) -> bool:
        return self.halted or self.ask.holds_table or any(a.holds_table for a in self.addons)

    def _start_beat(self, *, aloud: bool) -> bool:
        self.screen.close_if_over()
        if self.hand_offs.must_call_back(self.screen.upcoming):
            self.clear_screen()
            self.hand_offs.call_back()
            return False
        return super()._start_beat(aloud=aloud)

    def _forced_move(self) -> Move | None:
        return self.asker.presenter.forced(self.moment)

    def _follow_settings(self) -> None:
        settings = self.app.settings
        self.table.pacing.speed = PACE[settings.speed]
        turns, wanted = self.table.turns, settings.deals or not self.game.has_deals
        talks = turns.talks if isinstance(turns, ChallengeTurns) else None
        self.table.seating.table_talk = wanted if talks is None else talks
        self.table.seating.gifts = talks is not False

    def _is_by(self, owner: Seat | None) -> bool:
        """Says so if the press came from a pad that another seat has claimed."""
        claimed = self.app.press.seat
        if owner is None or claimed is None or claimed == owner:
            return True
        self.app.sound.play("deny")
        self.app.toast(
            self.words("table.wrong_pad", pad=self.names[claimed], name=self.names[owner])
        )
        return False

    def _means_a_button(self, press: Press) -> bool:
        pointed = self.app.router.pointed_at()
        if pointed is None or not pointed.enabled:
            return False
        # A key's focus may be resting on anything while the table moves.
        return press.device == "mouse" or pointed.id in self.board.usable_in_beats

    def _change_prompt(self, prompt: Prompt) -> None:
        if prompt != self.prompt:
            self.prompt = prompt
            self.asker.forget()
            self.app.question_changed()
            self.board.on_prompt()
            for addon in self.addons:
                addon.on_prompt()
            self.app.redraw()

    def _follow_prompt(self, prompt: Prompt) -> None:
        self._change_prompt(prompt)
        self._follow_dialogs()
        if isinstance(prompt, Decision | Invited | Finished):
            self.hand_offs.gather()
        if self.app.scene is not self or self.app.background.loading:
            return
        if isinstance(prompt, Finished) and not self.wants_result:
            self.wants_result = True  # in case the next game cannot be started
            self.app.navigator.rematch(self.table)
        elif isinstance(prompt, Finished):
            self.app.load(partial(self.result_scene, self.table), self.app.go)
        elif isinstance(prompt, HandOff):
            self.hand_offs.follow(prompt)

    def _follow_dialogs(self) -> None:
        """Keep one scene on the stack for each question that lies over the table."""
        wanted = [self.board.dialogs.get(ask.topic, AskDialog) for ask in self.ask.layers()[1:]]
        while list(map(type, self._dialogs)) != wanted[: len(self._dialogs)]:
            self._dialogs.pop().close()
        for dialog in wanted[len(self._dialogs) :]:
            self._dialogs.append(dialog(self, len(self._dialogs) + 1))
            self.app.push(self._dialogs[-1])

    def _end_visit(self) -> None:
        if self.screen.is_private or self.prompt == Looking(PUBLIC):
            self.hand_offs.end_visit()
