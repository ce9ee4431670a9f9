"""Proposing a deal, and naming another price for one."""

from functools import partial

from msgspec.structs import replace

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.deals import FAVOURS, possible_favours, proposal
from game.seas.pieces import Encounter, Favour, Offer, Terms
from scenes.seas.helm import Helm
from scenes.seas.sheet import SEAT_ROW, Sheet, speakers
from scenes.stage import look
from scenes.stage.canvas import Canvas
from scenes.stage.focus import Control
from scenes.stage.layout import Box, columns, inset, rows, spread
from scenes.stage.shapes import PAPER
from scenes.widgets.buttons import button
from scenes.widgets.card import ASPECT, draw_card
from scenes.widgets.menu import Entry

OPENING_PRICE = 3


def open_parley(helm: Helm, proposer: Seat | None = None) -> None:
    if helm.stop_the_table():
        helm.scene.app.push(Parley(helm, [proposer] if proposer else speakers(helm)))


class Parley(Sheet):
    """It opens on the likeliest deal: a ransom, or mercy for a ship under the guns."""

    def __init__(self, helm: Helm, proposers: list[Seat]) -> None:
        super().__init__(helm)
        self.proposers = proposers
        self.coins = OPENING_PRICE
        self.favour: Favour = "release"
        self.card: Card | None = None
        self.paying = True
        self._choose_proposer(proposers[0])

    @property
    def parties(self) -> tuple[Seat, Seat]:
        """The payer and the promiser."""
        return (self.proposer, self.other) if self.paying else (self.other, self.proposer)

    def draw(self, ui: Canvas) -> None:
        words = self.words
        body, foot = self.frame(ui, words("seas.deal.title"), self.width, 1000)
        who, whom, sides, favours, cards = rows(body, (SEAT_ROW, SEAT_ROW, 64, 64, 236), 12)
        self.seat_row(ui, "proposer", who, self.proposers, self.proposer, self._choose_proposer)
        self.seat_row(ui, "other", whom, self._others(), self.other, partial(self._set_to, "other"))
        for spot, side in zip(columns(sides, 2, 8), ("offer", "demand"), strict=True):
            label = words(f"seas.deal.{side}")
            choose = partial(self._set_to, "paying", side == "offer")
            on = self.paying == (side == "offer")
            button(ui, f"side.{side}", spot, label, choose, kind="primary" if on else "quiet")
        self._favour_row(ui, favours)
        self._card_row(ui, cards)
        terms = self._terms()
        summary = self.company.narrator(words).offer(self.proposer, terms) if terms else ""
        why_not = (
            "" if terms else words("seas.why.no_favour", name=self.company.names[self.parties[1]])
        )
        send = Entry("propose", words("seas.deal.propose"), self._propose, why_not=why_not)
        self.settle(ui, foot, self.parties[0], summary, send)

    def _favour_row(self, ui: Canvas, box: Box) -> None:
        possible = {favour for favour, _ in self._favours(*self.parties)}
        promiser = self.company.names[self.parties[1]]
        for favour, spot in zip(FAVOURS, columns(box, len(FAVOURS), 8), strict=True):
            lacking = self.words(f"seas.deal.cannot.{favour}", name=promiser)
            button(
                ui,
                f"favour.{favour}",
                spot,
                self.words(f"seas.deal.favour.{favour}"),
                partial(self._set_to, "favour", favour),
                kind="primary" if favour == self.favour else "quiet",
                why_not="" if favour in possible else lacking,
            )

    def _card_row(self, ui: Canvas, box: Box) -> None:
        cards = [card for favour, card in self._favours(*self.parties) if favour == self.favour]
        row = inset(box, 0, 20).move(0, 6)
        for card, spot in zip(cards, spread(row, len(cards), row.h * ASPECT, 16), strict=True):
            name = self.company.narrator(self.words).card(card)
            choose = partial(self._set_to, "card", card)
            ui.control(
                Control(f"about.{card}", spot, choose, "", name, self.helm.enlarge(card, ""))
            )
            chosen = card == self.card
            glow = look.WAX if chosen else None
            draw_card(ui, self.company.faces[card], spot, lift=0.7 * chosen, glow=glow)
            if berth := self.helm.view.ships.get(card):
                ui.art(f"common/emblem{berth.owner}", Box(spot.x + 2, spot.centery - 26, 36, 36))

    def _others(self) -> list[Seat]:
        return [seat for seat in self.company.players if seat != self.proposer]

    def _favours(self, payer: Seat, promiser: Seat) -> list[tuple[Favour, Card]]:
        view = self.helm.view
        known = view.hands[promiser].known
        favours = possible_favours(self.company.rules, view.ships, known, payer, promiser)
        return sorted(favours, key=self._remoteness)

    def _remoteness(self, option: tuple[Favour, Card]) -> int:
        asked = self.helm.view.question
        under_the_guns = isinstance(asked, Encounter) and option[1] in asked.targets
        return FAVOURS.index(option[0]) - len(FAVOURS) * under_the_guns

    def _choose_proposer(self, seat: Seat) -> None:
        self.proposer, turn = seat, self.helm.view.turn
        openings = [
            (
                self._remoteness(option) if other == turn else FAVOURS.index(option[0]),
                not paying,
                other,
                option,
            )
            for other in self._others()
            for paying in (True, False)
            for option in self._favours(*((seat, other) if paying else (other, seat)))[:1]
        ]
        self.other = self._others()[0]
        if openings:
            _, demanding, self.other, (self.favour, self.card) = min(openings)
            self.paying = not demanding
        self._mend()

    def _set_to(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self._mend()

    def _mend(self) -> None:
        """Keep the favour, the card and the sum possible for the two parties."""
        options = self._favours(*self.parties)
        if (self.favour, self.card) not in options:
            alike = [option for option in options if option[0] == self.favour] or options
            self.favour, self.card = alike[0] if alike else (self.favour, None)
        self.afford(self.parties[0])

    def _terms(self) -> Terms | None:
        return Terms(self.favour, self.card, *self.parties, self.coins) if self.card else None

    def _propose(self) -> None:
        if terms := self._terms():
            gain = terms.coins if self.paying else 0
            self.send(self.proposer, proposal(self.proposer, terms), terms.promiser, gain)


class Haggle(Sheet):
    """The same favour at another price."""

    def __init__(self, helm: Helm, offer: Offer) -> None:
        super().__init__(helm)
        self.offer = offer
        self.coins = offer.terms.coins
        self.afford(offer.terms.payer)

    def draw(self, ui: Canvas) -> None:
        terms, say = self.offer.terms, self.company.narrator(self.words)
        body, foot = self.frame(ui, self.words("seas.deal.counter"), 1000, 500)
        ui.text(say.offer(self.offer.proposer, terms), body, colour=PAPER.quiet, ellipsis=True)
        mine = say.offer(self.offer.recipient, replace(terms, coins=self.coins))
        send = Entry("propose", self.words("seas.deal.propose"), self._counter)
        self.settle(ui, foot, terms.payer, mine, send)

    def _counter(self) -> None:
        seat, terms = self.offer.recipient, self.offer.terms
        move = Move("counter", (), (self.offer.number, self.coins))
        self.send(seat, move, terms.promiser, self.coins if seat == terms.payer else 0)
