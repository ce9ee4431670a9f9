"""All that shared code knows of a game, short of drawing it. `game.files.games` lists them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec import Struct

from game.asking.display import PhonePresenter
from game.asking.presenter import Moment, Presenter
from game.bots.bot import Choice, Roster, Situation
from game.bots.seating import Query
from game.engine.events import Event
from game.engine.follow_ups import FollowUps
from game.engine.match import AnyMatch
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.goals import WIN, Goals
from game.reading.card_format import CardFormat, Cards
from game.review.reviewer import Reviewer
from game.summary import Summaries
from game.words.catalogue import Catalogue
from game.words.rulebook import Rulebook
from game.words.standings import Standings

Names = Mapping[Seat, str]


class Narrator(Protocol):
    def tell(self, event: Event) -> str | None:
        """The event as a sentence, or None for one that a reader would not miss."""


@dataclass(frozen=True)
class Roles:
    """Cards by which statistics are kept, and of which a lone player may choose one."""

    cards: tuple[str, ...]
    dealt: Callable[[Sequence[Event]], Mapping[Seat, str]]
    """From the events of the deal."""
    setup: Callable[[Sequence[Any]], Struct]
    """The `setup` that gives each seat this card, or leaves it to chance for None."""


@dataclass(frozen=True)
class Achievement:
    """Without a `feat`, the id is `win`, `hard`, `rivals` or `roles`, which any game may list."""

    id: str
    art: str
    feat: Callable[[AnyMatch, Seat], bool] | None = None
    """From a finished game, whether this seat earned it."""


@dataclass(frozen=True)
class Subcommand:
    """A game's own command of `saltdeck-cli`."""

    help: str
    add_arguments: Callable[[ArgumentParser], None]
    execute: Callable[[Namespace, Callable[..., AnyRules]], int]
    """It is handed `make_rules`, with the game already filled in."""


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    id: str
    table_sizes: range
    rules: Callable[[Any, Any, int], AnyRules]
    """From the cards, the options and the number of players."""
    card_format: CardFormat
    options: type[Struct]
    setup: type[Struct]
    roster: Roster
    narrator: Callable[[Catalogue, Any, Names], Narrator]
    presenter: Callable[[Catalogue, Any, Names], Presenter[Any]]
    explain_hint: Callable[[Choice, Situation[Any, Any], Catalogue, Names], str]
    name_risk: Callable[[Choice, Situation[Any, Any], Catalogue, Names], str] | None = None
    """The main risk of an advised move, for a report. Empty if it has none."""
    rulebook: Rulebook
    option_steps: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """The values that set-up offers for each number. A preset may hold others."""
    is_talk: Callable[[Any], bool] = lambda view: False
    """From a view, whether the seat to act is making a speech."""
    has_speeches: bool = False
    """Whether set-up offers the talk timer."""
    has_narrator: bool = False
    """Whether its board has lines for the voice, so that set-up says if there is none."""
    is_at_once: Callable[[Any], bool] = lambda view: False
    """From a view, whether everyone may answer this step at the same time."""
    follow_ups: FollowUps = field(default_factory=FollowUps)
    adviser: Callable[[Moment, Any], Callable[[Query], Choice] | None] = lambda moment, draft: None
    """Who gives the hint out of turn, or on a question that only the presenter asks."""
    phone: Callable[[Catalogue, Any, Names], PhonePresenter] | None = None
    """What a phone shows of the game. Without it, set-up does not offer phones."""
    has_deals: bool = False
    """Whether its table talk is the kind that the `deals` setting turns off."""
    standings: Callable[[Any, Any, Catalogue], Standings] | None = None
    """From the rules and the public view, for the list of saved games."""
    turn_seconds: float = 3
    """How long a turn takes to watch at normal speed, for presets that give `turns_each`."""
    roles: Roles | None = None
    achievements: Sequence[Achievement] = ()
    goals: Goals = field(default_factory=lambda: Goals({"win": WIN}))
    """What its challenges may ask."""
    summaries: Summaries | None = None
    """A result to copy. Without it, that says only won or lost."""
    reviewer: Reviewer | None = None
    """Without one, its finished games offer no review."""
    commands: Mapping[str, Subcommand] = field(default_factory=dict)

    def table_size_nearest(self, wanted: int) -> int:
        return min(self.table_sizes, key=lambda size: abs(size - wanted))

    def role_names(self, cards: Cards, words: Catalogue) -> dict[str, str]:
        roles = self.roles.cards if self.roles else ()
        entries = self.card_format.entries(cards)
        return {card.id: words.printed(card.name) for card in entries if card.id in roles}
