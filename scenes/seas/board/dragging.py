"""Carrying a card or a ship with the mouse. Letting go makes the presses that it stands for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.asking.ask import Ask
from game.engine.seats import Seat
from game.seas.presenter.draft import Draft
from game.seas.presenter.presenter import SeasPresenter
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Reward
from scenes.seas.board.chart import light_sea
from scenes.seas.board.fleet import draw_token
from scenes.seas.board.frame_context import FrameContext, courses
from scenes.seas.board.layout import HAND_CARD
from scenes.seas.board.ring import SHIP, encloses
from scenes.seas.board.table_info import TableInfo
from scenes.seas.board.tokens import draw_pair_mark, draw_tag
from scenes.stage import theme
from scenes.stage.layout import Box, around, inset
from scenes.table.host import Host
from scenes.widgets.card import draw_card


@dataclass(frozen=True, slots=True)
class _Landing:
    takes: Callable[[Vector2], bool]
    presses: tuple[str, ...]
    label: str = ""
    box: Box | None = None
    """To outline, where it is not a sea."""
    sea: Seat | None = None
    why_not: str = ""


class Dragging:
    def __init__(self, host: Host, info: TableInfo) -> None:
        self._host, self._info = host, info
        self._landings: list[_Landing] = []
        self._asked: tuple[object, Ask] | None = None

    def question(self, carried: str | None) -> tuple[Ask, Draft]:
        """The table's own, or what it would be with the carried piece picked up."""
        host = self._host
        zone, _, card = (carried or "").partition(".")
        if zone not in ("hand", "ship") or not host.ask.enabled(f"{zone}.{card}"):
            return host.ask.layers()[0], host.draft
        key, draft = (card, host.ask), Draft(chosen=card)
        if self._asked is None or self._asked[0] != key:
            presenter = SeasPresenter(host.app.words, self._info.rules, self._info.names)
            self._asked = key, presenter.ask(host.screen.moment(host.prompt), draft)
        return self._asked[1], draft

    def draw(self, frame: FrameContext) -> None:
        ui, at = frame.ui, frame.ui.focus.carried_to
        if frame.carried is None or at is None:
            return
        self._landings = list(_landings(frame, frame.carried))
        under = self._landing_at(at)
        shown = [landing for landing in self._landings if landing.label and not landing.why_not]
        spots = [_draw_landing(frame, landing, hot=landing is under) for landing in shown]
        ui.keep_clear(_draw_carried(frame, frame.carried, at))
        for landing, spot in zip(shown, spots, strict=True):
            fill = theme.WAX if landing is under else theme.NIGHT
            ui.keep_clear(draw_tag(ui, landing.label, spot, fill))

    def drop(self, at: Vector2) -> None:
        host, landing = self._host, self._landing_at(at)
        self._landings = []
        if landing is None:
            return
        host.app.sound.play("deny" if landing.why_not else "card")
        if landing.why_not:
            host.app.toast(landing.why_not)
            return
        if landing.presses != ("split",):  # which splits off all that is lifted already
            host.press("cancel")
        for option in landing.presses:
            host.press(option)

    def _landing_at(self, point: Vector2) -> _Landing | None:
        return next((landing for landing in self._landings if landing.takes(point)), None)


def _landings(frame: FrameContext, card: Card) -> Iterator[_Landing]:
    """The most particular first."""
    if card in frame.positions.yard:
        return _from_yard(frame, card)
    if card in frame.positions.fan:
        return _from_hand(frame, card)
    return _from_loot(frame, card) if card in frame.positions.loot else _from_sea(frame, card)


def _in_sea(frame: FrameContext, sea: Seat) -> Callable[[Vector2], bool]:
    return partial(encloses, frame.layout.ring.outline(sea, 0.15, 1.1))


def _area(box: Box, presses: tuple[str, ...], label: str, why_not: str = "") -> _Landing:
    return _Landing(inset(box, -16).collidepoint, presses, label, box, why_not=why_not)


def _from_yard(frame: FrameContext, card: Card) -> Iterator[_Landing]:
    id, words, layout = f"yard.{card}", frame.words, frame.layout
    if isinstance(frame.view.question, Reward):
        yield _area(layout.hand, (id,), words("seas_table.drop.reward"))
    elif (card,) in frame.view.yard:
        yield _area(layout.hand, (id,), words("seas_table.drop.take"))
    else:
        yield _area(layout.hand, (), "", words("seas.why.not_alone", card=frame.say.card(card)))
        lifted, split = card in frame.draft.parted, frame.ask.options.get("split")
        label = words("seas.yard.split", count=len(frame.draft.parted) if lifted else 1)
        spot = around((layout.yard.centerx, layout.yard.bottom + 84), 400, 96)
        why_not = split.why_not if split and lifted else ""
        yield _area(spot, ("split",) if lifted else (id, "split"), label, why_not)


def _from_hand(frame: FrameContext, card: Card) -> Iterator[_Landing]:
    id, launch, words = f"hand.{card}", frame.ask.options["launch"], frame.words
    # A pair is only picked up, to ask which half is for sale.
    presses = (id,) if "auction.captain" in frame.ask.options else (id, "auction")
    yield _area(frame.layout.yard, presses, words("seas.choice.auction"))
    sea = int(launch.target or 0)
    yield _Landing(_in_sea(frame, sea), (id, "launch"), launch.label, None, sea, launch.why_not)


def _from_loot(frame: FrameContext, ship: Card) -> Iterator[_Landing]:
    id, options, sea = f"ship.{ship}", frame.ask.options, frame.view.ships[ship].at
    yield _area(frame.layout.hand, (id, "refit"), options["refit"].label, options["refit"].why_not)
    yield _Landing(_in_sea(frame, sea), (id, "release"), options["release"].label, None, sea)


def _from_sea(frame: FrameContext, ship: Card) -> Iterator[_Landing]:
    id, seas = f"ship.{ship}", courses(frame.ask)
    at_once = len(frame.info.rules.voyages[ship]) == 1
    sail = {steps: (id,) if at_once else (id, f"sail.{steps}") for steps in seas}
    start = frame.positions.ships[ship].box
    yield _Landing(start.collidepoint, ())  # put back, though it could sail right round to here
    for other, berth in frame.view.ships.items():
        if (
            berth.owner != frame.view.turn
            and not berth.captured
            and frame.ask.enabled(f"ship.{other}")
        ):
            yield _Landing(frame.positions.ships[other].box.collidepoint, (id, f"ship.{other}"))
    for steps in seas:
        yield _Landing(frame.positions.courses[steps].box.collidepoint, sail[steps])
    for steps, sea in seas.items():
        if sea != frame.view.ships[ship].at:
            yield _Landing(_in_sea(frame, sea), sail[steps])


def _draw_landing(frame: FrameContext, landing: _Landing, *, hot: bool) -> Vector2:
    """Returns the place for its label."""
    ui, ring = frame.ui, frame.layout.ring
    if landing.box is not None:
        fill = theme.faded(theme.NIGHT, 0.3 if hot else 0.5)
        ui.cover(landing.box)
        ui.box(landing.box, fill, radius=18, edge=theme.LANTERN if hot else theme.WHITE, pen=4)
        return Vector2(landing.box.midtop)
    sea = landing.sea or ring.home
    if not frame.ask.enabled("launch"):  # which lights its own
        light_sea(ui, ring, sea)
    return ring.point(ring.middle(sea), 0.9)


def _draw_carried(frame: FrameContext, card: Card, at: Vector2) -> Box:
    if berth := frame.view.ships.get(card):
        box = around(at, *SHIP)
        draw_token(frame, card, berth.owner, box, frame.layout.ring.middle(berth.at))
        return box
    box = around(at, *HAND_CARD)
    draw_card(frame.ui, frame.info.faces[card], box, glow=theme.LANTERN)
    if card in frame.positions.fan and frame.info.rules.partner[card] in frame.positions.held:
        draw_pair_mark(frame.ui, frame.info.rules.ship_of[card], box)
    return box
