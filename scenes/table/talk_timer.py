"""Calling each person to speak, and the clock on their speech."""

import math

from game.asking.prompts import Decision, Prompt
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.table.table import Table
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import cut_bottom, cut_right, inset
from scenes.table.addon import Addon
from scenes.table.board_scene import BoardScene

HURRY_SECONDS = 10
TIMER_WIDTH = 300


class TalkTimer(Addon):
    """Times each person's speech. It only rings: nobody is cut off, and no move is made."""

    def __init__(self, scene: BoardScene, table: Table) -> None:
        self.scene = scene
        self._table = table
        self._speaker: Seat | None = None
        self._spoken = 0.0

    @property
    def seconds_left(self) -> int | None:
        allowed = self.scene.app.settings.talk_seconds
        if not allowed or self._speaker is None:
            return None
        return max(0, math.ceil(allowed - self._spoken))

    def update(self, dt: float) -> None:
        scene, before = self.scene, self.seconds_left
        speaker = self._who_speaks()
        if speaker != self._speaker:
            self._speaker, self._spoken = speaker, 0.0
            if speaker is not None:
                scene.app.voice.echo(scene.words("narrator.speak", name=scene.names[speaker]))
        elif isinstance(self._prompt(), Decision) and not self._is_interrupted():
            self._spoken += dt
        if self.seconds_left != before:
            scene.app.redraw()
            if self.seconds_left == 0 and speaker is not None:
                scene.app.sound.play("gavel")
                said = scene.words("table.time_up", name=scene.names[speaker])
                scene.app.toast(said)
                scene.app.voice.echo(said)

    def allows(self, seat: Seat, move: Move) -> bool:
        if seat == self._speaker and move == PASS:
            self._speaker = None
        return True

    def _is_interrupted(self) -> bool:
        return self.scene.screen.is_private or self.scene.ask.holds_table

    def _prompt(self) -> Prompt:
        """This screen's, or that of a phone whose turn it is."""
        scene, table = self.scene, self._table
        on_a_phone = table.to_act in table.seating.on_phones
        return table.awaited if on_a_phone and not scene.screen.is_behind else scene.prompt

    def _who_speaks(self) -> Seat | None:
        screen, prompt, table = self.scene.screen, self._prompt(), self._table
        if self._speaker in table.seating.on_phones and (
            table.to_act != self._speaker or table.is_private
        ):
            return None  # Its pass did not come through `allows`.
        if len(table.people) < 2:
            return None
        if isinstance(prompt, Decision) and self.scene.game.is_talk(screen.view):
            return prompt.seat
        return self._speaker  # a speech goes on through the replies to it, until its pass

    def draw(self, ui: Canvas) -> None:
        left = self.seconds_left
        if left is None:
            return
        strip = cut_right(cut_bottom(ui.rect, theme.HINT_STRIP)[0], TIMER_WIDTH)[0]
        large = self.scene.board.clock_box(ui)
        box, size = (large, theme.HEADING) if large else (inset(strip, 12, 2), theme.BODY)
        ui.cover(box)
        ui.box(
            box, theme.WAX if left <= HURRY_SECONDS else theme.NIGHT, radius=10, edge=theme.BRASS
        )
        said = ui.words("table.time_left", time=f"{left // 60}:{left % 60:02}")
        ui.text(said, inset(box, 10, 2), size, theme.WHITE, bold=True, wrap=False)
