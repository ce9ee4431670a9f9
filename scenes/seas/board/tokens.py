"""The small pieces: a ship with its owner's flag, portraits, card chips and tags."""

import pygame

from game.engine.seats import Seat
from game.files.players import Player
from game.paths import ART
from game.seas.bots.roster import ROSTER
from game.seas.rules.cards import Card, ShipCard
from scenes.seas.board.faces import card_art
from scenes.stage import theme
from scenes.stage.draw import shapes
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.layout import Box, Point, around, cut_left, inset, rows

CHIP = (40, 56)
HULL = 0.94
"""The share of a token that its ship takes."""
_PAIR_MEDALS = {40: (22, 0.76), 80: (36, 0.78), 140: (58, 0.45)}
"""By a card's width: the medal's size, and how far down it is. Neighbours leave the left clear."""
KIND_COLOURS = {"merchant": "#22685a", "pirate": "#8c2622", "warship": "#234a86"}


def draw_ship(
    ui: Canvas,
    ship: ShipCard,
    owner: Seat,
    box: Box,
    *,
    westward: bool = False,
    steps_home: int = 0,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """A merchant's flag has a pip for each step that it is from home."""

    def paint(token: Canvas) -> None:
        hull = token.rect.scale_by(HULL).move(0, -token.rect.h * 0.03)
        token.art(card_art(ship), hull, mirror=westward)
        _flag(token, ship, owner, steps_home)

    key = ("seas.ship", ship.id, ship.art, ship.number, owner, ui.emblems, westward, steps_home)
    ui.sprite(key, paint, box, angle=angle, zoom=zoom, alpha=alpha)


def _flag(ui: Canvas, ship: ShipCard, owner: Seat, steps_home: int) -> None:
    pips = 9 * ((steps_home + 1) // 2) + 5 * bool(steps_home)
    flag = Box(0, 0, 62 + pips, 28)
    flag.midbottom = ui.rect.midbottom
    ui.box(
        flag, theme.blend(ui.seat_colour(owner), theme.NIGHT, 0.45), radius=14, edge=theme.PARCHMENT
    )
    ui.art(seat_emblem(owner), Box(flag.topleft, (28, 28)))
    _number(ui, ship, Box(flag.x + 28, flag.y + 1, 28, 26))
    for step in range(steps_home):
        row = 0 if step == steps_home - 1 and steps_home % 2 else 9 * (step % 2) - 4.5
        ui.disc((flag.x + 61 + 9 * (step // 2), flag.centery + row), 3.4, theme.LANTERN)


def _number(ui: Canvas, ship: ShipCard, room: Box) -> None:
    if ship.number:
        ui.text(str(ship.number), room, 21 / ui.text_scale, theme.WHITE, bold=True, wrap=False)
    else:
        ui.art("common/icons/star", around(room.center, 22))


def draw_loot(ui: Canvas, ship: ShipCard, owner: Seat, box: Box) -> None:
    """A captured ship in chains, with its owner's emblem."""

    def paint(pen: Canvas) -> None:
        pen.box(pen.rect, "#4b6577", radius=8)
        hull, marks = cut_left(inset(pen.rect, 3), pen.rect.w - 34)
        emblem, number = rows(marks, 2)
        pen.art(card_art(ship), hull)
        pen.art("seas/effects/chain", Box(hull.x, hull.bottom - 26, 26, 26))
        pen.art(seat_emblem(owner), emblem)
        _number(pen, ship, number)

    ui.sprite(("seas.loot", ship.art, ship.number, owner, ui.emblems), paint, box)


def draw_chip(ui: Canvas, ship: ShipCard, card: Card, box: Box) -> None:
    """A card too small for its face: the number, over the ship or its captain."""
    captain = card != ship.id

    def paint(chip: Canvas) -> None:
        chip.box(chip.rect, KIND_COLOURS[ship.kind], radius=6)
        picture = Box(2, chip.rect.h - 35, chip.rect.w - 4, 33)
        if not captain:
            chip.box(inset(picture, 1), theme.FOAM, radius=3)
        chip.art(card_art(ship.captain if captain else ship), picture)
        chip.box(chip.rect, None, radius=6, edge=theme.NIGHT)
        _number(chip, ship, Box(2, 1, 25, 22))

    ui.sprite(("seas.chip", card, ship.art, ship.number), paint, box, can_wait=True)


def draw_captain(ui: Canvas, ship: ShipCard, box: Box) -> None:
    def paint(medal: Canvas) -> None:
        medal.disc(medal.rect.center, medal.rect.w / 2, KIND_COLOURS[ship.kind])
        _bust(medal, ship.captain.art)
        medal.disc(medal.rect.center, medal.rect.w / 2, None, edge=theme.BRASS)

    ui.sprite(("seas.captain", ship.kind, ship.captain.art), paint, box)


def draw_pair_mark(ui: Canvas, ship: ShipCard, card: Box, angle: float = 0) -> None:
    """What makes a ship's card a pair: a brass border, and its captain on a medal."""
    size, height = _PAIR_MEDALS.get(round(card.w), _PAIR_MEDALS[80])
    pen = max(2, card.w / 32)

    def border(edge: Canvas) -> None:
        edge.box(edge.rect, None, radius=max(6, card.w / 16), edge=theme.BRASS_LIGHT, pen=pen)

    ui.sprite("seas.pair", border, card, angle=angle)
    place = pygame.Vector2(size / 2 + pen - card.w / 2, card.h * (height - 0.5)).rotate(-angle)
    ui.disc(place + card.center, size / 2 + pen / 2, theme.BRASS_LIGHT)
    draw_captain(ui, ship, around(place + card.center, size))


def draw_portrait(ui: Canvas, seat: Seat, player: Player, box: Box) -> None:
    """A bot's face with its seat's emblem, or for a person the emblem alone."""
    emblem = seat_emblem(seat)
    if player.character not in ROSTER.characters:
        ui.art(emblem, box)
        return

    def paint(medal: Canvas) -> None:
        middle, radius = medal.rect.center, medal.rect.w / 2
        medal.disc(middle, radius, theme.blend(ui.seat_colour(seat), theme.PARCHMENT, 0.25))
        _bust(medal, f"seas/bots/{player.character}.svg")
        medal.disc(middle, radius, None, edge=theme.BRASS, pen=3)
        medal.art(emblem, Box(radius * 1.24, radius * 1.24, radius * 0.76, radius * 0.76))

    ui.sprite(("seas.portrait", seat, ui.emblems, player.character), paint, box)


def _bust(ui: Canvas, art: str) -> None:
    """A portrait, cut to the circle that fills the canvas."""
    ui.art(ART / art, ui.rect.scale_by(1.12).move(0, ui.rect.h * 0.04))
    if ui.surface is not None:
        size = ui.surface.size
        mask = shapes.rounded(size, size[0], theme.WHITE, None, 0)
        ui.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def tight_size(ui: Canvas, size: float) -> float:
    """For text with little room: it grows until it can be read from a sofa, and no further."""
    return min(size, max(size, theme.BODY) / ui.text_scale)


def draw_tag(
    ui: Canvas,
    text: str,
    centre: Point,
    fill: theme.Colour = theme.NIGHT,
    size: float = theme.SMALL,
) -> Box:
    """A few words on a pill. It hardly grows, since what lies round it cannot make room."""
    size = tight_size(ui, size)
    width, height = ui.measure(text, size, bold=True)
    box = around(centre, max(width + 20, height + 6), height + 6).clamp(ui.rect)
    ui.cover(box)
    ui.box(box, fill, radius=box.h / 2, edge=theme.BRASS_LIGHT)
    ui.text(text, box, size, theme.WHITE, bold=True, wrap=False)
    return box
