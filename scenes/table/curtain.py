"""The hand-off. It is given names and seats only, so it has nothing to leak."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import partial

from game.engine.seats import PUBLIC, Seat
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.input.actions import Action, Press
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box, around, inset, spread
from scenes.table import spoken_calls
from scenes.widgets.buttons import HEIGHT, button, button_face

HOLD_SECONDS = 0.6
FIRST_CHIME_AFTER = 3.0  # time for everyone to close their eyes
NEXT_CHIME_AFTER = 1.0
CHIME_EVERY = 8.0


@dataclass(frozen=True, slots=True)
class Exits:
    open: Callback
    peek: Callback  # to the public table, with the hand-off put off
    pause: Callback


@dataclass(slots=True)
class Eyes:
    """Whether the room has been told to close its eyes, and not yet called back."""

    closed: bool = False
    briefed: bool = False
    """It has heard once how this goes."""


class Curtain(Scene):
    """Opens for `seat` when `curtain.open` is held. A PUBLIC seat waits for everyone."""

    pauses = True

    def __init__(
        self, app: App, seat: Seat, people: Mapping[Seat, str], eyes: Eyes, exits: Exits
    ) -> None:
        super().__init__(app)
        self.seat = seat
        self.people = people
        self.eyes = eyes
        self.exits = exits
        self._holding: Hashable | None = None
        self._held_for = 0.0
        self._chime_in = NEXT_CHIME_AFTER

    @property
    def animating(self) -> bool:
        return self._held_for > 0 or self._holding is not None

    @property
    def _by_chimes(self) -> bool:
        return self.app.settings.hand_off == "chimes" and self.seat != PUBLIC

    @property
    def _briefing(self) -> bool:
        return self._by_chimes and not self.eyes.closed

    def update(self, dt: float) -> None:
        if self._by_chimes and self.eyes.closed and not self.app.voice.seconds_left:
            self._chime_in -= dt
            if self._chime_in <= 0:
                self._chime_in = CHIME_EVERY
                self._call(self.seat, spoken_calls.call(self.app, self.people[self.seat]))
        if self._holding not in self.app.inputs.held:
            self._holding = None
        self._held_for = max(0.0, self._held_for + (dt if self._holding else -3 * dt))
        if self._holding and self._held_for >= HOLD_SECONDS:
            self.exits.open()

    def on_action(self, press: Press) -> bool:
        if press.action in (Action.BACK, Action.PAUSE):
            self.exits.pause()
            return True
        pointed = self.app.router.pointed_at()
        on_curtain = pointed is None or pointed.id == "curtain.open"
        if press.action is not Action.CONFIRM or self._briefing or not on_curtain:
            return False
        if self.seat != PUBLIC and press.seat not in (None, self.seat):
            self.app.toast(self.words("curtain.wrong_pad", name=self.people[self.seat]))
        else:
            # Only a press that starts now counts, and from nothing: taps never add up to a hold.
            self._holding, self._held_for = press.source, 0.0
        return True

    def on_show(self) -> None:
        self._holding, self._held_for = None, 0.0
        if self._briefing:
            begin = self.words("narrator.begin", button=self.words("curtain.begin"))
            how = "" if self.eyes.briefed else spoken_calls.briefing(self.app)
            self.app.voice.narrate(f"{how} {begin}")

    def hints(self) -> list[Action]:
        return [Action.PAUSE]

    def draw(self, ui: Canvas) -> None:
        ui.backdrop("curtain", lambda bg: bg.art("title/curtain", bg.rect, fit="cover"))
        x, y = ui.rect.center
        if self._briefing:
            self._draw_briefing(ui, x, y)
        else:
            self._draw_call(ui, x, y)
        left, right = spread(Box(0, y + 330, ui.rect.w, HEIGHT), 2, 380, 24)
        peek, pause = self.words("curtain.peek"), self.words("action.pause")
        button(ui, "curtain.peek", left, peek, self.exits.peek, kind="quiet")
        button(ui, "curtain.pause", right, pause, self.exits.pause, kind="quiet")

    def _draw_call(self, ui: Canvas, x: float, y: float) -> None:
        words = self.words
        if self.seat == PUBLIC:
            art, name, note = "title/icon", words("curtain.gather"), words("curtain.gather_note")
        else:
            art, name = seat_emblem(self.seat), self.people[self.seat]
            note = words("curtain.chimed" if self._by_chimes else "curtain.pass", name=name)
        emblem = around((x, y - 230), 200)
        ui.glow(emblem, theme.faded(theme.LANTERN, 0.4), blur=70, radius=100)
        ui.art(art, emblem)
        ui.text(
            name, around((x, y - 30), 1300, 140), 104, theme.BRASS_LIGHT, bold=True, ellipsis=True
        )
        ui.text(note, around((x, y + 105), 1400, 120), theme.LARGE, theme.FOAM, ellipsis=True)
        hold = around((x, y + 235), 784, 100)
        cap = self.app.inputs.cap(Action.CONFIRM)
        by_mouse = self.app.inputs.device == "mouse"
        label = words("curtain.hold_mouse") if by_mouse else words("curtain.hold_key", key=cap)
        # `on_action` opens it.
        control = Control("curtain.open", hold, lambda: None, default=True, label=label)
        colour = button_face(ui, control, "primary")
        share = min(1.0, self._held_for / HOLD_SECONDS)
        if share:
            bar = inset(hold, 6)
            bar.w = 24 + (bar.w - 24) * math.ceil(share * 30) / 30
            ui.box(bar, theme.faded(theme.WHITE, 0.6), radius=9)
        ui.text(label, inset(hold, 20, 8), theme.LARGE, colour, bold=True)

    def _draw_briefing(self, ui: Canvas, x: float, y: float) -> None:
        words = self.words
        ui.art("common/icons/eye", around((x, y - 300), 130))
        title = around((x, y - 170), 1300, 120)
        ui.text(words("curtain.eyes"), title, theme.TITLE, theme.BRASS_LIGHT, bold=True)
        note = words("curtain.eyes_note" if self.app.sound.audible else "curtain.eyes_muted")
        if self.app.voice.narrates:
            note = spoken_calls.briefing(self.app)
        ui.text(note, around((x, y - 30), 1400, 150), theme.LARGE, theme.FOAM)
        row = spread(around((x, y + 105), 1800, HEIGHT), len(self.people), 280, 16)
        for (seat, name), spot in zip(self.people.items(), row, strict=True):
            ring = partial(self._call, seat, name)
            icon = seat_emblem(seat)
            button(ui, f"curtain.chime.{seat}", spot, name, ring, icon=icon, ellipsis=True)
        begin, label = around((x, y + 235), 784, 100), words("curtain.begin")
        button(
            ui,
            "curtain.begin",
            begin,
            label,
            self._begin,
            size=theme.LARGE,
            kind="primary",
            default=True,
        )

    def _call(self, seat: Seat, spoken: str) -> None:
        if self.app.voice.narrates:
            self.app.voice.hush()
            self.app.voice.narrate(spoken)
        else:
            self.app.sound.play(f"chime{seat}")

    def _begin(self) -> None:
        self.eyes.closed = self.eyes.briefed = True
        self._chime_in = FIRST_CHIME_AFTER
        self.app.voice.hush()
        self.app.voice.narrate(self.words("curtain.eyes"))
