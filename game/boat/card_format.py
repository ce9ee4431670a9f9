"""The boat's cards in YAML. A pack may reword and redraw them, and change the items' counts."""

from collections.abc import Mapping

from game.boat.rules.cards import BoatCard
from game.engine.errors import BadValueError
from game.reading.card_format import CardFormat, Cards
from game.words.phrases import phrase


class BoatCardFormat(CardFormat):
    def summary(self, cards: Cards) -> str:
        return f"{sum(card.count for card in self.entries(cards) if card.kind == 'item')} items"

    def check_removal(self, id: str) -> None:
        raise BadValueError(phrase("cause.no_removal_count"), "remove")

    def check_card(self, card: BoatCard, known: Mapping[str, BoatCard]) -> None:
        if card.kind != known[card.id].kind:
            raise BadValueError(phrase("cause.kind_fixed"), "kind")
        if card.kind != "item" and card.count != 1:
            raise BadValueError(phrase("cause.only_items"), "count")
