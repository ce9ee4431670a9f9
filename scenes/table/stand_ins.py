"""Letting a bot mind a person's seat, and taking it back."""

from functools import partial

from game.engine.seats import Seat
from game.table.hot_seat import HotSeat
from scenes.stage.app.app import App
from scenes.stage.draw.emblems import seat_emblem
from scenes.widgets.menu import Entry, Menu


class StandInsMenu(Menu):
    def __init__(self, app: App, screen: HotSeat) -> None:
        super().__init__(app)
        self.screen = screen

    def heading(self) -> str:
        return self.words("stand_ins.title")

    def note(self) -> str:
        return self.words("stand_ins.help")

    def entries(self) -> list[Entry]:
        seats = sorted(self.screen.table.people + self.screen.stand_ins)
        done = Entry("stand_ins.done", self.words("menu.ok"), self.close, kind="primary")
        return [*map(self._entry, seats), done]

    def _entry(self, seat: Seat) -> Entry:
        id, name = f"stand_ins.{seat}", self.screen.players[seat].name
        if seat in self.screen.stand_ins:
            label = self.words("stand_ins.away", name=name)
            return Entry(
                id, label, partial(self.screen.hand_back, seat), "common/icons/bot", "paper"
            )
        return Entry(id, name, partial(self.screen.hand_to_bot, seat), seat_emblem(seat))
