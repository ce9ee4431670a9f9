"""What each beat looks like at sea: sailing, cannon fire, capture, sinking and victory."""

import math

from pygame import Vector2

from game.engine.seats import Seat
from game.seas import events as ev
from game.seas.cards import Card
from scenes.seas.cues import SHOT_LANDS, Show
from scenes.seas.fleet import draw_token, voyage_length
from scenes.seas.flights import draw_cards_in_flight, draw_payment
from scenes.seas.places import Places
from scenes.seas.ring import Mooring
from scenes.seas.rolls import draw_duel, draw_roll
from scenes.seas.sight import Sight
from scenes.seas.tokens import draw_portrait, draw_tag
from scenes.stage import look
from scenes.stage.layout import Box, Point, around, between, cut_top, inset, spread
from scenes.stage.motion import ease_out, overshoot, smooth
from scenes.stage.shapes import PAPER
from scenes.widgets.coins import draw_coin_shower

PUFF = 130


def draw_beat(sight: Sight, show: Show, before: Places) -> None:
    """`before` is where things lay as the beat began."""
    match event := show.event:
        case ev.Launched():
            _launch(sight, show, event)
        case ev.Sailed():
            _sail(sight, show, event, before.ships[event.ship])
        case ev.Rolled():
            draw_roll(sight, show, event)
        case ev.Duelled():
            draw_duel(sight, show, event)
        case ev.Captured():
            _capture(sight, show, event, before.ships[event.target])
        case ev.Sunk():
            _sink(sight, show, event, before.ships[event.target])
        case ev.Released(ship=ship, owner=owner):
            mooring = sight.places.ships[ship]
            _tow(sight, ship, owner, mooring, before.loot[ship], 1 - smooth(show.phase()))
        case ev.Promised(promise=promise):
            _puff(
                sight,
                "handshake",
                sight.layout.plates[promise.terms.promiser].box.center,
                show.phase(),
            )
        case ev.PromiseSettled(promise=promise, outcome=outcome):
            colour = {"kept": "#2f6b35", "broken": look.WAX, "void": look.NAVY}[outcome]
            centre = sight.layout.plates[promise.terms.promiser].box.center
            draw_tag(sight.ui, sight.words(f"seas.tag.{outcome}"), centre, colour, look.LARGE)
        case ev.GameEnded():
            _victory(sight, show, event)
    draw_cards_in_flight(sight, show, before)
    draw_payment(sight, show)


def _puff(sight: Sight, effect: str, centre: Point, progress: float) -> None:
    """Something that swells and fades."""
    if 0 < progress < 1:
        zoom = round(0.4 + 0.6 * ease_out(progress), 1)
        alpha = min(1.0, 2.5 * (1 - progress))
        sight.ui.art(f"seas/effects/{effect}", around(centre, PUFF), zoom=zoom, alpha=alpha)


def _launch(sight: Sight, show: Show, event: ev.Launched) -> None:
    mooring = sight.places.ships[event.ship]
    _puff(sight, "splash", mooring.box.center, show.phase(0.46, 1))
    if afloat := show.phase(0.46, 0.85):
        zoom = 0.5 + 0.5 * overshoot(afloat)
        draw_token(sight, event.ship, event.seat, mooring.box, mooring.along, zoom=zoom)


def _sail(sight: Sight, show: Show, event: ev.Sailed, start: Mooring) -> None:
    ring, end, progress = sight.layout.ring, sight.places.ships[event.ship], smooth(show.phase())
    along = start.along + voyage_length(start, end, event.steps) * progress
    out = start.out + (end.out - start.out) * progress
    speed = math.sin(math.pi * progress)
    for bubble in range(1, 7):
        wake = ring.point(along - (30 + 18 * bubble) * speed / ring.sea_length, out)
        wake.y += 24 + 5 * (-1) ** bubble
        sight.ui.disc(wake, 11 - bubble, look.WHITE, alpha=0.8 * speed)
    roll = 2 * round(2 * speed * math.sin(4 * math.pi * progress))
    box = around(ring.point(along, out), *end.box.size)
    draw_token(sight, event.ship, event.seat, box, along, angle=roll)


def _broadside(sight: Sight, show: Show, ship: Card, target: Box) -> None:
    guns = sight.places.ship(ship).center
    _puff(sight, "smoke", between(guns, target.center, 0.25), show.phase(0, 0.5))
    if 0 < (flown := show.phase(0, SHOT_LANDS)) < 1:
        sight.ui.art("seas/effects/cannonball", around(between(guns, target.center, flown, 70), 30))
    _puff(sight, "flash", target.center, show.phase(SHOT_LANDS, SHOT_LANDS + 0.25))


def _capture(sight: Sight, show: Show, event: ev.Captured, mooring: Mooring) -> None:
    loot = sight.places.loot[event.target]
    centre = _tow(sight, event.target, event.owner, mooring, loot, smooth(show.phase(0.55, 1)))
    if show.phase() > SHOT_LANDS:
        sight.ui.art("seas/effects/chain", around(centre, 56))
    _broadside(sight, show, event.ship, mooring.box)


def _tow(
    sight: Sight, ship: Card, owner: Seat, mooring: Mooring, loot: Box, towed: float
) -> Vector2:
    centre = between(mooring.box.center, loot.center, towed, 50)
    zoom = 1 + (loot.w / mooring.box.w - 1) * towed
    draw_token(sight, ship, owner, around(centre, *mooring.box.size), mooring.along, zoom=zoom)
    return centre


def _sink(sight: Sight, show: Show, event: ev.Sunk, mooring: Mooring) -> None:
    sunk = show.phase(0.45, 0.95)
    box, list_by = mooring.box.move(0, 36 * sunk), 5 * round(10 * sunk)
    draw_token(
        sight, event.target, event.owner, box, mooring.along, angle=list_by, alpha=1 - sunk**2
    )
    _puff(sight, "splash", mooring.box.center, show.phase(0.55, 1))
    _broadside(sight, show, event.ship, mooring.box)


def _victory(sight: Sight, show: Show, event: ev.GameEnded) -> None:
    ui, panel = sight.ui, sight.layout.panel
    draw_coin_shower(ui, sight.layout.chart, show.phase())
    ui.cover(panel)
    ui.panel(panel, PAPER)
    faces, caption = cut_top(inset(panel, 32, 20), 230)
    row = Box(faces.x, faces.bottom - 140, faces.w, 140)
    spots = spread(row, len(event.winners), 140, 20)
    for seat, spot in zip(event.winners, spots, strict=True):
        draw_portrait(ui, seat, sight.company.players[seat], spot)
        drop = 160 * (1 - ease_out(show.phase(0, 0.35)))
        ui.art("seas/effects/crown", around(spot.midtop, 100).move(0, -28 - drop))
    names = sight.words.join([sight.say.names[seat] for seat in event.winners])
    title = sight.words("seas.result.title", name=names, count=len(event.winners))
    ui.text(title, caption, look.HEADING, look.WAX, bold=True, ellipsis=True)
