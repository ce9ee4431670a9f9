"""Everything that one frame of the table is drawn from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pygame import Vector2

from game.asking.ask import Ask, Option
from game.asking.prompts import Decision, Invited, Waiting
from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.presenter.context import hand_shown
from game.seas.presenter.draft import Draft
from game.seas.presenter.last_moves import LastMove
from game.seas.presenter.previews import Previews
from game.seas.presenter.ready_deals import BARGAIN
from game.seas.rules.cards import Card
from game.seas.rules.view import SeasView
from game.seas.words.attitudes import Attitude, attitude
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation
from game.words.catalogue import Catalogue
from scenes.seas.animation.cues import BeatAnimation
from scenes.seas.board.layout import Layout
from scenes.seas.board.positions import Positions
from scenes.seas.board.region_cache import RegionCache
from scenes.seas.board.table_info import TableInfo
from scenes.seas.panels.card_spread import CardSpread
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Callback, Control
from scenes.stage.layout import Box
from scenes.stage.motion import Motion
from scenes.table.host import Host
from scenes.widgets.card import Enlarged


@dataclass
class FrameContext:
    ui: Canvas
    host: Host
    ask: Ask
    """The table's own question, beneath any dialog."""
    draft: Draft
    motion: Motion
    info: TableInfo
    layout: Layout
    view: SeasView
    log: Sequence[Event]
    talk: Conversation
    last_moves: Mapping[Seat, LastMove]
    positions: Positions
    animation: BeatAnimation | None
    regions: RegionCache
    drop: Callable[[Vector2], object]

    @property
    def words(self) -> Catalogue:
        return self.ui.words

    @cached_property
    def say(self) -> Narrator:
        return self.info.narrator(self.words)

    @cached_property
    def previews(self) -> Previews:
        return Previews(self.view, self.say)

    @cached_property
    def awaited(self) -> Seat | None:
        prompt = self.host.prompt
        return prompt.seat if isinstance(prompt, Invited) else self.view.to_act

    @cached_property
    def attitudes(self) -> dict[Seat, Attitude]:
        """The bots', towards the person who is to answer, or else the next one to decide."""
        info, prompt = self.info, self.host.prompt
        persons = tuple(seat for seat, player in info.players.items() if player.is_person)
        person = hand_shown(info.rules, self.view, info.people or persons)
        person = prompt.seat if isinstance(prompt, Invited) else person
        bots = [seat for seat in info.players if seat not in persons and person in persons]
        ledger, named = self.talk.ledger, len(persons) > 1
        found = {bot: attitude(ledger, bot, person, self.say, named=named) for bot in bots}
        return {bot: each for bot, each in found.items() if each}

    @cached_property
    def deciding(self) -> bool:
        return isinstance(self.host.prompt, Decision)

    @cached_property
    def launchable(self) -> set[Card]:
        legal = self.host.prompt.legal if isinstance(self.host.prompt, Decision) else ()
        return {move.names[0] for move in legal if move.verb == "launch"}

    @cached_property
    def carried(self) -> Card | None:
        id = self.ui.focus.carried or ""
        return id.partition(".")[2] if self.ask.enabled(id) else None

    @cached_property
    def away(self) -> frozenset[Card]:
        """Cards and ships that a beat or the mouse has on their way, which the table leaves out."""
        if (card := self.carried) is not None:
            held = self.positions.held if card in self.positions.fan else ()
            return frozenset({card} | ({self.info.rules.partner[card]} & set(held)))
        return self.animation.away if self.animation else frozenset()

    @cached_property
    def other_half(self) -> Card | None:
        """The other half of the card that is pointed at."""
        zone, _, card = (self.ui.focus.hot or "").partition(".")
        return self.info.rules.partner.get(card) if zone in ("hand", "yard", "lot") else None

    @cached_property
    def hides_tooltips(self) -> bool:
        """While the table or a piece moves, the pointer must not cover it with notes."""
        waiting = isinstance(self.host.prompt, Waiting)
        moving = self.animation is not None or self.carried is not None
        return moving or (waiting and bool(self.info.people))

    def landed(self, hand: Collection[Card], card: Card) -> tuple[Card, ...]:
        """A card of a hand with its other half, if that is there too, less any that is `away`."""
        halves = (card, self.info.rules.partner[card])
        return tuple(half for half in halves if half in hand and half not in self.away)

    def action(self, id: str) -> Callback | None:
        """What pressing the option with this id does, if there is one."""
        return partial(self.host.press, id) if id in self.ask.options else None

    def piece(
        self, id: str, box: Box, card: Card, note: Callable[[Card], str] | None = None
    ) -> bool:
        """List a card or a ship as a control. `note` words one that is no option."""
        option = self.ask.options.get(id)
        if option is None and id.startswith("ship.") and BARGAIN + card in self.ask.options:
            return self._start_of_deal(id, box, card)
        caption = option.note if option else note(card) if note and self.ui.focus.hot == id else ""
        control = Control(
            id,
            box,
            partial(self._press_piece, option) if option else None,
            option.why_not if option else "",
            "" if option and option.picked else caption,  # or it would cover what can be done next
            partial(self._enlarge, card, caption),
            drop=self.drop if option and self._can_carry(option, card) else None,
            sound="card",
            label=option.label if option else self.say.card(card),
        )
        return self.ui.control(control)

    def draw_panel(self) -> Box:
        """The paper that covers the shipyard for an auction, a roll or an offer."""
        panel = self.layout.panel
        self.ui.cover(panel)
        self.ui.keep_clear(panel)
        self.ui.panel(panel, PAPER)
        return panel

    def browse(self, title: str, cards: Sequence[Card]) -> None:
        self.host.app.push(CardSpread(self.host.app, self.info, self.previews, title, cards))

    def _start_of_deal(self, id: str, box: Box, ship: Card) -> bool:
        deal = self.ask.options[BARGAIN + ship]
        caption = self.previews.ship(ship)
        control = Control(
            id,
            box,
            self.action(deal.id),
            tooltip=f"{caption}\n{self.words('seas_talk.press', deal=deal.label)}",
            enlarge=partial(self._enlarge, ship, caption),
            label=self.say.card(ship),
        )
        return self.ui.control(control)

    def _can_carry(self, option: Option, card: Card) -> bool:
        berth = self.view.ships.get(card)
        own = berth is None or (berth.at if berth.captured else berth.owner) == self.view.to_act
        return own and not option.why_not

    def _press_piece(self, option: Option) -> None:
        if self.draft.chosen not in (None, option.target) and not option.id.startswith("yard."):
            self.host.focus.reset()  # its choices have the same ids, so would not take the focus
        self.host.press(option.id)

    def _enlarge(self, card: Card, caption: str) -> None:
        self.host.app.push(Enlarged(self.host.app, self.info.faces[card], caption))


def courses(ask: Ask) -> dict[int, Seat]:
    """The seas that the chosen ship can sail to, by steps."""
    sails = (option for option in ask.of_kind("place") if option.id.startswith("sail."))
    return {int(option.id.removeprefix("sail.")): int(option.target or 0) for option in sails}
