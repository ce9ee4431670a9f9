"""pygame-gui's one-line entry, which knows of one font only, taught the fallback."""

import pygame
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from scenes.stage.draw.typeface import Typeface, font_path, needs_fallback


class EntryLine(UITextEntryLine):
    def follow_text(self) -> None:
        """Change font if the text has come to need the fallback, or no longer does."""
        themed = self.ui_theme.get_font(self.combined_element_ids)
        wanted = needs_fallback(self.text)
        if wanted != isinstance(self.font, _WithFallback):
            self.font = _WithFallback(themed.get_point_size()) if wanted else themed
            self.rebuild()  # type: ignore[no-untyped-call]


class _WithFallback(GUIFontPygame):
    """The caret is placed by measuring parts of words, so here all words are in one font."""

    def __init__(self, size: int) -> None:
        super().__init__(font_path(), size)
        self._face = Typeface(size, all_words=True)

    def get_rect(self, text: str) -> pygame.Rect:
        if not text:
            return pygame.Rect()
        return pygame.Rect(0, self._face.ascent, self._face.width(text), self._line_height())

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        line = self._face.render(text, text_color)
        return line.convert_alpha().premul_alpha() if line.width else line

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        surface = pygame.Surface(surf_size, pygame.SRCALPHA)
        place = (surf_position[0], surf_position[1] - self._face.ascent)
        line = self.render_premul(text, text_colour)
        surface.blit(line, place, special_flags=pygame.BLEND_PREMULTIPLIED)
        return surface

    def _line_height(self) -> int:
        return super().get_rect(" ").height
