"""Cards and coins on their way across the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from scenes.seas.animation.cues import BeatAnimation
from scenes.seas.board.faces import BACK
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.positions import Positions
from scenes.stage import theme
from scenes.stage.layout import Box, around, between
from scenes.stage.motion import ease_out, smooth
from scenes.widgets.card import draw_card
from scenes.widgets.coins import draw_flying_coins

_STAGGER = 0.45


@dataclass(frozen=True, slots=True)
class Flight:
    card: Card | None
    """None stays face down."""
    start: Box
    end: Box
    turns_over: bool = False


def draw_cards_in_flight(frame: FrameContext, animation: BeatAnimation, before: Positions) -> None:
    flights = list(_flights(frame, animation, before))
    begin, finish = _span(animation)
    lag = _STAGGER * (1 - 1 / len(flights)) if flights else 0
    for index, flight in enumerate(flights):
        leaves = begin + (finish - begin) * _STAGGER * index / len(flights)
        progress = animation.phase(leaves, leaves + (finish - begin) * (1 - lag))
        waits_in_deck = progress == 0 and flight.start is frame.layout.deck
        launched = progress == 1 and isinstance(animation.event, ev.Launched)
        if not waits_in_deck and not launched:
            _fly(frame, flight, smooth(progress))


def draw_payment(frame: FrameContext, animation: BeatAnimation) -> None:
    """Coins fly from whoever has less after the beat to whoever has more; the bank makes it up."""
    plates, bank = frame.layout.plates, frame.layout.bank
    gains = {
        seat: animation.after.cash[seat] - cash for seat, cash in animation.before.cash.items()
    }
    coins = max(map(abs, gains.values()))
    if not coins:
        return
    purses = {seat: around(plate.purse.midleft, 0).move(18, 0) for seat, plate in plates.items()}
    start = next((purses[seat] for seat, gain in gains.items() if gain < 0), bank)
    end = next((purses[seat] for seat, gain in gains.items() if gain > 0), bank)
    draw_flying_coins(frame.ui, start.center, end.center, coins, animation.phase())
    for seat, gain in gains.items():
        if gain:
            plate = plates[seat]
            x = plate.box.centerx + frame.layout.inward(seat) * (plate.box.w / 2 + 64)
            # Below the purse, since a bot's remark comes out beside it.
            spot = around((x, plate.purse.centery + 90 - 30 * ease_out(animation.phase())), 120, 60)
            colour = theme.BRASS_LIGHT if gain > 0 else theme.WHITE
            label = f"{gain:+}".replace("-", "−")
            frame.ui.cover(spot)
            frame.ui.text(
                label, spot, theme.HEADING, colour, bold=True, wrap=False, outline=theme.INK
            )


def _span(animation: BeatAnimation) -> tuple[float, float]:
    """The part of the beat that its cards take."""
    if isinstance(animation.event, ev.Sold | ev.Scrapped):
        return 0.45, 1
    return (0, 0.6) if isinstance(animation.event, ev.Launched) else (0, 1)


def _flights(frame: FrameContext, animation: BeatAnimation, before: Positions) -> Iterator[Flight]:
    after, layout = frame.positions, frame.layout
    match event := animation.event:
        case ev.HandAnnounced(seat=seat, size=size):
            for card in animation.after.hands[seat].cards or [None] * size:
                end = after.card(card, seat) if card else after.hand(seat)
                yield Flight(card, layout.deck, end, turns_over=card is not None)
        case ev.Reshuffled():
            yield from [Flight(None, layout.discard, layout.deck)] * 4
        case ev.Flipped(cards=cards) | ev.Restocked(cards=cards):
            yield from (Flight(card, layout.deck, after.yard[card], True) for card in cards)
        case ev.Taken() | ev.AuctionOpened() | ev.Scrapped():
            card, seat = event.card, event.seat
            yield Flight(card, before.card(card, seat), after.card(card, seat))
        case ev.Sold(card=card, buyer=buyer):
            yield Flight(card, layout.lot, after.card(card, buyer))
        case ev.Launched(seat=seat, ship=ship, captain=captain):
            yield Flight(ship, before.card(ship, seat), after.card(ship, seat))
            yield Flight(captain, before.card(captain, seat), after.captain(ship))
        case ev.Retired() | ev.Refitted():
            ship, seat, owner = event.ship, event.seat, animation.before.ships[event.ship].owner
            yield Flight(ship, before.card(ship, seat), after.card(ship, seat))
            yield Flight(event.captain, before.captain(ship), after.card(event.captain, owner))


def _fly(frame: FrameContext, flight: Flight, progress: float) -> None:
    # Drawn at one of its two resting sizes, whose picture is needed anyway.
    start, end = flight.start, flight.end
    size = max(start, end, frame.layout.deck, key=lambda box: box.w)
    box = around(between(start.center, end.center, progress, arc=60), *size.size)
    zoom = (start.w + (end.w - start.w) * progress) / size.w
    face = frame.info.faces[flight.card] if flight.card else BACK
    flip = progress if flight.turns_over else 1
    draw_card(frame.ui, face, box, back=BACK, flip=flip, zoom=zoom)
