"""What a scene draws on, called `ui` everywhere. All lengths are design units (see `layout`).

    ui.backdrop("sea", lambda bg: bg.art("title/backdrop", bg.rect, fit="cover"))
    ui.panel(box, PAPER)
    ui.text(name, inset(box, 12), colour=theme.INK, wrap=False, ellipsis=True)
    if ui.control(Control("ship.M3", box, lambda: self.choose("M3"), label=name)):
        ui.box(box, None, edge=theme.LANTERN)  # it is being pointed at

Shapes and art (`art`, `svg`, `box`, `disc`, `glow`, `shadow`, `line`, `polygon`, `fill`,
`picture`) are in `brush`. Everything is cached, and the caches go when the window is resized or
the language or text size changes.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import Literal

import pygame
from pygame import Surface

from scenes.stage import theme
from scenes.stage.draw import shapes, text
from scenes.stage.draw.audit import Audit, Written
from scenes.stage.draw.brush import (
    SHADOW,
    SHADOW_BLUR,
    SHADOW_DROP,
    Brush,
    NotDecodedError,
)
from scenes.stage.draw.drawing_lock import let_a_frame_pass, without_lock
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.shapes import Material, Size
from scenes.stage.draw.text import Align, Block
from scenes.stage.input.focus import Control, Focus
from scenes.stage.layout import Box, cut_bottom
from scenes.stage.theme import Colour

Painter = Callable[["Canvas"], object]
VAlign = Literal["top", "center", "bottom"]

_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
_ENDLESS = 100_000
_NARROW_PANEL = 110  # wide enough for all that is not the same from side to side


class Canvas(Brush):
    def __init__(
        self, cache: RenderCache, surface: Surface | None, pixels: Size, focus: Focus | None = None
    ) -> None:
        super().__init__(cache, surface, pixels)
        self.words = cache.words
        self.text_scale = cache.text_scale  # 1 to 2: give text more room by it where you can
        self.focus = focus or Focus()
        self.controls: dict[str, Control] = {}
        self.kept_clear: list[Box] = []
        self.toast_top = 96.0
        self.to_read: list[str] = []  # if any, a screen reader reads these and no other text
        self.audit = Audit()

    @property
    def safe(self) -> Box:
        """The screen above the strip of key hints."""
        return cut_bottom(self.rect, theme.HINT_STRIP)[1]

    def control(self, control: Control) -> bool:
        """List a control for this frame; later ones lie on top. True if it is pointed at."""
        self.controls[control.id] = control
        return self.focus.hot == control.id

    def text(
        self,
        words: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.PARCHMENT,
        *,
        align: Align = "center",
        valign: VAlign = "center",
        bold: bool = False,
        wrap: bool = True,
        ellipsis: bool = False,
        outline: Colour | None = None,
        alpha: float = 1,
    ) -> Box:
        """Write plain text inside a box, and return the part of the box that it took.

        It grows with the text-size setting, wraps, and shrinks as far as `theme.FLOOR`. What still
        does not fit ends in an ellipsis, and is a fault unless `ellipsis` allows it, as for names.
        Bold text of `theme.HEADING` or more is a title, and is set in the display face.
        """
        area = self.px(box)
        block = self._fit(words, area.size, size, bold, wrap, ellipsis)
        x = area.x + round((area.w - block.width) * _SHARE[align])
        y = area.y + round((area.h - block.height) * _SHARE[valign])
        taken = Box([length / self.scale for length in (x, y, block.width, block.height)])
        if block.width and alpha > 0:
            self.audit.texts.append(Written(words, taken, block.size, block.cut))
            if self.surface is not None:
                style = (block, colour, align, outline)
                image = self.cache.pictures.get(style, lambda: text.render(*style))
                self._blit(image, (x - text.margin(block), y - text.margin(block)), alpha)
        return taken

    def measure(
        self, words: str, size: float = theme.BODY, width: float = _ENDLESS, *, bold: bool = False
    ) -> tuple[float, float]:
        """The width and height of a box that holds this text unshrunk, wrapped to `width`."""
        block = self._fit(words, (self._length(width), _ENDLESS), size, bold, True, False)
        return (block.width + 1) / self.scale, (block.height + 1) / self.scale

    def panel(self, box: Box, material: Material = shapes.DUSK, *, radius: float = 18) -> None:
        """A raised panel of `shapes.PAPER` or `DUSK`, with its shadow."""
        if self.surface is None:
            return
        area, blur, drop = self.px(box), self._length(SHADOW_BLUR), self._length(SHADOW_DROP)
        style = (area.size, round(radius * self.scale), material, self.scale)

        def make() -> Surface:
            # One picture for both, since a large panel is costly to blend and to keep.
            narrow = (min(area.w, self._length(_NARROW_PANEL + 2 * radius)), area.h)
            image = shapes.halo(narrow, style[1], blur, SHADOW)
            image.blit(shapes.panel(narrow, *style[1:]), (blur, blur - drop))
            return shapes.stretched(image, (area.w + 2 * blur, image.height))

        image = self.cache.pictures.get(("panel", style), lambda: without_lock(make))
        self._blit(image, (area.x - blur, area.y - blur + drop), 1)

    def sprite(
        self,
        key: Hashable,
        paint: Painter,
        box: Box,
        *,
        angle: float = 0,
        zoom: float = 1,
        squash: float = 1,
        alpha: float = 1,
        can_wait: bool = False,
    ) -> None:
        """Draw what `paint` puts on a clear canvas of the box's size, painted once for each key.

        The key must name everything that the picture depends on, but for size and language.
        """
        if self.surface is None:
            return
        area = self.px(box)
        painted = partial(self._painted, key, paint, area.size, pygame.SRCALPHA)
        kept_as, deferred = (("sprite", key), area.size), self.cache.deferred
        may_wait = self.may_wait and not self.cache.pictures.find(kept_as)
        slow = may_wait and (can_wait or deferred.is_pending(kept_as))
        if slow and self._must_wait(kept_as, painted):
            return
        try:
            image = painted(hurried=may_wait and not deferred.is_painted(kept_as))
        except NotDecodedError:
            self._must_wait(kept_as, painted)
            return
        if not angle and zoom == squash == 1 and alpha > 0:
            self._blit(image, area.topleft, alpha)
            return
        self.picture(
            ("sprite", key),
            lambda _: image,
            box,
            angle=angle,
            zoom=zoom,
            squash=squash,
            alpha=alpha,
        )

    def backdrop(self, key: Hashable, paint: Painter, *, alpha: float = 1) -> None:
        """Like `sprite`, but opaque and as large as the canvas: the cheapest way to draw much."""
        if self.surface is not None:
            image = self._painted(key, paint, self.pixels, 0)
            if alpha > 0:
                self._blit(image, (0, 0), alpha)

    def screenful(self, image: Surface) -> None:
        """Draw an opaque picture of the canvas's size, which must not change afterwards."""
        self._blit(image, (0, 0), 1)

    def unseen(self) -> "Canvas":
        """A canvas like this one as it stands, on which drawing only fills the cache."""
        ui = Canvas(self.cache, Surface((1, 1), pygame.SRCALPHA), self.pixels, copy(self.focus))
        ui.strokes, ui.emblems = [], self.emblems
        ui.controls, ui.kept_clear = dict(self.controls), list(self.kept_clear)
        ui.audit.texts = [written.copy() for written in self.audit.texts]
        return ui

    def when_ready(self, key: Hashable, paint: Painter) -> bool:
        """Draw something that may come a frame or two late. False while it is not ready."""
        waits = self.may_wait and not self.cache.deferred.is_painted(key)
        if waits and self._must_wait(key, partial(paint, self.unseen())):
            return False
        paint(self)
        if self.surface is not None:
            self.cache.deferred.note_painted(key)
        return True

    def keep_clear(self, box: Box) -> None:
        """Something that is being read or pressed, which no tooltip may cover."""
        self.kept_clear.append(box)

    def keep_above_toasts(self, box: Box) -> None:
        """Something to choose from at the top of the window, where a toast would lie."""
        self.toast_top = max(self.toast_top, box.bottom + 8)

    def cover(self, box: Box) -> None:
        """Tell the audit that text already drawn under this box is hidden on purpose."""
        self.audit.cover(box)

    def _painted(
        self, key: Hashable, paint: Painter, size: Size, flags: int, *, hurried: bool = False
    ) -> Surface:
        def make() -> Surface:
            self.cache.pictures.make_room(size)
            surface = Surface(size, flags)
            canvas = Canvas(self.cache, surface, size)
            canvas.painted_once, canvas.hurried = not flags, hurried
            canvas.emblems = self.emblems
            paint(canvas)
            self.cache.sprite_faults[surface] = canvas.audit.faults(canvas.rect)
            return surface

        image = self.cache.pictures.get((("sprite", key), size), make)
        self.audit.sprite_faults += self.cache.sprite_faults.get(image, ())
        return image

    def _fit(
        self, words: str, room: Size, size: float, bold: bool, wrap: bool, ellipsis: bool
    ) -> Block:
        if not self.may_wait:
            let_a_frame_pass()
        # Headings are large already, so the setting adds no more to them than to body text.
        wanted = size + min(size, theme.BODY) * (self.text_scale - 1)
        sizes, title = (self._length(wanted), self.cache.floor), bold and size >= theme.HEADING
        return text.fit(words, room, *sizes, bold, wrap, ellipsis, title)
