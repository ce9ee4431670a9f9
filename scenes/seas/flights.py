"""Cards and coins on their way across the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.seas import events as ev
from game.seas.cards import Card
from scenes.seas.cues import Show
from scenes.seas.faces import BACK
from scenes.seas.places import Places
from scenes.seas.sight import Sight
from scenes.stage import look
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


def draw_cards_in_flight(sight: Sight, show: Show, before: Places) -> None:
    flights = list(_flights(sight, show, before))
    begin, finish = _span(show)
    lag = _STAGGER * (1 - 1 / len(flights)) if flights else 0
    for index, flight in enumerate(flights):
        leaves = begin + (finish - begin) * _STAGGER * index / len(flights)
        progress = show.phase(leaves, leaves + (finish - begin) * (1 - lag))
        waits_in_deck = progress == 0 and flight.start is sight.layout.deck
        launched = progress == 1 and isinstance(show.event, ev.Launched)
        if not waits_in_deck and not launched:
            _fly(sight, flight, smooth(progress))


def draw_payment(sight: Sight, show: Show) -> None:
    """Coins fly from whoever has less after the beat to whoever has more; the bank makes it up."""
    plates, bank = sight.layout.plates, sight.layout.bank
    gains = {seat: show.after.cash[seat] - cash for seat, cash in show.before.cash.items()}
    coins = max(map(abs, gains.values()))
    if not coins:
        return
    purses = {seat: around(plate.purse.midleft, 0).move(18, 0) for seat, plate in plates.items()}
    start = next((purses[seat] for seat, gain in gains.items() if gain < 0), bank)
    end = next((purses[seat] for seat, gain in gains.items() if gain > 0), bank)
    draw_flying_coins(sight.ui, start.center, end.center, coins, show.phase())
    for seat, gain in gains.items():
        if gain:
            plate = plates[seat]
            inward = 1 if plate.box.centerx < bank.centerx else -1
            x = plate.box.centerx + inward * (plate.box.w / 2 + 64)
            # Below the purse, since a bot's remark comes out beside it.
            spot = around((x, plate.purse.centery + 90 - 30 * ease_out(show.phase())), 120, 60)
            colour = look.BRASS_LIGHT if gain > 0 else look.WHITE
            label = f"{gain:+}".replace("-", "−")
            sight.ui.cover(spot)
            sight.ui.text(
                label, spot, look.HEADING, colour, bold=True, wrap=False, outline=look.INK
            )


def _span(show: Show) -> tuple[float, float]:
    """The part of the beat that its cards take."""
    if isinstance(show.event, ev.Sold | ev.Scrapped):
        return 0.45, 1
    return (0, 0.6) if isinstance(show.event, ev.Launched) else (0, 1)


def _flights(sight: Sight, show: Show, before: Places) -> Iterator[Flight]:
    after, layout = sight.places, sight.layout
    match event := show.event:
        case ev.HandAnnounced(seat=seat, size=size):
            for card in show.after.hands[seat].cards or [None] * size:
                end = after.card(card, seat) if card else after.hand(seat)
                yield Flight(card, layout.deck, end, turns_over=card is not None)
        case ev.Reshuffled():
            yield from [Flight(None, layout.discard, layout.deck)] * 4
        case ev.Flipped(cards=cards):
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
            ship, seat, owner = event.ship, event.seat, show.before.ships[event.ship].owner
            yield Flight(ship, before.card(ship, seat), after.card(ship, seat))
            yield Flight(event.captain, before.captain(ship), after.card(event.captain, owner))


def _fly(sight: Sight, flight: Flight, progress: float) -> None:
    # Drawn at one of its two resting sizes, whose picture is needed anyway.
    start, end = flight.start, flight.end
    size = max(start, end, sight.layout.deck, key=lambda box: box.w)
    box = around(between(start.center, end.center, progress, arc=60), *size.size)
    zoom = (start.w + (end.w - start.w) * progress) / size.w
    face = sight.company.faces[flight.card] if flight.card else BACK
    flip = progress if flight.turns_over else 1
    draw_card(sight.ui, face, box, back=BACK, flip=flip, zoom=zoom)
