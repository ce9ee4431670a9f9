"""The shipyard: the deck, the piles and the discards."""

from functools import partial

from game.seas.rules.cards import Card
from game.seas.rules.pieces import Reward
from scenes.seas.board.faces import BACK, NAMED_FROM
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.tokens import CHIP, draw_chip, draw_tag
from scenes.stage import theme
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import DUSK
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left, inset, step_of
from scenes.table.options import option_button
from scenes.widgets.card import LIFT, draw_card

_STRIP_GAP = 0.25
"""Between two piles, as a share of the step from card to card."""


def draw_yard(frame: FrameContext) -> None:
    _deck(frame)
    _discard(frame)
    for pile in frame.view.yard:
        for card in pile:
            if card not in frame.away:
                _pile_card(frame, pile, card)
    yard, options = frame.layout.yard, frame.ask.options
    if flip := options.get("flip"):
        option_button(frame.ui, frame.host, flip, around(yard.center, 400, 84))
    if split := options.get("split"):
        option_button(
            frame.ui, frame.host, split, around((yard.centerx, yard.bottom + 36), 400, 64)
        )


def draw_yard_strip(frame: FrameContext, box: Box) -> None:
    """The piles in small, for someone who must decide while a panel covers them."""
    ui, piles, title = frame.ui, frame.view.yard, frame.words("seas.yard.name")
    cards = [(card, number) for number, pile in enumerate(piles) for card in pile]
    if not cards:
        return
    tooltip = "\n".join([title, *map(frame.say.cards, piles)])
    browse = partial(frame.browse, title, [card for card, _ in cards])
    ui.control(Control("piles", box, browse, tooltip=tooltip, label=title))
    ui.panel(box, DUSK, radius=14)
    label, room = cut_left(inset(box, 10, 4), 82, 4)
    if ui.text_scale > 1:  # larger letters would crowd out the cards
        ui.art("seas/chart/shipyard", label)
    else:
        ui.text(title, label, theme.FLOOR, DUSK.text, wrap=False)
    steps = len(cards) - 1 + _STRIP_GAP * (len(piles) - 1)
    step = min(CHIP[0], (room.w - CHIP[0]) / max(1, steps))
    for index, (card, number) in enumerate(cards):
        x = room.x + CHIP[0] / 2 + step * (index + _STRIP_GAP * number)
        draw_chip(ui, frame.info.rules.ship_of[card], card, around((x, room.centery), *CHIP))


def other_half_mark(frame: FrameContext, card: Card) -> str | None:
    """The picture for where a card's other half is: in another hand, or in the yard."""
    partner = frame.info.rules.partner[card]
    holder = frame.previews.holders.get(partner)
    if holder and holder != frame.previews.holders.get(card):
        return seat_emblem(holder)
    return "common/icons/split" if partner in frame.positions.yard else None


def draw_other_half_mark(frame: FrameContext, card: Card, box: Box) -> None:
    if picture := other_half_mark(frame, card):
        mark = around((box.x + 19, box.y + box.h * 0.5), 28)
        frame.ui.disc(mark.center, 16, theme.NAVY, edge=theme.PARCHMENT)
        frame.ui.art(picture, mark)


def _deck(frame: FrameContext) -> None:
    ui, view, box = frame.ui, frame.view, frame.layout.deck
    deck, ready = frame.ask.options["deck"], frame.ask.enabled("deck")
    control = Control("deck", box, frame.action("deck"), deck.why_not, deck.label, label=deck.label)
    hot = ui.control(control)
    ui.box(box, theme.faded(theme.INK, 0.3), radius=6, edge=theme.PARCHMENT_SHADE)
    layers = min(3, view.deck_size)
    for layer in range(layers):
        top = ready and layer == layers - 1
        glow, lift = theme.LANTERN if top else None, 0.3 * (top and hot)
        draw_card(ui, BACK, box.move(0, -3 * layer), glow=glow, lift=lift)
    draw_tag(
        ui, frame.words("seas.tag.deck", count=view.deck_size), box.midbottom, size=theme.FLOOR
    )


def _discard(frame: FrameContext) -> None:
    ui, box = frame.ui, frame.layout.discard
    cards = [card for card in frame.view.discard if card not in frame.away]
    title = frame.words("seas.yard.discard", count=len(cards))
    browse = partial(frame.browse, title, cards) if cards else None
    ui.control(Control("discard", box, browse, tooltip=title, label=title))
    ui.box(box, theme.faded(theme.INK, 0.3), radius=6, edge=theme.PARCHMENT_SHADE)
    if cards:
        draw_card(ui, frame.info.faces[cards[-1]], box, angle=-4)
    clear_of_piles = box.move(32 * (min(ui.text_scale, 1.5) - 1), 0).midbottom
    draw_tag(
        ui, frame.words("seas.tag.discard", count=len(cards)), clear_of_piles, size=theme.FLOOR
    )


def _pile_card(frame: FrameContext, pile: tuple[Card, ...], card: Card) -> None:
    option, home = frame.ask.options[f"yard.{card}"], frame.positions.yard[card]
    box = around(frame.motion.glide_to(("yard", card), home.center), *home.size)
    hot = frame.piece(option.id, home, card)
    lift = frame.motion.glide(("lift", card), 1.2 if option.picked else 0.3 * hot)
    at_once = len(pile) == 1 or isinstance(frame.view.question, Reward)
    lit = option.picked or (at_once and not option.why_not)
    glow = theme.WHITE if card == frame.other_half else theme.LANTERN if lit else None
    face = frame.info.face(card, box.w, step_of([frame.positions.yard[each] for each in pile]))
    draw_card(frame.ui, face, box, lift=lift, glow=glow)
    below_number = 0 if box.w >= NAMED_FROM else box.h * 0.12  # a large card has its name there
    draw_other_half_mark(frame, card, box.move(0, below_number - LIFT * lift))
