"""The cards and options of King of the Sea, as `cards/seas.yaml` gives them."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import BadValueError
from game.engine.presets import Preset, Translated
from game.words.phrases import phrase

Card: TypeAlias = str
Kind: TypeAlias = Literal["merchant", "pirate", "warship"]
Coins: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
CardId: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}\Z")]

TABLE_SIZES = range(2, 7)
HIGHEST_ROLL = 12


class CaptainCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: CardId
    name: Translated
    art: str


class ShipCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: CardId
    kind: Kind
    reach: Annotated[int, Meta(ge=1, le=6)]
    name: Translated
    art: str
    captain: CaptainCard
    number: Annotated[int, Meta(ge=0, le=99)] = 0
    rerolls: Annotated[int, Meta(ge=0, le=9)] = 0

    @property
    def burns_fuel(self) -> bool:
        """Two dice cannot total less than 2, so the smallest pirates sail free."""
        return self.kind == "pirate" and self.number > 2

    @property
    def fuel_chance(self) -> float:
        return chance_below(self.number) if self.burns_fuel else 0.0


def chance_below(total: int) -> float:
    """The chance that two dice come to less than `total`."""
    return sum(6 - abs(7 - roll) for roll in range(2, min(total, 13))) / 36


class SeasOptions(Struct, frozen=True, forbid_unknown_fields=True):
    start_cash: Coins
    target: Annotated[int, Meta(ge=1, le=10_000)]
    round_limit: Annotated[int, Meta(ge=1)]
    opening_merchants: Annotated[int, Meta(ge=0)]
    opening_pirates: Annotated[int, Meta(ge=0)]
    opening_cards: Annotated[int, Meta(ge=0)]
    hands: Literal["hidden", "open"]
    dock_to_win: bool = False
    """The target counts only as a merchant docks."""
    deck_merchants: Annotated[int, Meta(ge=0)] = 0
    """How many merchants are in the game, drawn by lot. 0 is all of them."""
    deck_pirates: Annotated[int, Meta(ge=0)] = 0
    restock: bool = False
    """An empty shipyard is filled for nothing as a turn ends."""
    bounty: Coins = 0
    """What the bank pays for sinking a pirate."""
    fair_wind: bool = False
    """Merchants may sail two seas."""


class SeasCards(Struct, frozen=True, forbid_unknown_fields=True):
    ships: tuple[ShipCard, ...]
    presets: dict[str, Preset]

    @property
    def deck(self) -> list[Card]:
        """Every card, each ship followed by its captain. Hands are shown in this order."""
        return [card for ship in self.ships for card in (ship.id, ship.captain.id)]

    def with_fair_wind(self) -> "SeasCards":
        ships = (
            replace(ship, reach=max(2, ship.reach)) if ship.kind == "merchant" else ship
            for ship in self.ships
        )
        return SeasCards(tuple(ships), self.presets)

    def check(self) -> None:
        seen: set[Card] = set()
        for index, card in enumerate(self.deck):
            if card in seen:
                raise BadValueError(phrase("cause.id_twice", id=card), "ships", index // 2)
            seen.add(card)
        if not any(ship.kind == "merchant" for ship in self.ships):
            raise BadValueError(phrase("cause.no_merchant"), "ships")
