"""A game's cards as a pack changes them, with every problem met on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

from msgspec import to_builtins

from game.boat.cards import BoatCard, BoatCards
from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.presets import Preset
from game.files.converting import KeyPath, Speller, convert, fold, known_keys
from game.files.games import Cards, Game, built_in_cards, make_rules
from game.files.patches import as_mapping, patch_card, patch_preset
from game.files.problems import FileError, KindOfValueError, suggestion
from game.files.yaml_reader import Document
from game.seas.cards import Kind, SeasCards, ShipCard

MOST_SHIPS = 100
MOST_PRESETS = 20

Place = tuple[Document, KeyPath]


class PackBuilder:
    def __init__(self, game: Game, folder: Path, header: Document) -> None:
        self.problems: list[FileError] = []
        self.section = "ships" if game.id == "seas" else "cards"
        self._game = game
        self._folder = folder
        built_in = built_in_cards(game.id)
        self._cards: dict[str, Any] = {card.id: card for card in getattr(built_in, self.section)}
        self._presets = dict(built_in.presets)
        self._book = built_in.presets["book"]
        self._places: dict[tuple[str, str], Place] = {}
        self._deck_place: Place = header, ()

    def read(self, document: Document, sections: dict[str, Any]) -> None:
        if (entries := sections.get(self.section)) is not None:
            self._deck_place = document, (self.section,)
            with self._noting(document):
                for index, entry in enumerate(_limited(entries, list, MOST_SHIPS, self.section)):
                    with self._noting(document):
                        self._card(document, entry, self.section, index)
        if (presets := sections.get("presets")) is not None:
            with self._noting(document):
                for name, entry in _limited(presets, dict, MOST_PRESETS, "presets").items():
                    with self._noting(document):
                        self._preset(document, entry, "presets", str(name))

    def finish(self) -> Cards | None:
        """The cards, if they can be played with every preset at every size of table."""
        if self.problems:
            return None
        cards: Cards
        if self._game.id == "seas":
            ships = sorted(self._cards.values(), key=_rank)
            cards = SeasCards(tuple(ships), self._presets)
        else:
            cards = BoatCards(tuple(self._cards.values()), self._presets)
        try:
            _limited(self._cards, dict, MOST_SHIPS)
            _limited(self._presets, dict, MOST_PRESETS)
            cards.check()
        except BadValueError as error:
            self._unplayable(self._deck_place, str(error))
            return None
        for name in self._presets:
            self._try_dealing(cards, name)
        return None if self.problems else cards

    @contextmanager
    def _noting(self, document: Document) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            self.problems.append(document.problem(error))

    def _claim(self, section: str, name: str, document: Document, path: KeyPath) -> None:
        if (section, fold(name)) in self._places:
            raise KindOfValueError("duplicate", f"{name} is given twice", *path)
        self._places[section, fold(name)] = document, path

    def _card(self, document: Document, entry: Any, *path: str | int) -> None:
        kind = ShipCard if self._game.id == "seas" else BoatCard
        given = known_keys(as_mapping(entry, *path), [*kind.__struct_fields__, "remove"], *path)
        if not isinstance(given.get("id"), str):
            raise KindOfValueError("missing_key", "a card needs an id, such as 'id: M14'", *path)
        name = given["id"] = Speller(self._cards)(given["id"]).strip()
        self._claim(self.section, name, document, path)
        removed = convert(given.pop("remove", False), bool, *path, "remove")
        if name not in self._cards and (removed or kind is BoatCard or "kind" not in given):
            cause = f"there is no card {name}; {suggestion(name, self._cards)}"
            hint = " (a new ship needs a kind)" if kind is ShipCard and not removed else ""
            raise BadValueError(cause + hint, *path, "id")
        if removed and kind is BoatCard:
            raise BadValueError("no card can be removed; give an item 'count: 0'", *path, "remove")
        if removed:
            del self._cards[name]
            return

        def report(error: BadValueError) -> None:
            self.problems.append(document.problem(error))

        new = {"captain": {"id": f"c{name}"}}
        base = to_builtins(self._cards[name]) if name in self._cards else new
        if name not in self._cards and "captain" not in given:
            report(KindOfValueError("missing_key", "a new ship needs a captain", *path))
            base = {"captain": {"id": f"c{name}", "name": {}, "art": ""}}
        card = convert(patch_card(kind, base, given, self._folder, report, *path), kind, *path)
        self._cards[name] = self._checked(card, path)

    def _checked(self, card: Any, path: KeyPath) -> Any:
        if isinstance(card, BoatCard):
            if card.kind != self._cards[card.id].kind:
                raise BadValueError("a card's kind cannot be changed", *path, "kind")
            if card.kind != "item" and card.count != 1:
                raise BadValueError("only items have a count", *path, "count")
            return card
        if card.kind != "warship" and not card.number:
            raise KindOfValueError("missing_key", f"a {card.kind} needs a number", *path)
        others = [ship for ship in self._cards.values() if ship.id != card.id]
        taken = {fold(name) for ship in others for name in (ship.id, ship.captain.id)}
        for name in card.id, card.captain.id:
            if fold(name) in taken:
                raise KindOfValueError("duplicate", f"the id {name} is used twice", *path)
            taken.add(fold(name))
        return card

    def _preset(self, document: Document, entry: Any, *path: str) -> None:
        name = Speller(self._presets)(path[-1])
        self._claim("presets", name, document, path)
        given = known_keys(as_mapping(entry, *path), [*Preset.__struct_fields__, "remove"], *path)
        if not convert(given.pop("remove", False), bool, *path, "remove"):
            base = self._presets.get(name, Preset({}, options=self._book.options))
            self._presets[name] = patch_preset(self._game, base, given, *path)
        elif name == "book" or name not in self._presets:
            raise BadValueError(f"there is no preset {name} that can be removed", *path)
        else:
            del self._presets[name]

    def _try_dealing(self, cards: Cards, preset: str) -> None:
        for players in self._game.table_sizes:
            try:
                Match.begin(make_rules(self._game.id, players, preset, cards=cards), seed=0)
            except BadValueError as error:
                place = self._places.get(("presets", fold(preset)), self._deck_place)
                self._unplayable(place, f"the preset {preset} cannot be dealt: {error}")
                return

    def _unplayable(self, place: Place, cause: str) -> None:
        document, path = place
        self.problems.append(document.problem(KindOfValueError("deck", cause, *path)))


def _limited(entries: Any, shape: type, most: int, *path: str) -> Any:
    if not isinstance(entries, shape):
        wanted = "a list, each card starting with '- id:'" if shape is list else "keys and values"
        raise BadValueError(f"expected {wanted}", *path)
    if len(entries) > most:  # type: ignore[arg-type]
        raise KindOfValueError("too_large", f"more than the limit of {most} entries", *path)
    return entries


def _rank(ship: ShipCard) -> tuple[int, int]:
    return get_args(Kind).index(ship.kind), ship.number
