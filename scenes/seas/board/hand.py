"""The hand at the table's edge, and what can be done with a card or with loot."""

from dataclasses import dataclass
from functools import partial

from game.seas.rules.cards import Card
from scenes.seas.board.faces import BACK
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import draw_pair_mark
from scenes.seas.board.yard import draw_other_half_mark, other_half_mark
from scenes.stage import theme
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.layout import Box, around, inset, spread, stacked, step_of
from scenes.table.options import option_button
from scenes.widgets.card import LIFT, draw_card
from scenes.widgets.fan import Slot, fan_slots, parting

_CHOICE = (260, 64)
_SHADOWED = 14
"""In a fuller fan the shadows hardly show, and would cost more to draw than the cards."""


@dataclass(frozen=True, slots=True)
class _Pose:
    card: Card
    halves: tuple[Card, ...]
    """Of a pair, those that are not still on their way."""
    slot: Slot
    box: Box
    lift: float
    picked: bool


def draw_hand(frame: FrameContext) -> None:
    cards, slots = list(frame.positions.fan), list(frame.positions.fan.values())
    hot = (frame.ui.focus.hot or "").removeprefix("hand.")
    pointed = next((cards.index(c) for c in (hot, frame.draft.chosen) if c in cards), None)
    poses = [
        _pose(frame, card, slots[index], parting(slots, index, pointed))
        for index, card in enumerate(cards)
    ]
    poses = [pose for pose in poses if pose.halves]
    holder = frame.positions.holder
    marks = [other_half_mark(frame, card) for card in cards]
    whose = (holder, frame.view.viewer, frame.view.hands[holder])
    content = (poses, marks, whose, frame.other_half, frame.ask.topic)
    frame.regions.draw(frame.ui, "hand", content, partial(_hand, frame, poses))


def _hand(frame: FrameContext, poses: list[_Pose]) -> None:
    ui, holder, room = frame.ui, frame.positions.holder, frame.layout.hand
    hand = frame.view.hands[holder]
    if not hand.size:
        empty = frame.words("seas.hand.empty", name=frame.say.names[holder])
        ui.text(empty, inset(room, 200, 40), colour=theme.PARCHMENT_SHADE, ellipsis=True)
    for slot in fan_slots(room, hand.size if hand.cards is None else 0):
        draw_card(ui, BACK, slot.box, angle=slot.angle)
    for pose in poses:
        _card(frame, pose)
    if poses and frame.view.viewer != holder:
        # The hand changes with the turn, so it says whose it is.
        x = max(room.left + 24, poses[0].slot.box.left - 44)
        ui.art(seat_emblem(holder), around((x, room.bottom - 36), 56))


def draw_choices(frame: FrameContext) -> None:
    """The buttons that open beside a chosen card or piece of loot."""
    chosen, positions = frame.draft.chosen, frame.positions
    width = _CHOICE[0] + 100 * (frame.ui.text_scale - 1)
    ids: list[str]
    if chosen in positions.fan:
        ids = [id for id in ("launch", "auction", "auction.captain") if id in frame.ask.options]
        anchor, width = positions.fan[chosen].box, width + 40 * (len(ids) > 2)
        row = around((anchor.centerx, anchor.top - 84), len(ids) * (width + 12), _CHOICE[1])
        row = row.clamp(inset(frame.layout.chart, 8, -40))
        if any(row.colliderect(mooring.box) for mooring in positions.ships.values()):
            # The ship beneath may be the very pirate that a launch must reckon with.
            row.midtop = frame.layout.yard.move(0, 4).midbottom
        spots = spread(row, len(ids), width, 12)
    elif chosen in positions.loot:
        ids, anchor = ["release", "refit"], positions.loot[chosen]
        column = around((0, anchor.centery), width + 60, 2 * _CHOICE[1] + 10)
        spots = stacked(column.move(anchor.x, 0).clamp(frame.layout.chart), 2, _CHOICE[1], 10)
    else:
        return
    for id, spot in zip(ids, spots, strict=True):
        frame.ui.cover(spot)
        option_button(frame.ui, frame.host, frame.ask.options[id], spot)


def _pose(frame: FrameContext, card: Card, slot: Slot, aside: float) -> _Pose:
    chosen, rules = frame.draft.chosen, frame.info.rules
    centre = frame.motion.glide_to(("hand", card), slot.box.move(aside, 0).center, 0.2)
    ready = rules.ship_of[card].id in frame.launchable
    picked = chosen == card
    height = 1.4 if picked else 0.8 if frame.ui.focus.hot == f"hand.{card}" else 0.3 * ready
    lift = frame.motion.glide(("lift", card), height)
    halves = frame.landed(frame.positions.held, card)
    return _Pose(card, halves, slot, around(centre, *slot.box.size), lift, picked)


def _card(frame: FrameContext, pose: _Pose) -> None:
    ui, card, rules = frame.ui, pose.card, frame.info.rules
    # The control stays put while the card slides, so that the pointer runs evenly along the fan.
    reach = pose.slot.box.union(pose.slot.box.move(0, -LIFT))
    frame.piece(f"hand.{card}", reach, card)
    glow = theme.WHITE if card == frame.other_half else theme.LANTERN if pose.picked else None
    step = step_of([slot.box for slot in frame.positions.fan.values()])
    face = frame.info.face(pose.halves[0], pose.box.w, step)
    box = pose.box.move(0, -LIFT * pose.lift)
    if len(frame.positions.fan) > _SHADOWED and not glow:
        ui.sprite(face.key, face.paint, box, angle=pose.slot.angle, can_wait=True)
    else:
        draw_card(ui, face, pose.box, lift=pose.lift, angle=pose.slot.angle, glow=glow)
    draw_other_half_mark(frame, card, box)
    if len(pose.halves) > 1:
        draw_pair_mark(ui, rules.ship_of[card], box, pose.slot.angle)
