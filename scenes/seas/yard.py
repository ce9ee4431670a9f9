"""The shipyard: the deck, the piles and the discards."""

from functools import partial

from game.seas.cards import Card
from game.seas.legal import FEE
from game.seas.pieces import Reward
from scenes.seas.faces import BACK
from scenes.seas.sight import Sight
from scenes.seas.spread import CardSpread
from scenes.seas.tokens import CHIP, draw_chip, draw_tag
from scenes.stage import look
from scenes.stage.focus import Callback, Control
from scenes.stage.layout import Box, around, cut_left, inset
from scenes.stage.shapes import DUSK
from scenes.widgets.buttons import button
from scenes.widgets.card import draw_card

_STRIP_GAP = 0.25
"""Between two piles, as a share of the step from card to card."""


def draw_yard(sight: Sight) -> None:
    _deck(sight)
    _discard(sight)
    for pile in sight.view.yard:
        for card in pile:
            if card not in sight.away:
                _pile_card(sight, pile, card)
    if not sight.view.yard and sight.helm.may("flip"):
        left = sight.view.deck_size + len(sight.view.discard)
        label = sight.words("seas.yard.flip", count=min(left, sight.company.rules.players))
        spot = around(sight.layout.yard.center, 400, 84)
        button(sight.ui, "flip", spot, label, sight.helm.move("flip"), kind="paper")
    if sight.helm.parted:
        _split_button(sight)


def draw_yard_strip(sight: Sight, box: Box) -> None:
    """The piles in small, for someone who must decide while a panel covers them."""
    ui, piles, title = sight.ui, sight.view.yard, sight.words("seas.yard.name")
    cards = [(card, number) for number, pile in enumerate(piles) for card in pile]
    if not cards:
        return
    app, shown = sight.helm.scene.app, [card for card, _ in cards]
    tooltip = "\n".join([title, *map(sight.say.cards, piles)])
    browse = partial(CardSpread.open, app, sight.notes, title, shown)
    ui.control(Control("piles", box, browse, tooltip=tooltip))
    ui.panel(box, DUSK, radius=14)
    label, room = cut_left(inset(box, 10, 4), 82, 4)
    if ui.text_scale > 1:  # larger letters would crowd out the cards
        ui.art("seas/chart/shipyard", label)
    else:
        ui.text(title, label, look.FLOOR, DUSK.text, wrap=False)
    steps = len(cards) - 1 + _STRIP_GAP * (len(piles) - 1)
    step = min(CHIP[0], (room.w - CHIP[0]) / max(1, steps))
    for index, (card, number) in enumerate(cards):
        x = room.x + CHIP[0] / 2 + step * (index + _STRIP_GAP * number)
        draw_chip(ui, sight.company.rules.ship_of[card], card, around((x, room.centery), *CHIP))


def kin_mark(sight: Sight, card: Card) -> str | None:
    """The picture for where a card's other half is: in another hand, or in the yard."""
    partner = sight.company.rules.partner[card]
    holder = sight.holders.get(partner)
    if holder and holder != sight.holders.get(card):
        return f"common/emblem{holder}"
    return "common/icons/split" if partner in sight.places.yard else None


def draw_kin_mark(sight: Sight, card: Card, box: Box) -> None:
    if picture := kin_mark(sight, card):
        mark = around((box.x + 19, box.y + box.h * 0.5), 28)
        sight.ui.disc(mark.center, 16, look.NAVY, edge=look.PARCHMENT)
        sight.ui.art(picture, mark)


def _unaffordable(sight: Sight) -> str:
    broke = sight.view.cash[sight.view.turn] < FEE
    return sight.not_now or (sight.words("seas.why.no_coin") if broke else "")


def _deck(sight: Sight) -> None:
    ui, view, box = sight.ui, sight.view, sight.layout.deck
    ready = sight.helm.may("flip")
    blocked = "seas.why.yard_full" if view.yard else "seas.why.no_cards"
    why_not = "" if ready else _unaffordable(sight) or sight.words(blocked)
    tooltip = sight.words("seas.yard.deck", count=view.deck_size)
    hot = ui.control(Control("deck", box, sight.helm.move("flip"), why_not, tooltip))
    ui.box(box, look.faded(look.INK, 0.3), radius=6, edge=look.PARCHMENT_SHADE)
    layers = min(3, view.deck_size)
    for layer in range(layers):
        top = ready and layer == layers - 1
        glow, lift = look.LANTERN if top else None, 0.3 * (top and hot)
        draw_card(ui, BACK, box.move(0, -3 * layer), glow=glow, lift=lift)
    draw_tag(ui, sight.words("seas.tag.deck", count=view.deck_size), box.midbottom, size=look.FLOOR)


def _discard(sight: Sight) -> None:
    ui, box, app = sight.ui, sight.layout.discard, sight.helm.scene.app
    cards = [card for card in sight.view.discard if card not in sight.away]
    title = sight.words("seas.yard.discard", count=len(cards))
    browse = partial(CardSpread.open, app, sight.notes, title, cards) if cards else None
    ui.control(Control("discard", box, browse, tooltip=title))
    ui.box(box, look.faded(look.INK, 0.3), radius=6, edge=look.PARCHMENT_SHADE)
    if cards:
        draw_card(ui, sight.company.faces[cards[-1]], box, angle=-4)
    clear_of_piles = box.move(32 * (min(ui.text_scale, 1.5) - 1), 0).midbottom
    draw_tag(ui, sight.words("seas.tag.discard", count=len(cards)), clear_of_piles, size=look.FLOOR)


def _pile_card(sight: Sight, pile: tuple[Card, ...], card: Card) -> None:
    helm, home = sight.helm, sight.places.yard[card]
    box = around(sight.motion.glide_to(("yard", card), home.center), *home.size)
    action, offer = _yard_work(sight, pile, card)
    why_not = "" if offer == "seas.yard.reward" else _unaffordable(sight)
    more = () if why_not else (sight.words(offer),)
    note = partial(sight.notes.card, card, *more)
    first = offer == "seas.yard.reward" and card == sight.view.yard[0][0]
    hot = sight.piece(f"yard.{card}", home, card, action, note, why_not=why_not, default=first)
    lift = sight.motion.glide(("lift", card), 1.2 if card in helm.parted else 0.3 * hot)
    free = not why_not and (len(pile) == 1 or offer == "seas.yard.reward")
    lit = free or card in helm.parted
    glow = look.WHITE if card == sight.kindred else look.LANTERN if lit else None
    draw_card(sight.ui, sight.company.faces[card], box, lift=lift, glow=glow)
    draw_kin_mark(sight, card, box.move(0, box.h * 0.12 - 28 * lift))


def _yard_work(sight: Sight, pile: tuple[Card, ...], card: Card) -> tuple[Callback, str]:
    """What pressing a card does, and the words for it."""
    if isinstance(sight.view.question, Reward) and sight.helm.seat is not None:
        return sight.helm.move("reward", card), "seas.yard.reward"
    if len(pile) == 1:
        return sight.helm.move("take", card), "seas.yard.take"
    return partial(sight.helm.part, card), "seas.yard.part"


def _split_button(sight: Sight) -> None:
    parted, yard = sight.helm.parted, sight.layout.yard
    whole = tuple(parted) in sight.view.yard
    button(
        sight.ui,
        "split",
        around((yard.centerx, yard.bottom + 36), 400, 64),
        sight.words("seas.yard.split", count=len(parted)),
        sight.helm.move("split", *parted),
        kind="primary",
        why_not=sight.words("seas.why.whole_pile") if whole else "",
    )
