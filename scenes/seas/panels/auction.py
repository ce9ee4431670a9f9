"""The auction block: the lot, the bidding as it goes round, and the bidder's coins."""

from collections.abc import Sequence

from game.asking.ask import Option
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.pieces import Auction
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import draw_portrait, draw_tag
from scenes.seas.board.yard import draw_other_half_mark
from scenes.stage import theme
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows, spread
from scenes.table.options import amount_picker, option_button
from scenes.widgets.card import draw_card


def draw_auction(frame: FrameContext, lot: Auction) -> None:
    ui, box = frame.ui, frame.layout.lot
    panel = frame.draw_panel()
    if lot.card not in frame.away:
        frame.piece(f"lot.{lot.card}", box, lot.card, frame.previews.card)
        draw_card(ui, frame.info.faces[lot.card], box)
        draw_other_half_mark(frame, lot.card, box)
    floor = cut_left(inset(panel, 26, 20), box.w, 16)[1]
    head, bidders, picker, foot = rows(floor, (40, 116, 64, 64), 8)
    note = (
        frame.previews.other_half(lot.card)
        if frame.animation is None or lot.bidder is not None
        else ""
    )
    ui.text(note, head, theme.SMALL, PAPER.quiet, ellipsis=True)
    _bidders(frame, lot, bidders)
    # A seat stays the one to act while its own answer is being shown.
    awaited = {f"pass.{seat}" for seat in frame.info.people if seat not in _answers(frame.log)}
    early = [option for id, option in frame.ask.options.items() if id in awaited]
    if early:
        _early_passes(frame, early, picker, foot)
    elif "bid" not in frame.ask.options:
        ui.art("seas/effects/gavel", around(picker.union(foot).center, 110), angle=_swing(frame))
    else:
        _bidding(frame, picker, foot)


def _early_passes(frame: FrameContext, early: list[Option], upper: Box, lower: Box) -> None:
    """Each keeps its place as the bidding goes round. A lone one lies where Pass is about to."""
    people = frame.info.people
    spots = [*columns(upper, 3, 6), *columns(lower, 3, 6)] if len(people) > 1 else []
    for option in early:
        spot = spots[people.index(int(option.target or 0))] if spots else columns(lower, 2, 8)[0]
        option_button(frame.ui, frame.host, option, spot, ellipsis=True)


def _swing(frame: FrameContext) -> float:
    animation = frame.animation
    if animation is None or not isinstance(animation.event, ev.Sold | ev.Scrapped):
        return 0
    return 5 * round(-8 * (1 - animation.phase(0, 0.15)))


def _answers(log: Sequence[Event]) -> dict[Seat, int | None]:
    """Each bid in the latest auction, or None for a pass."""
    answers: dict[Seat, int | None] = {}
    for event in reversed(log):
        match event:
            case ev.AuctionOpened():
                break
            case ev.BidMade(seat=seat, coins=coins):
                answers[seat] = coins
            case ev.Passed(seat=seat):
                answers[seat] = None
    return answers


def _bidders(frame: FrameContext, lot: Auction, room: Box) -> None:
    ui, rules, answers = frame.ui, frame.info.rules, _answers(frame.log)
    highest = max((coins for coins in answers.values() if coins is not None), default=None)
    spots = spread(room, rules.players, 70, 28)
    for steps, spot in enumerate(spots):
        seat = rules.seat_after(lot.seller, steps)
        face, below = cut_top(spot, 70, 4)
        if seat == frame.view.to_act and seat not in answers:
            halo = around(frame.motion.glide_to("bidder", face.center), 86)
            ui.disc(halo.center, 43, theme.LANTERN, edge=theme.WAX, pen=4)
        draw_portrait(ui, seat, frame.info.players[seat], face)
        if (coins := answers.get(seat)) is not None:
            draw_tag(
                ui,
                str(coins),
                below.center,
                theme.WAX if coins == highest else theme.INK_SOFT,
                theme.BODY,
            )
        elif seat in answers:
            ui.text(frame.words("seas.auction.passed"), below, theme.FLOOR, PAPER.quiet, wrap=False)


def _bidding(frame: FrameContext, picker: Box, foot: Box) -> None:
    amount_picker(frame.ui, frame.host, frame.ask, picker, confirm="bid")
    answers = [frame.ask.options[id] for id in ("pass", "bid") if id in frame.ask.options]
    for option, spot in zip(answers, columns(foot, len(answers), 8), strict=True):
        option_button(frame.ui, frame.host, option, spot)
