"""Each seat's plate: who it is, their cash against the target, their cards, captains and loot."""

from functools import partial

from game.engine.seats import Seat
from game.seas.cards import Card
from scenes.seas.company import Company, seat_colour
from scenes.seas.faces import BACK
from scenes.seas.layout import SMALL_CARD, Layout, Plate
from scenes.seas.purse import open_purse
from scenes.seas.sight import Sight
from scenes.seas.spread import CardSpread
from scenes.seas.tokens import (
    CHIP,
    draw_captain,
    draw_chip,
    draw_loot,
    draw_portrait,
    draw_tag,
    tight_size,
)
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Control
from scenes.stage.layout import Box, Point, cut_left, cut_right, inset
from scenes.stage.shapes import Material

_CLOSEST_CHIPS = 25
_CLOSEST_CARDS = 37
"""Any closer, and a card would hide its neighbour's second digit."""
_DANGER = 12
"""One voyage can earn this much, so a bar this near the target turns red."""


def paint_plates(ui: Canvas, company: Company, layout: Layout) -> None:
    """The parts that never change, for the backdrop."""
    for seat, plate in layout.plates.items():
        ui.panel(plate.box, Material(look.DEEP, seat_colour(seat), "#00000000", "", ""), radius=16)
        band = inset(plate.box, 5)
        band.h = plate.bar.bottom + 3 - band.y
        ui.box(band, look.faded(seat_colour(seat), 0.26), radius=12)
        draw_portrait(ui, seat, company.players[seat], plate.portrait)
        ui.box(plate.bar, look.NIGHT, radius=5, edge="#34506b", pen=1)


def draw_plates(sight: Sight) -> None:
    view, places, hot = sight.view, sight.places, sight.ui.focus.hot or ""
    for seat, plate in sight.layout.plates.items():
        captains = {s: box for s, box in places.captains.items() if view.ships[s].owner == seat}
        loot = {s: box for s, box in places.loot.items() if view.ships[s].at == seat}
        cards = {*(view.hands[seat].cards or ()), *loot}
        cards.update(sight.company.rules.captain_of[ship] for ship in captains)
        content = (
            (_cash(sight, seat), view.hands[seat], captains, loot, cards & sight.away),
            (seat == sight.awaited, sight.notes.record(seat), sight.company.players[seat]),
            (hot.removeprefix("ship.") in captains and hot, cards & {sight.kindred}),
            (loot and sight.helm.legal, sight.company.people),
        )
        paint = partial(_plate, sight, seat, captains, loot)
        sight.stills.draw(sight.ui, seat, inset(plate.box, -4), content, paint)


def _plate(sight: Sight, seat: Seat, captains: dict[Card, Box], loot: dict[Card, Box]) -> None:
    plate = sight.layout.plates[seat]
    if seat == sight.awaited:
        sight.ui.box(inset(plate.box, -3), None, radius=19, edge=look.LANTERN, pen=6)
    _name(sight, seat, plate)
    _purse(sight, seat, plate)
    _cards(sight, seat, plate.hand)
    for ship, box in captains.items():
        _captain(sight, ship, box)
    for ship, box in loot.items():
        if ship not in sight.away:
            _loot(sight, ship, box)


def _cash(sight: Sight, seat: Seat) -> int:
    return sight.show.cash(seat) if sight.show else sight.view.cash[seat]


def _name(sight: Sight, seat: Seat, plate: Plate) -> None:
    ui, words, player = sight.ui, sight.words, sight.company.players[seat]
    kept, broken = sight.notes.record(seat)
    about = [player.name]
    if f"bot.seas.{player.character}.about" in words:
        about.append(words(f"bot.seas.{player.character}.about"))
    room = plate.name
    if player.is_person and seat in sight.helm.scene.table.stand_ins:
        badge, room = cut_right(room, 30)
        ui.art("common/icons/bot", badge)
        about.append(words("seas.plate.stand_in"))
    if kept or broken:
        about.append(words("seas.plate.record", kept=kept, broken=broken))
    for icon, count in (("cross", broken), ("check", kept)):
        if count:
            tally, room = cut_right(room, 44)
            mark, figure = cut_left(tally, 20)
            ui.art(f"common/icons/{icon}", mark)
            ui.text(
                str(count), figure, look.FLOOR / ui.text_scale, look.FOAM, bold=True, wrap=False
            )
    spot = plate.portrait.union(plate.name)
    ui.control(Control(f"seat.{seat}", spot, tooltip="\n".join(about), mouse_only=True))
    ui.text(player.name, room, look.BODY, align="left", bold=True, wrap=False, ellipsis=True)


def _purse(sight: Sight, seat: Seat, plate: Plate) -> None:
    ui, target = sight.ui, sight.company.rules.options.target
    cash = _cash(sight, seat)
    give = partial(open_purse, sight.helm, seat) if sight.company.people else None
    tooltip = sight.words("seas.plate.purse", count=max(0, target - cash))
    if ui.control(Control(f"purse.{seat}", plate.purse, give, tooltip=tooltip)):
        ui.box(plate.purse, look.NAVY, radius=10, edge=look.BRASS)
    coin, rest = cut_left(plate.purse, 36, 6)
    gift, rest = cut_right(rest, 34)
    figure, goal = cut_left(rest, rest.w * 0.5, 2)
    ui.art("common/coin", coin)
    ui.text(str(cash), figure, 38, look.BRASS_LIGHT, align="left", bold=True, wrap=False)
    ui.text(
        f"/{target}",
        goal.move(0, 4),
        tight_size(ui, look.SMALL),
        look.MIST,
        align="left",
        wrap=False,
    )
    ui.art("common/icons/gift", inset(gift, 3))
    if cash:
        bar = plate.bar.copy()
        bar.w = max(bar.h, round(bar.w * min(1, cash / target)))
        ui.box(bar, look.DAWN if target - cash <= _DANGER else look.BRASS, radius=5)


def _cards(sight: Sight, seat: Seat, room: Box) -> None:
    ui, hand, words = sight.ui, sight.view.hands[seat], sight.words
    title = words("seas.plate.hand", name=sight.say.names[seat], count=hand.size)
    scene = sight.helm.scene
    browse = partial(CardSpread.open, scene.app, sight.notes, title, hand.cards or ())
    why_not = words("seas.why.hidden") if hand.cards is None else ""
    if not hand.size:
        ui.text(words("seas.plate.no_cards"), room, tight_size(ui, look.SMALL), look.MIST)
        return
    ui.control(Control(f"cards.{seat}", room, browse, why_not, title))
    spots = _card_spots(room, hand.size) or _chip_spots(room, hand.size)
    for index, spot in enumerate(spots):
        if hand.cards is None:
            ui.sprite(BACK.key, BACK.paint, spot)
        elif (card := hand.cards[index]) not in sight.away:
            if card == sight.kindred:
                spot.move_ip(0, -8)
                ui.glow(inset(spot, -4), look.WHITE, blur=10, radius=6)
            if spot.size == CHIP:
                draw_chip(ui, sight.company.rules.ship_of[card], card, spot)
            else:
                face = sight.company.faces[card]
                ui.sprite(face.key, face.paint, spot)
    if hand.size > len(spots):
        centre = (room.right - 24, spots[-1].centery)
        draw_tag(ui, f"+{hand.size - len(spots)}", centre, size=look.FLOOR)


def _card_spots(room: Box, count: int) -> list[Box]:
    """Real cards, if the plate has room for them all."""
    width, height = SMALL_CARD
    lines = int(room.h // (height + 4))
    each = max(min(count, 3), -(-count // max(1, lines)))
    step = min(width + 4, (room.w - width) / max(1, each - 1))
    if not lines or step < _CLOSEST_CARDS:
        return []
    return _grid(room.move(0, 4), count, each, (step, height + 4), SMALL_CARD)


def _grid(room: Box, count: int, each: int, step: Point, size: Point) -> list[Box]:
    return [
        Box((room.x + step[0] * (index % each), room.y + step[1] * (index // each)), size)
        for index in range(count)
    ]


def _chip_spots(room: Box, count: int) -> list[Box]:
    """As many chips as can be read. If some are left out, there is room to say how many."""
    lines = max(1, int((room.h + 4) // (CHIP[1] + 2)))
    most = int((room.w - CHIP[0]) // _CLOSEST_CHIPS) + 1
    each = min(most, max(int(room.w // (CHIP[0] - 2)), -(-count // lines)))
    step = min(CHIP[0] + 2, (room.w - CHIP[0]) / max(1, min(each, count) - 1))
    shown = count if count <= each * lines else each * lines - 2
    return _grid(room, shown, each, (step, CHIP[1] + 2), CHIP)


def _captain(sight: Sight, ship: Card, box: Box) -> None:
    card = sight.company.rules.ship_of[ship]
    if card.captain.id in sight.away:
        return
    id = f"captain.{ship}"
    sight.piece(id, box, card.captain.id, None, partial(sight.notes.ship, ship))
    sight.ui.controls[id].mouse_only = True  # keys reach the same note at the ship itself
    if sight.ui.focus.hot == f"ship.{ship}":
        sight.ui.glow(inset(box, -3), look.WHITE, blur=8, radius=26)
    draw_captain(sight.ui, card, box)


def _loot(sight: Sight, ship: Card, box: Box) -> None:
    helm, berth = sight.helm, sight.view.ships[ship]
    mine = berth.at == helm.seat
    action = partial(helm.choose, ship) if mine else None
    note = partial(sight.notes.ship, ship)
    sight.piece(f"ship.{ship}", box, ship, action, note, why_not=sight.not_now if mine else "")
    edge = look.LANTERN if helm.may("release", ship) else look.WAX
    draw_loot(sight.ui, sight.company.rules.ship_of[ship], berth.owner, box)
    sight.ui.box(box, None, radius=8, edge=edge)
