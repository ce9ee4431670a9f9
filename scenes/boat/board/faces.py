"""The faces and the back of The Moral Boat's cards, at any size.

A card carries its rules in words when there is room, and otherwise a larger picture and its name.
The glow of the screen on a player's face must not give a role away, so the wall behind each
picture is shaded until all cards of a kind are equally bright.
"""

from dataclasses import dataclass
from functools import partial

import pygame

from game.boat.rules.cards import BoatCard, BoatCards, Kind
from game.paths import ASSETS
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.widgets.card import Face
from scenes.widgets.frame import line_high, on_frame

NAMED_FROM = 120  # the narrowest card that carries its name
USUAL_SHADE = 0.27  # every card is as bright as an empty frame under this much shade

BACK = Face("boat.back", lambda ui: ui.art("boat/back", ui.rect, fit="stretch"))

# Faces that are no cards of the game. The last three fill a place that would show by being empty.
NO_PLOT, NO_ITEM, SEALED = "no_plot", "no_item", "sealed"
_TOKENS: dict[str, tuple[Kind, str]] = {
    "disciple": ("identity", "boat/cards/disciple.svg"),
    "awake": ("identity", "boat/cards/awake.svg"),
    "asleep": ("identity", "boat/cards/asleep.svg"),
    NO_PLOT: ("plot", "title/ornament.svg"),
    NO_ITEM: ("item", "title/ornament.svg"),
    SEALED: ("identity", "boat/scenery/lantern.svg"),
}

Area = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Layout:
    suffix: str  # of the frame's file name
    picture: Area
    name: Area


RULES_AREA = (26, 295, 248, 104)
WORDED = Layout("", picture=(36, 22, 228, 228), name=(24, 253, 252, 32))
SMALL = Layout("_small", picture=(19, 38, 262, 262), name=(14, 295, 272, 114))


def card_faces(cards: BoatCards) -> dict[str, Face]:
    """Every card's face by id, with the tokens, for `draw_card` and `Enlarged`."""
    # The key holds the whole pack, since two packs may give one id different words or art.
    pack = repr(cards.cards)
    faces = {
        card.id: Face(("boat.face", card.id, pack), partial(_paint_card, cards, card), card.name)
        for card in cards.cards
    }
    for token in _TOKENS:
        paint, name = partial(_paint_token, cards, token), f"boat_faces.{token}.name"
        faces[token] = Face(("boat.face", token, pack), paint, name)
    return faces


def _paint_card(cards: BoatCards, card: BoatCard, ui: Canvas) -> None:
    name, rules = (ui.words.printed(words) for words in (card.name, card.text))
    _paint(ui, _layout(ui, cards), card.kind, card.art, name, rules)


def _paint_token(cards: BoatCards, token: str, ui: Canvas) -> None:
    name, rules = ui.words(f"boat_faces.{token}.name"), ui.words(f"boat_faces.{token}.text")
    _paint(ui, _layout(ui, cards), *_TOKENS[token], name, rules)


def _layout(ui: Canvas, cards: BoatCards) -> Layout:
    """One serves the whole pack: a parchment that only some cards had would light the room."""
    room = on_frame(ui, *RULES_AREA)
    texts = [ui.words.printed(card.text) for card in cards.cards]
    texts += [ui.words(f"boat_faces.{token}.text") for token in _TOKENS]
    tallest = max(ui.measure(text, theme.FLOOR / ui.text_scale, room.w)[1] for text in texts)
    return WORDED if tallest <= room.h else SMALL


def _paint(ui: Canvas, layout: Layout, kind: Kind, art: str, name: str, rules: str) -> None:
    def draw(shade: float, *, empty: bool = False) -> float:
        """Paint the card afresh and return how bright it is."""
        assert ui.surface is not None
        ui.surface.fill((0, 0, 0, 0))
        ui.audit.texts.clear()
        ui.art(f"boat/frames/{kind}{layout.suffix}", ui.rect, fit="stretch")
        ui.art(f"boat/frames/shade{layout.suffix}", ui.rect, fit="stretch", alpha=shade)
        if not empty:
            ui.art(ASSETS / "art" / art, on_frame(ui, *layout.picture))
            _write(ui, layout, name, rules)
        return brightness(ui.surface)

    wanted, lightest, darkest = draw(USUAL_SHADE, empty=True), draw(0), draw(1)
    draw(min(1, max(0, (lightest - wanted) / max(1, lightest - darkest))))


def _write(ui: Canvas, layout: Layout, name: str, rules: str) -> None:
    unit, ribbon = on_frame(ui, 0, 0, 1, 1).w, line_high(on_frame(ui, *layout.name))
    if ui.rect.w < NAMED_FROM:
        ui.art("title/ornament", ribbon)
        return
    size = unit * (25 if layout is WORDED else 38)
    ui.text(name, ribbon, size, bold=True, ellipsis=True, outline=theme.WOOD_DARK)
    if layout is WORDED:
        room = _balanced(ui, rules, unit * 17, on_frame(ui, *RULES_AREA))
        ui.text(rules, room, unit * 17, theme.INK)


def _balanced(ui: Canvas, words: str, size: float, room: Box) -> Box:
    """The room, narrowed until the lines are about even, so that no word is left alone."""
    height = ui.measure(words, size, room.w)[1]
    if height > room.h or height < 2 * size:
        return room
    narrower = (room.scale_by(share / 100, 1) for share in range(60, 100, 5))
    return next((box for box in narrower if ui.measure(words, size, box.w)[1] <= height), room)


def brightness(picture: pygame.Surface) -> float:
    """Mean luma, from 0 to 255."""
    red, green, blue, _ = pygame.transform.average_color(picture)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
