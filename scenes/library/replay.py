"""A saved game played back on its own game's table."""

from game.table.replay import Replay
from scenes.games import GAME_UIS
from scenes.library.replay_controls import ReplayControls
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.stage.layout import Box, around, cut_left
from scenes.table.board_scene import BoardScene
from scenes.widgets.buttons import button
from scenes.widgets.dialog import Answer, Dialog
from scenes.widgets.menu import Entry, draw_icons


class ReplayScene(BoardScene):
    is_replay = True

    def __init__(self, app: App, replay: Replay, title: str) -> None:
        super().__init__(app, replay, GAME_UIS[replay.rules.game].board)
        self.replay = replay
        self.title = title
        self.replay_controls = ReplayControls(self, replay)

    def pause(self) -> None:
        self.replay_controls.toggle()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        self.replay_controls.draw(ui, self.board.replay_box(ui))

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        words, replay = self.words, self.replay
        why = "" if replay.may_play_on else words("replay.at_end")
        label = words("replay.play_on")
        leave = Entry("replay.leave", words("replay.leave"), self.close, "common/icons/cross")
        icons = [*self.board.tools(), self.log_tool(), leave]
        room, rest = cut_left(box, box.w - len(icons) * (min(box.h, 64) + 8), 8)
        draw_icons(ui, rest, icons)
        spot = around(room.center, min(room.w, 280 * ui.text_scale), room.h)
        spot.right = room.right
        button(ui, "replay.play_on", spot, label, self._ask_to_play_on, why_not=why, size=24)

    def update(self, dt: float) -> None:
        self.replay_controls.update(dt)
        super().update(dt)

    def hints(self) -> list[Action]:
        return [Action.LOG, Action.BACK]

    def on_action(self, press: Press) -> bool:
        match press.action:
            case Action.BACK:
                self.close()
            case Action.PAUSE:
                self.pause()
            case Action.UNDO:
                self.replay_controls.back()
            case Action.LOG:
                self.show_log()
            case Action.SKIP:
                self.catch_up(skip=True)
            case _:
                return False
        return True

    def _ask_to_play_on(self) -> None:
        words = self.words
        self.replay_controls.seek(self.replay.position)
        title = words("replay.branch", title=self.title, count=self.replay.position)
        label = words("replay.play_on")

        def play_on() -> None:
            self.app.navigator.sit_down(self.replay.play_on(title, self.app.thinker))

        answers = [
            Answer("dialog.no", words("menu.cancel")),
            Answer("dialog.yes", label, play_on, "primary"),
        ]
        self.app.push(Dialog(self.app, label, words("replay.play_on_text"), answers))
