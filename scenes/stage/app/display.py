"""When the window is drawn, and keeping what is slow to draw off its frames.

A scene that has just come to the top, or whose cache or scenery is new, is *cold*: it is drawn once
out of sight on the other thread, and a spinner shows if that takes long.
"""

import gc
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Surface

from scenes.stage import theme
from scenes.stage.app.background import Background
from scenes.stage.app.chrome import Honour, Toast
from scenes.stage.app.compositor import Compositor
from scenes.stage.app.fade import Fade
from scenes.stage.app.layer import Layer
from scenes.stage.app.spinner import Spinner
from scenes.stage.app.system import give_back_small_memory
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import Size
from scenes.stage.draw.strokes import Repainter, Stroke

_STRETCHED_FROM = 1920  # pixels across: a wider copy would take too much memory


class Display:
    def __init__(
        self,
        window: pygame.Window,
        scenes: Sequence[Layer],
        compositor: Compositor,
        background: Background,
        new_cache: Callable[[Size], RenderCache],
    ) -> None:
        self.compositor = compositor
        self.cache = new_cache(window.get_surface().size)
        self._window = window
        self._scenes = scenes
        self._background = background
        self._new_cache = new_cache
        self._spinner = Spinner()
        self._repainter = Repainter()
        self._strokes: list[Stroke] = []
        self.fade = Fade(self.cache.pixels)
        self._stale = self._unpainted = self._cold = True
        self._moved = False
        self._painting_for: object = None
        self._scenery: object = None

    @property
    def is_ready(self) -> bool:
        """Whether the top scene is on screen, and may be updated and given input."""
        return not self._background.loading and not (self._cold and self._background.enabled)

    @property
    def is_changing(self) -> bool:
        return self.fade.running or self._stale or self.cache.deferred.outstanding

    def redraw(self) -> None:
        self._stale = self._unpainted = True

    def toast(self, text: str) -> None:
        self.compositor.toast = Toast(text, 2.5 + len(text) / 20)
        self.redraw()

    def honour(self, honour: Honour) -> None:
        self.compositor.honours.append(honour)

    def wipe(self) -> None:
        self._window.get_surface().fill(theme.NIGHT)  # the next fade starts from this
        self.compositor.forget_all()
        self._strokes = []
        self._spinner.show_over(None)
        self.fade.stop()
        self.repaint()

    def repaint(self) -> None:
        """The whole window, whose pixels may no longer be the last frame's."""
        self._repainter.forget()
        self.redraw()

    def start_fade(self, wanted: bool) -> None:
        if wanted:
            self.fade.start()
        else:
            self.fade.stop()

    def scene_changed(self) -> None:
        self._cold, self._painting_for, self._strokes = True, None, []
        self.compositor.forget_beneath()
        self.cache.deferred.forget()
        self.repaint()

    def follow_pointer(self) -> None:
        if self.compositor.follow_pointer():
            self.redraw()

    def follow_window_size(self) -> None:
        if self._window.get_surface().size != self.cache.pixels and not self._background.loading:
            last_frame = self._spinner.backdrop
            if self._strokes and self._background.enabled:
                self.fade.lead_to(self._strokes)
                shrink = min(1, _STRETCHED_FROM / self.fade.arriving.width)
                last_frame = pygame.transform.scale_by(self.fade.arriving, shrink)
            self.wipe()
            self._spinner.show_over(last_frame)
            self.rebuild()

    def rebuild(self) -> None:
        """Start a new cache, for another size, language or text size."""
        self._background.paint_ahead(())
        self._background.load(
            partial(self._next_cache, self._window.get_surface().size), self._adopt
        )

    def update(self, dt: float) -> None:
        # Input is judged by the controls that were seen, so mere movement needs no new layout.
        moved, scene = self.compositor.update(dt), self._scenes[-1]
        if self.fade.running:  # A scene holds still while it fades in.
            self.fade.update(dt)
            moved = moved or not self.fade.running
        else:
            moved = moved or scene.animating or self.cache.deferred.take_news()
            scene.motion.update(dt)
        self._moved = self._moved or moved

    def take_loads(self, *, wait: bool) -> None:
        """Act on those that have finished."""
        self._background.start()
        while self._background.has_finished(wait=wait):
            self._spinner.erase(self._window.get_surface())
            self._background.hand_over()
            self._warm_up()
            self._background.start()

    def draw_spinner(self, dt: float) -> bool:
        return self._spinner.draw(self._window.get_surface(), dt)

    def frame(self, *, draw: bool) -> bool:
        """True if it drew."""
        if self._scenery != (scenery := self._scenes[-1].scenery()):
            self._scenery, self._cold = scenery, True
        if not self.is_ready:
            self._warm_up()
            return False
        self._spinner.stop()
        if self._moved:
            self._moved = False
            self.redraw()
        if not (draw and self._unpainted):
            self.lay_out()
            if draw and self.fade.running:
                self._draw_fade()
            return draw and self.fade.running
        ui = self._show(may_wait=self._background.enabled)
        if self._background.enabled:
            self._paint_ahead(ui)
        return True

    def lay_out(self) -> None:
        for _ in range(2):  # again if the first pass moved the focus
            if self._stale:
                self._compose(None)

    def paint(self) -> Canvas:
        self.follow_window_size()
        self.lay_out()
        self._cold = False
        self._repainter.forget()
        return self._show(may_wait=False)

    def _show(self, *, may_wait: bool) -> Canvas:
        ui = self._compose(self._window.get_surface(), may_wait=may_wait)
        self._strokes = ui.take_strokes()
        if self.fade.running:
            self.fade.lead_to(self._strokes)
            self._draw_fade()
        else:
            self._repainter.paint(self._window.get_surface(), self._strokes)
        return ui

    def _draw_fade(self) -> None:
        self.fade.draw(self._window.get_surface())
        self._repainter.forget()

    def _compose(self, surface: Surface | None, *, may_wait: bool = False) -> Canvas:
        self._stale = False
        self._unpainted = surface is None
        self.compositor.follow_pointer()
        ui = self.compositor.compose(
            self.cache, surface, may_wait or (surface is None and self._background.enabled)
        )
        self.follow_pointer()
        return ui

    def _next_cache(self, pixels: Size) -> RenderCache:
        self.compositor.forget_all()
        self.cache.clear()
        self._strokes = []
        if pixels != self.cache.pixels:
            self.fade = Fade(pixels)
        return self._new_cache(pixels)

    def _adopt(self, cache: RenderCache) -> None:
        self.cache = cache
        for scene in self._scenes:
            scene.motion.snap()
        self.scene_changed()

    def _warm_up(self) -> None:
        if self._cold and not self._background.loading:
            self._cold = False
            self._background.load(self._draw_unseen, lambda _: self.redraw())

    def _draw_unseen(self) -> None:
        if not self._scenes[-1].overlay:  # Free what the last scene left before taking more.
            self.cache.turned.clear()
            gc.collect()
            give_back_small_memory()
        self.lay_out()
        strokes = self._compose(Surface((1, 1))).take_strokes()
        if self.fade.running:
            self.fade.lead_to(strokes)

    def _paint_ahead(self, ui: Canvas) -> None:
        self._background.paint_first(self.cache.deferred.take())
        if self.fade.running:
            return
        scene = next((s for s in reversed(self._scenes) if not s.overlay), self._scenes[0])
        key, painters = scene.pictures_ahead(ui)
        if (key,) != self._painting_for:
            self._painting_for, unseen = (key,), ui.unseen()
            self._background.paint_ahead(partial(_fill_cache, paint, unseen) for paint in painters)


def _fill_cache(paint: Painter, unseen: Canvas) -> None:
    paint(unseen)
    unseen.strokes = []  # or they would keep pictures that the cache has let go
