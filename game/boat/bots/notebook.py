"""A player's private notebook: what its seat knows of each seat, and the odds of the rest."""

from collections.abc import Sequence

from msgspec import Struct

from game.boat.bots.belief import Belief, Evidence
from game.boat.bots.record import Record, secrets_of
from game.boat.rules.cards import FATE_DECKS, FATES, IDENTITIES, PLOTS, RELATIONS, SEATS, Identity
from game.boat.rules.clues import SLEEP
from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.engine.events import Event
from game.engine.seats import Seat

_CERTAIN = 1 - 1e-12
_WORTH_GUESSING = (*IDENTITIES, "husband", "wife", "pregnant", "disciple", "avenger", "killer")


class Page(Struct, frozen=True):
    """Cards are the ones dealt, and "disciple" counts as one."""

    certain: tuple[str, ...]
    """What follows from the rules alone, whatever anybody has said."""
    odds: dict[str, float]
    holds_now: Identity | None
    """The seat's present identity, where it is known to have been swapped."""

    def likeliest(self) -> list[str]:
        """The cards worth guessing at that are neither certain nor ruled out."""
        cards = [c for c in _WORTH_GUESSING if c not in self.certain and self.odds[c] > 0.005]
        return sorted(cards, key=lambda card: -round(self.odds[card], 2))


def believe(rules: Edition, view: BoatView, seen: Sequence[Event], listens: bool = True) -> Belief:
    return Belief(Evidence(Record(rules, view, seen, listens)), secrets_of(view, seen))


def _certain(
    facts: Belief, seat: Seat, cards: Sequence[str], sleep: Sequence[str]
) -> tuple[str, ...]:
    """Whether a seat sleeps is worth a line only while its fate is unknown."""
    known = [card for card in cards if facts.odds(seat, card) > _CERTAIN]
    if set(known).isdisjoint(FATES):
        known += [state for state in sleep if facts.odds(seat, state) > _CERTAIN]
    return tuple(known)


def notebook(rules: Edition, view: BoatView, seen: Sequence[Event]) -> dict[Seat, Page]:
    """`view` and `seen` are one seat's, or the public's."""
    facts, belief = believe(rules, view, seen, listens=False), believe(rules, view, seen)
    fates = dict.fromkeys(FATE_DECKS[rules.options.fates])
    cards = (*IDENTITIES, *RELATIONS, *PLOTS, "disciple", *fates)
    sleep = SLEEP if rules.options.clues else ()
    swapped: dict[Seat, Identity] = {}
    if facts.record.old_man_swap:
        swapped[view.old_man] = "old_man"
    if (secrets := facts.secrets) and secrets.swap:
        swapped[secrets.seat] = secrets.own.identity
        swapped[sum(secrets.swap) - secrets.seat] = secrets.dealt
    return {
        seat: Page(
            certain=_certain(facts, seat, cards, sleep),
            odds={card: min(1.0, max(0.0, belief.odds(seat, card))) for card in cards},
            holds_now=swapped.get(seat),
        )
        for seat in SEATS
    }
