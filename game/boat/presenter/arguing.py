"""A person's share of an argument: citing evidence, giving reasons, asking why and agreeing."""

from itertools import chain, zip_longest

from game.asking.ask import Option
from game.asking.presenter import Play, Question
from game.boat.presenter.draft import Draft
from game.boat.rules.events import Said
from game.boat.rules.evidence import ACCUSATIONS, CITATIONS, caller_of, case_for
from game.boat.rules.questions import answers, last_accusation, open_topics, this_talk
from game.boat.rules.talk import replies_owed, statement
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.boat.words.speech import reason_given
from game.engine.moves import Move
from game.engine.seats import Seat

WHY, AGREE = "say.why", "say.agree"
MOST_EVIDENCE = 6
_BLUFFS = ("clash", "changed", "inspected", "defended")
"""On offer even when nothing bears them out, since any statement may be false."""


def last_call(view: BoatView, listener: Seat) -> Said | None:
    """The latest call to vote that someone else has made in this talk."""
    calls = [said for said in this_talk(view) if said.kind == "vote" and said.seat != listener]
    return calls[-1] if calls else None


class Arguing:
    def __init__(self, view: BoatView, narrator: Narrator, seat: Seat) -> None:
        self._view, self._narrator, self._seat = view, narrator, seat
        self._words = narrator.words

    def topics_for(self, other: Seat) -> list[str]:
        return open_topics(self._view, other, clues=self._narrator.rules.options.clues)

    def asked(self) -> Said | None:
        """The question that this seat has been put in the present speech, and not spoken since."""
        view = self._view
        place = replies_owed(view.statements, view.speech_start).get(self._seat)
        said = None if place is None else view.statements[place]
        return said if said and said.kind == "ask" else None

    def to_explain(self) -> Seat | None:
        """Whom this seat accused, if it has been asked why and has not said."""
        accusation = last_accusation(self._view, self._seat)
        question: Said | None = None
        for said in this_talk(self._view):
            if (said.kind, said.names, said.seats) == ("ask", ("why",), (self._seat,)):
                question = said
            elif question and answers(said, question):
                question = None
        if question is None or accusation is None:
            return None
        accused = [seat for seat in accusation.seats if seat != self._seat]
        return question.seat if question.seat in accused else accused[0]

    def add_responses(self, question: Question[Draft]) -> None:
        """One press each, to the latest accusation by someone else."""
        view, names = self._view, self._narrator.names
        others = [s for s in this_talk(view) if s.kind in ACCUSATIONS and s.seat != self._seat]
        if others and "why" in self.topics_for(accuser := others[-1].seat):
            label = self._words("boat_talk.why", name=names[accuser])
            question.add(Option(WHY, label, "word"), self._say("ask", "why", accuser))
        call = last_call(view, self._seat)
        if call and {self._seat, call.seat}.isdisjoint(call.seats):
            agree = self._say("vote", "agreed", *call.seats)
            said = statement(self._narrator.rules, view, self._seat, agree.move)
            own = last_accusation(view, self._seat)
            if said.grounds and not (own and (own.kind, own.seats) == ("vote", said.seats)):
                label = self._words("boat_talk.agree", name=names[said.grounds.seats[0]])
                note = self._narrator.speech(said)
                question.add(Option(AGREE, label, "word", note=note), agree)

    def evidence(self) -> list[tuple[str, Seat]]:
        """The strongest against each of the others, then one piece of each further sort."""
        view, others = self._view, (seat for seat in self._view.alive if seat != self._seat)
        cases = [
            [(r, seat) for r in case_for(view, self._seat, seat, against=True) if r != "slept"]
            for seat in others
        ]
        listed = [case[0] for case in cases if case]
        for each in chain.from_iterable(zip_longest(*cases)):
            if each and all(each[0] != reason for reason, _ in listed):
                listed.append(each)
        return listed[:MOST_EVIDENCE]

    def add_evidence(self, question: Question[Draft]) -> None:
        for place, (reason, seat) in enumerate(self.evidence()):
            play = self._say("suspect", reason, seat)
            name = self._narrator.names[seat]
            label = self._words("boat_talk.against", name=name, reason=self._sentence(play))
            question.add(Option(f"cite.{reason}.{seat}", label, "word", default=not place), play)

    def add_reasons(self, question: Question[Draft], kind: str, about: Seat) -> None:
        """What the record bears out comes first, and is marked."""
        true = case_for(self._view, self._seat, about, against=kind != "trust")
        for place, reason in enumerate(dict.fromkeys([*true, *self._other_reasons(kind, about)])):
            play, label = self._say(kind, reason, about), self._words(f"boat.say.word.{reason}")
            unfounded = reason in CITATIONS and reason not in true
            option = Option(
                f"word.{reason}",
                label,
                "word",
                note=self._words("boat_talk.unfounded") if unfounded else self._sentence(play),
                style="paper" if reason in true else "quiet" if unfounded else "plain",
                default=not place,
            )
            question.add(option, play)
        notes = ["on_record" if true else "no_record", *(["bluffs"] if kind != "trust" else [])]
        space = self._words("boat_speech.space")
        question.ask.note = space.join(self._words(f"boat_talk.{note}") for note in notes)

    def _other_reasons(self, kind: str, about: Seat) -> list[str]:
        if kind == "trust":
            return ["hunch", "honest"]
        view = self._view
        guesses = ["spouse", "church"] if view.dawns and not view.dawns[0].dead else ["spouse"]
        if about == view.old_man:
            guesses = [] if view.dawns else ["eldest"]
        if kind == "because" and caller_of(view, self._seat, (about,)):
            guesses.append("agreed")
        counted = ["tally"] if view.dawns and view.dawns[0].tally else []
        return ["hunch", "liar", "quiet", "accuser", *guesses, *_BLUFFS, *counted]

    def _say(self, kind: str, word: str, *seats: Seat) -> Play:
        return Play(self._seat, Move("say", (kind, word), seats))

    def _sentence(self, play: Play) -> str:
        narrator = self._narrator
        said = statement(narrator.rules, self._view, self._seat, play.move)
        return reason_given(self._words, narrator.rules.cards, narrator.names, said)
