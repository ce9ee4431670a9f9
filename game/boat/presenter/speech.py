"""Building a statement in two or three presses: its kind, then a person, a word, or both."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.presenter import Outcome, Play, Question
from game.boat.presenter.arguing import Arguing
from game.boat.presenter.draft import Draft, Speech, seat_id
from game.boat.rules.cards import FATE_DECKS, FATES, SEATS
from game.boat.rules.claims import FACTUAL
from game.boat.rules.legal import vote_places
from game.boat.rules.phrasing import REASONED
from game.boat.rules.questions import kind_answering
from game.boat.rules.talk import KINDS, kinds_in, subject_refusal
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.moves import Move
from game.engine.seats import Seat
from game.words.refusals import Refusal

NO_WORD = "word.none"
NO_SEAT = "say.nobody"
BACK = "say.back"
BRIEF_KINDS = ("am", "clue", "suspect", "trust", "vote")
CITE = "cite"
EVIDENCE = "evidence"
REASONS = "reasons"


class SpeechBuilder:
    def __init__(
        self, view: BoatView, narrator: Narrator, speech: Speech, into: Callable[[Speech], Draft]
    ) -> None:
        """`into` puts a changed speech back in the draft."""
        self._view, self._narrator, self._speech, self._into = view, narrator, speech, into
        self._arguing = Arguing(view, narrator, speech.seat)

    def add_kinds(self, question: Question[Draft]) -> None:
        speech, arguing, words = self._speech, self._arguing, self._narrator.words
        if accused := arguing.to_explain():
            explaining = self._into(replace(speech, kind="because", seats=(accused,)))
            because = Option("say.because", words("boat_talk.because"), "word", style="paper")
            question.add(because, explaining)
        kinds = kinds_in(self._view.step, self._narrator.rules.options.clues)
        if not any(arguing.topics_for(seat) for seat in self._view.alive if seat != speech.seat):
            kinds.remove("ask")
        asked = arguing.asked()
        answer = asked and kind_answering(asked)
        if speech.brief:
            kinds = [kind for kind in dict.fromkeys((*BRIEF_KINDS, answer)) if kind in kinds]
        for kind in kinds:
            label = self._narrator.words(f"boat.say.kind.{self._worded(kind)}")
            begun = replace(self._speech, kind=kind)
            outcome = _said(begun) if kind == "plead" else self._into(begun)
            option = Option(f"say.{kind}", label, "word")
            question.add(replace(option, style="paper") if kind == answer else option, outcome)
        if arguing.evidence():
            cite = Option(f"say.{CITE}", words("boat_talk.cite"), "word")
            question.add(cite, self._into(replace(speech, kind=CITE)))
        arguing.add_responses(question)

    def question(self, kind: str) -> Question[Draft]:
        """What comes after the kind."""
        if kind == CITE:
            return self._evidence()
        narrator, speech, wanted = self._narrator, self._speech, seats_wanted(kind, self._view)
        words, name, worded = narrator.words, narrator.names[speech.seat], self._worded(kind)
        naming = len(speech.seats) < wanted
        if naming:
            line = words(f"boat.say.whom.{worded}", name=name, count=wanted)
        else:
            line = words(f"boat.say.what.{worded}", name=name, other=narrator.people(speech.seats))
        if kind in FACTUAL:
            note = words("boat.say.point" if naming else "boat.say.pick_card")
        else:
            note = words("boat_talk.point" if naming else "boat_talk.pick")
        question = Question[Draft](Ask("speech", line, note, speech.seat, back=BACK))
        earlier = replace(speech, seats=speech.seats[:-1], kind=kind if speech.seats else None)
        earlier = replace(earlier, kind=None) if kind == "because" else earlier
        question.add(Option(BACK, words("menu.back"), style="quiet"), self._into(earlier))
        if naming:
            self._add_seats(question, kind)
            return question
        for seat in speech.seats:
            named = Option(seat_id(seat), narrator.names[seat], "seat", seat, picked=True)
            question.add(named, self._into(earlier))
        self._add_words(question, kind)
        return question

    def add_true_clues(self, question: Question[Draft]) -> None:
        """One press each. They give the clue away to anyone who can see the screen."""
        own, narrator = self._view.own, self._narrator
        for clue in own.clues if own else ():
            name = narrator.names[clue.target]
            label = narrator.words(f"boat_talk.true_clue.{clue.sleep}", name=name)
            told = _said(replace(self._speech, seats=(clue.target,)), clue.sleep)
            question.add(Option(f"clue.{clue.target}", label, style="paper"), told)
            question.ask.note = narrator.words("boat_talk.true_clue.note")

    def _evidence(self) -> Question[Draft]:
        words, speech = self._narrator.words, self._speech
        line = words("boat_talk.cite_what", name=self._narrator.names[speech.seat])
        ask = Ask(EVIDENCE, line, words("boat_talk.cite_note"), speech.seat, back=BACK)
        question = Question[Draft](ask)
        back = Option(BACK, words("menu.back"), style="quiet")
        question.add(back, self._into(replace(speech, kind=None)))
        self._arguing.add_evidence(question)
        return question

    def _add_seats(self, question: Question[Draft], kind: str) -> None:
        narrator, speech = self._narrator, self._speech
        refused = {seat: subject_refusal(self._view, speech.seat, kind, seat) for seat in SEATS}
        for seat in SEATS:
            if kind == "ask" and not refused[seat] and not self._arguing.topics_for(seat):
                refused[seat] = Refusal("boat_talk.nothing_to_ask", seat)
        first = next((seat for seat in SEATS if not refused[seat] and seat != speech.seat), None)
        for seat in SEATS:
            option = Option(
                seat_id(seat),
                narrator.names[seat],
                "seat",
                seat,
                picked=seat in speech.seats,
                why_not=narrator.why_not(refused[seat]),
                default=seat == first,
            )
            question.add(option, self._after_naming(kind, seat))
        if kind == "voted" or (kind == "vote" and speech.seats):
            label = narrator.words("boat.say.no_more" if speech.seats else "boat.say.nobody")
            question.add(Option(NO_SEAT, label), _said(speech))

    def _after_naming(self, kind: str, seat: Seat) -> Outcome[Draft]:
        named = self._speech.seats
        seats = (
            tuple(other for other in named if other != seat) if seat in named else (*named, seat)
        )
        speech = replace(self._speech, seats=seats)
        wordless = kind in ("vote", "voted") or (speech.brief and kind in REASONED)
        whole = wordless and len(seats) == seats_wanted(kind, self._view)
        return _said(speech) if whole else self._into(speech)

    def _add_words(self, question: Question[Draft], kind: str) -> None:
        narrator, is_card = self._narrator, kind in FACTUAL
        if kind in REASONED:
            question.ask.topic = REASONS
            self._arguing.add_reasons(question, kind, self._speech.seats[0])
        for place, word in enumerate(() if kind in REASONED else self._vocabulary(kind)):
            label = narrator.card(word) if is_card else narrator.words(f"boat.say.word.{word}")
            card = word if is_card else None
            option = Option(f"word.{word}", label, "word", card, default=not place)
            question.add(option, _said(self._speech, word))
        if kind in ("hold", "trust", "suspect"):
            label = narrator.words("boat.say.nothing" if kind == "hold" else "boat.say.no_reason")
            question.add(Option(NO_WORD, label, "word"), _said(self._speech))

    def _vocabulary(self, kind: str) -> Sequence[str]:
        """Only what is public narrows it, since anyone may be watching."""
        if kind == "ask":
            return self._arguing.topics_for(self._speech.seats[0])
        view = self._view
        absent = set[str](FATES) - set(FATE_DECKS[self._narrator.rules.options.fates])
        if not view.dawns or view.dawns[0].dead:
            absent |= {"disciple"}
        return [word for word in KINDS[kind].words if word not in absent]

    def _worded(self, kind: str) -> str:
        """On the island there is no vote left to call for, and in the boat nobody is armed."""
        return f"{kind}_ashore" if self._view.day and kind in ("vote", "plead") else kind


def seats_wanted(kind: str, view: BoatView) -> int:
    if kind in ("vote", "voted"):
        second_vote = view.step == ("talk2" if kind == "vote" else "talk3")
        return vote_places(view.dawns) if second_vote else 1
    return KINDS[kind].form.numbers[0]


def next_press_to_say(speech: Speech, move: Move, view: BoatView) -> str:
    """A statement built this way carries one word at most."""
    kind, *words = move.names
    if speech.kind is None:
        return f"say.{kind}"
    if speech.kind != kind or not set(speech.seats) <= set(move.numbers):
        return BACK
    if unnamed := [seat for seat in move.numbers if seat not in speech.seats]:
        return seat_id(unnamed[0])
    if len(speech.seats) < seats_wanted(kind, view):
        return NO_SEAT
    return f"word.{words[0]}" if words else NO_WORD


def _said(speech: Speech, *word: str) -> Play:
    assert speech.kind is not None
    return Play(speech.seat, Move("say", (speech.kind, *word), tuple(sorted(speech.seats))))
