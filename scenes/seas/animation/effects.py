"""What each beat looks like at sea: sailing, cannon fire, capture, sinking and victory."""

import math

from pygame import Vector2

from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from scenes.seas.animation.cues import SHOT_LANDS, BeatAnimation
from scenes.seas.animation.flights import draw_cards_in_flight, draw_payment
from scenes.seas.board.fleet import draw_token, voyage_length
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.positions import Positions
from scenes.seas.board.ring import Mooring
from scenes.seas.board.tokens import draw_portrait, draw_tag
from scenes.seas.panels.chase import draw_announcement
from scenes.seas.panels.dice import draw_duel, draw_roll
from scenes.stage import theme
from scenes.stage.draw.shapes import PAPER
from scenes.stage.layout import Box, Point, around, between, cut_top, inset, spread
from scenes.stage.motion import ease_out, overshoot, smooth
from scenes.widgets.coins import draw_coin_shower

PUFF = 130


def draw_beat(frame: FrameContext, animation: BeatAnimation, before: Positions) -> None:
    """`before` is where things lay as the beat began."""
    match event := animation.event:
        case ev.Launched():
            _launch(frame, animation, event)
        case ev.Sailed():
            _sail(frame, animation, event, before.ships[event.ship])
        case ev.Rolled():
            draw_roll(frame, animation, event)
        case ev.Duelled():
            draw_duel(frame, animation, event)
        case ev.Captured():
            _capture(frame, animation, event, before.ships[event.target])
        case ev.Sunk():
            _sink(frame, animation, event, before.ships[event.target])
        case ev.Released(ship=ship, owner=owner):
            mooring = frame.positions.ships[ship]
            _tow(frame, ship, owner, mooring, before.loot[ship], 1 - smooth(animation.phase()))
        case ev.BankPaid(reason="trade") | ev.Retired() if not frame.view.yard:
            label = frame.words("seas_table.empty_yard")
            draw_tag(frame.ui, label, frame.layout.yard.center, size=theme.BODY)
        case ev.Promised(promise=promise):
            _puff(
                frame,
                "handshake",
                frame.layout.plates[promise.terms.promiser].box.center,
                animation.phase(),
            )
        case ev.PromiseSettled(promise=promise, outcome=outcome):
            colour = {"kept": "#2f6b35", "broken": theme.WAX, "void": theme.NAVY}[outcome]
            centre = frame.layout.plates[promise.terms.promiser].box.center
            draw_tag(frame.ui, frame.words(f"seas.tag.{outcome}"), centre, colour, theme.LARGE)
        case ev.ChaseBegan():
            draw_announcement(frame, animation, event)
        case ev.GameEnded():
            _victory(frame, animation, event)
    draw_cards_in_flight(frame, animation, before)
    draw_payment(frame, animation)


def _puff(frame: FrameContext, effect: str, centre: Point, progress: float) -> None:
    """Something that swells and fades."""
    if 0 < progress < 1:
        zoom = round(0.4 + 0.6 * ease_out(progress), 1)
        alpha = min(1.0, 2.5 * (1 - progress))
        frame.ui.art(f"seas/effects/{effect}", around(centre, PUFF), zoom=zoom, alpha=alpha)


def _launch(frame: FrameContext, animation: BeatAnimation, event: ev.Launched) -> None:
    mooring = frame.positions.ships[event.ship]
    _puff(frame, "splash", mooring.box.center, animation.phase(0.46, 1))
    if afloat := animation.phase(0.46, 0.85):
        zoom = 0.5 + 0.5 * overshoot(afloat)
        draw_token(frame, event.ship, event.seat, mooring.box, mooring.along, zoom=zoom)


def _sail(frame: FrameContext, animation: BeatAnimation, event: ev.Sailed, start: Mooring) -> None:
    ring, end, progress = (
        frame.layout.ring,
        frame.positions.ships[event.ship],
        smooth(animation.phase()),
    )
    along = start.along + voyage_length(start, end, event.steps) * progress
    out = start.out + (end.out - start.out) * progress
    speed = math.sin(math.pi * progress)
    for bubble in range(1, 7):
        wake = ring.point(along - (30 + 18 * bubble) * speed / ring.sea_length, out)
        wake.y += 24 + 5 * (-1) ** bubble
        frame.ui.disc(wake, 11 - bubble, theme.WHITE, alpha=0.8 * speed)
    roll = 2 * round(2 * speed * math.sin(4 * math.pi * progress))
    box = around(ring.point(along, out), *end.box.size)
    draw_token(frame, event.ship, event.seat, box, along, angle=roll)


def _broadside(frame: FrameContext, animation: BeatAnimation, ship: Card, target: Box) -> None:
    guns = frame.positions.ship(ship).center
    _puff(frame, "smoke", between(guns, target.center, 0.25), animation.phase(0, 0.5))
    if 0 < (flown := animation.phase(0, SHOT_LANDS)) < 1:
        frame.ui.art("seas/effects/cannonball", around(between(guns, target.center, flown, 70), 30))
    _puff(frame, "flash", target.center, animation.phase(SHOT_LANDS, SHOT_LANDS + 0.25))


def _capture(
    frame: FrameContext, animation: BeatAnimation, event: ev.Captured, mooring: Mooring
) -> None:
    loot = frame.positions.loot[event.target]
    centre = _tow(frame, event.target, event.owner, mooring, loot, smooth(animation.phase(0.55, 1)))
    if animation.phase() > SHOT_LANDS:
        frame.ui.art("seas/effects/chain", around(centre, 56))
    _broadside(frame, animation, event.ship, mooring.box)


def _tow(
    frame: FrameContext, ship: Card, owner: Seat, mooring: Mooring, loot: Box, towed: float
) -> Vector2:
    centre = between(mooring.box.center, loot.center, towed, 50)
    zoom = 1 + (loot.w / mooring.box.w - 1) * towed
    draw_token(frame, ship, owner, around(centre, *mooring.box.size), mooring.along, zoom=zoom)
    return centre


def _sink(frame: FrameContext, animation: BeatAnimation, event: ev.Sunk, mooring: Mooring) -> None:
    sunk = animation.phase(0.45, 0.95)
    box, list_by = mooring.box.move(0, 36 * sunk), 5 * round(10 * sunk)
    draw_token(
        frame, event.target, event.owner, box, mooring.along, angle=list_by, alpha=1 - sunk**2
    )
    _puff(frame, "splash", mooring.box.center, animation.phase(0.55, 1))
    _broadside(frame, animation, event.ship, mooring.box)


def _victory(frame: FrameContext, animation: BeatAnimation, event: ev.GameEnded) -> None:
    ui, panel = frame.ui, frame.layout.panel
    draw_coin_shower(ui, frame.layout.chart, animation.phase())
    ui.cover(panel)
    ui.panel(panel, PAPER)
    faces, caption = cut_top(inset(panel, 32, 20), 230)
    row = Box(faces.x, faces.bottom - 140, faces.w, 140)
    spots = spread(row, len(event.winners), 140, 20)
    for seat, spot in zip(event.winners, spots, strict=True):
        draw_portrait(ui, seat, frame.info.players[seat], spot)
        drop = 160 * (1 - ease_out(animation.phase(0, 0.35)))
        ui.art("seas/effects/crown", around(spot.midtop, 100).move(0, -28 - drop))
    names = frame.words.join([frame.say.names[seat] for seat in event.winners])
    title = frame.words("seas.result.title", name=names, count=len(event.winners))
    ui.text(title, caption, theme.HEADING, theme.WAX, bold=True, ellipsis=True)
