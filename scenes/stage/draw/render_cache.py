"""Everything that is made for one window size, language and text size, and dropped with them."""

from functools import cached_property
from weakref import WeakKeyDictionary

from pygame import Surface

from game.words.catalogue import Catalogue
from scenes.stage import theme
from scenes.stage.draw.deferred import Deferred
from scenes.stage.draw.gui_theme import GuiTheme
from scenes.stage.draw.surface_cache import SurfaceCache
from scenes.stage.layout import scale_for


class RenderCache:
    def __init__(self, pixels: tuple[int, int], words: Catalogue, text_size: int) -> None:
        self.pixels = pixels
        self.words = words
        self.scale = scale_for(pixels)
        self.text_scale = text_size / 100
        self.floor = max(6, round(theme.FLOOR * self.scale))
        screenful = 4 * pixels[0] * pixels[1]
        self.pictures = SurfaceCache(52_000_000 + 9 * screenful // 4)
        # Kept apart, so that a tumbling sprite never pushes a backdrop out.
        self.turned = SurfaceCache(12_000_000 + screenful // 3)
        self.deferred = Deferred()
        self.sprite_faults: WeakKeyDictionary[Surface, list[str]] = WeakKeyDictionary()

    def clear(self) -> None:
        """Give its memory back now, though something may still refer to it."""
        self.pictures.clear()
        self.turned.clear()
        self.deferred.forget()

    @cached_property
    def gui(self) -> GuiTheme:
        return GuiTheme(self.pixels, self.scale)
