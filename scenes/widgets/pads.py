"""Giving each person a gamepad of their own."""

from collections.abc import Mapping
from functools import partial

from game.engine.seats import Seat
from scenes.stage.app.app import App
from scenes.stage.draw.emblems import seat_emblem
from scenes.widgets.menu import Entry, Menu


def pads_in_use(app: App) -> bool:
    return bool(app.inputs.pads or app.inputs.claims) or app.inputs.device == "pad"


class PadsMenu(Menu):
    def __init__(self, app: App, people: Mapping[Seat, str]) -> None:
        super().__init__(app)
        self.people = people

    def heading(self) -> str:
        return self.words("pads.title")

    def note(self) -> str:
        return self.words("pads.help")

    def entries(self) -> list[Entry]:
        owners = self.app.inputs.claims.values()
        seats = [
            Entry(
                f"pads.{seat}",
                self.words("pads.claimed", name=name) if seat in owners else name,
                partial(self._claim, seat),
                seat_emblem(seat),
                "paper" if seat in owners else "plain",
            )
            for seat, name in self.people.items()
        ]
        return [*seats, Entry("pads.done", self.words("menu.ok"), self.close, kind="primary")]

    def _claim(self, seat: Seat) -> None:
        inputs, pad = self.app.inputs, self.app.press.pad
        before = inputs.claims
        inputs.claims = {other: owner for other, owner in before.items() if owner != seat}
        if pad is not None and before.get(pad) != seat:
            inputs.claims[pad] = seat
        elif inputs.claims == before:
            self.app.toast(self.words("pads.use_the_pad"))
