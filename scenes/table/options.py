"""An `Ask`'s options as controls. Each keeps its option's id."""

from functools import partial

from game.asking.amounts import STEPS
from game.asking.ask import Ask, Option
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, columns, cut_left, inset
from scenes.table.host import Host
from scenes.widgets.buttons import button, button_face


def option_control(host: Host, option: Option, box: Box) -> Control:
    action = partial(host.press, option.id)
    return Control(
        option.id,
        box,
        action,
        option.why_not,
        option.note,
        default=option.default,
        label=option.label,
    )


def option_button(
    ui: Canvas,
    host: Host,
    option: Option,
    box: Box,
    *,
    icon: str | None = None,
    ellipsis: bool = False,
) -> None:
    button(
        ui,
        option.id,
        box,
        option.label,
        partial(host.press, option.id),
        kind=option.style,
        icon=icon,
        why_not=option.why_not,
        tooltip=option.note,
        default=option.default,
        ellipsis=ellipsis,
    )


def amount_picker(ui: Canvas, host: Host, ask: Ask, box: Box, confirm: str) -> None:
    """The sum, `amount`, takes left, right and the wheel. Pressing it presses `confirm`."""
    if ask.amount is None:
        return

    def step(by: int) -> None:
        host.press("amount.more" if by > 0 else "amount.less")

    less5, less, middle, more, more5 = columns(box, (1, 1, 2.3, 1, 1), 8)
    for id, spot in zip(STEPS, (less5, less, more, more5), strict=True):
        option_button(ui, host, ask.options[id], spot)
    shown, send = str(ask.amount.value), partial(host.press, confirm)
    label = ask.options[confirm].label
    control = Control(
        "amount", middle, send, adjust=step, scroll=lambda by: step(-by), default=True, label=label
    )
    button_face(ui, control, "quiet")
    coin, figure = cut_left(inset(middle, 14, 4), 44, 4)
    ui.art("common/coin", coin)
    ui.text(shown, figure, theme.HEADING, theme.BRASS_LIGHT, bold=True, wrap=False)
