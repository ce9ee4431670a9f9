"""The five castaways: their figures, name plates, and what the viewer knows or has heard."""

from dataclasses import dataclass
from functools import partial

from game.asking.ask import Option
from game.boat.presenter.draft import seat_id
from game.boat.rules.cards import IDENTITIES
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.seats import Seat
from scenes.boat.animation.reactions import Reaction
from scenes.boat.board.positions import FIGURE, Positions
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_of, seat_emblem
from scenes.stage.draw.text import Align
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box, Point, around, cut_left, inset

GHOST = 0.62  # how solid the dead remain
EYES, START = (64, 40), 54
MARK_ICONS = {"trust": "check", "suspect": "cross", "hunch": "eye"}


@dataclass(frozen=True, slots=True)
class Figure:
    seat: Seat
    lift: float
    gone: float  # 0 alive, 1 a silhouette
    acting: bool
    option: Option | None
    press: Callback
    reaction: Reaction
    fall: float = 0  # how far it has dropped from its seat
    shade: float = 0


def draw_body(ui: Canvas, positions: Positions, view: BoatView, figure: Figure) -> None:
    seat, option = figure.seat, figure.option
    box = positions.figure(seat).move(0, figure.lift)
    offered = option is not None and not option.why_not
    hot = offered and ui.focus.hot == seat_id(seat)
    picked = option is not None and option.picked
    if figure.acting or offered:
        halo = around(positions.head(seat, down=24 + figure.lift), 130 * positions.zoom)
        colour = theme.WHITE if hot and not picked else theme.LANTERN
        ui.glow(halo, colour, blur=56, radius=halo.w / 2, alpha=0.95 if hot or picked else 0.5)
    solid = max(0, 1 - 2 * figure.gone) if figure.fall else min(1, 2 * (1 - figure.gone))
    if solid:
        _draw_person(ui, box.move(0, figure.fall), _portrait(ui, view, seat), figure, solid)
    if figure.fall:
        ui.art("boat/figures/silhouette", box, alpha=GHOST * (2 * figure.gone - 1))
    elif figure.gone:
        shade = min(2 * figure.gone, 1 - (1 - GHOST) * (2 * figure.gone - 1))
        ui.art("boat/figures/silhouette", box, alpha=shade)


def _draw_person(ui: Canvas, box: Box, portrait: str, figure: Figure, alpha: float) -> None:
    mood, watching, zoom = figure.reaction.mood, figure.reaction.watching, box.h / FIGURE[1]
    if mood == "wide":
        box = box.move(0, -6)
        spot = (box.centerx + 78 * zoom, box.y + 52 * zoom)
        ui.art("boat/hoods/start", around(spot, START), alpha=alpha)
    ui.art(portrait, box, fit="stretch", alpha=alpha)
    if figure.shade:
        ui.art(portrait, box, fit="stretch", tint=theme.NIGHT, alpha=figure.shade)
    if portrait.startswith("boat/hoods/"):
        gaze = max(-2, min(2, (watching or figure.seat) - figure.seat))
        spot = (box.centerx + (0, 6, 8, -8, -6)[gaze] * zoom, box.y + 116 * zoom)
        ui.art(f"boat/hoods/{mood}", around(spot, *EYES), alpha=alpha)


def draw_labels(
    ui: Canvas,
    positions: Positions,
    view: BoatView,
    figure: Figure,
    narrator: Narrator,
    mark: str,
) -> None:
    seat, option, words = figure.seat, figure.option, narrator.words
    plate = positions.plate(seat).move(0, round(figure.lift))
    _draw_plate(ui, plate, figure, narrator.names[seat])
    known, claimed = _known(view, seat, narrator), _claimed(view, seat, narrator)
    tag = Box(plate.x, 0, plate.w, 30 + 8 * (ui.text_scale - 1))
    if known:
        tag.bottom = plate.top - 5
        _draw_tag(ui, tag, known, theme.NAVY, theme.FOAM)
    if claimed:
        tag.top = plate.bottom + 5
        _draw_tag(ui, tag, claimed, theme.PARCHMENT_SHADE, theme.INK)
    if option is not None and option.picked:
        rise = 0 if positions.ashore else 44  # there a visit's strip comes down to the hoods
        draw_tick(ui, positions.head(seat, 70 * positions.zoom, figure.lift - rise))
    elif option is not None and not option.why_not:
        x, y = positions.head(seat, down=figure.lift - 84 * positions.zoom)
        ui.polygon([(x - 17, y - 15), (x + 17, y - 15), (x, y + 8)], theme.INK)
        ui.polygon([(x - 12, y - 12), (x + 12, y - 12), (x, y + 4)], theme.LANTERN)
    if mark in MARK_ICONS:
        spot = positions.head(seat, -70 * positions.zoom, figure.lift - 44)
        ui.disc(spot, 20, theme.DEEP, edge=theme.BRASS_DARK)
        ui.art(f"common/icons/{MARK_ICONS[mark]}", around(spot, 28))
    notes = [
        words("boat.tag.dead") if figure.gone else "",
        known,
        claimed and words("boat.tag.claims", claim=claimed),
        words(f"boat.mark.{mark}") if mark in MARK_ICONS else "",
    ]
    if view.step in TALK_STEPS:
        notes = []  # the pointer rests on whoever was just named, whose reply it would hide
    control = Control(seat_id(seat), positions.person(seat), radius=24, label=narrator.names[seat])
    if option is None:
        control.tooltip, control.mouse_only = _about(ui, plate, seat, narrator, notes), True
    else:
        control.action, control.why_not = figure.press, option.why_not
        control.default = option.default
    ui.control(control)


def _about(ui: Canvas, plate: Box, seat: Seat, narrator: Narrator, notes: list[str]) -> str:
    """A tooltip, unless it would only repeat the name plate."""
    name = narrator.names[seat]
    shortened = ui.measure(name, theme.FLOOR / ui.text_scale, bold=True)[0] > plate.w - plate.h - 12
    return "\n".join([name, *filter(None, notes)]) if shortened or any(notes) else ""


def draw_tick(ui: Canvas, spot: Point) -> None:
    """Marks what has been picked, so that colour is not the only sign."""
    ui.disc(spot, 27, theme.BRASS_LIGHT, edge=theme.INK, pen=3)
    ui.art("common/icons/check", around(spot, 37), tint=theme.INK)


def draw_name(
    ui: Canvas, box: Box, seat: Seat, name: str, colour: theme.Colour, align: Align = "left"
) -> None:
    """A seat's emblem and name, on one line."""
    emblem, rest = cut_left(box, box.h, 12 if align == "left" else 4)
    ui.art(seat_emblem(seat), emblem)
    ui.text(name, rest, theme.BODY, colour, align=align, bold=True, wrap=False, ellipsis=True)


def _draw_plate(ui: Canvas, plate: Box, figure: Figure, name: str) -> None:
    option = figure.option
    offered = option is not None and not option.why_not
    fill, ink = theme.WOOD_DARK, theme.MIST if figure.gone else theme.PARCHMENT
    if option is not None and option.picked:
        fill, ink = theme.BRASS_LIGHT, theme.INK
    edge = theme.LANTERN if offered or figure.acting else theme.BRASS_DARK
    style = (figure.seat, name, fill, ink, edge, 4 if offered else 2, figure.gone >= 1)
    ui.sprite(("boat.plate", style), partial(_paint_plate, *style), plate)


def _paint_plate(
    seat: Seat, name: str, fill: str, ink: str, edge: str, pen: int, dead: bool, ui: Canvas
) -> None:
    plate = ui.rect
    ui.box(plate, fill, radius=plate.h / 2, edge=edge, pen=pen)
    room = inset(plate, 5)
    room.w -= 8
    draw_name(ui, room, seat, name, ink, "center")
    if dead:
        spot = (room.x + room.h / 2, room.centery)
        ui.disc(spot, room.h / 2, theme.faded(theme.NIGHT, 0.75))
        ui.art("common/icons/skull", around(spot, room.h * 0.8))


def _draw_tag(ui: Canvas, room: Box, text: str, fill: theme.Colour, ink: theme.Colour) -> None:
    box = around(room.center, min(room.w + 6, ui.measure(text, 19, bold=True)[0] + 22), room.h)
    ui.box(box, fill, radius=9, edge=theme.INK, pen=1)
    ui.text(text, inset(box, 7, 2), 19, ink, bold=True, wrap=False, ellipsis=True)


def hood_art(ui: Canvas, seat: Seat) -> str:
    """In the colour of the seat's emblem."""
    return f"boat/hoods/seat{emblem_of(ui.emblems, seat)}"


def _portrait(ui: Canvas, view: BoatView, seat: Seat) -> str:
    if seat == view.old_man:
        return "boat/figures/old_man"
    known = view.castaways.get(seat)
    return f"boat/figures/{known.identity}" if known else hood_art(ui, seat)


def _known(view: BoatView, seat: Seat, narrator: Narrator) -> str:
    own, words = view.own, narrator.words
    if own is None:
        return ""
    if seat == view.viewer:
        return words("boat.tag.you_disciple" if own.saved_by else "boat.tag.you")
    if seat == own.disciple:
        return words("boat.tag.disciple")
    if seat == own.saved_by:
        return words("boat.tag.rescuer")
    if seat == own.spouse:
        return words("boat.tag.wife" if own.relation == "husband" else "boat.tag.husband")
    if own.inspection and own.inspection.target == seat:
        return words("boat.tag.seen", card=narrator.card(own.inspection.identity))
    if clue := next((clue for clue in own.clues if clue.target == seat), None):
        return words(f"lantern.tag.{clue.sleep}")
    return ""


def _claimed(view: BoatView, seat: Seat, narrator: Narrator) -> str:
    """What the seat last said it is; its identity, if it has named one."""
    said = (s for s in reversed(view.statements) if s.seat == seat and s.kind == "am")
    roles = [role for statement in said for role in statement.names]
    role = next((role for role in roles if role in IDENTITIES), roles[0] if roles else None)
    return narrator.words("boat.tag.quoted", card=narrator.card(role)) if role else ""
