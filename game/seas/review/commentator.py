"""The review of King of the Sea in words."""

from collections.abc import Mapping, Sequence

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.review.reviewer import Comparison, Contrast, percent
from game.seas.review.judge import Grounds
from game.seas.review.playing_on import AMOUNTS
from game.seas.rules import events as ev
from game.seas.rules.edition import Edition
from game.seas.rules.view import SeasView
from game.seas.words.hints import move_words, reason_words
from game.seas.words.narrator import Narrator
from game.words.catalogue import Catalogue

MOST_LINES = 3
_NEWS = (
    ev.Flipped,
    ev.Split,
    ev.Launched,
    ev.Sailed,
    ev.BankPaid,
    ev.Captured,
    ev.Sunk,
    ev.Released,
    ev.Refitted,
    ev.Sold,
    ev.Scrapped,
    ev.Promised,
    ev.ChaseBegan,
    ev.GameEnded,
)


class SeasCommentator:
    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._words, self._say = words, Narrator(words, rules, names)

    def move(self, view: SeasView, move: Move, instead_of: Move) -> str:
        return self._words("seas_review.move", move=move_words(self._say, view, move))

    def reason(self, view: SeasView, comparison: Comparison, grounds: Grounds) -> list[str]:
        sentences = []
        if grounds.reason is not None:
            why = reason_words(self._say, grounds.reason)
            sentences.append(self._words("seas_review.reason", reason=why[:1].upper() + why[1:]))
        if grounds.is_worse_hinted:
            sentences.append(self._words("seas_review.hinted"))
        return sentences

    def contrast(self, contrast: Contrast) -> tuple[str, str, str]:
        (name, seat, card), say = contrast.fact, self._say
        ship = say.card(card) if card else ""
        what = self._words(f"seas_review.fact.{name}", rival=say.names.get(seat), ship=ship)
        figure = "{:.1f}".format if name in AMOUNTS else percent
        return what, figure(contrast.better), figure(contrast.worse)

    def news(self, events: Sequence[Event]) -> list[str]:
        told = [line for event in events if _is_news(event) and (line := self._say.tell(event))]
        return told[-MOST_LINES:]


def _is_news(event: Event) -> bool:
    match event:
        case ev.Taken(as_reward=as_reward):
            return not as_reward
        case ev.Passed(on=what):
            return what in ("turn", "attack")
        case ev.PromiseSettled(outcome=outcome):
            return outcome == "broken"
    return isinstance(event, _NEWS)
