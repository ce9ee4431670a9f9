"""The ships at sea, and the courses that a chosen one can take."""

from functools import partial

from game.asking.ask import Option
from game.engine.seats import Seat
from game.seas.presenter.previews import steps_home
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from scenes.seas.board.chart import bounds, light_sea
from scenes.seas.board.faces import card_art
from scenes.seas.board.frame_context import FrameContext, courses
from scenes.seas.board.move_preview import MovePreview
from scenes.seas.board.ring import Mooring, encloses
from scenes.seas.board.tokens import draw_ship, draw_tag
from scenes.stage import theme
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, inset
from scenes.table.options import option_control

_DOT_SPACING = 26


def draw_waters(frame: FrameContext, preview: MovePreview) -> None:
    """The light on each sea that can be reached, and the path to the one pointed at."""
    ui, ring, chosen, seas = frame.ui, frame.layout.ring, frame.draft.chosen, courses(frame.ask)
    if preview.steps and preview.ship and preview.sea:
        light_sea(ui, ring, preview.sea)
        start = frame.positions.ships[preview.ship]
        _path(frame, start, preview.steps + 0.5 - start.along % 1)
    if chosen is None:
        return
    nearest = {sea: steps for steps, sea in reversed(seas.items())}
    for sea, steps in nearest.items():
        _lit_sea(frame, sea, frame.ask.options[f"sail.{steps}"])
    for steps, sea in seas.items():
        pointed = ui.focus.hot == f"sail.{steps}"
        if pointed or (ui.focus.hot == f"sea.{sea}" and nearest[sea] == steps):
            start, end = frame.positions.ships[chosen], frame.positions.courses[steps]
            _path(frame, start, voyage_length(start, end, steps))
    if frame.ask.enabled("launch"):
        launch = frame.ask.options["launch"]
        _lit_sea(frame, int(launch.target or 0), launch)


def draw_fleet(frame: FrameContext, preview: MovePreview) -> None:
    _wakes(frame)
    moored = sorted(frame.positions.ships.items(), key=lambda item: item[1].box.bottom)
    boxes = {ship: _place(frame, ship, at) for ship, at in moored if ship not in frame.away}
    # All rings go first, so that in a crowded sea none veils a neighbour's number.
    for ship, box in boxes.items():
        _ring(frame, ship, box, preview)
    for ship, box in boxes.items():
        _ship(frame, ship, box)
    for steps, sea in courses(frame.ask).items():
        _course(frame, steps, risky=bool(preview.hunters.get(sea)))
    for target, label in preview.targets.items() if frame.animation is None else ():
        box = frame.positions.ships[target].box
        spot = (box.centerx, box.top - 6)
        frame.ui.keep_clear(box)
        frame.ui.keep_clear(draw_tag(frame.ui, label, spot, theme.WAX, theme.FLOOR))


def draw_warning(frame: FrameContext, preview: MovePreview) -> None:
    """On the shore of a sea where a merchant would be in danger."""
    ring = frame.layout.ring
    for sea in filter(preview.hunters.get, preview.hunters):
        spot = ring.point(ring.middle(sea), 0.1)
        label = frame.words("seas_table.risky")
        frame.ui.keep_clear(draw_tag(frame.ui, label, spot, theme.WAX, theme.FLOOR))


def _wakes(frame: FrameContext) -> None:
    """Behind each ship that its owner moved in their latest turn, in their colour."""
    ring = frame.layout.ring
    for seat, move in frame.last_moves.items():
        ship = move.deed.ship if isinstance(move.deed, ev.Sailed | ev.Launched) else ""
        if (mooring := frame.positions.ships.get(ship)) and ship not in frame.away:
            for dot in range(4):
                behind = (mooring.box.w / 2 + 4 + 20 * dot) / ring.sea_length
                spot = ring.point(mooring.along - behind, mooring.out)
                frame.ui.disc(spot, 9 - 1.5 * dot, frame.ui.seat_colour(seat), edge=theme.WHITE)


def _path(frame: FrameContext, start: Mooring, seas: float) -> None:
    ring = frame.layout.ring
    for dot in range(2, int(seas * ring.sea_length / _DOT_SPACING) - 1):
        spot = ring.point(start.along + dot * _DOT_SPACING / ring.sea_length, 0.5)
        frame.ui.disc(spot, 7, theme.WAX, edge=theme.PARCHMENT)


def voyage_length(start: Mooring, end: Mooring, steps: int) -> float:
    """In seas. A long voyage at a small table goes right round."""
    return steps + end.along % 1 - start.along % 1


def draw_token(
    frame: FrameContext,
    ship: Card,
    owner: Seat,
    box: Box,
    along: float,
    *,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """A ship that faces the way the ring runs at `along`."""
    card, berth = frame.info.rules.ship_of[ship], frame.view.ships.get(ship)
    trading = card.kind == "merchant" and berth is not None and not berth.captured
    if berth and berth.at == owner == frame.view.turn and (frame.animation or frame.view.question):
        trading = False  # it is docking, not setting out
    draw_ship(
        frame.ui,
        card,
        owner,
        box,
        westward=frame.layout.ring.runs_west(along),
        steps_home=steps_home(frame.view, ship) if trading else 0,
        angle=angle,
        zoom=zoom,
        alpha=alpha,
    )


def _lit_sea(frame: FrameContext, sea: Seat, option: Option) -> None:
    outline = frame.layout.ring.outline(sea, 0.15)
    hit = partial(encloses, outline)
    action, name = frame.action(option.id), frame.words("seas.sea_of", name=frame.say.names[sea])
    frame.ui.control(
        Control(f"sea.{sea}", bounds(outline), action, hit=hit, mouse_only=True, label=name)
    )
    light_sea(frame.ui, frame.layout.ring, sea)


def _place(frame: FrameContext, ship: Card, mooring: Mooring) -> Box:
    """Lists the ship as a control, and returns where it floats just now."""
    hot = frame.piece(f"ship.{ship}", inset(mooring.box, 6, 2), ship, frame.previews.ship)
    bob = 3 * frame.motion.sway(3.2, mooring.along * 2.7)
    centre = frame.motion.glide_to(("ship", ship), mooring.box.center)
    return around(centre, *mooring.box.size).move(0, bob - 6 * (hot or ship == frame.draft.chosen))


def _ring(frame: FrameContext, ship: Card, box: Box, preview: MovePreview) -> None:
    ui, chosen, berth = frame.ui, frame.draft.chosen, frame.view.ships[ship]
    if ship in preview.targets:
        ui.disc(box.center, box.w / 2, theme.faded(theme.WHITE, 0.7), edge=theme.WAX, pen=5)
    elif any(ship in hunters for hunters in preview.hunters.values()):
        ui.disc(box.center, box.w / 2, theme.faded(theme.WAX, 0.45), edge=theme.WAX, pen=5)
    elif ship in (chosen, preview.ship) or ui.focus.hot == f"captain.{ship}":
        ui.disc(box.center, box.w / 2, theme.faded(theme.WHITE, 0.45), edge=theme.WHITE, pen=5)
    elif frame.ask.enabled(f"ship.{ship}") and berth.owner == frame.view.to_act:
        ui.disc(box.center, box.w / 2 - 4, "#fff1c04d", edge=theme.BRASS_LIGHT, pen=4)


def _ship(frame: FrameContext, ship: Card, box: Box) -> None:
    draw_token(frame, ship, frame.view.ships[ship].owner, box, frame.positions.ships[ship].along)
    if any(promise.terms.card == ship for promise in frame.view.promises):
        frame.ui.art("seas/effects/handshake", Box(box.right - 44, box.top + 8, 44, 44))


def _course(frame: FrameContext, steps: int, *, risky: bool) -> None:
    ship, mooring = frame.draft.chosen, frame.positions.courses[steps]
    assert ship is not None
    option, box = frame.ask.options[f"sail.{steps}"], mooring.box
    hot = frame.ui.control(option_control(frame.host, option, box))
    colour = theme.WAX if risky else theme.NIGHT
    frame.ui.disc(box.center, box.h / 2, theme.faded(theme.WHITE, 0.5), edge=colour, pen=3)
    card = frame.info.rules.ship_of[ship]
    westward = frame.layout.ring.runs_west(mooring.along)
    frame.ui.art(card_art(card), inset(box, 12), mirror=westward, alpha=0.9 if hot else 0.5)
    draw_tag(frame.ui, option.label, (box.centerx, box.bottom - 12), colour, theme.FLOOR)
