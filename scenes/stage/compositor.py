"""Putting a frame together from the scene stack."""

from typing import TYPE_CHECKING

from pygame import Surface

from scenes.stage import chrome, look
from scenes.stage.brush import NEARLY_OPAQUE
from scenes.stage.canvas import Canvas

if TYPE_CHECKING:
    from scenes.stage.app import App

FADE_SECONDS = 0.28


class Compositor:
    def __init__(self, app: "App") -> None:
        self.app = app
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
        focus, control = self.app.scene.focus, self.app.router.pointed_at()
        hot = control.id if control else None
        if hot == focus.hot:
            return False
        focus.hot, self._pointed_for = hot, 0.0
        return True

    def compose(self, surface: Surface | None) -> Canvas:
        app, scene = self.app, self.app.scene
        if surface is not None and scene.overlay:
            surface.blit(self._dimmed_beneath(surface))
        ui = Canvas(app.studio, surface, app.studio.pixels, scene.focus)
        scene.draw(ui)
        if scene.overlay and len(app.scenes) > 1:
            app.scenes[-2].draw_above(ui)
        scene.motion.end_frame()
        scene.focus.adopt(ui.controls)
        self._draw_chrome(ui)
        if surface is not None and self._fading is not None:
            self._fading.set_alpha(round(NEARLY_OPAQUE * self._fade_left / FADE_SECONDS))
            surface.blit(self._fading)
        return ui

    def _draw_chrome(self, ui: Canvas) -> None:
        control = self.app.router.pointed_at()
        if control is not None and self.app.inputs.device != "mouse":
            chrome.draw_ring(ui, control)
        chrome.draw_hints(ui, self.app.inputs, control, self.app.scene.hints())
        rested = self._pointed_for >= chrome.TOOLTIP_DELAY
        if control is not None and control.id == ui.focus.hot and rested:
            chrome.draw_tooltip(ui, control)
        if self.toast is not None:
            chrome.draw_toast(ui, self.toast)

    def _dimmed_beneath(self, like: Surface) -> Surface:
        if self._beneath is None:
            self._beneath = Surface(like.size, 0, like)
            below = self.app.scenes[:-1]
            first = max((i for i, scene in enumerate(below) if not scene.overlay), default=0)
            for scene in below[first:]:
                ui = Canvas(self.app.studio, self._beneath, like.size)
                scene.draw(ui)
                ui.fill(look.NIGHT, 0.7)
        return self._beneath
