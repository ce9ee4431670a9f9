"""A line of text to type into, with the input method's preview."""

from collections.abc import Callable

import pygame

from game.words.lettering import can_draw, only_drawable
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.gui_theme import ENTRY_TEXT
from scenes.stage.draw.render_cache import RenderCache
from scenes.stage.draw.typeface import Typeface
from scenes.stage.input.keyboard import is_shortcut, latin_key
from scenes.stage.layout import Box, cut_left, inset
from scenes.widgets.entry_line import EntryLine


class TextEntry:
    """Wraps pygame-gui's entry, which fails on characters that have no width.

    `refused` is told `"unshowable"` or `"too_long"` when something typed is left out.
    """

    def __init__(self, app: App, text: str, limit: int, refused: Callable[[str], object]) -> None:
        self.app = app
        self.text = only_drawable(text)[:limit]
        self.limit = limit
        self.preview = ""  # what the input method is still composing
        self._refused = refused
        self._shortcut_key: str | None = None
        self._element: EntryLine | None = None
        self._made_for: tuple[RenderCache, pygame.Rect] | None = None
        self._placed_for: object = None
        app.desktop.set_typing(True)

    @property
    def starts_word(self) -> bool:
        """Whether the next letter typed would be the first of a word."""
        return self._selected() == len(self.text) or self.text.endswith(" ")

    def close(self) -> None:
        self._discard()
        self.app.desktop.set_typing(False)
        pygame.key.set_repeat()

    def type(self, typed: str) -> None:
        """Insert at the caret, replacing whatever is selected."""
        self.preview = ""
        shown = only_drawable(typed)
        room = self.limit - len(self.text) + self._selected()
        self._send(pygame.Event(pygame.TEXTINPUT, text=shown[:room]))
        if not all(map(can_draw, typed)):
            self._refused("unshowable")
        elif len(shown) > room:
            self._refused("too_long")

    def paste(self) -> bool:
        """False if no text has been copied."""
        copied = " ".join(pygame.scrap.get_text().split())
        if copied:
            self.type(copied)
        return bool(copied)

    def erase(self) -> None:
        self._send(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode=""))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.preview = event.text
        elif event.type == pygame.TEXTINPUT:
            if event.text.lower() != self._shortcut_key:
                self.type(event.text)
            self._shortcut_key = None
        elif event.type == pygame.KEYDOWN and not self.preview:
            # With Ctrl held, X11 still types the letter if it is of another script.
            also_typed = latin_key(event) != event.key and is_shortcut(event, latin_key(event))
            self._shortcut_key = chr(event.key) if also_typed else None
            if is_shortcut(event, pygame.K_v):
                self.paste()
            else:
                self._send(pygame.Event(event.type, event.dict | {"key": latin_key(event)}))

    def update(self, dt: float) -> None:
        self._place_input_method()
        if self._element is not None:
            caret = self._element.cursor_on
            self._element.update(dt)
            if caret != self._element.cursor_on:
                self.app.redraw()

    def draw(self, ui: Canvas, box: Box) -> None:
        area = ui.px(box)
        if self._element is None or self._made_for != (ui.cache, area):
            self._element = self._make(ui.cache, area)
        if ui.surface is not None and self._element.drawable_shape is not None:
            ui.premultiplied(self._element.drawable_shape.get_fresh_surface().copy(), box)
        if self.preview:
            typed = Typeface(round(ENTRY_TEXT * ui.scale)).width(self.text) / ui.scale
            room = inset(cut_left(box, min(typed + 16, box.w * 0.7))[1], 12)
            taken = ui.text(self.preview, room, theme.LARGE, theme.WAX, align="left", ellipsis=True)
            ui.line([taken.bottomleft, taken.bottomright], theme.WAX)

    def _make(self, cache: RenderCache, area: pygame.Rect) -> EntryLine:
        first = self._made_for is None
        self._discard()
        self._made_for = (cache, area)
        cache.gui.theme_entries()
        cache.gui.manager.copy_text_enabled = cache.gui.manager.paste_text_enabled = False
        element = EntryLine(area, cache.gui.manager)
        element.set_text(self.text)
        element.follow_text()
        element.focus()  # type: ignore[no-untyped-call]
        if first:
            element.select_range = [0, len(self.text)]
        return element

    def _place_input_method(self) -> None:
        """Not while drawing, which may be on a thread that must leave the window alone."""
        if self._made_for is not None and self._made_for is not self._placed_for:
            cache, area = self._placed_for = self._made_for
            density = cache.pixels[0] / self.app.window.size[0]
            pygame.key.set_text_input_rect([round(length / density) for length in area])

    def _selected(self) -> int:
        start, end = self._element.select_range if self._element else (0, 0)
        return abs(int(end - start))

    def _send(self, event: pygame.Event) -> None:
        if self._element is not None:
            self._element.process_event(event)
            self._element.follow_text()
            self._element.update(0)
            self.text = self._element.get_text()

    def _discard(self) -> None:
        if self._element is not None:
            self._element.kill()  # type: ignore[no-untyped-call]
            self._element = None
