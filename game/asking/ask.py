"""A question and its answers, in words. It is plain data, which can be drawn, sent or spoken."""

from typing import Literal

from msgspec import Struct

from game.engine.seats import Seat

Kind = Literal["button", "word", "seat", "card", "place", "amount"]
Style = Literal["plain", "primary", "quiet", "paper", "danger"]


class Option(Struct, frozen=True):
    id: str
    label: str
    kind: Kind = "button"
    target: str | Seat | None = None
    """The card or the seat that it points at."""
    picked: bool = False
    why_not: str = ""
    """Not empty: it cannot be pressed, for this reason."""
    note: str = ""
    """What it is, and what would come of it."""
    style: Style = "plain"
    default: bool = False
    owner: Seat | None = None
    """On a shared screen, the only person whose gamepad may press it."""
    interrupts: bool = False
    """It starts something out of turn, so a screen first shows all that has happened."""


class Amount(Struct, frozen=True):
    value: int
    least: int
    most: int


class Ask(Struct):
    topic: str
    """Which question it is, for a screen that lays each out in its own way."""
    line: str
    """Whose decision it is, and what."""
    note: str = ""
    seat: Seat | None = None
    """Whom the line is about."""
    options: dict[str, Option] = {}
    detail: str = ""
    """What is being put to that seat, or what its draft comes to."""
    amount: Amount | None = None
    back: str | None = None
    """The option that takes back the latest press."""
    holds_table: bool = False
    """The bots should wait while this is put together."""
    beneath: "Ask | None" = None
    """The question that this one lies over, as a dialog does."""

    def of_kind(self, kind: Kind) -> list[Option]:
        return [option for option in self.options.values() if option.kind == kind]

    def enabled(self, id: str) -> bool:
        return id in self.options and not self.options[id].why_not

    def layers(self) -> list["Ask"]:
        """The lowest first, and this one last."""
        return [*self.beneath.layers(), self] if self.beneath else [self]
