"""Giving coins, at any moment."""

from game.engine.moves import Move
from game.engine.seats import Seat
from scenes.seas.helm import Helm
from scenes.seas.sheet import SEAT_ROW, Sheet, speakers
from scenes.stage.canvas import Canvas
from scenes.stage.layout import stacked
from scenes.widgets.menu import Entry


def open_purse(helm: Helm, pointed: Seat | None = None) -> None:
    """`pointed` is the seat whose purse was pressed, which receives unless it must pay."""
    if helm.stop_the_table():
        helm.scene.app.push(Purse(helm, pointed))


class Purse(Sheet):
    def __init__(self, helm: Helm, pointed: Seat | None) -> None:
        super().__init__(helm)
        self.payers = speakers(helm)
        self.payer = self.payers[0]
        self.paid = pointed or self.payer
        self._choose_payer(self.payer)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.words("seas.gift.title"), self.width, 620)
        paying, receiving = stacked(body, 2, SEAT_ROW, 12)
        others = [seat for seat in self.company.players if seat != self.payer]
        self.seat_row(ui, "payer", paying, self.payers, self.payer, self._choose_payer)
        self.seat_row(ui, "paid", receiving, others, self.paid, self._choose_paid)
        names, coins = self.company.names, self.words("seas_log.coins", count=self.coins)
        summary = self.words(
            "seas.gift.summary", name=names[self.payer], to=names[self.paid], coins=coins
        )
        self.settle(
            ui, foot, self.payer, summary, Entry("give", self.words("action.gift"), self._give)
        )

    def _choose_payer(self, seat: Seat) -> None:
        self.payer = seat
        if self.paid == seat:
            self.paid = self.company.rules.seat_after(seat)
        self.afford(seat)

    def _choose_paid(self, seat: Seat) -> None:
        self.paid = seat

    def _give(self) -> None:
        self.send(self.payer, Move("gift", (), (self.paid, self.coins)), self.paid, self.coins)
