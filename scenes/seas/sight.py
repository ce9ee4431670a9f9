"""Everything that one frame of the table is drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.view import SeasView
from game.table.prompts import Invited, Waiting
from game.words.catalogue import Catalogue
from game.words.seas import Narrator
from scenes.seas.company import Company
from scenes.seas.cues import Show
from scenes.seas.helm import Helm
from scenes.seas.layout import Layout
from scenes.seas.notes import Notes, known_holders
from scenes.seas.places import Places
from scenes.seas.stills import Stills
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Callback, Control
from scenes.stage.layout import Box
from scenes.stage.motion import Motion


@dataclass
class Sight:
    ui: Canvas
    motion: Motion
    company: Company
    helm: Helm
    layout: Layout
    view: SeasView
    log: Sequence[Event]
    places: Places
    show: Show | None
    stills: Stills

    @property
    def words(self) -> Catalogue:
        return self.ui.words

    @cached_property
    def say(self) -> Narrator:
        return self.company.narrator(self.words)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.company, self.view, self.say)

    @cached_property
    def awaited(self) -> Seat | None:
        prompt = self.helm.scene.prompt
        return prompt.seat if isinstance(prompt, Invited) else self.view.to_act

    @cached_property
    def holders(self) -> dict[Card, Seat]:
        return known_holders(self.view)

    @cached_property
    def away(self) -> frozenset[Card]:
        """Cards and ships that the beat draws on their way, and the table must leave out."""
        return self.show.away if self.show else frozenset()

    @cached_property
    def kindred(self) -> Card | None:
        """The other half of the card that is pointed at."""
        zone, _, card = (self.ui.focus.hot or "").partition(".")
        return self.company.rules.partner.get(card) if zone in ("hand", "yard", "lot") else None

    @cached_property
    def not_now(self) -> str:
        """Why nothing can be picked up, if that is so."""
        if self.helm.acting:
            return ""
        if self.helm.seat is not None or isinstance(self.helm.scene.prompt, Invited):
            return self.words("seas.why.answer")
        return self.words("seas.why.wait", name=self.say.names[self.view.to_act or self.view.turn])

    @cached_property
    def hushed(self) -> bool:
        """While the table moves, a resting pointer must not cover it with notes."""
        waiting = isinstance(self.helm.scene.prompt, Waiting)
        return self.show is not None or (waiting and bool(self.company.people))

    def piece(
        self,
        id: str,
        box: Box,
        card: Card,
        action: Callback | None,
        note: Callable[[], str],
        *,
        why_not: str = "",
        default: bool = False,
    ) -> bool:
        """List a card or a ship as a control. Its note is worded only when it is pointed at."""
        caption = note() if self.ui.focus.hot == id else ""
        enlarge = self.helm.enlarge(card, caption)
        picked_up = card == self.helm.chosen or card in self.helm.parted
        tooltip = "" if picked_up else caption  # or it would cover what can be done next
        control = Control(id, box, action, why_not, tooltip, enlarge, default, sound="card")
        return self.ui.control(control)
