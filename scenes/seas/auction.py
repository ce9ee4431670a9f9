"""The auction block: the lot, the bidding as it goes round, and the bidder's coins."""

from collections.abc import Sequence
from functools import partial

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas import events as ev
from game.seas.pieces import Auction
from scenes.seas.sight import Sight
from scenes.seas.tokens import draw_portrait, draw_tag
from scenes.seas.yard import draw_kin_mark
from scenes.stage import look
from scenes.stage.layout import Box, around, columns, cut_left, cut_top, inset, rows, spread
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import button
from scenes.widgets.card import draw_card
from scenes.widgets.coins import amount_picker


def draw_auction(sight: Sight, lot: Auction) -> None:
    ui, box = sight.ui, sight.layout.lot
    ui.cover(sight.layout.panel)
    ui.panel(sight.layout.panel, PAPER)
    if lot.card not in sight.away:
        sight.piece(f"lot.{lot.card}", box, lot.card, None, partial(sight.notes.card, lot.card))
        draw_card(ui, sight.company.faces[lot.card], box)
        draw_kin_mark(sight, lot.card, box)
    floor = cut_left(inset(sight.layout.panel, 26, 20), box.w, 16)[1]
    head, bidders, picker, foot = rows(floor, (40, 116, 64, 64), 8)
    note = sight.notes.other_half(lot.card) if sight.show is None or lot.bidder is not None else ""
    ui.text(note, head, look.SMALL, PAPER.quiet, ellipsis=True)
    _bidders(sight, lot, bidders)
    if sight.helm.seat is None:
        ui.art("seas/effects/gavel", around(picker.union(foot).center, 110), angle=_swing(sight))
    else:
        _bidding(sight, sight.helm.seat, lot, picker, foot)


def _swing(sight: Sight) -> float:
    show = sight.show
    if show is None or not isinstance(show.event, ev.Sold | ev.Scrapped):
        return 0
    return 5 * round(-8 * (1 - show.phase(0, 0.15)))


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


def _bidders(sight: Sight, lot: Auction, room: Box) -> None:
    ui, rules, answers = sight.ui, sight.company.rules, _answers(sight.log)
    highest = max((coins for coins in answers.values() if coins is not None), default=None)
    spots = spread(room, rules.players, 70, 28)
    for steps, spot in enumerate(spots):
        seat = rules.seat_after(lot.seller, steps)
        face, below = cut_top(spot, 70, 4)
        if seat == sight.view.to_act and seat not in answers:
            halo = around(sight.motion.glide_to("bidder", face.center), 86)
            ui.disc(halo.center, 43, look.LANTERN, edge=look.WAX, pen=4)
        draw_portrait(ui, seat, sight.company.players[seat], face)
        if (coins := answers.get(seat)) is not None:
            draw_tag(
                ui,
                str(coins),
                below.center,
                look.WAX if coins == highest else look.INK_SOFT,
                look.BODY,
            )
        elif seat in answers:
            ui.text(sight.words("seas.auction.passed"), below, look.FLOOR, PAPER.quiet, wrap=False)


def _bidding(sight: Sight, seat: Seat, lot: Auction, picker: Box, foot: Box) -> None:
    ui, helm, words = sight.ui, sight.helm, sight.words
    if helm.bids:
        bid = helm.place_bid
        amount_picker(
            ui, "amount", picker, helm.bid, helm.bids, helm.set_bid, confirm=bid, default=True
        )
    if lot.bidder is None:
        label, note = words("seas.auction.open", count=helm.bid), words("seas.auction.open_note")
        button(ui, "bid", foot, label, helm.place_bid, kind="primary", tooltip=note)
        return
    left, right = columns(foot, 2, 8)
    button(ui, "pass", left, words("seas.auction.pass"), helm.answer(seat, helm.move("pass")))
    why_not = "" if helm.bids else words("seas.why.outbid")
    label = words("seas.auction.bid", count=helm.bid)
    button(ui, "bid", right, label, helm.place_bid, kind="primary", why_not=why_not)
