"""The faces and the back of The Moral Boat's cards, at any size.

A card carries its rules in words when there is room, and otherwise a larger picture and its name.
The glow of the screen on a player's face must not give a role away, so the wall behind each
picture is shaded until all cards of a kind are equally bright.
"""

from dataclasses import dataclass
from functools import partial

import pygame

from game.boat.cards import BoatCard, BoatCards, Kind
from game.engine.presets import translate
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.widgets.card import Face
from scenes.widgets.frame import line_high, on_frame

NAMED_FROM = 110  # the narrowest card that carries its name
USUAL_SHADE = 0.22  # every card is as bright as an empty frame under this much shade

BACK = Face("boat.back", lambda ui: ui.art("boat/back", ui.rect, fit="stretch"))

Area = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Layout:
    suffix: str  # of the frame's file name
    picture: Area
    name: Area


RULES_AREA = (26, 295, 248, 104)
WORDED = Layout("", picture=(36, 22, 228, 228), name=(24, 253, 252, 32))
SMALL = Layout("_small", picture=(17, 42, 266, 266), name=(18, 310, 264, 88))


def card_faces(cards: BoatCards) -> dict[str, Face]:
    """Every card's face by id, with the disciple's token, for `draw_card` and `Enlarged`."""
    faces = {"disciple": Face("boat.disciple", _paint_disciple)}
    for card in cards.cards:
        kindred = tuple(other for other in cards.cards if other.kind == card.kind)
        # The key holds whole cards, since two packs may give one id different words or art.
        key = ("boat.face", card.id, repr(kindred))
        faces[card.id] = Face(key, partial(_paint_card, card, kindred))
    return faces


def _paint_card(card: BoatCard, kindred: tuple[BoatCard, ...], ui: Canvas) -> None:
    language = ui.words.language
    # One layout serves a whole kind: a parchment that only some cards had would light the room.
    worded = all(_fits(ui, translate(other.text, language)) for other in kindred)
    name, rules = translate(card.name, language), translate(card.text, language)
    _paint(ui, WORDED if worded else SMALL, card.kind, card.art, name, rules)


def _paint_disciple(ui: Canvas) -> None:
    name, rules = ui.words("boat_faces.disciple.name"), ui.words("boat_faces.disciple.text")
    _paint(
        ui, WORDED if _fits(ui, rules) else SMALL, "identity", "boat/cards/disciple", name, rules
    )


def _fits(ui: Canvas, rules: str) -> bool:
    room = on_frame(ui, *RULES_AREA)
    return ui.measure(rules, look.FLOOR / ui.text_scale, room.w)[1] <= room.h


def _paint(ui: Canvas, layout: Layout, kind: Kind, art: str, name: str, rules: str) -> None:
    def draw(shade: float, *, empty: bool = False) -> float:
        """Paint the card afresh and return how bright it is."""
        assert ui.surface is not None
        ui.surface.fill((0, 0, 0, 0))
        ui.audit.texts.clear()
        ui.art(f"boat/frames/{kind}{layout.suffix}", ui.rect, fit="stretch")
        ui.art(f"boat/frames/shade{layout.suffix}", ui.rect, fit="stretch", alpha=shade)
        if not empty:
            ui.art(art, on_frame(ui, *layout.picture))
            _write(ui, layout, name, rules)
        return brightness(ui.surface)

    wanted, lightest, darkest = draw(USUAL_SHADE, empty=True), draw(0), draw(1)
    draw(min(1, max(0, (lightest - wanted) / max(1, lightest - darkest))))


def _write(ui: Canvas, layout: Layout, name: str, rules: str) -> None:
    unit = on_frame(ui, 0, 0, 1, 1).w
    if ui.rect.w >= NAMED_FROM:
        ribbon = line_high(on_frame(ui, *layout.name))
        size = unit * (25 if layout is WORDED else 38)
        ui.text(name, ribbon, size, bold=True, ellipsis=True, outline=look.WOOD_DARK)
    else:
        ui.art("title/ornament", on_frame(ui, *layout.name))
    if layout is WORDED:
        ui.text(rules, on_frame(ui, *RULES_AREA), unit * 16, look.INK)


def brightness(picture: pygame.Surface) -> float:
    """Mean luma, from 0 to 255."""
    red, green, blue, _ = pygame.transform.average_color(picture)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
