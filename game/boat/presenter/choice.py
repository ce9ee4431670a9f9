"""One secret decision, made by pointing at people and cards and then confirming.

Others may be able to count presses. Then every choice of a step takes the same number of picks,
and picks that the move does not need are spent on guessing who holds a card.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.presenter import Moment, Play, Question
from game.boat.presenter import guesses
from game.boat.presenter.draft import ANYONE, CONFIRM, NOBODY, Draft, item_id, seat_id
from game.boat.rules import refusals
from game.boat.rules.cards import SEATS, Item
from game.boat.rules.edition import Edition
from game.boat.rules.legal import ITEM_USED, vote_places
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS, Move
from game.engine.seats import PUBLIC, Seat
from game.words.refusals import Refusal


def picks_in_step(view: BoatView) -> int:
    """The most that any role might need, which everyone can work out."""
    if view.step == "last_act" and not view.amnesia:
        return view.search_reach
    return vote_places(view.dawns) if view.step == "vote2" and not view.again else 1


class Choice:
    def __init__(self, moment: Moment, legal: Sequence[Move], draft: Draft) -> None:
        view: BoatView = moment.view
        assert view.own is not None
        self._view, self._own, self._notes, self._draft = view, view.own, moment.notes, draft
        self._items: tuple[Item, ...] = view.own.offered or view.own.items
        self._is_decoy = list(legal) == [PASS]
        self._verb = legal[0].verb
        self._may_rescue = legal[0].numbers if self._verb == "rescue" else ()
        """Not empty if the vote is yet to be counted."""
        self._moves = {frozenset(picks): move for move in legal for picks in self._picks_for(move)}
        self._fewest_picks = picks_in_step(view) if moment.watched else 0
        self._move = self._moves.get(frozenset(draft.picks))
        spare = max(0, self._fewest_picks - len(draft.picks))
        self._hunches_wanted = 0 if self._move is None else spare
        self._ready = self._move is not None and len(draft.hunches) == self._hunches_wanted

    @property
    def guesses_wanted(self) -> int:
        return self._hunches_wanted

    def guessed(self, rules: Edition) -> dict[str, Seat]:
        """Whom the draft names for each card. PUBLIC stands for no idea."""
        seats = {seat_id(seat): seat for seat in SEATS}
        named = (seats.get(hunch, PUBLIC) for hunch in self._draft.hunches)
        return dict(zip(self._to_guess(rules), named, strict=False))

    def plan(self, narrator: Narrator) -> list[str]:
        """A rescue named ahead, in words, since no event tells of it yet."""
        words, move = narrator.words, self._move
        if not self._may_rescue or move is None:
            return []
        if move.numbers in ((), self._may_rescue):
            return [words(f"boat.ask.rescue_ahead.planned_{ANYONE if move.numbers else NOBODY}")]
        *rest, last = (narrator.names[seat] for seat in move.numbers)
        listed = words("list.comma").join(rest)
        either = words("boat.ask.rescue_ahead.either", rest=listed, last=last)
        return [words("boat.ask.rescue_ahead.planned", other=either if rest else last)]

    def question(self, narrator: Narrator) -> Question[Draft]:
        view, words, topic = self._view, narrator.words, self._topic()
        line, note = self._guess_words(narrator) if topic == "guess" else self._words(narrator)
        picked = self._draft.picks + self._draft.hunches
        ask = Ask(topic, line, note, view.viewer, back=picked[-1] if picked else None)
        question = Question[Draft](ask)
        options = [*self._item_options(narrator), *self._seat_options(narrator)]
        first = self._first_to_pick([o for o in options if o.id not in picked and not o.why_not])
        if self._may_rescue:
            options.append(Option(ANYONE, words("boat.ask.rescue_ahead.anyone")))
            first = None if picked else ANYONE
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
        if move.verb == guesses.GUESS:
            named = seat_id(move.numbers[0])
            return named if named not in self._draft.hunches else CONFIRM if self._ready else None
        ways = [way for way, made in self._moves.items() if made == move]
        if not ways:
            return None
        way = max(ways, key=lambda way: len(way.intersection(picks)))
        # One pick replaces another, so there is no need to take that back first.
        replaces = len(way) == 1 and not self._hunches_wanted and not self._may_rescue
        presses = [pick for pick in picks if pick not in way and not replaces]
        presses += sorted(way.difference(picks))
        if presses or self._ready:
            return presses[0] if presses else CONFIRM
        others = (seat_id(seat) for seat in SEATS if seat != self._view.viewer)
        return next(other for other in others if other not in (*picks, *self._draft.hunches))

    def _words(self, narrator: Narrator) -> tuple[str, str]:
        view, words, topic = self._view, narrator.words, self._topic()
        line = words(
            f"boat.ask.{topic}.line",
            name=narrator.names[view.viewer],
            other=narrator.names.get(self._own.told_chosen or 0, ""),
            count=picks_in_step(view),
        )
        note = words(f"boat.ask.{topic}.{view.step if topic in ('inspect', 'vote') else 'note'}")
        if topic == "search" and view.searches_living:
            note = words("lantern.search_note")
        return line, note

    def _guess_words(self, narrator: Narrator) -> tuple[str, str]:
        words, cards = narrator.words, self._to_guess(narrator.rules)
        place = min(len(self._draft.hunches), len(cards) - 1)
        line = words(
            "boat.ask.guess.more" if place or self._draft.picks else "boat.ask.guess.line",
            name=narrator.names[self._view.viewer],
            question=words(f"boat.guess.who.{cards[place]}"),
        )
        if self._draft.picks:
            return line, words("boat.ask.guess.after", choice=self._choice_label(narrator))
        return line, words("boat.ask.guess.note")

    def _to_guess(self, rules: Edition) -> list[str]:
        return guesses.to_ask(rules, self._view, self._notes, self._hunches_wanted)

    def _after(self, thing: str) -> Draft:
        picks, hunches = self._draft.picks, self._draft.hunches
        if thing in picks:
            return Draft(tuple(pick for pick in picks if pick != thing))
        if thing in hunches:
            return Draft(picks, tuple(hunch for hunch in hunches if hunch != thing))
        if self._hunches_wanted:
            return Draft(picks, (*hunches[: self._hunches_wanted - 1], thing))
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
        elif self._may_rescue:
            yield from [[ANYONE], seats] if move.numbers == self._may_rescue else [seats]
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
        label, why_not = words("boat.ask.confirm"), ""
        if move is None:
            left = self._hunches_wanted - len(self._draft.hunches)
            why_not = words("boat.ask.guess.first" if left else "boat.ask.choose_first")
            if left and (self._draft.picks or self._draft.hunches):
                label = words("boat.ask.guess.left", count=left)
        elif move != PASS:
            label = self._choice_label(narrator)
        noted = guesses.as_notes(self._notes, self.guessed(narrator.rules))
        question.add(
            Option(CONFIRM, label, why_not=why_not, style="primary", default=True),
            Play(self._view.viewer, move, noted) if move else None,
        )

    def _choice_label(self, narrator: Narrator) -> str:
        words, move = narrator.words, self._move
        if move is None or move == PASS:
            return words(f"boat.ask.{self._first_topic()}.nobody")
        if self._may_rescue and move.numbers == self._may_rescue:
            return words("boat.ask.rescue_ahead.whoever")
        people = narrator.people(move.numbers or filter(None, [self._own.told_chosen]))
        return words(f"boat.do.{move.verb}", other=people, cards=narrator.cards(move.names))

    def _first_topic(self) -> str:
        if self._is_decoy:
            return "guess"
        if self._may_rescue:
            return "rescue_ahead"
        if self._verb == "keep" and len(next(iter(self._moves.values())).names) == 2:
            return "keep_both" if len(self._items) == 2 else "leave"
        return "use" if self._verb in ITEM_USED else self._verb

    def _topic(self) -> str:
        if self._hunches_wanted:
            return "guess"
        if self._verb in ITEM_USED and self._draft.picks and self._move is None:
            return "aim" if self._draft.picks[0].startswith("item") else "arm"
        return self._first_topic()
