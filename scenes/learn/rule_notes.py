"""A short note on a rule, once, when it is about to matter or has just surprised the table."""

from collections import defaultdict
from functools import partial

from game.asking.prompts import Decision, HandOff, Invited
from game.files.lessons import built_in_lessons
from game.table.playback import Beat
from scenes.learn import hints
from scenes.learn.callout import Callout, Message
from scenes.learn.coach import is_learned
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.actions import Action, Press
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene
from scenes.widgets.menu import Entry

SECONDS = 12
READ_AFTER = 3  # seconds; a note that was in view for less may come back
REST = 10  # seconds between two notes on one question


class RuleNotes(Addon):
    def __init__(self, scene: TableScene) -> None:
        self.scene = scene
        self.note: str | None = None
        self._book = scene.game.rulebook
        self._taught = _taught(scene)
        self._topic: str | None = None
        """What was going on once the event behind the note had played out."""
        self._seen_for: dict[str, float] = defaultdict(float)
        self._rest = 0.0
        self._searched: object = None
        self._callout = Callout("note.callout")

    @property
    def showing(self) -> str | None:
        """Never behind the curtain, where reading it would make one visit longer than another."""
        wanted = self.scene.app.settings.rule_notes and not self.scene.screen.is_private
        return self.note if wanted and self.note and self._is_timely(self.note) else None

    def on_beat(self, beat: Beat) -> None:
        note = self._book.note_for(beat.event)
        if note and note not in self._book.notes_ahead and self._is_new(note):
            self.note, self._topic = note, None

    def on_prompt(self) -> None:
        self._rest = 0.0

    def on_action(self, press: Press) -> bool:
        if press.action is not Action.BACK or "note.callout" not in self.scene.focus.controls:
            return False
        if self.showing and not self.scene.back():
            self._dismiss()
        return True

    def update(self, dt: float) -> None:
        scene = self.scene
        self._rest -= dt
        if self.note and self._topic is None and not (scene.beat or scene.screen.is_behind):
            self._topic = self._book.topic_now(scene.screen.view).id
        if note := self.showing:
            self._seen_for[note] += dt
            if self._seen_for[note] > READ_AFTER:
                scene.app.note_seen(f"note.{note}")
            if self._seen_for[note] > SECONDS and not (scene.focus.hot or "").startswith("note."):
                self._dismiss()
        elif self.note and not (self._is_timely(self.note) and self._is_new(self.note)):
            self.note = None
        if self.note is None and self._rest <= 0 and not scene.halted:
            self._look_ahead()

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

    def _is_new(self, note: str) -> bool:
        return note not in self._taught and f"note.{note}" not in self.scene.app.settings.seen

    def _is_timely(self, note: str) -> bool:
        screen = self.scene.screen
        if due := self._book.notes_ahead.get(note):
            return due(screen.rules, screen.view)
        return self._topic in (None, self._book.topic_now(screen.view).id)

    def _look_ahead(self) -> None:
        """Only while a person is awaited, since the bots leave no time to read."""
        scene, screen = self.scene, self.scene.screen
        awaited = isinstance(scene.prompt, Decision | Invited | HandOff) and not screen.is_private
        if awaited and scene.app.settings.rule_notes and self._searched is not screen.view:
            new = filter(self._is_new, self._book.notes_ahead)
            self.note = next(filter(self._is_timely, new), None)
            self._searched = None if self.note else screen.view
            if self.note:
                scene.app.redraw()

    def _dismiss(self) -> None:
        self.scene.app.note_seen(f"note.{self.note}")
        self.note, self._rest = None, REST
        self.scene.app.redraw()

    def _turn_off(self) -> None:
        self.note = None
        self.scene.app.change_settings(rule_notes=False)
        self.scene.app.toast(self.scene.words("learn.notes_are_off"))


def _taught(scene: TableScene) -> set[str]:
    """The notes that finished lessons have made needless."""
    begun = any(name.startswith("lesson.") for name in scene.app.settings.seen)
    return {
        note
        for lesson in (built_in_lessons() if begun else ())
        if lesson.scenario.game == scene.game.id and is_learned(scene.app, lesson)
        for note in lesson.teaches
    }
