"""How one game's cards are laid out in YAML, and what a pack may do to them."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import BadValueError
from game.engine.presets import Preset
from game.reading.converting import KeyPath
from game.reading.problems import suggestion
from game.words.phrases import phrase

Report: TypeAlias = Callable[[BadValueError], None]
ChooseArt: TypeAlias = Callable[[str, str], str]
"""From a card's own picture and the nearest built-in one, the picture to use."""


class Cards(Protocol):
    @property
    def presets(self) -> dict[str, Preset]: ...

    def check(self) -> None:
        """Raises BadValueError if these cards cannot be played."""


class CardFormat:
    """As it stands: a list under `cards`, which a pack may change but not add to or take from.

    Each card has an `id`, a `name` and `art`. A game overrides what it does otherwise.
    """

    section = "cards"

    def __init__(self, cards: type[Any], card: type[Struct]) -> None:
        self.cards = cards
        """The struct of the whole file: the section, then `presets`."""
        self.card = card

    def entries(self, cards: Cards) -> tuple[Any, ...]:
        return tuple(getattr(cards, self.section))

    def each(self, cards: Cards) -> Iterator[tuple[KeyPath, Any]]:
        """Everything that has a name and a picture, with its place in the file."""
        return (((self.section, index), card) for index, card in enumerate(self.entries(cards)))

    def summary(self, cards: Cards) -> str:
        return f"{len(self.entries(cards))} {self.section}"

    def cased_ids(self, cards: Cards) -> list[str]:
        """The ids that are not written in lower case."""
        return [card.id for _, card in self.each(cards) if card.id != card.id.lower()]

    def with_art(self, cards: Cards, built_in: Cards, choose: ChooseArt) -> Cards:
        models = {card.id: card for card in self.entries(built_in)}
        entries = (redrawn(card, models[card.id], choose) for card in self.entries(cards))
        return self.assemble(list(entries), cards.presets)

    # What a pack may do. Each raises BadValueError, with a path from the pack's entry.

    def new_card(
        self, id: str, given: Mapping[str, Any], known: Mapping[str, Any], report: Report
    ) -> dict[str, Any]:
        """The fields that a card with a new id starts from."""
        raise unknown_card(id, known)

    def check_removal(self, id: str) -> None:
        raise BadValueError(phrase("cause.no_removal"), "remove")

    def check_card(self, card: Any, known: Mapping[str, Any]) -> None:
        """`known` holds the cards so far, with this one as it was before."""

    def assemble(self, entries: list[Any], presets: dict[str, Preset]) -> Cards:
        cards: Cards = self.cards(tuple(entries), presets)
        return cards


def unknown_card(id: str, known: Mapping[str, Any]) -> BadValueError:
    return BadValueError(phrase("cause.unknown_card", card=id, hint=suggestion(id, known)), "id")


def redrawn(card: Any, model: Any, choose: ChooseArt) -> Any:
    return replace(card, art=choose(card.art, model.art))
