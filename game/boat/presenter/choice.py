"""One secret decision, made by pointing at people and cards and then confirming.

Others may be able to count presses. Then every choice of a step takes the same number of picks,
and picks that the move does not need are spent on noting whom one suspects.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.presenter import Moment, Play, Question
from game.boat.presenter import marks
from game.boat.presenter.draft import CONFIRM, NOBODY, Draft, item_id, seat_id
from game.boat.rules import refusals
from game.boat.rules.cards import SEATS, Item
from game.boat.rules.legal import ITEM_USED, vote_places
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.words.refusals import Refusal


def picks_in_step(view: BoatView) -> int:
    """The most that any role might need, which everyone can work out."""
    if view.step == "last_act" and not view.amnesia:
        return view.search_reach
    return vote_places(view.dawns) if view.step == "vote2" and not view.again else 1


def suspects_in(draft: Draft) -> list[Seat]:
    return [seat for seat in SEATS if seat_id(seat) in draft.hunches]


class Choice:
    def __init__(self, moment: Moment, legal: Sequence[Move], draft: Draft) -> None:
        view: BoatView = moment.view
        assert view.own is not None
        self._view, self._own, self._notes, self._draft = view, view.own, moment.notes, draft
        self._items: tuple[Item, ...] = view.own.offered or view.own.items
        self._is_decoy = list(legal) == [PASS]
        self._verb = legal[0].verb
        self._moves = {frozenset(picks): move for move in legal for picks in self._picks_for(move)}
        self._fewest_picks = picks_in_step(view) if moment.watched else 0
        self._move = self._moves.get(frozenset(draft.picks))
        spare = max(0, self._fewest_picks - len(draft.picks))
        self._hunches_wanted = 0 if self._move is None else spare
        self._ready = self._move is not None and len(draft.hunches) == self._hunches_wanted

    def question(self, narrator: Narrator) -> Question[Draft]:
        view, words, topic = self._view, narrator.words, self._topic()
        line = words(
            f"boat.ask.{topic}.line",
            name=narrator.names[view.viewer],
            other=narrator.names.get(self._own.told_chosen or 0, ""),
            count=self._hunches_wanted or picks_in_step(view),
        )
        note = words(f"boat.ask.{topic}.{view.step if topic in ('inspect', 'vote') else 'note'}")
        if topic == "search" and view.searches_living:
            note = words("lantern.search_note")
        picked = self._draft.picks + self._draft.hunches
        ask = Ask(topic, line, note, view.viewer, back=picked[-1] if picked else None)
        question = Question[Draft](ask)
        options = [*self._item_options(narrator), *self._seat_options(narrator)]
        first = self._first_to_pick([o for o in options if o.id not in picked and not o.why_not])
        if PASS in self._moves.values():
            label = words(f"boat.ask.{self._first_topic()}.nobody")
            free = NOBODY in picked or self._is_decoy or not self._hunches_wanted
            options.append(Option(NOBODY, label, why_not="" if free else line))
        for option in options:
            shown = replace(option, picked=option.id in picked, default=option.id == first)
            question.add(shown, None if option.why_not else self._after(option.id))
        self._add_confirm(question, narrator)
        return question

    def next_press(self, move: Move) -> str | None:
        picks = self._draft.picks
        ways = [way for way, made in self._moves.items() if made == move]
        if not ways:
            return None
        way = max(ways, key=lambda way: len(way.intersection(picks)))
        replaces = len(way) == 1 and not self._hunches_wanted  # no need to take a pick back first
        presses = [pick for pick in picks if pick not in way and not replaces]
        presses += sorted(way.difference(picks))
        if presses or self._ready:
            return presses[0] if presses else CONFIRM
        others = (seat_id(seat) for seat in SEATS if seat != self._view.viewer)
        return next(other for other in others if other not in (*picks, *self._draft.hunches))

    def _after(self, thing: str) -> Draft:
        picks, hunches = self._draft.picks, self._draft.hunches
        if thing in picks:
            return Draft(tuple(pick for pick in picks if pick != thing))
        if thing in hunches:
            return Draft(picks, tuple(hunch for hunch in hunches if hunch != thing))
        if self._hunches_wanted:
            return Draft(picks, (*hunches, thing)[-self._hunches_wanted :])
        return next(
            Draft((*kept, thing))
            for size in range(len(picks), -1, -1)
            for kept in reversed(list(combinations(picks, size)))
            if self._leads_somewhere({*kept, thing})
        )

    def _picks_for(self, move: Move) -> Iterator[list[str]]:
        """Each set of picks that stands for the move."""
        seats, items = [seat_id(seat) for seat in move.numbers], self._items
        if move == PASS:
            yield [] if self._is_decoy else [NOBODY]
        elif move.verb == "rescue":
            yield [seat_id(self._own.told_chosen or 0)]
        elif move.verb == "keep":
            yield from ([item_id(i)] for i in range(len(items)) if self._keeps(i, move))
        elif used := ITEM_USED.get(move.verb):
            yield from ([item_id(i), *seats] for i, item in enumerate(items) if item == used)
        else:
            yield seats

    def _keeps(self, index: int, move: Move) -> bool:
        """One pick always does: the item to keep, the one to leave, or either of a pair."""
        if len(move.names) == 1:
            return self._items[index] == move.names[0]
        rest = self._items[:index] + self._items[index + 1 :]
        return len(self._items) == 2 or tuple(sorted(rest)) == move.names

    def _leads_somewhere(self, picks: set[str]) -> bool:
        return any(picks <= way for way in self._moves)

    def _item_options(self, narrator: Narrator) -> Iterator[Option]:
        for index, item in enumerate(self._items):
            usable = self._leads_somewhere({item_id(index)})
            why_not = narrator.why_not(None if usable else refusals.item_refusal(self._verb, item))
            label, note = narrator.card(item), narrator.card_text(item)
            yield Option(item_id(index), label, "card", item, why_not=why_not, note=note)

    def _seat_options(self, narrator: Narrator) -> Iterator[Option]:
        for seat in SEATS:
            why_not = narrator.why_not(self._seat_refusal(seat))
            yield Option(seat_id(seat), narrator.names[seat], "seat", seat, why_not=why_not)

    def _seat_refusal(self, seat: Seat) -> Refusal | None:
        if self._hunches_wanted and seat_id(seat) not in self._draft.picks:
            return refusals.YOURSELF if seat == self._view.viewer else None
        if self._leads_somewhere({seat_id(seat)}):
            return None
        return refusals.target_refusal(self._view, self._verb, seat) or refusals.NOT_NOW

    def _first_to_pick(self, left: list[Option]) -> str | None:
        """Where the focus goes: on a poor choice only for want of another."""
        view = self._view
        poor = [seat_id(seat) for seat in SEATS if seat not in view.alive]
        if view.step in ("night1", "night2"):
            poor.append(seat_id(view.old_man))  # an inspection would show what everyone knows
        ids = [option.id for option in left if option.id != seat_id(view.viewer)]
        return None if self._ready else min(ids, key=poor.__contains__, default=None)

    def _add_confirm(self, question: Question[Draft], narrator: Narrator) -> None:
        words, move = narrator.words, self._move if self._ready else None
        label = words("boat.ask.confirm")
        if move is not None and move != PASS:
            people = narrator.people(move.numbers or filter(None, [self._own.told_chosen]))
            label = words(f"boat.do.{move.verb}", other=people, cards=narrator.cards(move.names))
        why_not = "" if move else words("boat.ask.choose_first")
        noted = marks.with_hunches(self._notes, suspects_in(self._draft))
        question.add(
            Option(CONFIRM, label, why_not=why_not, style="primary", default=True),
            Play(self._view.viewer, move, noted) if move else None,
        )

    def _first_topic(self) -> str:
        if self._is_decoy:
            return "suspect"
        if self._verb == "keep" and len(next(iter(self._moves.values())).names) == 2:
            return "keep_both" if len(self._items) == 2 else "leave"
        return "use" if self._verb in ITEM_USED else self._verb

    def _topic(self) -> str:
        if self._hunches_wanted:
            return "suspect"
        if self._verb in ITEM_USED and self._draft.picks and self._move is None:
            return "aim" if self._draft.picks[0].startswith("item") else "arm"
        return self._first_topic()
