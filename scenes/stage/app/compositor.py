"""Putting a frame together from the scene stack."""

from collections.abc import Sequence

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from scenes.stage import theme
from scenes.stage.app import chrome, tooltip
from scenes.stage.app.layer import Layer
from scenes.stage.app.router import Router
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.input.inputs import Inputs

FADE_SECONDS = 0.28


class Compositor:
    def __init__(self, scenes: Sequence[Layer], inputs: Inputs, router: Router) -> None:
        self._scenes = scenes
        self._inputs = inputs
        self._router = router
        self.toast: chrome.Toast | None = None
        self._beneath: Surface | None = None
        self._fading: Surface | None = None
        self._fade_left = 0.0
        self._faded_to = 1.0
        self._pointed_for = 0.0

    @property
    def fading(self) -> bool:
        return self._fading is not None

    def fade_from(self, frame: Surface | None) -> None:
        self._fading, self._fade_left, self._faded_to = frame, FADE_SECONDS, 1.0

    def forget_beneath(self) -> None:
        self._beneath = None

    def forget_all(self) -> None:
        self.toast = self._fading = self._beneath = None

    def update(self, dt: float) -> bool:
        """Let time pass. True if the picture has changed."""
        changed = self.fading
        self._fade_left -= dt
        if self._fade_left <= 0:
            self._fading = None
        if self.toast is not None:
            self.toast.seconds_left -= dt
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
        scene = self._scenes[-1]
        if surface is not None and scene.overlay:
            surface.blit(self._dimmed_beneath(cache, surface))
        ui = Canvas(cache, surface, cache.pixels, scene.focus)
        ui.may_wait = may_wait
        scene.draw(ui)
        if scene.overlay and len(self._scenes) > 1:
            self._scenes[-2].draw_above(ui)
        scene.motion.end_frame()
        scene.focus.adopt(ui.controls)
        self._draw_chrome(ui)
        if surface is not None and self._fading is not None:
            self._mix(surface, self._fading)
        return ui

    def _mix(self, surface: Surface, old: Surface) -> None:
        """Two multiplications and a sum take much less time than one translucent blit."""
        share = self._fade_left / FADE_SECONDS
        old.fill([round(255 * share / self._faded_to)] * 3, special_flags=BLEND_RGB_MULT)
        self._faded_to = share
        surface.fill([round(255 * (1 - share))] * 3, special_flags=BLEND_RGB_MULT)
        surface.blit(old, special_flags=BLEND_RGB_ADD)

    def _draw_chrome(self, ui: Canvas) -> None:
        control = self._router.pointed_at()
        if control is not None and self._inputs.device != "mouse":
            chrome.draw_ring(ui, control)
        chrome.draw_hints(ui, self._inputs, control, self._scenes[-1].hints())
        if self.toast is not None:
            chrome.draw_toast(ui, self.toast)
        rested = self._pointed_for >= tooltip.DELAY
        if control is not None and control.id == ui.focus.hot and rested:
            said = self.toast.text if self.toast else ""
            key = (control.tooltip, control.why_not, said)
            ui.when_ready(key, lambda canvas: tooltip.draw_tooltip(canvas, control, said))

    def _dimmed_beneath(self, cache: RenderCache, like: Surface) -> Surface:
        if self._beneath is None:
            self._beneath = Surface(like.size, 0, like)
            below = self._scenes[:-1]
            first = max((i for i, scene in enumerate(below) if not scene.overlay), default=0)
            for scene in below[first:]:
                ui = Canvas(cache, self._beneath, like.size)
                scene.draw(ui)
                ui.fill(theme.NIGHT, 0.7)
        return self._beneath
