"""As a game begins, each rival has a word for a person, by how the two of them stand."""

from dataclasses import dataclass
from itertools import cycle

from game.asking.prompts import HandOff
from game.engine.seats import Seat
from game.files.records import Rivalry, records_of
from game.files.results import read_results
from game.table.table import Table
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, cut_left, cut_top, inset
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.portraits import draw_portrait, rivalry_text

SECONDS = 3.5
TOO_LATE = 180
"""Seconds with the table in sight, after which whoever has not been heard keeps quiet."""
LULL = 0.8
"""How long a narrated game must have been still, so that a greeting never talks over its story."""


@dataclass(frozen=True)
class Greeting:
    rival: Seat
    person: Seat
    rivalry: Rivalry


def greetings_at(table: Table) -> list[Greeting]:
    """The people take turns to be greeted."""
    people = [seat for seat, player in table.players.items() if player.profile]
    rivals = {seat: player.character for seat, player in table.players.items() if player.character}
    results = read_results() if people and rivals else []
    known = {s: records_of(results, table.players[s].profile)[table.game.id].rivals for s in people}
    return [
        Greeting(seat, person, known[person][character])
        for (seat, character), person in zip(rivals.items(), cycle(people))
    ]


class Greetings(Addon):
    """They hold nothing up, go at a click, and wait while the table is out of sight."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._waiting = [g for g in greetings_at(scene.table) if self._key(g) in scene.words]
        self._shown_for = self._age = self._still_for = 0.0

    @property
    def showing(self) -> Greeting | None:
        may_speak = not self._scene.game.has_narrator or (
            self._still_for >= LULL and not self._scene.beat
        )
        return self._waiting[0] if self._waiting and may_speak and self._is_in_sight else None

    @property
    def _is_in_sight(self) -> bool:
        scene = self._scene
        hidden = scene.screen.is_private or isinstance(scene.prompt, HandOff)
        return scene.app.scene is scene and not hidden

    def update(self, dt: float) -> None:
        if not (self._waiting and self._is_in_sight):
            return
        app = self._scene.app
        self._age += dt
        self._still_for = 0 if self._scene.beat else self._still_for + dt
        if greeting := self.showing:
            if not self._shown_for and dt:
                app.redraw()
                if app.settings.screen_reader:
                    app.voice.read(" ".join(self._lines(greeting)))
            self._shown_for += dt
        elif self._shown_for:  # The story has cut in, and the next lull is for the next rival.
            self._end()
        if self._shown_for >= SECONDS or (self._age > TOO_LATE and not greeting):
            self._end()

    def _end(self) -> None:
        self._waiting = self._waiting[1:] if self._age <= TOO_LATE else []
        self._shown_for = 0
        self._scene.app.redraw()

    def draw(self, ui: Canvas) -> None:
        if greeting := self.showing:
            ui.when_ready(self._lines(greeting), lambda canvas: self._draw(canvas, greeting))

    def _draw(self, ui: Canvas, greeting: Greeting) -> None:
        who, line = self._lines(greeting)
        box = self._scene.board.draw_speech(ui, greeting.rival, line, who)
        box = box or self._draw_banner(ui, greeting)
        ui.control(Control("greeting", box, self._end, mouse_only=True, label=line))
        ui.keep_clear(box)

    def _draw_banner(self, ui: Canvas, greeting: Greeting) -> Box:
        who, line = self._lines(greeting)
        small, large = ui.measure(who, theme.FLOOR), ui.measure(line, theme.BODY, 1100, bold=True)
        box = Box(0, 0, max(small[0], large[0]) + 144, max(96, small[1] + large[1] + 24))
        box.midtop = (ui.rect.centerx, max(ui.toast_top - 8, 88 + 24 * (ui.text_scale - 1)))
        ui.keep_above_toasts(box)
        ui.cover(box)
        ui.shadow(box, radius=22)
        ui.box(box, theme.PARCHMENT, radius=22, edge=ui.seat_colour(greeting.rival), pen=4)
        face, room = cut_left(inset(box, 14, 8), 88, 12)
        draw_portrait(ui, face, self._scene.game.id, self._character(greeting))
        top, bottom = cut_top(inset(room, 0, 2), small[1])
        ui.text(who, top, theme.FLOOR, theme.INK_SOFT, align="left", wrap=False)
        ui.text(line, bottom, theme.BODY, theme.INK, align="left", bold=True)
        return box

    def _lines(self, greeting: Greeting) -> tuple[str, str]:
        words, players = self._scene.words, self._scene.table.players
        who = words(
            "people.greets", rival=players[greeting.rival].name, name=players[greeting.person].name
        )
        score = f" · {rivalry_text(words, greeting.rivalry)}" if greeting.rivalry.met else ""
        return who + score, words(self._key(greeting))

    def _character(self, greeting: Greeting) -> str:
        return self._scene.table.players[greeting.rival].character

    def _key(self, greeting: Greeting) -> str:
        game = self._scene.game.id
        return f"greeting.{game}.{self._character(greeting)}.{greeting.rivalry.mood}"
