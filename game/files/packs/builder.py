"""A game's cards as a pack changes them, with every problem met on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from game.engine.errors import BadValueError
from game.engine.match import Match
from game.engine.presets import Preset
from game.files.games import built_in_cards, make_rules
from game.files.packs.patches import as_mapping, patch_card, patch_preset
from game.reading.card_format import Cards, Report, unknown_card
from game.reading.converting import KeyPath, Speller, convert, fold, known_keys
from game.reading.problems import FileError, KindOfValueError
from game.reading.yaml_reader import Document
from game.spec import GameSpec
from game.words.phrases import phrase

MOST_CARDS = 100
MOST_PRESETS = 20
FIRST_PRESETS = ("book", "quick")
"""Packs may be older than any other built-in preset, so the others give way to a pack."""

Place = tuple[Document, KeyPath]


class PackBuilder:
    def __init__(self, game: GameSpec, folder: Path, header: Document) -> None:
        self.problems: list[FileError] = []
        self.section = game.card_format.section
        self._game = game
        self._folder = folder
        built_in = built_in_cards(game.id)
        self._cards: dict[str, Any] = {card.id: card for card in game.card_format.entries(built_in)}
        self._presets = dict(built_in.presets)
        self._later = set(built_in.presets).difference(FIRST_PRESETS)
        """The built-in presets that give way, less those that the pack has named."""
        self._book = built_in.presets["book"]
        self._places: dict[tuple[str, str], Place] = {}
        self._deck_place: Place = header, ()

    def read(self, document: Document, sections: dict[str, Any]) -> None:
        if (entries := sections.get(self.section)) is not None:
            self._deck_place = document, (self.section,)
            with self._noting(document):
                for index, entry in enumerate(_limited(entries, list, MOST_CARDS, self.section)):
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
        cards = self._game.card_format.assemble(list(self._cards.values()), self._presets)
        try:
            _limited(self._cards, dict, MOST_CARDS)
            _limited(
                [name for name in self._presets if name not in self._later], list, MOST_PRESETS
            )
            cards.check()
        except BadValueError as error:
            self._unplayable(self._deck_place, error.cause)
            return None
        playable = {
            name: preset for name, preset in self._presets.items() if self._try_dealing(cards, name)
        }
        if self.problems:
            return None
        return self._game.card_format.assemble(list(self._cards.values()), playable)

    @contextmanager
    def _noting(self, document: Document) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            self.problems.append(document.problem(error))

    def _claim(self, section: str, name: str, document: Document, path: KeyPath) -> None:
        if (section, fold(name)) in self._places:
            raise KindOfValueError("duplicate", phrase("cause.given_twice", name=name), *path)
        self._places[section, fold(name)] = document, path

    def _card(self, document: Document, entry: Any, *path: str | int) -> None:
        kind = self._game.card_format.card
        given = known_keys(as_mapping(entry, *path), [*kind.__struct_fields__, "remove"], *path)
        if not isinstance(given.get("id"), str):
            raise KindOfValueError("missing_key", phrase("cause.needs_id"), *path)
        given["id"] = Speller(self._cards)(given["id"]).strip()
        self._claim(self.section, given["id"], document, path)
        try:
            self._change(given, lambda e: self.problems.append(document.problem(e.under(*path))))
        except BadValueError as error:
            raise error.under(*path) from error

    def _change(self, given: dict[str, Any], report: Report) -> None:
        form, cards, id = self._game.card_format, self._cards, given["id"]
        if convert(given.pop("remove", False), bool, "remove"):
            if id not in cards:
                raise unknown_card(id, cards)
            form.check_removal(id)
            del cards[id]
            return
        base = to_builtins(cards[id]) if id in cards else form.new_card(id, given, cards, report)
        card = convert(patch_card(form.card, base, given, self._folder, report), form.card)
        form.check_card(card, cards)
        cards[id] = card

    def _preset(self, document: Document, entry: Any, *path: str) -> None:
        name = Speller(self._presets)(path[-1])
        self._claim("presets", name, document, path)
        given = known_keys(as_mapping(entry, *path), [*Preset.__struct_fields__, "remove"], *path)
        removed = convert(given.pop("remove", False), bool, *path, "remove")
        if name in self._later and "name" in given and not removed:
            del self._presets[name]  # It is the pack's own preset, which happens to share the id.
        self._later.discard(name)
        if not removed:
            base = self._presets.get(name, Preset({}, options=self._book.options))
            self._presets[name] = patch_preset(self._game, base, given, *path)
        elif name == "book" or name not in self._presets:
            raise BadValueError(phrase("cause.preset_stays", preset=name), *path)
        else:
            del self._presets[name]

    def _try_dealing(self, cards: Cards, preset: str) -> bool:
        for players in self._game.table_sizes:
            try:
                Match.begin(make_rules(self._game.id, players, preset, cards=cards), seed=0)
            except BadValueError as error:
                if preset in self._later:
                    return False
                place = self._places.get(("presets", fold(preset)), self._deck_place)
                self._unplayable(place, phrase("cause.undealable", preset=preset, why=error.cause))
                return False
        return True

    def _unplayable(self, place: Place, cause: str) -> None:
        document, path = place
        self.problems.append(document.problem(KindOfValueError("deck", cause, *path)))


def _limited(entries: Any, shape: type, most: int, *path: str) -> Any:
    if not isinstance(entries, shape):
        raise BadValueError(phrase("cause.card_list" if shape is list else "cause.mapping"), *path)
    if len(entries) > most:  # type: ignore[arg-type]
        raise KindOfValueError("too_large", phrase("cause.many_entries", most=most), *path)
    return entries
