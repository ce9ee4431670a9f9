"""The faces and the back of King of the Sea's cards, at any size.

A card shows as much as it has room for: a small one its picture and number, a middling one its
name and figures beside icons as well, and a large one its rules in words.
"""

from functools import partial
from pathlib import Path

from game.paths import ART
from game.seas.rules.cards import CaptainCard, Card, SeasCards, ShipCard
from game.seas.words.traits import traits
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around
from scenes.widgets.card import Face
from scenes.widgets.frame import LINE, line_high, on_frame

NAMED_FROM = 130  # the narrowest card that carries its name and figures
WORDED_FROM = 290  # the narrowest that carries its rules in words

BACK = Face("seas.back", lambda ui: ui.art("seas/back", ui.rect, fit="stretch"))


def card_faces(cards: SeasCards, *, named: bool = True) -> dict[Card, Face]:
    """Every card's face, for `draw_card` and `Enlarged`. An overlapped one is not `named`."""
    # The key holds the whole ship, since two packs may give one id to different cards.
    return {
        card.id: Face(
            ("seas.face", card.id, repr(ship), named),
            partial(_paint, ship, card is not ship, named),
            card.name,
        )
        for ship in cards.ships
        for card in (ship, ship.captain)
    }


def card_art(card: ShipCard | CaptainCard) -> Path:
    """The card's illustration, which is also a ship's token on the chart."""
    return ART / card.art


def _paint(ship: ShipCard, captain: bool, named: bool, ui: Canvas) -> None:
    frame = f"seas/frames/{ship.kind}{'_captain' if captain else ''}"
    picture = card_art(ship.captain if captain else ship)
    if ui.rect.w < NAMED_FROM or not named:
        ui.art(f"{frame}_small", ui.rect, fit="stretch")
        ui.art(
            picture, on_frame(ui, 26, 144, 266, 266) if captain else on_frame(ui, 10, 160, 282, 235)
        )
        _number(ui, ship, captain, on_frame(ui, 19, 20, 90, 90))
        return
    ui.art(frame, ui.rect, fit="stretch")
    ui.art(picture, on_frame(ui, 54, 32, 232, 232) if captain else on_frame(ui, 46, 62, 238, 198))
    _number(ui, ship, captain, on_frame(ui, 15, 15, 62, 62))
    _name(ui, ship, captain)
    if captain:
        _command(ui, ship)
    elif ui.rect.w < WORDED_FROM:
        _figures(ui, ship)
    else:
        _phrases(ui, ship)


def _number(ui: Canvas, ship: ShipCard, captain: bool, medallion: Box) -> None:
    if not ship.number:
        ui.art("common/icons/star", medallion.scale_by(0.9))
        return
    room = around(medallion.center, max(medallion.w * 0.88, LINE), max(medallion.h, LINE))
    colour = theme.WHITE if captain else theme.INK
    ui.text(str(ship.number), room, medallion.h * 0.84, colour, bold=True, wrap=False)


def _name(ui: Canvas, ship: ShipCard, captain: bool) -> None:
    """The card's own name, or what kind of card it is where the name would not fit."""
    ribbon = on_frame(ui, 24, 262, 252, 40)
    name = ui.words.printed(ship.captain.name if captain else ship.name)
    smallest = theme.FLOOR / ui.text_scale
    if ui.rect.w < WORDED_FROM and ui.measure(name, smallest, bold=True)[0] > ribbon.w:
        name = ui.words(f"seas_faces.kind.{'captain' if captain else ship.kind}")
    room = around(ribbon.center, ribbon.w, max(ribbon.h * 0.85, LINE))
    colour = theme.WHITE if captain else theme.INK
    ui.text(name, room, ribbon.h * 0.68, colour, bold=True, wrap=False, ellipsis=True)


def _command(ui: Canvas, ship: ShipCard) -> None:
    """A captain's card shows the ship that goes with it."""
    if ui.rect.w < WORDED_FROM:
        ui.art(card_art(ship), on_frame(ui, 90, 306, 120, 98))
        return
    ui.art(card_art(ship), on_frame(ui, 22, 312, 102, 85))
    room = on_frame(ui, 128, 314, 150, 82)
    ui.text(ui.words("seas_faces.commands"), room, room.h * 0.22, theme.INK, align="left")


def _figures(ui: Canvas, ship: ShipCard) -> None:
    """Icons side by side, each with its figure below."""
    shown = [trait for trait in traits(ship, ui.words) if trait.figure]
    for index, trait in enumerate(shown):
        middle = 150 + 128 * (index - (len(shown) - 1) / 2)
        ui.art(f"common/{trait.icon}", on_frame(ui, middle - 25, 310, 50, 50))
        slot = on_frame(ui, middle - 62, 359, 124, 42)
        room = line_high(slot)
        ui.text(trait.figure or "", room, slot.h * 0.85, theme.INK, bold=True, wrap=False)


def _phrases(ui: Canvas, ship: ShipCard) -> None:
    shown = traits(ship, ui.words)
    for index, trait in enumerate(shown):
        middle = 355 + 29 * (index - (len(shown) - 1) / 2)
        ui.art(f"common/{trait.icon}", on_frame(ui, 28, middle - 13, 26, 26))
        room = on_frame(ui, 61, middle - 11.5, 218, 23)
        ui.text(trait.phrase, room, room.h * 0.8, theme.INK, align="left", wrap=False)
