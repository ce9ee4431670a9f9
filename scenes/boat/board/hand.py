"""The viewer's own cards, and the items that the island offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.asking.ask import Option
from game.boat.presenter.draft import item_id
from game.boat.rules.castaway import Castaway
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from scenes.boat.board.faces import BACK, NO_ITEM, NO_PLOT, card_faces
from scenes.boat.board.figures import draw_tick
from scenes.boat.board.positions import Positions
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_left, inset, rows, spread
from scenes.stage.motion import Motion
from scenes.widgets.card import ASPECT, Enlarged, Face, draw_card

GAP = 10
BOAT_CARD, ISLAND_CARD = 150, 128
_TRAY_MARGIN = 10
_TRAY_SLOTS = {"pick": 2, "theft": 3}


def role_cards(own: Castaway) -> list[str]:
    """Always four, so that a seat with no plot does not show by its gap."""
    return [own.identity, own.relation, own.plot or NO_PLOT, own.fate]


@dataclass(slots=True)
class Cards:
    """Draws cards as controls of one scene, each of which can be enlarged."""

    app: App
    motion: Motion
    faces: Mapping[str, Face]
    narrator: Narrator
    press: Callable[[str], None] | None = None
    """For a scene in which cards can be options."""

    @classmethod
    def of(cls, app: App, motion: Motion, narrator: Narrator) -> "Cards":
        return cls(app, motion, card_faces(narrator.rules.cards), narrator)

    def draw(
        self,
        ui: Canvas,
        id: str,
        card: str,
        box: Box,
        option: Option | None = None,
        flip: float = 1,
    ) -> None:
        control = Control(
            id,
            box,
            tooltip=self.narrator.card_text(card),
            enlarge=partial(self._enlarge, card),
            label=self.narrator.card(card),
        )
        picked = offered = False
        if option is not None and self.press is not None:
            control.action, control.why_not = partial(self.press, id), option.why_not
            control.default, picked, offered = option.default, option.picked, not option.why_not
        hot = ui.control(control)
        lift = self.motion.glide(("lift", id), 0.6 if picked else 0.3 if hot else 0, 0.12)
        glow = theme.LANTERN if picked else theme.faded(theme.FOAM, 0.6) if offered else None
        face = self.faces[card]
        draw_card(ui, face, box, back=BACK, flip=flip, lift=lift, glow=glow)
        if picked:
            draw_tick(ui, (box.right - 10, box.top - 6))

    def _enlarge(self, card: str) -> None:
        self.app.push(Enlarged(self.app, self.faces[card], self.narrator.card_text(card)))


def tray_items(view: BoatView, *, padded: bool) -> list[str]:
    """The items to choose among. If `padded`, everyone gets as many places as a thief might."""
    own, slots = view.own, _TRAY_SLOTS.get(view.step, 0)
    if own is None or not slots or view.viewer not in view.alive:
        return []
    return [*(own.offered or own.items), *[NO_ITEM] * slots][:slots] if padded else [*own.offered]


def draw_hand(
    ui: Canvas,
    panel: Box,
    view: BoatView,
    cards: Cards,
    options: Mapping[str, Option],
    padded: bool,
) -> Box:
    """Lay the viewer's cards at the left of the panel, and return the rest of it."""
    if view.own is None:
        return around(
            panel.center,
            min(panel.w, 1320 + 560 * (ui.text_scale - 1)),
            panel.h,
        )
    hand = {f"card.{place}": card for place, card in enumerate(role_cards(view.own))}
    if view.day and view.viewer in view.alive and not tray_items(view, padded=padded):
        held = [*view.own.items, *[NO_ITEM] * 2 * padded][:2]
        hand |= {item_id(place): item for place, item in enumerate(held)}
    width = BOAT_CARD if len(hand) == 4 else ISLAND_CARD
    room, rest = cut_left(panel, len(hand) * (width + GAP) - GAP, 22)
    row = spread(around(room.center, room.w, width / ASPECT), len(hand), width, GAP)
    for (id, card), box in zip(hand.items(), row, strict=True):
        cards.draw(ui, id, card, box, options.get(id))
    return rest


def tray_height(sky: Box) -> float:
    """It leaves room for a visit's strip between itself and the faces."""
    return min(sky.h - 52, 290)


def tray_card_height(sky: Box) -> float:
    return tray_height(sky) - 2 * _TRAY_MARGIN


def draw_tray(
    ui: Canvas, sky: Box, items: list[str], cards: Cards, options: Mapping[str, Option]
) -> None:
    slots = len(items)
    height = tray_height(sky)
    tray = around((sky.centerx, sky.y + height / 2), slots * (480 + 120 * ui.text_scale), height)
    tray.w = min(tray.w, sky.w)
    tray.centerx = sky.centerx
    ui.keep_above_toasts(tray)
    ui.panel(tray)
    for place, box in enumerate(columns(inset(tray, 28, _TRAY_MARGIN), slots, 24)):
        item = items[place]
        card, rest = cut_left(box, box.h * ASPECT, 26)
        cards.draw(ui, item_id(place), item, card, options.get(item_id(place)))
        control = ui.controls[item_id(place)]  # Its words stand beside it, so need no tooltip.
        control.label, control.tooltip = f"{control.label}\n{control.tooltip}", ""
        name, rules = rows(rest, (1, 2))
        ui.text(
            cards.narrator.card(item), name, theme.LARGE, theme.BRASS_LIGHT, align="left", bold=True
        )
        ui.text(
            cards.narrator.card_text(item),
            rules,
            theme.BODY,
            theme.FOAM,
            align="left",
            valign="top",
        )


def draw_open_hands(ui: Canvas, positions: Positions, view: BoatView, cards: Cards) -> None:
    """Everyone's cards, small, on their laps: for a replay that shows all."""
    for seat, own in view.castaways.items():
        hand = [card for card in role_cards(own) if card != NO_PLOT] + list(own.items)
        plate = positions.plate(seat)
        lap = Box(plate.x, plate.top - 78, plate.w, 74)
        for place, box in enumerate(spread(lap, len(hand), lap.h * ASPECT, 2)):
            cards.draw(ui, f"card.{seat}.{place}", hand[place], box)
