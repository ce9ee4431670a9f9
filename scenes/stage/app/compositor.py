"""Putting a frame together from the scene stack."""

from collections.abc import Sequence

from pygame import Surface

from scenes.stage import theme
from scenes.stage.app import chrome, tooltip
from scenes.stage.app.layer import Layer
from scenes.stage.app.router import Router
from scenes.stage.draw.audit import Written
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.strokes import Repainter, Stroke
from scenes.stage.input.inputs import Inputs


class Compositor:
    def __init__(self, scenes: Sequence[Layer], inputs: Inputs, router: Router) -> None:
        self._scenes = scenes
        self._inputs = inputs
        self._router = router
        self.toast: chrome.Toast | None = None
        self.honours: list[chrome.Honour] = []
        self._beneath: Surface | None = None
        self._pointed_for = 0.0
        self._to_read: list[str] = []
        self._written: list[Written] = []

    @property
    def honour(self) -> chrome.Honour | None:
        """The one on screen. They outlast a change of scene, having no secret to tell."""
        return self.honours[0] if self.honours and self.honours[0].wait <= 0 else None

    def forget_beneath(self) -> None:
        self._beneath = None

    def drop_old_toast(self) -> None:
        if self.toast is not None and not self.toast.is_new:
            self.toast = None

    def forget_all(self) -> None:
        self.toast = self._beneath = None
        self._to_read, self._written = [], []

    def lines_to_read(self) -> list[str]:
        """What the last frame marked for a screen reader, or else its text outside controls."""
        stops = self._scenes[-1].focus.stops()
        lines = self._to_read or [
            written.text
            for written in self._written
            if not any(stop.box.collidepoint(written.box.center) for stop in stops)
        ]
        return [line for line in dict.fromkeys(lines) if line]

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture has changed."""
        changed = self._update_honours(dt)
        if self.toast is not None:
            self.toast.seconds_left -= dt
            self.toast.is_new = self.toast.is_new and not dt
            if self.toast.seconds_left <= 0:
                self.toast, changed = None, True
        waited, self._pointed_for = self._pointed_for, self._pointed_for + dt
        return changed or waited < tooltip.DELAY <= self._pointed_for

    def follow_pointer(self) -> bool:
        """Note what is pointed at now. True if that has changed."""
        focus, control = self._scenes[-1].focus, self._router.pointed_at()
        hot = control.id if control else None
        if hot == focus.hot:
            return False
        focus.hot, self._pointed_for = hot, 0.0
        return True

    def compose(self, cache: RenderCache, surface: Surface | None, may_wait: bool) -> Canvas:
        """List the frame's strokes, which the caller paints."""
        scene = self._scenes[-1]
        ui = Canvas(cache, surface, cache.pixels, scene.focus)
        ui.may_wait, ui.emblems = may_wait, scene.emblems
        if surface is not None:
            cache.pictures.begin_frame()
            ui.strokes = []
            if scene.overlay:
                ui.screenful(self._dimmed_beneath(cache))
        scene.draw(ui)
        if scene.overlay and len(self._scenes) > 1:
            self._scenes[-2].draw_above(ui)
        scene.motion.end_frame()
        scene.focus.adopt(ui.controls)
        self._to_read, self._written = ui.to_read, list(ui.audit.texts)
        self._draw_chrome(ui)
        return ui

    def _update_honours(self, dt: float) -> bool:
        shown = self.honour
        if shown is not None:
            shown.seconds_left -= dt
            if shown.seconds_left <= 0:
                self.honours.pop(0)
        for honour in self.honours:
            honour.wait -= dt
        return self.honour is not shown

    def _draw_chrome(self, ui: Canvas) -> None:
        control = self._router.pointed_at()
        if control is not None and self._inputs.device != "mouse":
            chrome.draw_ring(ui, control)
        chrome.draw_hints(ui, self._inputs, control, self._scenes[-1].hints())
        if self.toast is not None:
            chrome.draw_toast(ui, self.toast)
        if honour := self.honour:
            ui.when_ready(honour.title, lambda canvas: chrome.draw_honour(canvas, honour))
        rested = self._pointed_for >= tooltip.DELAY
        if control is not None and control.id == ui.focus.hot and rested:
            said = self.toast.text if self.toast else ""
            key = (control.tooltip, control.why_not, said)
            ui.when_ready(key, lambda canvas: tooltip.draw_tooltip(canvas, control, said))

    def _dimmed_beneath(self, cache: RenderCache) -> Surface:
        if self._beneath is None:
            strokes: list[Stroke] = []
            below = self._scenes[:-1]
            first = max((i for i, scene in enumerate(below) if not scene.overlay), default=0)
            for scene in below[first:]:
                ui = Canvas(cache, Surface((1, 1)), cache.pixels)
                ui.strokes, ui.emblems = [], scene.emblems
                scene.draw(ui)
                ui.fill(theme.NIGHT, 0.7)
                strokes += ui.take_strokes()
            cache.pictures.make_room(cache.pixels)  # only now, so that what they use is kept
            self._beneath = Surface(cache.pixels)
            Repainter().paint(self._beneath, strokes)
        return self._beneath
