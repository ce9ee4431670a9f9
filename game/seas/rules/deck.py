"""Drawing cards."""

from collections.abc import Generator

from game.engine.chance import Chance
from game.engine.events import Event
from game.engine.rules import Events
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.state import SeasState


def draw_cards(source: list[Card], count: int, chance: Chance) -> tuple[Card, ...]:
    """Up to `count` different cards. The source is left as it is."""
    pool, drawn = source.copy(), []
    for _ in range(min(count, len(pool))):
        drawn.append(chance.draw(pool))
        pool.remove(drawn[-1])
    return tuple(drawn)


def draw_pile(
    edition: Edition, state: SeasState, chance: Chance
) -> Generator[Event, None, tuple[Card, ...]]:
    """One card for each player, going on into the discards if the deck runs out."""
    size = edition.players
    pile = draw_cards(state.deck, size, chance)
    if len(pile) < size and state.discard:
        pile += draw_cards(state.discard, size - len(pile), chance)
        yield ev.Reshuffled()
    return pile


def restock(edition: Edition, state: SeasState, chance: Chance) -> Events:
    if edition.options.restock and not state.yard and (state.deck or state.discard):
        yield ev.Restocked((yield from draw_pile(edition, state, chance)))
