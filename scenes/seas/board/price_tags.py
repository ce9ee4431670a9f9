"""The fair price of a deal, hung on the ship that it starts from."""

from game.asking.ask import Option
from game.seas.presenter.ready_deals import BARGAIN
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import tight_size
from scenes.stage import theme
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left, inset

_ICON = 32


def draw_price_tags(frame: FrameContext) -> None:
    positions = frame.positions
    for ship in frame.view.ships:
        option = frame.ask.options.get(BARGAIN + ship)
        if option is None or ship in frame.away:
            continue
        box = positions.ship(ship)
        corner = (
            (box.left + 24, box.top - 2) if ship in positions.loot else box.move(20, 22).topleft
        )
        width, height = frame.ui.measure(option.note, tight_size(frame.ui, theme.SMALL), bold=True)
        _tag(frame, option, around(corner, _ICON + 20 + width, height + 4))


def _tag(frame: FrameContext, option: Option, box: Box) -> None:
    ui = frame.ui
    control = Control(
        option.id,
        box,
        frame.action(option.id),
        tooltip=option.label,
        radius=box.h / 2,
        label=option.label,
    )
    fill = theme.WHITE if ui.control(control) else theme.BRASS_LIGHT
    ui.cover(box)
    ui.box(box, fill, radius=box.h / 2, edge=theme.INK, pen=2)
    icon, figure = cut_left(inset(box, 6, 0), _ICON)
    ui.art("seas/effects/handshake", icon)
    ui.text(option.note, figure, tight_size(ui, theme.SMALL), theme.INK, bold=True, wrap=False)
