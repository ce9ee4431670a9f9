"""The ships and captains in YAML. A pack may add ships and remove them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from msgspec.structs import replace

from game.engine.errors import BadValueError
from game.engine.presets import Preset
from game.reading.card_format import CardFormat, Cards, ChooseArt, Report, redrawn, unknown_card
from game.reading.converting import KeyPath, fold
from game.reading.problems import KindOfValueError
from game.seas.rules.cards import Kind, SeasCards, ShipCard
from game.words.phrases import phrase

_NEW_ID = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,59}")


class SeasCardFormat(CardFormat):
    section = "ships"

    def each(self, cards: Cards) -> Iterator[tuple[KeyPath, Any]]:
        for path, ship in super().each(cards):
            yield path, ship
            yield (*path, "captain"), ship.captain

    def with_art(self, cards: Cards, built_in: Cards, choose: ChooseArt) -> Cards:
        ships = []
        for ship in self.entries(cards):
            model = min(
                self.entries(built_in),
                key=lambda other: (other.kind != ship.kind, abs(other.number - ship.number)),
            )
            captain = redrawn(ship.captain, model.captain, choose)
            ships.append(replace(redrawn(ship, model, choose), captain=captain))
        return SeasCards(tuple(ships), cards.presets)

    def new_card(
        self, id: str, given: Mapping[str, Any], known: Mapping[str, Any], report: Report
    ) -> dict[str, Any]:
        if "kind" not in given:
            raise BadValueError(
                phrase("cause.new_ship_kind", why=unknown_card(id, known).cause), "id"
            )
        # Checked here, or the fault would be found in the captain's id, which is made from it.
        if not _NEW_ID.fullmatch(id):
            raise BadValueError(phrase("cause.id_form"), "id")
        if "captain" in given:
            return {"captain": {"id": f"c{id}"}}
        report(KindOfValueError("missing_key", phrase("cause.new_ship_captain")))
        return {"captain": {"id": f"c{id}", "name": {}, "art": ""}}

    def check_removal(self, id: str) -> None:
        """Any ship may go."""

    def check_card(self, card: ShipCard, known: Mapping[str, ShipCard]) -> None:
        if card.kind != "warship" and not card.number:
            raise KindOfValueError("missing_key", phrase("cause.ship_number", kind=card.kind))
        others = [ship for ship in known.values() if ship.id != card.id]
        taken = {fold(name) for ship in others for name in (ship.id, ship.captain.id)}
        for name in card.id, card.captain.id:
            if fold(name) in taken:
                raise KindOfValueError("duplicate", phrase("cause.id_twice", id=name))
            taken.add(fold(name))

    def assemble(self, entries: list[ShipCard], presets: dict[str, Preset]) -> Cards:
        ships = sorted(entries, key=lambda ship: (get_args(Kind).index(ship.kind), ship.number))
        return SeasCards(tuple(ships), presets)
