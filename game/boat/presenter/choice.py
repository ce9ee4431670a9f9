"""One secret decision, made by pointing at people and cards and then confirming.

Others may be able to count presses. Then every choice of a step takes the same number of picks,
and picks that the move does not need are spent on guessing who holds a card.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.asking.presenter import Moment
from game.boat.presenter import guesses
from game.boat.presenter.draft import ANYONE, CONFIRM, NOBODY, Draft, item_id, seat_id
from game.boat.rules.cards import SEATS, Item
from game.boat.rules.edition import Edition
from game.boat.rules.legal import ITEM_USED, vote_places
from game.boat.rules.view import BoatView
from game.engine.moves import PASS, Move
from game.engine.seats import PUBLIC, Seat


def picks_in_step(view: BoatView) -> int:
    """The most that any role might need, which everyone can work out."""
    if view.step == "last_act" and not view.amnesia:
        return view.search_reach
    return vote_places(view.dawns) if view.step == "vote2" and not view.again else 1


class Choice:
    def __init__(self, moment: Moment, legal: Sequence[Move], draft: Draft) -> None:
        view: BoatView = moment.view
        assert view.own is not None
        self.view, self.own, self.notes, self.draft = view, view.own, moment.notes, draft
        self.items: tuple[Item, ...] = view.own.offered or view.own.items
        self.is_decoy = list(legal) == [PASS]
        self.verb = legal[0].verb
        self.may_rescue = legal[0].numbers if self.verb == "rescue" else ()
        """Not empty if the vote is yet to be counted."""
        self.moves = {frozenset(picks): move for move in legal for picks in self._picks_for(move)}
        self._fewest_picks = picks_in_step(view) if moment.watched else 0
        self.move = self.moves.get(frozenset(draft.picks))
        spare = max(0, self._fewest_picks - len(draft.picks))
        self.guesses_wanted = 0 if self.move is None else spare
        self.ready = self.move is not None and len(draft.hunches) == self.guesses_wanted

    def guessed(self, rules: Edition) -> dict[str, Seat]:
        """Whom the draft names for each card. PUBLIC stands for no idea."""
        seats = {seat_id(seat): seat for seat in SEATS}
        named = (seats.get(hunch, PUBLIC) for hunch in self.draft.hunches)
        return dict(zip(self.to_guess(rules), named, strict=False))

    def next_press(self, move: Move) -> str | None:
        picks = self.draft.picks
        if move.verb == guesses.GUESS:
            named = seat_id(move.numbers[0])
            return named if named not in self.draft.hunches else CONFIRM if self.ready else None
        ways = [way for way, made in self.moves.items() if made == move]
        if not ways:
            return None
        way = max(ways, key=lambda way: len(way.intersection(picks)))
        # One pick replaces another, so there is no need to take that back first.
        replaces = len(way) == 1 and not self.guesses_wanted and not self.may_rescue
        presses = [pick for pick in picks if pick not in way and not replaces]
        presses += sorted(way.difference(picks))
        if presses or self.ready:
            return presses[0] if presses else CONFIRM
        others = (seat_id(seat) for seat in SEATS if seat != self.view.viewer)
        return next(other for other in others if other not in (*picks, *self.draft.hunches))

    def to_guess(self, rules: Edition) -> list[str]:
        return guesses.to_ask(rules, self.view, self.notes, self.guesses_wanted)

    def after(self, thing: str) -> Draft:
        picks, hunches = self.draft.picks, self.draft.hunches
        if thing in picks:
            return Draft(tuple(pick for pick in picks if pick != thing))
        if thing in hunches:
            return Draft(picks, tuple(hunch for hunch in hunches if hunch != thing))
        if self.guesses_wanted:
            return Draft(picks, (*hunches[: self.guesses_wanted - 1], thing))
        return next(
            Draft((*kept, thing))
            for size in range(len(picks), -1, -1)
            for kept in reversed(list(combinations(picks, size)))
            if self.leads_somewhere({*kept, thing})
        )

    def _picks_for(self, move: Move) -> Iterator[list[str]]:
        """Each set of picks that stands for the move."""
        seats, items = [seat_id(seat) for seat in move.numbers], self.items
        if move == PASS:
            yield [] if self.is_decoy else [NOBODY]
        elif self.may_rescue:
            yield from [[ANYONE], seats] if move.numbers == self.may_rescue else [seats]
        elif move.verb == "rescue":
            yield [seat_id(self.own.told_chosen or 0)]
        elif move.verb == "keep":
            yield from ([item_id(i)] for i in range(len(items)) if self._keeps(i, move))
        elif used := ITEM_USED.get(move.verb):
            yield from ([item_id(i), *seats] for i, item in enumerate(items) if item == used)
        else:
            yield seats

    def _keeps(self, index: int, move: Move) -> bool:
        """One pick always does: the item to keep, the one to leave, or either of a pair."""
        if len(move.names) == 1:
            return self.items[index] == move.names[0]
        rest = self.items[:index] + self.items[index + 1 :]
        return len(self.items) == 2 or tuple(sorted(rest)) == move.names

    def leads_somewhere(self, picks: set[str]) -> bool:
        return any(picks <= way for way in self.moves)
