"""The cards and options of The Moral Boat, as `cards/boat.yaml` gives them.

A card's id is its ability: the ids are the small vocabulary that the rules implement.
"""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from game.engine.errors import BadValueError
from game.engine.presets import Preset, Translated
from game.words.phrases import phrase

Identity: TypeAlias = Literal["old_man", "missionary", "detective", "nanny", "thief"]
Relation: TypeAlias = Literal["husband", "wife", "stranger"]
HusbandPlot: TypeAlias = Literal["loyal", "unfaithful"]
WifePlot: TypeAlias = Literal["pregnant", "heart"]
OldManPlot: TypeAlias = Literal["believer", "unbeliever"]
Plot: TypeAlias = Literal[HusbandPlot, WifePlot, OldManPlot]
Fate: TypeAlias = Literal["avenger", "killer", "soul_swap", "extra_pocket", "wolf", "blank"]
Item: TypeAlias = Literal["pistol", "poison", "amnesia", "vest", "bible", "fortune"]
Kind: TypeAlias = Literal["identity", "relation", "plot", "fate", "item"]

SEATS = (1, 2, 3, 4, 5)
IDENTITIES: tuple[Identity, ...] = get_args(Identity)
RELATIONS: tuple[Relation, ...] = get_args(Relation)
PLOTS: tuple[Plot, ...] = get_args(Plot)
FATES: tuple[Fate, ...] = get_args(Fate)
ITEMS: tuple[Item, ...] = get_args(Item)
IDS_BY_KIND: dict[Kind, tuple[str, ...]] = {
    "identity": IDENTITIES,
    "relation": RELATIONS,
    "plot": PLOTS,
    "fate": FATES,
    "item": ITEMS,
}
FATE_DECKS: dict[str, tuple[Fate, ...]] = {
    "full": ("avenger", "killer", "soul_swap", "extra_pocket", "wolf"),
    "blanks": ("avenger", "killer", "blank", "blank", "blank"),
}
FEWEST_ITEMS = 8
"""Up to four reach the island, and each is dealt two."""


class BoatCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    kind: Kind
    name: Translated
    text: Translated
    art: str
    count: Annotated[int, Meta(ge=0, le=20)] = 1
    """How many lie on the island. Items only."""


class BoatOptions(Struct, frozen=True, forbid_unknown_fields=True):
    fates: Literal["full", "blanks"]
    loyal_needs_fortune: bool
    island_days: Annotated[int, Meta(ge=1)]
    open_tally: bool
    clues: bool = False
    single_search: bool = False
    living_killer: bool = False
    suicide_forfeits: bool = False


class BoatCards(Struct, frozen=True, forbid_unknown_fields=True):
    cards: tuple[BoatCard, ...]
    presets: dict[str, Preset]

    @property
    def items(self) -> tuple[Item, ...]:
        counts = {card.id: card.count for card in self.cards}
        return tuple(item for item in ITEMS for _ in range(counts[item]))

    def check(self) -> None:
        seen: set[str] = set()
        for index, card in enumerate(self.cards):
            if card.id not in IDS_BY_KIND[card.kind]:
                known = ", ".join(IDS_BY_KIND[card.kind])
                raise BadValueError(
                    phrase("cause.cards_of_kind", kind=card.kind, known=known), "cards", index, "id"
                )
            if card.id in seen:
                raise BadValueError(phrase("cause.id_twice", id=card.id), "cards", index, "id")
            if card.kind != "item" and card.count != 1:
                raise BadValueError(phrase("cause.only_items"), "cards", index, "count")
            seen.add(card.id)
        if missing := [card for ids in IDS_BY_KIND.values() for card in ids if card not in seen]:
            raise BadValueError(phrase("cause.cards_missing", cards=", ".join(missing)), "cards")
        if len(self.items) < FEWEST_ITEMS:
            cause = phrase("cause.few_items", fewest=FEWEST_ITEMS, there=len(self.items))
            raise BadValueError(cause, "cards")
