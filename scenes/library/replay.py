"""A saved game played back on its own game's table."""

from game.table.replay import Replay
from scenes import routes
from scenes.boat.asking import Ask
from scenes.boat.places import Places
from scenes.boat.scene import BoatScene
from scenes.library.transport import Transport
from scenes.seas.layout import layout_for
from scenes.seas.scene import SeasScene
from scenes.stage.actions import Action, Press
from scenes.stage.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.layout import Box, around, cut_left, cut_top, inset
from scenes.table.base import TableScene
from scenes.widgets.buttons import button
from scenes.widgets.dialog import Answer, Dialog
from scenes.widgets.menu import Entry, draw_icons

_READING_TOOLS = ("table.log", "boat.claims")


class ReplayScene(TableScene):
    """Mixed into a game's scene. It takes the place of all that asks the players anything."""

    def __init__(self, app: App, replay: Replay, title: str) -> None:
        super().__init__(app, replay)
        self.companions = []
        self.halted = True
        self.replay = replay
        self.title = title
        self.transport = Transport(self, replay)

    def transport_box(self, ui: Canvas) -> Box:
        raise NotImplementedError

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        self.transport.draw(ui, self.transport_box(ui))

    def draw_toolbar(self, ui: Canvas, box: Box) -> None:
        words, replay = self.words, self.replay
        why = "" if replay.may_play_on else words("replay.at_end")
        label = words("replay.play_on")
        leave = Entry("replay.leave", words("replay.leave"), self.close, "common/icons/cross")
        icons = [*(tool for tool in self.tools() if tool.id in _READING_TOOLS), leave]
        room, rest = cut_left(box, box.w - len(icons) * (min(box.h, 64) + 8), 8)
        draw_icons(ui, rest, icons)
        spot = around(room.center, min(room.w, 280 * ui.text_scale), room.h)
        spot.right = room.right
        button(ui, "replay.play_on", spot, label, self._ask_to_play_on, why_not=why, size=24)

    def update(self, dt: float) -> None:
        self.transport.update(dt)
        super().update(dt)

    def hints(self) -> list[Action]:
        return [Action.LOG, Action.BACK]

    def on_action(self, press: Press) -> bool:
        match press.action:
            case Action.BACK:
                self.close()
            case Action.PAUSE:
                self.transport.toggle()
            case Action.UNDO:
                self.transport.back()
            case Action.LOG | Action.SKIP:
                return super().on_action(press)
            case _:
                return False
        return True

    def _ask_to_play_on(self) -> None:
        words = self.words
        self.transport.seek(self.replay.position)
        title = words("replay.branch", title=self.title, count=self.replay.position)
        label = words("replay.play_on")

        def play_on() -> None:
            routes.sit_down(self.app, self.replay.play_on(title))

        answers = [
            Answer("dialog.no", words("menu.cancel")),
            Answer("dialog.yes", label, play_on, "primary"),
        ]
        self.app.push(Dialog(self.app, label, words("replay.play_on_text"), answers))


class SeasReplay(ReplayScene, SeasScene):
    def transport_box(self, ui: Canvas) -> Box:
        players, home = self.table.rules.players, self.company.home
        return inset(layout_for(ui.safe.size, ui.text_scale, players, home).prompt, -2, -3)


class BoatReplay(ReplayScene, BoatScene):
    def transport_box(self, ui: Canvas) -> Box:
        dock = Places.of(ui, self.view).dock
        row = cut_top(dock, 72 + 14 * (ui.text_scale - 1))[0].move(0, 18)
        # The right end stays put, so that the view can be changed again without moving the mouse.
        hand = 0 if self.view.own is None else 0.5 if self.view.day else 0.35
        return cut_left(row, hand * row.w)[1]

    def _speaker(self) -> None:
        """The news is of the last move, so the next seat's emblem would mislead."""

    def ask(self) -> Ask:
        """The latest news, since nobody is being asked."""
        *_, before, latest = "", "", *self.log_lines()
        return Ask(latest, before)


def replay_scene(app: App, replay: Replay, title: str) -> ReplayScene:
    return (SeasReplay if replay.rules.game == "seas" else BoatReplay)(app, replay, title)
