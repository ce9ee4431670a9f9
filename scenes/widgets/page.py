"""The frame that menu screens share: the harbour, a heading and a way back."""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from scenes.stage import theme
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import Size
from scenes.stage.layout import Box, around, cut_top, inset
from scenes.widgets.buttons import HEIGHT, button


class Page(Scene):
    """Subclasses give a `heading` and draw the `body`. The way back is the control `back`."""

    def heading(self) -> str:
        raise NotImplementedError

    def body(self, ui: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw(self, ui: Canvas) -> None:
        draw_dusk(ui)
        head, body = _head_and_body(ui)
        title = around(head.center, 1200, 96)
        ui.text(self.heading(), title, 56, theme.BRASS_LIGHT, bold=True, ellipsis=True)
        self.body(ui, body)
        back = Box(head.x, head.centery - HEIGHT / 2, 220, HEIGHT)
        button(ui, "back", back, self.words("menu.back"), self.close, icon="common/icons/left")


def leave_button(ui: Canvas, scene: Scene, id: str, box: Box, label: str) -> None:
    """To the title, or for a scene that was opened over another, back to that."""
    if scene in scene.app.scenes[1:]:
        button(ui, id, box, ui.words("menu.back"), scene.close)
    else:
        button(ui, id, box, label, scene.app.navigator.to_title)


def corner(ui: Canvas) -> Box:
    """Room for one more button, across the heading from the way back."""
    head, _ = _head_and_body(ui)
    return Box(head.right - 290, head.centery - HEIGHT / 2, 290, HEIGHT)


def body_box(ui: Canvas) -> Box:
    return _head_and_body(ui)[1]


def _head_and_body(ui: Canvas) -> tuple[Box, Box]:
    return cut_top(inset(around(ui.safe.center, 1920, 1036), 60, 14), 116, 10)


def draw_harbour(ui: Canvas) -> None:
    """This picture comes ready-made, since rasterising it would double the time to start."""
    width = max(ui.rect.w, ui.rect.h * 16 / 9)
    ui.picture("harbour", _load_harbour, around(ui.rect.center, width, width * 9 / 16))


@lru_cache(maxsize=1)
def read_harbour(width: int) -> pygame.Surface:
    return pygame.image.load(ASSETS / "art" / "title" / f"backdrop{width}.jpg")


def _load_harbour(size: Size) -> pygame.Surface:
    picture = read_harbour(1920 if size[0] <= 1920 else 3840).convert()
    read_harbour.cache_clear()
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def draw_dusk(ui: Canvas) -> None:
    ui.backdrop("menu.page", _paint_dusk)


def _paint_dusk(ui: Canvas) -> None:
    draw_harbour(ui)
    ui.fill(theme.NIGHT, 0.62)


def draw_picture(ui: Canvas, game: str, box: Box) -> None:
    """A game's picture, cropped to a frame."""
    art = f"title/{game}"
    ui.sprite(art, lambda frame: frame.art(art, frame.rect, fit="cover"), box, can_wait=True)
    ui.box(inset(box, -3), None, radius=6, edge=theme.BRASS_DARK, pen=5)
