"""The controls of a replay: step, play, scrub, and whose view is shown."""

from collections.abc import Callable

from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.table.replay import Replay
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.gui_theme import Kind
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, cut_right, inset
from scenes.stage.motion import PACE
from scenes.table.board_scene import BoardScene
from scenes.widgets.buttons import button_face, choice, slider

BREATH = 0.35  # seconds between moves, at normal speed


class ReplayControls:
    def __init__(self, scene: BoardScene, replay: Replay) -> None:
        self.scene = scene
        self.replay = replay
        self.playing = False
        self._waited = 0.0

    def update(self, dt: float) -> None:
        scene, replay = self.scene, self.replay
        if not self.playing or scene.beat or scene.motion.busy:
            return
        self._waited += dt
        if self._waited >= BREATH / min(PACE[scene.app.settings.speed], PACE["fast"]):
            self._waited = 0.0
            replay.advance()
            self.playing = replay.position < replay.last
            scene.app.redraw()

    def toggle(self) -> None:
        if self.replay.position == self.replay.last:
            self.seek(0)
        self.playing = not self.playing

    def forward(self) -> None:
        self.playing = False
        self.scene.catch_up(skip=True)
        self.replay.advance()
        self.scene.catch_up()

    def back(self) -> None:
        self._jump(self.replay.step_back)

    def seek(self, position: int) -> None:
        self._jump(lambda: self.replay.seek(position))

    def watch(self, viewer: Seat) -> None:
        self.replay.watch(viewer)
        self._show_afresh()

    def draw(self, ui: Canvas, box: Box) -> None:
        replay, words = self.replay, ui.words
        ui.cover(box)
        ui.panel(box, radius=12)
        row = inset(box, 6, 5)
        keys, rest = cut_left(row, 3 * 76, 8)
        eyes, track = cut_right(rest, min(rest.w / 2, 370 * ui.text_scale**0.5), 8)
        back, play, forward = columns(keys, 3, 6)
        tip = words("replay.back")
        _key(ui, Control("replay.back", back, self.back, tooltip=tip, label=tip), "back")
        sign = "pause" if self.playing else "play"
        tip = words("replay.pause" if self.playing else "replay.play")
        _key(
            ui,
            Control("replay.play", play, self.toggle, tooltip=tip, label=tip, default=True),
            sign,
            "primary",
        )
        tip = words("replay.forward")
        _key(
            ui, Control("replay.forward", forward, self.forward, tooltip=tip, label=tip), "forward"
        )
        moves = range(replay.last + 1)
        slider(ui, "replay.position", track, replay.position, moves, self.seek)
        views = {viewer: self._view_name(viewer) for viewer in replay.viewers}
        choice(ui, "replay.view", eyes, views, replay.viewer, self.watch)

    def _view_name(self, viewer: Seat) -> str:
        if viewer in (ALL_SEEING, PUBLIC):
            return self.scene.words("replay.public" if viewer == PUBLIC else "replay.everything")
        name = self.scene.names[viewer]
        return self.scene.words("replay.seat_view", name=name[:11] + "…" * (len(name) > 11))

    def _jump(self, move: Callable[[], None]) -> None:
        self.playing = False
        move()
        self._show_afresh()

    def _show_afresh(self) -> None:
        # Rereading forgets the focus, and would let go of the slider in the middle of a drag.
        focus = self.scene.focus
        held = focus.focused, focus.hot, focus.pressed
        self.scene.reread()
        focus.focused, focus.hot, focus.pressed = held


def _key(ui: Canvas, control: Control, sign: str, kind: Kind = "plain") -> None:
    colour = button_face(ui, control, kind)
    x, y = control.box.center
    way = -1 if sign == "back" else 1
    if sign != "pause":
        ui.polygon([(x - 10 * way, y - 13), (x + 12 * way, y), (x - 10 * way, y + 13)], colour)
    for offset in {"pause": (-7, 7), "play": ()}.get(sign, (14 * way,)):
        ui.box(around((x + offset, y), 6, 26), colour, radius=1)
