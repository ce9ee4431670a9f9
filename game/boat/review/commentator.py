"""The review of The Moral Boat in words."""

from collections.abc import Mapping, Sequence

from game.boat.review.judge import Odds
from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.events import Event
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.review.reviewer import Comparison, Condition, Contrast, percent
from game.words.catalogue import Catalogue

MOST_CALLS = 3
_NEWS = (
    ev.VotesCounted,
    ev.SidesFixed,
    ev.EscapeSpent,
    ev.Attacked,
    ev.AmnesiaUsed,
    ev.Swapped,
    ev.Searched,
    ev.Stole,
    ev.ItemsKept,
)


class BoatCommentator:
    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._words, self._say = words, Narrator(words, rules, names)

    def move(self, view: BoatView, move: Move, instead_of: Move) -> str:
        words, say = self._words, self._say
        verb = f"no_{instead_of.verb}" if move == PASS else move.verb
        if verb in ("rescue", "no_rescue") and view.own and view.own.told_chosen:
            return words(f"boat_review.{verb}", who=say.names[view.own.told_chosen])
        names = [
            words("boat_review.yourself") if s == view.viewer else say.names[s]
            for s in move.numbers
        ]
        return words(f"boat_hint.do.{verb}", who=words.join(names), what=say.cards(move.names))

    def reason(self, view: BoatView, comparison: Comparison, grounds: Odds | None) -> list[str]:
        sentences = [self._odds(grounds)] if grounds else []
        for fact, _, _ in comparison.contrasts[:1]:
            if (rule := f"boat_review.rule.{fact.name}") in self._words:
                sentences.insert(0, self._words(rule, who=self._say.names.get(fact.seat, "")))
        if comparison.condition:
            sentences.append(self._condition(comparison.condition))
        avenging = view.own and view.own.fate == "avenger" and not view.amnesia
        forfeits = avenging and self._say.rules.options.suicide_forfeits
        if forfeits and view.viewer in set(comparison.worse.numbers) - {*comparison.better.numbers}:
            sentences.append(self._words("boat_review.forfeits"))
        return sentences

    def contrast(self, contrast: Contrast) -> tuple[str, str, str]:
        fact, say = contrast.fact, self._say
        card = say.card(fact.card) if fact.card else ""
        what = self._words(f"boat_review.fact.{fact.name}", who=say.names.get(fact.seat), card=card)
        return what, percent(contrast.better), percent(contrast.worse)

    def news(self, events: Sequence[Event]) -> list[str]:
        lines = [line for event in events if (line := self._line(event))]
        lines = lines or self._say.lines(e for e in events if isinstance(e, ev.ItemsDealt))
        if events and isinstance(events[-1], ev.GameEnded):
            return [*lines, *self._say.lines(events[-1 if lines else -2 :])]
        return lines or self._talk(events)

    def _line(self, event: Event) -> str | None:
        if isinstance(event, ev.Dawned):
            return self._say.dawn_news(event)
        return self._say.tell(event) if isinstance(event, _NEWS) else None

    def _talk(self, events: Sequence[Event]) -> list[str]:
        """Who last called for whom, the most called for first."""
        calls = {e.seat: e.seats for e in events if isinstance(e, ev.Said) and e.kind == "vote"}
        against = {seat: sorted(by for by in calls if seat in calls[by]) for seat in SEATS}
        lines = [
            self._words("boat_review.calls", who=self._say.people(by), whom=self._say.names[seat])
            for seat, by in sorted(against.items(), key=lambda each: -len(each[1]))[:MOST_CALLS]
            if by
        ]
        return lines or ([self._words("boat_review.no_calls")] if events else [])

    def _condition(self, condition: Condition) -> str:
        (name, seat, card), say = condition.fact, self._say
        case = self._words(
            f"boat_review.if.{name}", who=say.names[seat], card=say.card(card) if card else ""
        )
        odds, better, worse = map(percent, (condition.odds, condition.better, condition.worse))
        return self._words(
            "boat_review.condition", case=case, odds=odds, better=better, worse=worse
        )

    def _odds(self, odds: Odds) -> str:
        words, say = self._words, self._say
        shares = [
            words("boat_review.share", who=say.names[seat], odds=percent(share))
            for seat, share in odds.by_seat.items()
        ]
        listed = words("list.comma").join(shares)
        if len(odds.cards) > 1:
            return words("boat_review.odds_married", shares=listed)
        return words("boat_review.odds", card=say.card(odds.cards[0]), shares=listed)
