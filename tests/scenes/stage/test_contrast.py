import pygame
import pytest

from scenes.stage import theme
from scenes.stage.draw import shapes
from scenes.stage.draw.gui_theme import BUTTONS, DISABLED, HOVER_LIGHT


def luminance(colour):
    shares = [channel / 255 for channel in pygame.Color(colour)[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("style", [*BUTTONS.values(), DISABLED])
def test_a_label_reads_on_its_button_at_rest_and_lit(style):
    top, bottom, _, label = style
    for face in (top, bottom, *(theme.blend(c, theme.WHITE, HOVER_LIGHT) for c in (top, bottom))):
        if style is not DISABLED or face in (top, bottom):
            assert contrast(label, face) >= 4.5


@pytest.mark.parametrize("material", [shapes.PAPER, shapes.DUSK])
def test_text_reads_on_a_panel_from_top_to_bottom(material):
    shaded = pygame.Color(material.fill).normalize()
    bottom = [round(a * b) for a, b in zip(shaded, pygame.Color(shapes.PANEL_SHADE), strict=True)]
    for ground in (material.fill, bottom):
        assert min(contrast(material.text, ground), contrast(material.quiet, ground)) >= 4.5
