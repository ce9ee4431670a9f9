"""The deal, in which a scenario's set-up may fix any cards."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from msgspec import Struct

from game.boat.rules import cards
from game.boat.rules import events as ev
from game.boat.rules.cards import FATE_DECKS, IDENTITIES, SEATS, Fate, Identity, Plot, Relation
from game.boat.rules.clues import deal_clues
from game.boat.rules.edition import Edition
from game.boat.rules.moderator import begin_step
from game.boat.rules.state import BoatState
from game.engine.chance import Chance
from game.engine.errors import BadValueError
from game.engine.rules import Events
from game.words.phrases import phrase

T = TypeVar("T", bound=str)

_RELATION_DECK: tuple[Relation, ...] = ("husband", "wife", "stranger", "stranger", "stranger")


class BoatSetup(Struct, frozen=True, forbid_unknown_fields=True):
    """Lists are by seat. What is left out, or null within a list, is dealt."""

    identity: tuple[Identity | None, ...] | None = None
    relation: tuple[Relation | None, ...] | None = None
    fate: tuple[Fate | None, ...] | None = None
    husband: cards.HusbandPlot | None = None
    wife: cards.WifePlot | None = None
    old_man: cards.OldManPlot | None = None


def begin(edition: Edition, state: BoatState, chance: Chance, setup: BoatSetup | None) -> Events:
    chance.script.check(edition.items, SEATS)
    setup = setup or BoatSetup()
    identities, relations = _identities_and_relations(setup, chance)
    fates = _fill("fate", setup.fate, FATE_DECKS[edition.options.fates], chance)
    old_man = identities.index("old_man") + 1
    husband, wife = relations.index("husband") + 1, relations.index("wife") + 1
    plots: dict[int, Plot] = {
        husband: setup.husband or chance.pick(get_args(cards.HusbandPlot)),
        wife: setup.wife or chance.pick(get_args(cards.WifePlot)),
        old_man: setup.old_man or chance.pick(get_args(cards.OldManPlot)),
    }
    spouses = {husband: wife, wife: husband}
    yield ev.Boarded(old_man)
    for seat, identity, relation, fate in zip(SEATS, identities, relations, fates, strict=True):
        yield ev.CardsDealt(seat, identity, relation, plots.get(seat), fate, spouses.get(seat))
    yield from begin_step(state, "night1", deal_clues(edition.options, state, chance))


def _identities_and_relations(
    setup: BoatSetup, chance: Chance
) -> tuple[list[Identity], list[Relation]]:
    # Dealing again until the old man is a stranger keeps every allowed deal equally likely.
    # At worst one try in five succeeds, so running out means that no deal is allowed.
    for _ in range(200):
        identities = _fill("identity", setup.identity, IDENTITIES, chance)
        relations = _fill("relation", setup.relation, _RELATION_DECK, chance)
        if relations[identities.index("old_man")] == "stranger":
            return identities, relations
    raise BadValueError(phrase("cause.old_man"), "setup", "relation")


def _fill(key: str, given: Sequence[T | None] | None, deck: Sequence[T], chance: Chance) -> list[T]:
    if given is None:
        return chance.shuffled(deck)
    if len(given) != len(SEATS):
        raise BadValueError(
            phrase("cause.each_seat", seats=len(SEATS), given=len(given)), "setup", key
        )
    rest = list(deck)
    for index, card in enumerate(given):
        if card is not None:
            if card not in rest:
                cause = phrase("cause.one_too_many", card=card, known=", ".join(deck))
                raise BadValueError(cause, "setup", key, index)
            rest.remove(card)
    dealt = iter(chance.shuffled(rest))
    return [card or next(dealt) for card in given]
