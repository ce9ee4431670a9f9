"""A short note the first time that the table sees a rule at work."""

from functools import partial

from game.table.playback import Beat
from scenes.learn import hints
from scenes.learn.callout import Callout, Message
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry

SECONDS = 12
READ_AFTER = 3  # seconds; a note seen for this long does not come back after a hand-off
MOST_WAITING = 2  # any more would be stale, so they wait for their rule to come up again


class RuleNotes(Addon):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene
        self.waiting: list[str] = []
        self._shown_for = 0.0
        self._callout = Callout("note.callout")

    @property
    def showing(self) -> str | None:
        """Never behind the curtain, where reading it would make one visit longer than another."""
        wanted = self.scene.app.settings.rule_notes and not self.scene.screen.is_private
        return self.waiting[0] if wanted and self.waiting else None

    def on_beat(self, beat: Beat) -> None:
        note, settings = self.scene.game.rulebook.note_for(beat.event), self.scene.app.settings
        new = note not in self.waiting and f"note.{note}" not in settings.seen
        if note and new and settings.rule_notes and len(self.waiting) < MOST_WAITING:
            self.waiting.append(note)

    def on_action(self, press: Press) -> bool:
        if press.action is not Action.BACK or "note.callout" not in self.scene.focus.controls:
            return False
        if self.showing and not self.scene.back():
            self._dismiss()
        return True

    def update(self, dt: float) -> None:
        if note := self.showing:
            self.scene.app.note_seen(f"note.{note}")
            self._shown_for += dt
            if self._shown_for > SECONDS and not (self.scene.focus.hot or "").startswith("note."):
                self._dismiss()
        elif self.waiting and self._shown_for > READ_AFTER:
            self._dismiss()

    def draw(self, ui: Canvas) -> None:
        on_top = self.scene.app.scene is self.scene
        if (note := self.showing) and on_top and hints.CALLOUT not in ui.controls:
            words = self.scene.words
            buttons = [
                Entry("note.off", words("learn.notes_off"), self._turn_off),
                Entry("note.close", words("learn.got_it"), self._dismiss, kind="primary"),
            ]
            message = Message(words("learn.note"), words(f"note.{note}"), buttons, compact=True)
            area = self.scene.board.note_area(ui)
            ui.when_ready(message.text, partial(self._callout.draw, message=message, area=area))

    def _dismiss(self) -> None:
        del self.waiting[0]
        self._shown_for = 0.0
        self.scene.app.redraw()

    def _turn_off(self) -> None:
        self.waiting.clear()
        self.scene.app.change_settings(rule_notes=False)
        self.scene.app.toast(self.scene.words("learn.notes_are_off"))
