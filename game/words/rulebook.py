"""The rulebook's outline. Its words are in the catalogues, under `rulebook`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.events import Event
from game.engine.seats import PUBLIC
from game.words.catalogue import Catalogue

_HEADED = re.compile(r"\*\*(.+?)\*\*\s*(.*)")


@dataclass(frozen=True)
class Paragraph:
    heading: str
    body: str


@dataclass(frozen=True)
class Topic:
    game: str
    id: str
    cards: tuple[str, ...] = ()
    """The cards that illustrate it."""
    tiles: tuple[str, ...] = ()
    """For a topic that is one page of tiles: a picture from assets/art for each paragraph."""

    def title(self, words: Catalogue) -> str:
        return words(f"rulebook.{self.game}.{self.id}.title")

    def paragraphs(self, words: Catalogue) -> list[Paragraph]:
        lines = words(f"rulebook.{self.game}.{self.id}.text").splitlines()
        found = ((_HEADED.fullmatch(line), line) for line in lines)
        return [Paragraph(*both.groups()) if both else Paragraph("", line) for both, line in found]


@dataclass(frozen=True)
class Rulebook:
    """One game's topics, which end with its rulings and its credits, and its rule notes."""

    topics: tuple[Topic, ...]
    topic_for: Callable[[Any], str] | None = None
    """From a view, the id of what is going on. Others may be watching: use public facts alone."""
    briefing: Topic | None = None
    """One screen that a host can show the whole couch before a game."""
    notes: tuple[str, ...] = ()
    """Their words are under `note`."""
    note_of: Callable[[Event], str | None] = lambda event: None
    notes_ahead: Mapping[str, Callable[[Any, Any], bool]] = field(default_factory=dict)
    """Notes that need not wait for their event, the most pressing first. From the rules and a
    view, each says whether its rule is about to matter."""
    prints_cards: bool = False
    """Whether the cards' own texts are rules, which the printed rulebook must list."""

    def topic_now(self, view: object) -> Topic:
        wanted = self.topic_for(view) if self.topic_for else None
        return next((topic for topic in self.topics if topic.id == wanted), self.topics[0])

    def note_for(self, event: Event) -> str | None:
        """The rule that an event shows at work. Only what the whole table sees earns a note.

        A note about a secret would give it away twice: by the time taken to read it, and by not
        appearing for the next person who holds that card.
        """
        return self.note_of(event) if event.seen_by(PUBLIC) else None
