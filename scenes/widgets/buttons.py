"""Buttons, and rows that change a value. Each call draws one and lists its controls."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import TypeVar

import pygame
from pygame import Surface

from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas, Painter
from scenes.stage.draw.gui_theme import BUTTONS, DISABLED, Kind, State
from scenes.stage.draw.shapes import stretched
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box, around, cut_left, cut_right, inset

T = TypeVar("T")

HEIGHT = 72  # holds one line of body text at 200%


def button(
    ui: Canvas,
    id: str,
    box: Box,
    label: str,
    action: Callback,
    *,
    kind: Kind = "plain",
    icon: str | None = None,
    size: float = theme.BODY,
    why_not: str = "",
    tooltip: str = "",
    default: bool = False,
    ellipsis: bool = False,
) -> bool:
    """A button with a label, a piece of art, or both. True if hot."""
    control = Control(
        id, box, action, why_not=why_not, tooltip=tooltip, default=default, label=label or tooltip
    )
    colour = button_face(ui, control, kind)
    ui.keep_clear(box)
    room = inset(box, min(14, box.w / 10), 4)
    if icon is not None:
        side = min(44, 0.6 * min(box.size))
        spot, room = cut_left(room, side, 8) if label else (room, room)
        if label and room.w - side > ui.measure(label, size, bold=True)[0] + 8:
            room.w -= side + 8  # so that the label is centred on the whole button
        ui.art(icon, around(spot.center, side), alpha=0.4 if why_not else 1)
    ui.text(label, room, size, colour, bold=True, ellipsis=ellipsis)
    return ui.focus.hot == id


def button_face(ui: Canvas, control: Control, kind: Kind = "plain") -> theme.Colour:
    """A bare button to draw your own content on. Returns the colour for that content."""
    state: State = "hovered" if ui.control(control) else "normal"
    if control.why_not:
        state = "disabled"
    elif ui.focus.pressed == control.id:
        state = "active"
    if kind != "quiet":
        ui.shadow(inset(control.box, 4), height=5)
    if state == "hovered" and ui.surface is not None and not ui.may_wait:  # for when it is left
        _skin(ui, (kind, "normal"), control.box, partial(_face, ui, control.box, kind, "normal"))
    if state in ("normal", "disabled"):
        _draw_face(control.box, kind, state, ui)
    elif not ui.when_ready(
        (kind, state, control.box.size), partial(_draw_face, control.box, kind, state)
    ):
        _draw_face(control.box, kind, "normal", ui)
    return (DISABLED if control.why_not else BUTTONS[kind])[3]


def faces_ahead(*heights: float) -> Iterator[Painter]:
    """For `pictures_ahead`: what buttons of these heights are made from."""
    for height, kind in product(heights, BUTTONS):
        yield partial(_draw_face, Box(0, 0, 2 * HEIGHT, height), kind, "normal")
        yield partial(_draw_face, Box(0, 0, 2 * HEIGHT, height), kind, "disabled")


def _draw_face(box: Box, kind: Kind, state: State, ui: Canvas) -> None:
    _blit_skin(ui, (kind, state), box, lambda: _face(ui, box, kind, state))


def stepper(
    ui: Canvas,
    id: str,
    box: Box,
    shown: str,
    step: Callable[[int], object],
    *,
    label: str = "",
    tooltip: str = "",
    action: Callback | None = None,
    default: bool = False,
    sideways: bool = True,
) -> None:
    """A value between two arrows (`id.less`, `id.more`), which left and right also work.

    Pressing the row itself steps forward, unless it has an `action` of its own. Without
    `sideways`, left and right move the focus as usual: use that in a grid.
    """
    press = action or (lambda: step(1))
    row = Control(
        id,
        box,
        press,
        tooltip=tooltip,
        adjust=step if sideways else None,
        default=default,
        label=_named(label, shown),
    )
    field = _labelled(ui, row, label)
    less, field = cut_left(field, min(box.h, 56))
    more, field = cut_right(field, min(box.h, 56))
    ui.text(shown, inset(field, 0, 4), theme.BODY, theme.BRASS_LIGHT, bold=True)
    _arrow(
        ui,
        Control(
            f"{id}.less",
            less,
            lambda: step(-1),
            mouse_only=True,
            label=ui.words("control.previous"),
        ),
        -1,
    )
    _arrow(
        ui,
        Control(
            f"{id}.more", more, lambda: step(1), mouse_only=True, label=ui.words("control.next")
        ),
        1,
    )


def choice(
    ui: Canvas,
    id: str,
    box: Box,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    *,
    label: str = "",
    tooltip: str = "",
    sideways: bool = True,
) -> None:
    """A stepper that goes round the keys of `options`, showing their values."""
    keys = list(options)
    place = keys.index(value) if value in options else 0

    def step(by: int) -> None:
        choose(keys[(place + by) % len(keys)])

    stepper(
        ui, id, box, options[keys[place]], step, label=label, tooltip=tooltip, sideways=sideways
    )


def toggle(
    ui: Canvas,
    id: str,
    box: Box,
    on: bool,
    switch: Callable[[bool], object],
    *,
    label: str,
    tooltip: str = "",
) -> None:
    said = ui.words("menu.switch_on" if on else "menu.switch_off")
    control = Control(id, box, lambda: switch(not on), tooltip=tooltip, label=_named(label, said))
    colour = button_face(ui, control, "quiet")
    end, room = cut_right(inset(box, 22, 4), 84, 12)
    state, room = cut_right(room, 60 * ui.text_scale, 8)
    ui.text(label, room, theme.BODY, colour, align="left")
    ui.text(
        said, state, theme.BODY, theme.BRASS_LIGHT if on else theme.MIST, align="right", bold=True
    )
    track = around(end.center, 84, 40)
    ui.box(track, theme.TEAL if on else theme.NIGHT, radius=20, edge=theme.BRASS_DARK)
    knob = (track.right - 20 if on else track.left + 20, track.centery)
    ui.disc(knob, 15, theme.BRASS_LIGHT if on else theme.MIST)


def slider(
    ui: Canvas,
    id: str,
    box: Box,
    value: int,
    values: range,
    change: Callable[[int], object],
    *,
    label: str = "",
    shown: str = "",
) -> None:
    """A slider over `values`, to drag (`id.track`) or to move with left and right."""
    last = len(values) - 1
    place = min(last, max(0, round((value - values.start) / values.step)))

    def move_to(index: float) -> None:
        wanted = values[min(last, max(0, round(index)))]
        if wanted != value:
            change(wanted)

    name = _named(label, shown or str(value))
    field = _labelled(
        ui, Control(id, box, adjust=lambda by: move_to(place + by), label=name), label
    )
    number, field = cut_right(inset(field, 16, 4), 76 * ui.text_scale, 8)
    ui.text(shown or str(value), number, theme.BODY, theme.BRASS_LIGHT, bold=True, wrap=False)
    track = around(field.center, field.w, 34)
    travel = inset(track, 17, 0)

    def drag(point: pygame.Vector2) -> None:
        move_to((point.x - travel.x) / travel.w * last)

    ui.control(Control(f"{id}.track", field, drag=drag, mouse_only=True, label=name))
    _blit_skin(ui, "track", track, lambda: ui.cache.gui.track(ui.px(track).size))
    knob = around((travel.x + 2 + (travel.w - 4) * place / max(1, last), track.centery), 34, 30)
    _draw_face(knob, "primary", "normal", ui)


def _named(label: str, value: str) -> str:
    return f"{label} · {value}" if label else value


def _labelled(ui: Canvas, row: Control, label: str) -> Box:
    """Draw a row with its label on the left, and return the room that is left for its value."""
    colour = button_face(ui, row, "quiet")
    if not label:
        return row.box
    name, field = cut_left(row.box, row.box.w * 0.48)
    ui.text(
        label, Box(name.x + 22, name.y + 4, name.w - 26, name.h - 8), colour=colour, align="left"
    )
    return field


def _arrow(ui: Canvas, control: Control, way: int) -> None:
    colour = theme.WHITE if ui.control(control) else theme.BRASS
    x, y = control.box.center
    ui.polygon([(x + 9 * way, y), (x - 7 * way, y - 12), (x - 7 * way, y + 12)], colour)


def _face(ui: Canvas, box: Box, kind: Kind, state: State) -> Surface:
    """A wide face takes pygame-gui most of a frame, so a narrow one is drawn and stretched."""
    size, stub = ui.px(box).size, ui.px(Box(0, 0, min(box.w, 40), box.h)).size
    make = partial(ui.cache.gui.button, stub, kind, state)
    return stretched(ui.cache.pictures.get(("stub", kind, state, stub), make), size)


def _skin(ui: Canvas, key: Hashable, box: Box, make: Callable[[], Surface]) -> Surface:
    return ui.cache.pictures.get(("skin", key, ui.px(box).size), make)


def _blit_skin(ui: Canvas, key: Hashable, box: Box, make: Callable[[], Surface]) -> None:
    if ui.surface is not None:
        ui.premultiplied(_skin(ui, key, box, make), box)
