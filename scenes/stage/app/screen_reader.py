"""Reading the top scene aloud: what is new on it, the control in focus, and any toast."""

from collections.abc import Sequence

from game.words.catalogue import Catalogue
from scenes.stage.app.chrome import Honour, Toast
from scenes.stage.app.compositor import Compositor
from scenes.stage.app.layer import Layer
from scenes.stage.app.router import Router
from scenes.stage.input.actions import DIRECTIONS, Action
from scenes.stage.input.focus import Control
from scenes.stage.input.inputs import Inputs
from scenes.stage.voice.voice import Voice


class ScreenReader:
    """A screen that the room must not see is read only once its visitor has asked."""

    def __init__(
        self,
        scenes: Sequence[Layer],
        inputs: Inputs,
        router: Router,
        compositor: Compositor,
        voice: Voice,
    ) -> None:
        self._scenes = scenes
        self._inputs = inputs
        self._router = router
        self._compositor = compositor
        self._voice = voice
        self._lines: list[str] = []
        self._focused: tuple[str, str] | None = None
        self._toast: Toast | None = None
        self._honour: Honour | None = None
        self._moved = self._warned = self._asked = False

    @property
    def may_read_secrets(self) -> bool:
        return self._asked or not self._is_private

    def on_press(self, action: Action) -> None:
        """As in any screen reader, a key cuts short what is being said."""
        self._moved = action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.READ)
        if self.may_read_secrets:
            self._voice.hush()

    def read_again(self) -> None:
        self._asked = self._is_private
        self.forget()

    def forget(self) -> None:
        """What is on screen counts as new, even where it has the same words."""
        self._lines, self._focused = [], None

    def end_visit(self) -> None:
        """The screen is changing hands, so no secret may be left in the air."""
        if self._asked:
            self._voice.hush()
        self._warned = self._asked = False
        self.forget()

    def follow(self, words: Catalogue) -> None:
        """Call it when the top scene has been laid out."""
        scene, moved, self._moved = self._scenes[-1], self._moved, False
        if not self.may_read_secrets:
            if not self._warned:
                self._warned = True
                key = self._inputs.key_cap(Action.READ)
                self._voice.read(words("reader.private", key=key))
            return
        if (toast := self._compositor.toast) is not self._toast:
            self._toast = toast
            self._voice.read(toast.text if toast else "")
        if (honour := self._compositor.honour) and honour is not self._honour:
            self._honour = honour
            self._voice.read(f"{honour.title} {honour.text}")
        if moved or not scene.working:
            self._follow_focus(scene, words, after_news=self._follow_lines())

    @property
    def _is_private(self) -> bool:
        return any(scene.is_private for scene in self._scenes)

    def _follow_lines(self) -> bool:
        before, self._lines = self._lines, self._compositor.lines_to_read()
        news = [line for line in self._lines if line not in before]
        for line in news:
            self._voice.read(line)
        return bool(news)

    def _follow_focus(self, scene: Layer, words: Catalogue, *, after_news: bool) -> None:
        control = self._router.pointed_at()
        focused = None if control is None else (control.id, _describe(scene, control, words))
        if focused is not None and (focused != self._focused or after_news):
            if self._inputs.device == "mouse" and not after_news:
                self._voice.hush()  # or every control that the pointer crosses would queue up
            if focused[1] not in self._lines:
                self._voice.read(focused[1])
        self._focused = focused


def _describe(scene: Layer, control: Control, words: Catalogue) -> str:
    parts = [p for p in (control.label, *control.tooltip.splitlines(), control.why_not) if p]
    unsaid = (a for a in dict.fromkeys(parts) if not any(a != b and b.endswith(a) for b in parts))
    said = "\n".join(unsaid)
    if control.why_not:
        return words("reader.unavailable", said=said)
    return words("reader.picked", said=said) if scene.is_picked(control.id) else said
