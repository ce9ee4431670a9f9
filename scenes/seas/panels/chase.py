"""A merchant that is about to win: its announcement, and the marks that stay while it is so."""

from game.seas.rules import events as ev
from game.seas.rules.chase import Finisher
from scenes.seas.animation.cues import BeatAnimation
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import draw_ship, draw_tag
from scenes.seas.panels.dice import DUELLIST
from scenes.stage import theme
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import around, cut_left, inset, rows
from scenes.stage.motion import ease_out

CROWN = "seas/effects/crown"
CROWN_SIZES = ON_SHIP, ON_PANEL = 52, 100


def _finishers_at_sea(frame: FrameContext) -> list[Finisher]:
    """Not one that is in port already, where the dice tell the rest."""
    view = frame.view
    found = frame.previews.finishers.values()
    return [each for each in found if view.ships[each.ship].at != each.owner]


def draw_halos(frame: FrameContext) -> None:
    """Beneath the ships."""
    for finisher in _finishers_at_sea(frame):
        if finisher.ship not in frame.away:
            box = frame.positions.ships[finisher.ship].box
            frame.ui.disc(
                box.center, box.w / 2 + 8, theme.faded(theme.LANTERN, 0.75), edge=theme.WAX, pen=6
            )


def draw_crowns(frame: FrameContext) -> None:
    """On each such ship and on its owner's plate, with a banner by the shipyard."""
    ui, finishers = frame.ui, _finishers_at_sea(frame)
    for finisher in finishers:
        portrait = frame.layout.plates[finisher.owner].portrait
        ui.art(CROWN, around(portrait.topleft, ON_SHIP).move(12, 8), angle=24)
        if finisher.ship not in frame.away:
            box = frame.positions.ships[finisher.ship].box
            ui.art(CROWN, around(box.topleft, ON_SHIP).move(16, 18), angle=24)
            label = frame.previews.chase("tag", finisher)
            draw_tag(ui, label, (box.centerx, box.bottom + 14), theme.WAX, theme.FLOOR)
    busy = frame.draft.parted or frame.carried or frame.draft.chosen in frame.positions.fan
    if finishers and frame.view.question is None and not busy:
        _banner(frame, finishers)


def _banner(frame: FrameContext, finishers: list[Finisher]) -> None:
    ui, yard = frame.ui, frame.layout.yard
    line = frame.previews.chase_title(finishers)
    box = around((yard.centerx, yard.bottom + 34), yard.w, 52)
    told = "\n".join(frame.previews.chase("told", each) for each in finishers)
    ui.control(Control("chase", box, tooltip=told, label=f"{line} {told}"))
    ui.cover(box)
    ui.box(box, theme.WAX, radius=12, edge=theme.BRASS_LIGHT, pen=3)
    ui.text(line, inset(box, 14, 4), 28, theme.WHITE, bold=True, wrap=False, ellipsis=True)


def draw_announcement(frame: FrameContext, animation: BeatAnimation, began: ev.ChaseBegan) -> None:
    ui, finisher = frame.ui, frame.previews.finishers.get(began.ship)
    if finisher is None:  # a save from rules that reckoned otherwise
        return
    panel = frame.draw_panel()
    ui.box(inset(panel, 10), None, edge=theme.WAX, pen=5)
    picture, rest = cut_left(inset(panel, 28, 26), DUELLIST[0], 8)
    token = around(picture.center, *DUELLIST).move(0, 34)
    draw_ship(ui, frame.info.rules.ship_of[began.ship], began.seat, token)
    drop = 80 * (1 - ease_out(animation.phase(0, 0.2)))
    ui.art(CROWN, around(token.midtop, ON_PANEL).move(0, -24 - drop))
    head, told, stop = rows(rest, (5, 5, 2), 4)
    title = frame.previews.chase_title([finisher])
    ui.text(title, head, theme.HEADING, theme.WAX, bold=True, ellipsis=True)
    ui.text(frame.previews.chase("told", finisher), told, colour=PAPER.text, ellipsis=True)
    ui.text(frame.words("seas_table.chase.stop"), stop, colour=PAPER.quiet, bold=True)
