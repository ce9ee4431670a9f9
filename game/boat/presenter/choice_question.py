"""A secret decision as it is put to a person: its words, and what can be pressed."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.presenter import Play, Question
from game.boat.presenter import guesses
from game.boat.presenter.choice import Choice, picks_in_step
from game.boat.presenter.draft import ANYONE, CONFIRM, NOBODY, Draft, is_item, item_id, seat_id
from game.boat.rules import refusals
from game.boat.rules.cards import SEATS
from game.boat.rules.events import RescueTried
from game.boat.rules.legal import ITEM_USED, RESCUE
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS
from game.engine.seats import Seat
from game.words.refusals import Refusal


class ChoiceQuestion:
    def __init__(self, choice: Choice, narrator: Narrator) -> None:
        self._choice, self._narrator = choice, narrator
        self._view, self._draft = choice.view, choice.draft

    def question(self) -> Question[Draft]:
        view, words, topic = self._view, self._narrator.words, self._topic()
        line, note = self._guess_words() if topic == "guess" else self._words()
        picked = self._draft.picks + self._draft.hunches
        ask = Ask(topic, line, note, view.viewer, back=picked[-1] if picked else None)
        question = Question[Draft](ask)
        options = [*self._item_options(), *self._seat_options()]
        first = self._first_to_pick([o for o in options if o.id not in picked and not o.why_not])
        if self._choice.may_rescue:
            options.append(Option(ANYONE, words("boat.ask.rescue_ahead.anyone")))
            first = None if picked else ANYONE
        if PASS in self._choice.moves.values():
            label = words(f"boat.ask.{self._first_topic()}.nobody")
            free = NOBODY in picked or self._choice.is_decoy or not self._choice.guesses_wanted
            options.append(Option(NOBODY, label, why_not="" if free else line))
        for option in options:
            shown = replace(option, picked=option.id in picked, default=option.id == first)
            question.add(shown, None if option.why_not else self._choice.after(option.id))
        self._add_confirm(question)
        return question

    def plan(self) -> list[str]:
        """A rescue named ahead, in words, since no event tells of it yet."""
        words, move = self._narrator.words, self._choice.move
        if move == RESCUE and (chosen := self._choice.own.told_chosen):
            return self._narrator.lines([RescueTried(self._view.viewer, chosen)])
        if not self._choice.may_rescue or move is None:
            return []
        if move.numbers in ((), self._choice.may_rescue):
            return [words(f"boat.ask.rescue_ahead.planned_{ANYONE if move.numbers else NOBODY}")]
        *rest, last = (self._narrator.names[seat] for seat in move.numbers)
        listed = words("list.comma").join(rest)
        either = words("boat.ask.rescue_ahead.either", rest=listed, last=last)
        return [words("boat.ask.rescue_ahead.planned", other=either if rest else last)]

    def _words(self) -> tuple[str, str]:
        view, words, topic = self._view, self._narrator.words, self._topic()
        line = words(
            f"boat.ask.{topic}.line",
            name=self._narrator.names[view.viewer],
            other=self._narrator.names.get(self._choice.own.told_chosen or 0, ""),
            count=picks_in_step(view),
        )
        note = words(f"boat.ask.{topic}.{view.step if topic in ('inspect', 'vote') else 'note'}")
        if topic == "search" and view.searches_living:
            note = words("lantern.search_note")
        return line, note

    def _guess_words(self) -> tuple[str, str]:
        words, cards = self._narrator.words, self._choice.to_guess(self._narrator.rules)
        place = min(len(self._draft.hunches), len(cards) - 1)
        line = words(
            "boat.ask.guess.more" if place or self._draft.picks else "boat.ask.guess.line",
            name=self._narrator.names[self._view.viewer],
            question=words(f"boat.guess.who.{cards[place]}"),
        )
        if self._draft.picks:
            return line, words("boat.ask.guess.after", choice=self._choice_label())
        return line, words("boat.ask.guess.note")

    def _item_options(self) -> Iterator[Option]:
        for index, item in enumerate(self._choice.items):
            usable = self._choice.leads_somewhere({item_id(index)})
            why_not = self._narrator.why_not(
                None if usable else refusals.item_refusal(self._choice.verb, item)
            )
            label, note = self._narrator.card(item), self._narrator.card_text(item)
            yield Option(item_id(index), label, "card", item, why_not=why_not, note=note)

    def _seat_options(self) -> Iterator[Option]:
        for seat in SEATS:
            why_not = self._narrator.why_not(self._seat_refusal(seat))
            yield Option(seat_id(seat), self._narrator.names[seat], "seat", seat, why_not=why_not)

    def _seat_refusal(self, seat: Seat) -> Refusal | None:
        if self._choice.guesses_wanted and seat_id(seat) not in self._draft.picks:
            return refusals.YOURSELF if seat == self._view.viewer else None
        if self._choice.leads_somewhere({seat_id(seat)}):
            return None
        return refusals.target_refusal(self._view, self._choice.verb, seat) or refusals.NOT_NOW

    def _first_to_pick(self, left: list[Option]) -> str | None:
        """Where the focus goes: on a poor choice only for want of another."""
        view = self._view
        poor = [seat_id(seat) for seat in SEATS if seat not in view.alive]
        if view.step in ("night1", "night2"):
            poor.append(seat_id(view.old_man))  # an inspection would show what everyone knows
        ids = [option.id for option in left if option.id != seat_id(view.viewer)]
        return None if self._choice.ready else min(ids, key=poor.__contains__, default=None)

    def _add_confirm(self, question: Question[Draft]) -> None:
        words, move = self._narrator.words, self._choice.move if self._choice.ready else None
        label, why_not = words("boat.ask.confirm"), ""
        if move is None:
            left = self._choice.guesses_wanted - len(self._draft.hunches)
            why_not = words("boat.ask.guess.first" if left else "boat.ask.choose_first")
            if left and (self._draft.picks or self._draft.hunches):
                label = words("boat.ask.guess.left", count=left)
        elif move != PASS:
            label = self._choice_label()
        noted = guesses.as_notes(self._choice.notes, self._choice.guessed(self._narrator.rules))
        question.add(
            Option(CONFIRM, label, why_not=why_not, style="primary", default=True),
            Play(self._view.viewer, move, noted) if move else None,
        )

    def _choice_label(self) -> str:
        words, move = self._narrator.words, self._choice.move
        if move is None or move == PASS:
            return words(f"boat.ask.{self._first_topic()}.nobody")
        if self._choice.may_rescue and move.numbers == self._choice.may_rescue:
            return words("boat.ask.rescue_ahead.whoever")
        people = self._narrator.people(move.numbers or filter(None, [self._choice.own.told_chosen]))
        return words(f"boat.do.{move.verb}", other=people, cards=self._narrator.cards(move.names))

    def _first_topic(self) -> str:
        if self._choice.is_decoy:
            return "guess"
        if self._choice.may_rescue:
            return "rescue_ahead"
        if self._choice.verb == "keep" and len(next(iter(self._choice.moves.values())).names) == 2:
            return "keep_both" if len(self._choice.items) == 2 else "leave"
        return "use" if self._choice.verb in ITEM_USED else self._choice.verb

    def _topic(self) -> str:
        if self._choice.guesses_wanted:
            return "guess"
        if self._choice.verb in ITEM_USED and self._draft.picks and self._choice.move is None:
            return "aim" if is_item(self._draft.picks[0]) else "arm"
        return self._first_topic()
