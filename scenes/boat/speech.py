"""Building a statement in two or three presses: its kind, then a person, a word, or both."""

from collections.abc import Callable, Sequence
from functools import partial

from game.boat.cards import FATE_DECKS, FATES, SEATS
from game.boat.talk import KINDS, kinds_in
from game.boat.view import BoatView
from game.engine.moves import Move
from game.engine.seats import Seat
from game.words.boat import Narrator
from scenes.boat.asking import Ask, Option, seat_id
from scenes.boat.choice import vote_places

NO_WORD = "word.none"
NO_SEAT = "say.nobody"
BACK = "say.back"

_REASONS = {
    "trust": ("hunch", "honest", "inspected"),
    "suspect": ("hunch", "liar", "quiet", "accuser", "spouse", "church", "inspected"),
}


class Speech:
    def __init__(self, seat: Seat, say: Callable[[Move], object], kind: str | None = None) -> None:
        self.seat = seat
        self.kind = kind
        self.seats: list[Seat] = []
        self._say = say

    def back(self) -> None:
        if self.seats:
            self.seats.pop()
        else:
            self.kind = None

    def ask(self, view: BoatView, narrator: Narrator, opening: Ask) -> Ask:
        """`opening` is the prompt before a kind is chosen; its buttons end the speech."""
        words = narrator.words
        if self.kind is None:
            for kind in kinds_in(view.step):
                label = words(f"boat.say.kind.{_worded(view, kind)}")
                opening.words.append(Option(f"say.{kind}", partial(self._begin, kind), label))
            return opening
        back = Option(BACK, self.back, words("menu.back"), kind="quiet")
        kind, name = _worded(view, self.kind), narrator.names[self.seat]
        if len(self.seats) < seats_wanted(self.kind, view):
            line = words(f"boat.say.whom.{kind}", name=name, count=seats_wanted(self.kind, view))
            return self._ask_whom(
                view, narrator, Ask(line, words("boat.say.point"), buttons=[back])
            )
        line = words(f"boat.say.what.{kind}", name=name, other=narrator.people(self.seats))
        options = self._word_options(view, narrator)
        named = {seat_id(s): Option(seat_id(s), self.back, picked=True) for s in self.seats}
        return Ask(line, words("boat.say.pick_card"), things=named, words=options, buttons=[back])

    def _begin(self, kind: str) -> None:
        self.kind = kind
        if kind == "plead":
            self._finish()

    def _ask_whom(self, view: BoatView, narrator: Narrator, ask: Ask) -> Ask:
        assert self.kind is not None
        for seat in SEATS:
            cause = ""
            if seat == self.seat and KINDS[self.kind].about_others:
                cause = narrator.words("boat.why.yourself")
            elif seat not in view.alive and self.kind in ("vote", "ask"):
                cause = narrator.words("boat.why.dead", name=narrator.names[seat])
            first = (
                not cause
                and seat != self.seat
                and not any(option.default for option in ask.things.values())
            )
            name, picked = partial(self._name, view, seat), seat in self.seats
            ask.things[seat_id(seat)] = Option(
                seat_id(seat), name, "", cause, picked, default=first
            )
        if self.kind == "voted" or (self.kind == "vote" and self.seats):
            label = narrator.words("boat.say.no_more" if self.seats else "boat.say.nobody")
            ask.buttons.append(Option(NO_SEAT, self._finish, label))
        return ask

    def _name(self, view: BoatView, seat: Seat) -> None:
        if seat in self.seats:
            self.seats.remove(seat)
            return
        self.seats.append(seat)
        if self.kind in ("vote", "voted") and len(self.seats) == seats_wanted(self.kind, view):
            self._finish()

    def _word_options(self, view: BoatView, narrator: Narrator) -> list[Option]:
        assert self.kind is not None
        options: list[Option] = []
        for word in self._vocabulary(view, narrator):
            say, is_card = partial(self._finish, word), self.kind in ("am", "saw", "hold")
            label = narrator.card(word) if is_card else narrator.words(f"boat.say.word.{word}")
            card = word if is_card else None
            options.append(Option(f"word.{word}", say, label, default=not options, card=card))
        if self.kind in ("hold", *_REASONS):
            key = "boat.say.nothing" if self.kind == "hold" else "boat.say.no_reason"
            options.append(Option(NO_WORD, self._finish, narrator.words(key)))
        return options

    def _vocabulary(self, view: BoatView, narrator: Narrator) -> Sequence[str]:
        """Only what is public narrows it, since anyone may be watching."""
        assert self.kind is not None
        absent = set[str](FATES) - set(FATE_DECKS[narrator.rules.options.fates])
        if not view.dawns or view.dawns[0].dead:
            absent |= {"disciple"}
        if not view.dawns:
            absent |= {"vote"}
        if not view.day:
            absent |= {"item"}
        return [w for w in _REASONS.get(self.kind, KINDS[self.kind].words) if w not in absent]

    def _finish(self, *word: str) -> None:
        assert self.kind is not None
        move = Move("say", (self.kind, *word), tuple(sorted(self.seats)))
        self.kind, self.seats = None, []
        self._say(move)


def seats_wanted(kind: str, view: BoatView) -> int:
    if kind in ("vote", "voted"):
        second_vote = view.step == ("talk2" if kind == "vote" else "talk3")
        return vote_places(view) if second_vote else 1
    return KINDS[kind].form.numbers[0]


def _worded(view: BoatView, kind: str) -> str:
    """On the island there is no vote left to call for, and in the boat nobody is armed."""
    return f"{kind}_ashore" if view.day and kind in ("vote", "plead") else kind
