"""The ships and captains in YAML. A pack may add ships and remove them."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from msgspec.structs import replace

from game.engine.presets import Preset
from game.reading.card_format import CardFormat, Cards, ChooseArt, Report, redrawn, unknown_card
from game.reading.converting import KeyPath, fold
from game.reading.problems import KindOfValueError
from game.seas.rules.cards import Kind, SeasCards, ShipCard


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
            raise unknown_card(id, known, " (a new ship needs a kind)")
        if "captain" in given:
            return {"captain": {"id": f"c{id}"}}
        report(KindOfValueError("missing_key", "a new ship needs a captain"))
        return {"captain": {"id": f"c{id}", "name": {}, "art": ""}}

    def check_removal(self, id: str) -> None:
        """Any ship may go."""

    def check_card(self, card: ShipCard, known: Mapping[str, ShipCard]) -> None:
        if card.kind != "warship" and not card.number:
            raise KindOfValueError("missing_key", f"a {card.kind} needs a number")
        others = [ship for ship in known.values() if ship.id != card.id]
        taken = {fold(name) for ship in others for name in (ship.id, ship.captain.id)}
        for name in card.id, card.captain.id:
            if fold(name) in taken:
                raise KindOfValueError("duplicate", f"the id {name} is used twice")
            taken.add(fold(name))

    def assemble(self, entries: list[ShipCard], presets: dict[str, Preset]) -> Cards:
        ships = sorted(entries, key=lambda ship: (get_args(Kind).index(ship.kind), ship.number))
        return SeasCards(tuple(ships), presets)
