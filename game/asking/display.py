"""What a phone shows of a game around its `Ask`, as plain data. The page knows of no game."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from game.asking.ask import Ask, Option
from game.asking.presenter import Moment
from game.engine.events import Event
from game.engine.seats import Seat

Area = tuple[int, int, int, int]
"""Left, top, width and height on a card of 300 by 420."""
Layout = Literal["figures", "cards", "piles", "tokens", "list", "chips", "settings", "slots"]


class Print(Struct, frozen=True):
    text: str
    area: Area
    size: int
    light: bool = True


class Face(Struct, frozen=True):
    name: str
    text: str
    picture: str
    """Its illustration alone."""
    layers: Sequence[tuple[str, Area]]
    prints: Sequence[Print] = ()


class Tile(Struct, frozen=True, omit_defaults=True):
    """Something to look at, which can be pressed if it has an `option` that is not refused."""

    label: str
    option: Option | None = None
    card: str = ""
    picture: str = ""
    seat: Seat = 0
    caption: str = ""
    pile: int = 0
    faded: bool = False


class Row(Struct, frozen=True):
    layout: Layout
    tiles: Sequence[Tile]
    title: str = ""
    empty: str = ""
    """What to say when there are no tiles."""
    ground: str = ""
    """A picture for figures to sit in."""


class Tab(Struct, frozen=True):
    """The way to a sheet."""

    id: str
    label: str
    icon: str
    held: bool = False
    """Its sheet is on screen only while a finger is down, so it is sent beforehand."""
    stamp: str = ""
    """The tab glows until it has been held with this stamp. It follows from public facts."""


class Mark(Struct, frozen=True):
    """A switch that sets one of the seat's own notes."""

    label: str
    note: str
    value: str
    on: bool


class Section(Struct, frozen=True, omit_defaults=True):
    title: str = ""
    lines: Sequence[str] = ()
    seat: Seat = 0
    card: str = ""
    tiles: Sequence[Tile] = ()
    marks: Sequence[Mark] = ()


class Sheet(Struct, frozen=True):
    title: str
    sections: Sequence[Section]
    held: "Sheet | None" = None
    """The secrets of an open sheet, which take its place only while a finger is down."""


class Display(Struct, frozen=True):
    heading: str
    backdrop: str
    rows: Sequence[Row] = ()
    answers: Sequence[Row] = ()
    """Under the question's line, where a thumb rests."""
    note: str = ""
    """In place of the question's own."""
    purses: Sequence[Tile] = ()
    tabs: Sequence[Tab] = ()
    tools: Sequence[Tile] = ()
    """Options that are always there, beside the tabs."""
    recent: int = 0
    """How many of the latest public lines to show."""
    discreet: bool = False
    """Others must not tell one role's screen from another's, so a refusal looks like a choice."""


class Riddle(Struct, frozen=True):
    """Something for the audience to guess, by naming `count` seats."""

    id: str
    label: str
    count: int = 1


class PhonePresenter:
    """Like a `Presenter`, it is given one viewer's knowledge and keeps nothing."""

    notes: Mapping[str, Sequence[str]] = {}
    """The notes that a phone may set, with the values of each."""

    def pictures(self) -> dict[str, str]:
        """All that any phone may ever show, by name. Each is a path from `assets/art`."""
        raise NotImplementedError

    def faces(self) -> dict[str, Face]:
        raise NotImplementedError

    def display(self, moment: Moment, seen: Sequence[Event], ask: Ask) -> Display:
        raise NotImplementedError

    def sheet(self, id: str, moment: Moment, seen: Sequence[Event]) -> Sheet:
        """For one of the display's tabs."""
        raise NotImplementedError

    def headline(self, event: Event, told: str) -> str | None:
        """For the latest news: the narrator's line, a shorter one, or None to leave it out."""
        return told

    def log(self, public: Sequence[Event]) -> Sequence[Section] | None:
        """The latest first. None leaves it to the narrator, line by line."""
        return None

    def ending(self, view: Any, events: Sequence[Event]) -> Display:
        """From a finished game with every secret shown."""
        raise NotImplementedError

    def riddles(self) -> Sequence[Riddle]:
        return ()

    def solutions(self, events: Sequence[Event]) -> Mapping[str, Sequence[Seat]]:
        """By riddle, from every event of a finished game."""
        return {}

    def best_guessers(
        self, notes: Mapping[Seat, Mapping[str, str]], events: Sequence[Event]
    ) -> str:
        """A sentence on the players' own guesses, from each seat's notes in a finished game."""
        return ""

    def given_away(self, seat: Seat, events: Sequence[Event]) -> Sequence[str]:
        """The riddles that a seat's own cards answer, which score nothing for it."""
        return ()


def built_in(*names: str) -> dict[str, str]:
    """For `pictures`: the game's own art, under its usual names."""
    return {name: f"{name}.svg" for name in names}


def tiles_of(options: Sequence[Option]) -> list[Tile]:
    return [Tile(option.label, option) for option in options]
