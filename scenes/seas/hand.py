"""The hand at the table's edge, and what can be done with a card or with loot."""

from dataclasses import dataclass
from functools import partial

from game.seas.cards import Card
from scenes.seas.faces import BACK
from scenes.seas.sight import Sight
from scenes.seas.yard import draw_kin_mark, kin_mark
from scenes.stage import look
from scenes.stage.layout import Box, around, inset, spread, stacked
from scenes.widgets.buttons import button
from scenes.widgets.card import LIFT, draw_card
from scenes.widgets.fan import Slot, fan_slots, parting
from scenes.widgets.menu import Entry

_CHOICE = (260, 64)
_SHADOWED = 14
"""In a fuller fan the shadows hardly show, and would cost more to draw than the cards."""


@dataclass(frozen=True, slots=True)
class _Pose:
    card: Card
    slot: Slot
    box: Box
    lift: float
    picked: bool


def draw_hand(sight: Sight) -> None:
    cards, slots = list(sight.places.fan), list(sight.places.fan.values())
    hot = (sight.ui.focus.hot or "").removeprefix("hand.")
    pointed = next((cards.index(c) for c in (hot, sight.helm.chosen) if c in cards), None)
    poses = [
        _pose(sight, card, slots[index], parting(slots, index, pointed))
        for index, card in enumerate(cards)
        if card not in sight.away
    ]
    holder, room = sight.places.holder, sight.layout.hand
    marks = [kin_mark(sight, card) for card in cards]
    whose = (holder, sight.view.viewer, sight.view.hands[holder])
    content = (poses, marks, whose, sight.kindred, sight.helm.acting)
    reach = Box(room.x - 34, room.y - 72, room.w + 68, room.h + 112)
    sight.stills.draw(sight.ui, "hand", reach, content, partial(_hand, sight, poses))


def _hand(sight: Sight, poses: list[_Pose]) -> None:
    ui, holder, room = sight.ui, sight.places.holder, sight.layout.hand
    hand = sight.view.hands[holder]
    if not hand.size:
        empty = sight.words("seas.hand.empty", name=sight.say.names[holder])
        ui.text(empty, inset(room, 200, 40), colour=look.PARCHMENT_SHADE, ellipsis=True)
    for slot in fan_slots(room, hand.size if hand.cards is None else 0):
        draw_card(ui, BACK, slot.box, angle=slot.angle)
    for pose in poses:
        _card(sight, pose)
    if poses and sight.view.viewer != holder:
        # The hand changes with the turn, so it says whose it is.
        x = max(room.left + 24, poses[0].slot.box.left - 44)
        ui.art(f"common/emblem{holder}", around((x, room.bottom - 36), 56))


def draw_choices(sight: Sight) -> None:
    """The buttons that open beside a chosen card or piece of loot."""
    chosen, places = sight.helm.chosen, sight.places
    width = _CHOICE[0] + 100 * (sight.ui.text_scale - 1)
    if chosen in places.fan:
        entries, anchor = _card_choices(sight, chosen), places.fan[chosen].box
        row = around((anchor.centerx, anchor.top - 84), 2 * width + 12, _CHOICE[1])
        spots = spread(row.clamp(inset(sight.layout.chart, 8, -40)), 2, width, 12)
    elif chosen in places.loot:
        entries, anchor = _loot_choices(sight, chosen), places.loot[chosen]
        column = around((0, anchor.centery), width + 60, 2 * _CHOICE[1] + 10)
        spots = stacked(column.move(anchor.x, 0).clamp(sight.layout.chart), 2, _CHOICE[1], 10)
    else:
        return
    first = next(entry for entry in entries if not entry.why_not)
    for entry, spot in zip(entries, spots, strict=True):
        sight.ui.cover(spot)
        button(
            sight.ui,
            entry.id,
            spot,
            entry.label,
            entry.action,
            kind=entry.kind,
            why_not=entry.why_not,
            tooltip=sight.words(f"seas.choice.{entry.id}_note"),
            default=entry is first,
        )


def _card_choices(sight: Sight, card: Card) -> list[Entry]:
    helm, words, rules = sight.helm, sight.words, sight.company.rules
    ship = rules.ship_of[card].id
    lacking = words("seas.why.unpaired", card=sight.say.card(rules.partner[card]))
    why_not = "" if helm.may("launch", ship) else lacking
    launch = helm.move("launch", ship)
    return [
        Entry("launch", words("seas.choice.launch"), launch, kind="primary", why_not=why_not),
        Entry("auction", words("seas.choice.auction"), helm.move("auction", card)),
    ]


def _loot_choices(sight: Sight, ship: Card) -> list[Entry]:
    helm, words = sight.helm, sight.words
    why_not = "" if helm.may("refit", ship) else words("seas.why.no_coin")
    return [
        Entry("release", words("seas.choice.release"), helm.move("release", ship)),
        Entry("refit", words("seas.choice.refit"), helm.move("refit", ship), why_not=why_not),
    ]


def _pose(sight: Sight, card: Card, slot: Slot, aside: float) -> _Pose:
    helm, rules = sight.helm, sight.company.rules
    centre = sight.motion.glide_to(("hand", card), slot.box.move(aside, 0).center, 0.2)
    ready = helm.may("launch", rules.ship_of[card].id)
    picked = helm.chosen == card or (ready and helm.chosen == rules.partner[card])
    height = 1.4 if picked else 0.8 if sight.ui.focus.hot == f"hand.{card}" else 0.3 * ready
    lift = sight.motion.glide(("lift", card), height)
    return _Pose(card, slot, around(centre, *slot.box.size), lift, picked)


def _card(sight: Sight, pose: _Pose) -> None:
    ui, card, rules = sight.ui, pose.card, sight.company.rules
    choose, note = partial(sight.helm.choose, card), partial(sight.notes.card, card)
    # The control stays put while the card slides, so that the pointer runs evenly along the fan.
    reach = pose.slot.box.union(pose.slot.box.move(0, -LIFT))
    sight.piece(f"hand.{card}", reach, card, choose, note, why_not=sight.not_now)
    glow = look.WHITE if card == sight.kindred else look.LANTERN if pose.picked else None
    face, box = sight.company.faces[card], pose.box.move(0, -LIFT * pose.lift)
    if len(sight.places.fan) > _SHADOWED and not glow:
        ui.sprite(face.key, face.paint, box, angle=pose.slot.angle)
    else:
        draw_card(ui, face, pose.box, lift=pose.lift, angle=pose.slot.angle, glow=glow)
    draw_kin_mark(sight, card, box)
    if card not in rules.captain_of and rules.partner[card] in sight.places.fan:
        # A captain lies next to its ship, so a clasp on its edge joins the two.
        clasp = around((box.left + 2, box.top + box.h * 0.52), 34)
        ui.disc(clasp.center, 17, "#1f5c3a", edge=look.PARCHMENT)
        ui.art("common/icons/anchor", inset(clasp, 5))
