"""pygame-gui, themed from the palette at the window's scale."""

from typing import Any, Literal

import pygame
from pygame_gui import UIManager
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.elements import UIButton, UIHorizontalSlider

from scenes.stage import theme
from scenes.stage.draw.typeface import font_path
from scenes.stage.theme import Colour

Kind = Literal["primary", "plain", "paper", "danger", "quiet"]
State = Literal["normal", "hovered", "active", "disabled"]

# Top of the face, bottom of the face, border, label.
BUTTONS: dict[Kind, tuple[Colour, Colour, Colour, Colour]] = {
    "primary": (theme.BRASS_LIGHT, theme.BRASS, theme.BRASS_DARK, theme.INK),
    "plain": ("#27506f", theme.NAVY, theme.BRASS_DARK, theme.PARCHMENT),
    "paper": (theme.PARCHMENT, theme.PARCHMENT_SHADE, theme.BRASS_DARK, theme.INK),
    "danger": (theme.WAX, "#7d251c", theme.WOOD_DARK, theme.WHITE),
    "quiet": ("#172c45", "#122238", "#34506b", theme.FOAM),
}
DISABLED = ("#2a3442", "#242d3a", "#414c5b", "#a3adb8")
HOVER_LIGHT = 0.11
ENTRY_TEXT = 48


class GuiTheme:
    """Owns the elements that draw buttons, sliders and text entries.

    Labels are drawn over them by `Canvas.text`: pygame-gui would translate a name that looks like
    one of its keys, and can neither shrink a label nor break Chinese lines.
    """

    def __init__(self, pixels: tuple[int, int], scale: float) -> None:
        self.manager = UIManager(pixels, _theme(scale), enable_live_theme_updates=False)
        self._scale = scale
        self._entry_themed = False

    def button(self, size: tuple[int, int], kind: Kind, state: State) -> pygame.Surface:
        """A button's face, with premultiplied alpha."""
        area = pygame.Rect((0, 0), size)
        element = UIButton(area, "", self.manager, object_id=ObjectID(None, f"@{kind}"))
        assert element.drawable_shape is not None
        element.drawable_shape.set_active_state(state)
        face = element.drawable_shape.get_fresh_surface().copy()
        self.discard(element)
        return face

    def track(self, size: tuple[int, int]) -> pygame.Surface:
        """A slider without its knob."""
        element = UIHorizontalSlider(pygame.Rect((0, 0), size), 0, (0, 1), self.manager)
        assert element.drawable_shape is not None
        face = element.drawable_shape.get_fresh_surface().copy()
        self.discard(element)
        return face

    def discard(self, element: UIElement) -> None:
        element.kill()  # type: ignore[no-untyped-call]
        # Faces are kept in the render cache, which has a budget; pygame-gui's own has none.
        self.manager.get_theme().shape_cache.cache_short_term_lookup.clear()

    def theme_entries(self) -> None:
        """Load the entry's font, which no other element needs."""
        if not self._entry_themed:
            self._entry_themed = True
            self.manager.get_theme().load_theme({"text_entry_line": _entry(self._scale)})


def _shape(scale: float, radius: float) -> dict[str, str]:
    return {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(round(radius * scale)),
        "border_width": str(max(1, round(2 * scale))),
        "shadow_width": "0",
    }


def _button_colours(kind: Kind) -> dict[str, str]:
    top, bottom, border, _ = BUTTONS[kind]
    lit_top, lit_bottom = (
        theme.blend(colour, theme.WHITE, HOVER_LIGHT) for colour in (top, bottom)
    )
    return {
        "normal_bg": f"{top},{bottom},270",
        "hovered_bg": f"{lit_top},{lit_bottom},270",
        "active_bg": f"{bottom},{top},270",
        "disabled_bg": f"{DISABLED[0]},{DISABLED[1]},270",
        "normal_border": border,
        "hovered_border": theme.BRASS_LIGHT,
        "active_border": theme.BRASS_LIGHT,
        "disabled_border": DISABLED[2],
    }


def _theme(scale: float) -> dict[str, Any]:
    return {
        "button": {"misc": _shape(scale, 12), "colours": _button_colours("primary")},
        **{f"@{kind}": {"colours": _button_colours(kind)} for kind in BUTTONS},
        "horizontal_slider": {
            "misc": _shape(scale, 12) | {"enable_arrow_buttons": "0"},
            "colours": {"dark_bg": theme.NIGHT, "normal_border": theme.BRASS_DARK},
        },
    }


def _entry(scale: float) -> dict[str, Any]:
    size, padding = str(round(ENTRY_TEXT * scale)), f"{round(16 * scale)},{round(4 * scale)}"
    return {
        "font": {"name": "saltdeck", "size": size, "regular_path": str(font_path())},
        # A rounded shape is drawn sixteen times too large, which takes 150 MB at 4K.
        "misc": _shape(scale, 0) | {"shape": "rectangle", "padding": padding},
        "colours": {
            "dark_bg": theme.PARCHMENT,
            "normal_border": theme.BRASS,
            "normal_text": theme.INK,
            "selected_text": theme.INK,
            "selected_bg": theme.BRASS_LIGHT,
            "text_cursor": theme.INK,
        },
    }
