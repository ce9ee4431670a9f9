"""Guessing who was dealt which card: what to ask, how it is noted, and who guessed best."""

from collections.abc import Mapping, Sequence
from itertools import chain

from game.asking.guessing import Rank, ranking
from game.boat.presenter import marks
from game.boat.rules import events as ev
from game.boat.rules.cards import FATE_DECKS, IDENTITIES, SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.chance import derive_seed
from game.engine.events import Event
from game.engine.seats import PUBLIC, Seat

GUESS = "guess"
"""The verb of a hint's advice on a guess. It is no move of the game."""
_SPOUSES = ("husband", "wife")


def groups(rules: Edition) -> list[tuple[str, ...]]:
    """The cards to guess at. Nobody is dealt two of one group."""
    fates = tuple(fate for fate in FATE_DECKS[rules.options.fates] if fate != "blank")
    return [tuple(card for card in IDENTITIES if card != "old_man"), _SPOUSES, fates]


def known(view: BoatView) -> set[str | None]:
    """The cards whose place the seat has been shown, and so has no need to guess."""
    own = view.own
    assert own is not None
    cards: set[str | None] = {own.identity, own.fate}
    if own.spouse:
        cards.update(_SPOUSES)
    if own.inspection:
        cards.update((own.inspection.identity, own.inspection.relation))
    if own.saved_by:
        cards.add("missionary")
    return cards


def to_ask(rules: Edition, view: BoatView, notes: Mapping[str, str], count: int) -> list[str]:
    """So many cards of one group: new ones first, in an order that differs from hand to hand."""
    own, shown = view.own, known(view)
    assert own is not None
    hand = view.viewer, own.identity, own.relation, own.fate, view.step, view.day

    def turn_of(card: str) -> tuple[bool, bool, int]:
        return card in shown, _key(card) in notes, derive_seed(0, repr(hand), card)

    sets = [sorted(group, key=turn_of)[:count] for group in groups(rules) if len(group) >= count]
    return min(sets, key=lambda cards: turn_of(cards[-1])) if count else []


def read(notes: Mapping[str, str]) -> dict[str, Seat]:
    """Whom the seat has named for each card."""
    seats = {str(seat): seat for seat in SEATS}
    cards = chain(IDENTITIES, _SPOUSES, FATE_DECKS["full"])
    return {card: seats[named] for card in cards if (named := notes.get(_key(card))) in seats}


def as_notes(notes: Mapping[str, str], guesses: Mapping[str, Seat]) -> dict[str, str]:
    """The marks to change. PUBLIC stands for no idea. Whoever is named as the killer is a hunch."""
    hunches = marks.with_hunches(notes, list(filter(None, [guesses.get("killer", PUBLIC)])))
    return {_key(card): str(seat) for card, seat in guesses.items()} | hunches


def holders(events: Sequence[Event]) -> dict[str, Seat]:
    """By the cards that were dealt, whatever was swapped later."""
    dealt = (event for event in events if isinstance(event, ev.CardsDealt))
    return {card: e.seat for e in dealt for card in (e.identity, e.relation, e.fate)}


def scored(seat: Seat, notes: Mapping[str, str], events: Sequence[Event]) -> dict[str, Seat]:
    """The guesses that count: a seat's own cards score nothing."""
    truth = holders(events)
    return {card: named for card, named in read(notes).items() if truth.get(card, seat) != seat}


def best_readers(
    notes: Mapping[Seat, Mapping[str, str]], names: Mapping[Seat, str], events: Sequence[Event]
) -> list[Rank]:
    """Everyone who guessed, from a finished game."""
    truth, guessers = holders(events), []
    for seat, own in notes.items():
        guesses = scored(seat, own, events)
        named = {card: [other] for card, other in guesses.items()}
        guessers.append((names[seat], named, {card: [truth[card]] for card in guesses}))
    return ranking(guessers)


def headline(ranks: Sequence[Rank], narrator: Narrator) -> str:
    """Empty if nobody guessed."""
    words, best = narrator.words, [rank for rank in ranks if rank.place == 1]
    if not best:
        return ""
    names, right = words.join([rank.name for rank in best]), best[0].right
    if len(ranks) == 1:
        return words("boat.guess.score", name=names, right=right, count=best[0].out_of)
    return words("boat.guess.best", names=names, count=right) if right else words("boat.guess.none")


def _key(card: str) -> str:
    return f"guess.{card}"
