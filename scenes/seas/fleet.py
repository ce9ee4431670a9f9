"""The ships at sea, and the courses that a chosen one can take."""

from functools import partial

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.pieces import Encounter
from scenes.seas.chart import bounds, light_sea
from scenes.seas.faces import card_art
from scenes.seas.ring import Mooring, encloses
from scenes.seas.sight import Sight
from scenes.seas.tokens import draw_ship, draw_tag
from scenes.stage import look
from scenes.stage.focus import Callback, Control
from scenes.stage.layout import Box, around, inset

_DOT_SPACING = 26


def draw_waters(sight: Sight) -> None:
    """The light on each sea that can be reached, and the path to the one pointed at."""
    helm, ui, ring = sight.helm, sight.ui, sight.layout.ring
    if helm.chosen is None:
        return
    nearest = {sea: steps for steps, sea in reversed(helm.courses().items())}
    for sea, steps in nearest.items():
        _lit_sea(sight, sea, partial(helm.play, Move("sail", (helm.chosen,), (steps,))))
    for steps, sea in helm.courses().items():
        pointed = ui.focus.hot == f"sail.{steps}"
        if pointed or (ui.focus.hot == f"sea.{sea}" and nearest[sea] == steps):
            start, end = sight.places.ships[helm.chosen], sight.places.courses[steps]
            length = voyage_length(start, end, steps) * ring.sea_length
            for dot in range(2, int(length / _DOT_SPACING) - 1):
                spot = ring.point(start.along + dot * _DOT_SPACING / ring.sea_length, 0.5)
                ui.disc(spot, 7, look.WAX, edge=look.PARCHMENT)
    ship = sight.company.rules.ship_of[helm.chosen].id
    if helm.seat is not None and helm.may("launch", ship):
        _lit_sea(sight, sight.company.rules.seat_after(helm.seat), helm.move("launch", ship))


def draw_fleet(sight: Sight) -> None:
    moored = sorted(sight.places.ships.items(), key=lambda item: item[1].box.bottom)
    for ship, mooring in moored:
        if ship not in sight.away:
            _ship(sight, ship, mooring)
    for steps, sea in sight.helm.courses().items():
        _course(sight, steps, sea)
    asked = sight.view.question
    if isinstance(asked, Encounter) and sight.show is None:
        for target in asked.targets:
            box = sight.places.ships[target].box
            label = sight.notes.attack_tag(asked, target)
            draw_tag(sight.ui, label, (box.centerx, box.top - 6), look.WAX, look.FLOOR)


def voyage_length(start: Mooring, end: Mooring, steps: int) -> float:
    """In seas. A long voyage at a small table goes right round."""
    return steps + end.along % 1 - start.along % 1


def draw_token(
    sight: Sight,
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
    card, berth = sight.company.rules.ship_of[ship], sight.view.ships.get(ship)
    trading = card.kind == "merchant" and berth is not None and not berth.captured
    if berth and berth.at == owner == sight.view.turn and (sight.show or sight.view.question):
        trading = False  # it is docking, not setting out
    draw_ship(
        sight.ui,
        card,
        owner,
        box,
        westward=sight.layout.ring.heading(along).x < -0.05,
        steps_home=sight.company.steps_home(sight.view, ship) if trading else 0,
        angle=angle,
        zoom=zoom,
        alpha=alpha,
    )


def _lit_sea(sight: Sight, sea: Seat, action: Callback) -> None:
    outline = sight.layout.ring.outline(sea, 0.15)
    hit = partial(encloses, outline)
    sight.ui.control(Control(f"sea.{sea}", bounds(outline), action, hit=hit, mouse_only=True))
    light_sea(sight.ui, sight.layout.ring, sea)


def _ship(sight: Sight, ship: Card, mooring: Mooring) -> None:
    ui, helm, berth = sight.ui, sight.helm, sight.view.ships[ship]
    asked = sight.view.question
    raider, targets = (asked.ship, asked.targets) if isinstance(asked, Encounter) else (None, ())
    action, why_not, more = _orders(sight, ship)
    note = partial(sight.notes.ship, ship, *more)
    first = ship in targets[:1] and action is not None
    id = f"ship.{ship}"
    hot = sight.piece(
        id, inset(mooring.box, 6, 2), ship, action, note, why_not=why_not, default=first
    )
    bob = 3 * sight.motion.sway(3.2, mooring.along * 2.7)
    centre = sight.motion.glide_to(("ship", ship), mooring.box.center)
    box = around(centre, *mooring.box.size).move(0, bob - 6 * (hot or ship == helm.chosen))
    if ship in targets:
        ui.disc(box.center, box.w / 2, look.faded(look.WHITE, 0.7), edge=look.WAX, pen=5)
    elif ship in (helm.chosen, raider) or ui.focus.hot == f"captain.{ship}":
        ui.disc(box.center, box.w / 2, look.faded(look.WHITE, 0.45), edge=look.WHITE, pen=5)
    elif action is not None and not why_not:
        ui.disc(box.center, box.w / 2 - 4, "#fff1c04d", edge=look.BRASS_LIGHT, pen=4)
    draw_token(sight, ship, berth.owner, box, mooring.along)
    if any(promise.terms.card == ship for promise in sight.view.promises):
        ui.art("seas/effects/handshake", Box(box.right - 44, box.top + 8, 44, 44))


def _orders(sight: Sight, ship: Card) -> tuple[Callback | None, str, list[str]]:
    """What pressing a ship does, or why it does nothing, and what to add to its note."""
    helm, asked = sight.helm, sight.view.question
    if isinstance(asked, Encounter) and helm.may(asked.verb, ship):
        return helm.move(asked.verb, ship), "", [sight.notes.attack(asked, ship)]
    if sight.view.ships[ship].owner != helm.seat:
        return None, "", []
    if Move("sail", (ship,), (1,)) in helm.legal:
        return partial(helm.choose, ship), "", []
    return None, sight.not_now or sight.words("seas.why.no_fuel"), []


def _course(sight: Sight, steps: int, sea: Seat) -> None:
    ship, mooring = sight.helm.chosen, sight.places.courses[steps]
    assert ship is not None
    sail = partial(sight.helm.play, Move("sail", (ship,), (steps,)))
    note = sight.notes.voyage(ship, sea)
    box = mooring.box
    hot = sight.ui.control(Control(f"sail.{steps}", box, sail, tooltip=note, default=steps == 1))
    sight.ui.disc(box.center, box.h / 2, look.faded(look.WHITE, 0.5), edge=look.WAX, pen=3)
    card = sight.company.rules.ship_of[ship]
    westward = sight.layout.ring.heading(mooring.along).x < -0.05
    sight.ui.art(card_art(card), inset(box, 12), mirror=westward, alpha=0.9 if hot else 0.5)
    label = sight.notes.voyage_tag(ship, sea, steps)
    draw_tag(sight.ui, label, (box.centerx, box.bottom - 12), look.WAX, look.FLOOR)
