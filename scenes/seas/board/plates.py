"""Each seat's plate: who it is, their cash against the target, their cards, captains and loot."""

from functools import partial

from game.engine.seats import Seat
from game.seas.presenter.log import news
from game.seas.presenter.pairs import shown_cards
from game.seas.presenter.ready_deals import BARGAIN
from game.seas.rules.cards import HIGHEST_ROLL, Card
from scenes.seas.board.faces import BACK
from scenes.seas.board.frame_context import FrameContext
from scenes.seas.board.layout import SMALL_CARD, Layout, Plate
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import (
    CHIP,
    draw_captain,
    draw_chip,
    draw_loot,
    draw_pair_mark,
    draw_portrait,
    draw_tag,
    tight_size,
)
from scenes.seas.panels.log import icon_for
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import Material
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, Point, cut_left, cut_right, inset

_CLOSEST_CHIPS = 25
_CLOSEST_CARDS = 37
"""Any closer, and a card would hide its neighbour's second digit."""


def paint_plates(ui: Canvas, info: TableInfo, layout: Layout) -> None:
    """The parts that never change, for the backdrop."""
    for seat, plate in layout.plates.items():
        ui.panel(
            plate.box, Material(theme.DEEP, ui.seat_colour(seat), "#00000000", "", ""), radius=16
        )
        band = inset(plate.box, 5)
        band.h = plate.bar.bottom + 3 - band.y
        ui.box(band, theme.faded(ui.seat_colour(seat), 0.26), radius=12)
        draw_portrait(ui, seat, info.players[seat], plate.portrait)
        ui.box(plate.bar, theme.NIGHT, radius=5, edge="#34506b", pen=1)


def draw_plates(frame: FrameContext) -> None:
    view, positions, hot = frame.view, frame.positions, frame.ui.focus.hot or ""
    for seat in frame.layout.plates:
        captains = {s: box for s, box in positions.captains.items() if view.ships[s].owner == seat}
        loot = {s: box for s, box in positions.loot.items() if view.ships[s].at == seat}
        cards = {*(view.hands[seat].cards or ()), *loot}
        cards.update(frame.info.rules.captain_of[ship] for ship in captains)
        content = (
            (_cash(frame, seat), view.hands[seat], captains, loot, cards & frame.away),
            (seat == frame.awaited, frame.previews.record(seat), frame.info.players[seat]),
            (hot.removeprefix("ship.") in captains and hot, cards & {frame.other_half}),
            ([frame.ask.enabled(f"ship.{ship}") for ship in loot], frame.info.people),
            [frame.ask.options.get(BARGAIN + ship) for ship in loot],
            frame.last_moves.get(seat),
        )
        paint = partial(_plate, frame, seat, captains, loot)
        frame.regions.draw(frame.ui, seat, content, paint)


def _plate(
    frame: FrameContext, seat: Seat, captains: dict[Card, Box], loot: dict[Card, Box]
) -> None:
    plate = frame.layout.plates[seat]
    if seat == frame.awaited:
        frame.ui.box(inset(plate.box, -3), None, radius=19, edge=theme.LANTERN, pen=6)
    _name(frame, seat, plate)
    _purse(frame, seat, plate)
    _cards(frame, seat, plate.hand)
    _last_move(frame, seat, plate.last_move)
    for ship, box in captains.items():
        _captain(frame, ship, box)
    for ship, box in loot.items():
        if ship not in frame.away:
            _loot(frame, ship, box)


def _cash(frame: FrameContext, seat: Seat) -> int:
    return frame.animation.cash(seat) if frame.animation else frame.view.cash[seat]


def _name(frame: FrameContext, seat: Seat, plate: Plate) -> None:
    ui, words, player = frame.ui, frame.words, frame.info.players[seat]
    kept, broken = frame.previews.record(seat)
    about = [player.name]
    if f"bot.seas.{player.character}.about" in words:
        about.append(words(f"bot.seas.{player.character}.about"))
    room = plate.name
    if player.is_person and seat in frame.host.screen.stand_ins:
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
                str(count), figure, theme.FLOOR / ui.text_scale, theme.FOAM, bold=True, wrap=False
            )
    spot = plate.portrait.union(plate.name)
    ui.control(
        Control(f"seat.{seat}", spot, tooltip="\n".join(about), mouse_only=True, label=player.name)
    )
    ui.text(player.name, room, theme.BODY, align="left", bold=True, wrap=False, ellipsis=True)


def _purse(frame: FrameContext, seat: Seat, plate: Plate) -> None:
    ui, target = frame.ui, frame.info.rules.options.target
    cash = _cash(frame, seat)
    give = frame.action(f"purse.{seat}")
    option = frame.ask.options.get(f"purse.{seat}")
    why_not = option.why_not if option else ""
    label = f"{frame.info.names[seat]} · {frame.say.coins(cash)}"
    tooltip = f"{frame.previews.goal(seat)}\n{why_not or frame.words('seas_table.purse')}"
    if ui.control(Control(f"purse.{seat}", plate.purse, give, tooltip=tooltip, label=label)):
        ui.box(plate.purse, theme.NAVY, radius=10, edge=theme.BRASS)
    coin, rest = cut_left(plate.purse, 36, 6)
    gift, rest = cut_right(rest, 34)
    figure, goal = cut_left(rest, rest.w * 0.5, 2)
    ui.art("common/coin", coin)
    ui.text(str(cash), figure, 38, theme.BRASS_LIGHT, align="left", bold=True, wrap=False)
    ui.text(
        f"/{target}",
        goal.move(0, 4),
        tight_size(ui, theme.SMALL),
        theme.MIST,
        align="left",
        wrap=False,
    )
    if not why_not:
        ui.art("common/icons/gift", inset(gift, 3))
    if cash:
        bar = plate.bar.copy()
        bar.w = max(bar.h, round(bar.w * min(1, cash / target)))
        one_voyage_away = target - cash <= HIGHEST_ROLL
        ui.box(bar, theme.DAWN if one_voyage_away else theme.BRASS, radius=5)


def _last_move(frame: FrameContext, seat: Seat, room: Box) -> None:
    ui, move = frame.ui, frame.last_moves.get(seat)
    if move is None:
        return
    whole = "\n".join(news(move.events, frame.say))
    ui.control(Control(f"last.{seat}", room, tooltip=whole, mouse_only=True, label=move.words))
    ui.box(room.inflate(12, 0), theme.blend(theme.NIGHT, ui.seat_colour(seat), 0.3), radius=9)
    icon, room = cut_left(room, 24, 4)
    ui.art(icon_for(move.deed), inset(icon, 1))
    fits = ui.measure(move.words, theme.FLOOR / ui.text_scale)[0] <= room.w
    words, size = move.words if fits else move.brief, 21 / ui.text_scale
    ui.text(words, room, size, theme.WHITE, align="left", wrap=False)


def _cards(frame: FrameContext, seat: Seat, room: Box) -> None:
    ui, hand, words = frame.ui, frame.view.hands[seat], frame.words
    title = words("seas.plate.hand", name=frame.say.names[seat], count=hand.size)
    browse = partial(frame.browse, title, hand.cards or ())
    why_not = words("seas.why.hidden") if hand.cards is None else ""
    if not hand.size:
        ui.text(words("seas.plate.no_cards"), room, tight_size(ui, theme.SMALL), theme.MIST)
        return
    ui.control(Control(f"cards.{seat}", room, browse, why_not, title, label=title))
    cards = shown_cards(frame.info.rules, hand.cards or ())
    count = len(cards) or hand.size
    spots = _card_spots(room, count) or _chip_spots(room, count)
    for index, spot in enumerate(spots):
        if hand.cards is None:
            ui.sprite(BACK.key, BACK.paint, spot)
        elif halves := frame.landed(hand.cards, cards[index]):
            _card(frame, halves, spot)
    if count > len(spots):
        centre = (room.right - 24, spots[-1].centery)
        draw_tag(ui, f"+{count - len(spots)}", centre, size=theme.FLOOR)


def _card(frame: FrameContext, halves: tuple[Card, ...], spot: Box) -> None:
    ui, card = frame.ui, halves[0]
    ship, face = frame.info.rules.ship_of[card], frame.info.faces[card]
    if frame.other_half in halves:
        spot.move_ip(0, -8)
        ui.glow(inset(spot, -4), theme.WHITE, blur=10, radius=6)
    if spot.size == CHIP:
        draw_chip(ui, ship, card, spot)
    else:
        ui.sprite(face.key, face.paint, spot)
    if len(halves) > 1:
        draw_pair_mark(ui, ship, spot)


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


def _captain(frame: FrameContext, ship: Card, box: Box) -> None:
    card = frame.info.rules.ship_of[ship]
    if card.captain.id in frame.away:
        return
    id = f"captain.{ship}"
    frame.piece(id, box, card.captain.id, lambda _: frame.previews.ship(ship))
    frame.ui.controls[id].mouse_only = True  # keys reach the same note at the ship itself
    if frame.ui.focus.hot == f"ship.{ship}":
        frame.ui.glow(inset(box, -3), theme.WHITE, blur=8, radius=26)
    draw_captain(frame.ui, card, box)


def _loot(frame: FrameContext, ship: Card, box: Box) -> None:
    id, berth = f"ship.{ship}", frame.view.ships[ship]
    frame.piece(id, box, ship, frame.previews.ship)
    edge = theme.LANTERN if frame.ask.enabled(id) else theme.WAX
    draw_loot(frame.ui, frame.info.rules.ship_of[ship], berth.owner, box)
    frame.ui.box(box, None, radius=8, edge=edge)
