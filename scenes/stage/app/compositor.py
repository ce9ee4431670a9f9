"""Putting a frame together from the scene stack."""

from collections.abc import Sequence

from pygame import Surface

from scenes.stage import theme
from scenes.stage.app import chrome
from scenes.stage.app.layer import Layer
from scenes.stage.app.router import Router
from scenes.stage.draw.brush import NEARLY_OPAQUE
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
        self._pointed_for = 0.0

    @property
    def fading(self) -> bool:
        return self._fading is not None

    def fade_from(self, frame: Surface | None) -> None:
        self._fading, self._fade_left = frame, FADE_SECONDS

    def forget_beneath(self) -> None:
        self._beneath = None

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
        return changed or waited < chrome.TOOLTIP_DELAY <= self._pointed_for

    def follow_pointer(self) -> bool:
        """Note what is pointed at now. True if that has changed."""
        focus, control = self._scenes[-1].focus, self._router.pointed_at()
        hot = control.id if control else None
        if hot == focus.hot:
            return False
        focus.hot, self._pointed_for = hot, 0.0
        return True

    def compose(self, cache: RenderCache, surface: Surface | None) -> Canvas:
        scene = self._scenes[-1]
        if surface is not None and scene.overlay:
            surface.blit(self._dimmed_beneath(cache, surface))
        ui = Canvas(cache, surface, cache.pixels, scene.focus)
        scene.draw(ui)
        if scene.overlay and len(self._scenes) > 1:
            self._scenes[-2].draw_above(ui)
        scene.motion.end_frame()
        scene.focus.adopt(ui.controls)
        self._draw_chrome(ui)
        if surface is not None and self._fading is not None:
            self._fading.set_alpha(round(NEARLY_OPAQUE * self._fade_left / FADE_SECONDS))
            surface.blit(self._fading)
        return ui

    def _draw_chrome(self, ui: Canvas) -> None:
        control = self._router.pointed_at()
        if control is not None and self._inputs.device != "mouse":
            chrome.draw_ring(ui, control)
        chrome.draw_hints(ui, self._inputs, control, self._scenes[-1].hints())
        rested = self._pointed_for >= chrome.TOOLTIP_DELAY
        if control is not None and control.id == ui.focus.hot and rested:
            chrome.draw_tooltip(ui, control)
        if self.toast is not None:
            chrome.draw_toast(ui, self.toast)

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
