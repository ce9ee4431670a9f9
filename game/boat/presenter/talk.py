"""The talk steps: who is putting a statement together, in turn or out of it."""

from msgspec.structs import replace

from game.asking.ask import Ask, Option
from game.asking.presenter import Command, Moment, Play, Question
from game.asking.prompts import Decision, Invited
from game.boat.presenter.arguing import Arguing
from game.boat.presenter.draft import Draft, Speech, seat_id
from game.boat.presenter.speech import BACK, SpeechBuilder, next_press_to_say
from game.boat.rules.cards import SEATS
from game.boat.rules.talk import TALK_STEPS, speaker_refusal, unstressed
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

END = "talk.end"
CUT_IN = "talk.butt_in"
MORE = "talk.more"
FEWER = "talk.fewer"
ALOUD = "aloud"


def opening_speech(moment: Moment) -> Speech | None:
    prompt = moment.prompt
    if not isinstance(prompt, Decision | Invited) or not _talk_is_open(moment):
        return None
    if _is_aloud(moment):
        return Speech(prompt.seat, brief=True)
    summing_up = isinstance(prompt, Decision) and _owes_a_target(moment.view)
    return Speech(prompt.seat, "vote" if summing_up else None)


def next_press_in_talk(speech: Speech, move: Move, view: BoatView, ask: Ask) -> str:
    if move.verb != "say":
        return END if END in ask.options else ask.back or BACK
    move = unstressed(move)
    kind, *words = move.names
    reasoned = kind in ("suspect", "trust") and words
    if speech.brief and speech.kind is None and (reasoned or f"say.{kind}" not in ask.options):
        return MORE
    if speech.brief and reasoned:
        return BACK
    return next_press_to_say(speech, move, view)


class Talk:
    """Someone who speaks out of turn takes the floor for one statement."""

    def __init__(self, moment: Moment, draft: Draft, narrator: Narrator) -> None:
        self._moment, self._draft, self._narrator = moment, draft, narrator
        self._view: BoatView = moment.view
        self._words = narrator.words

    def question(self) -> Question[Draft] | None:
        draft = self._draft
        if not draft.hand_raised and draft.interjection is None:
            return self._in_turn(draft.speech) if draft.speech else None
        question = self._out_of_turn(draft.interjection) if draft.interjection else self._who()
        question.ask.holds_table = True
        if question.ask.back is None:
            question.ask.back = END
            question.add(Option(END, self._words("menu.cancel"), style="quiet"), self._seated())
        return question

    def add_cut_in(self, question: Question[Draft]) -> None:
        """The option to speak out of turn, if anyone here could."""
        people, pressed_by = self._may_cut_in(), self._moment.pressed_by
        if not people:
            return
        known = pressed_by if pressed_by in people else people[0] if len(people) == 1 else None
        draft = self._taken_by(known) if known else replace(self._draft, hand_raised=True)
        label = self._words("boat.talk.butt_in")
        question.add(Option(CUT_IN, label, style="quiet", interrupts=True), draft)

    def _in_turn(self, speech: Speech) -> Question[Draft]:
        builder = SpeechBuilder(self._view, self._narrator, speech, lambda s: Draft(speech=s))
        name, invited = self._narrator.names[speech.seat], isinstance(self._moment.prompt, Invited)
        if speech.kind is None and speech.brief:
            return self._aloud(speech, builder)
        if speech.kind is None:
            key = "reply" if invited else "sum_up" if self._view.again else "speak"
            line = self._call_to_answer(speech.seat) or self._words(f"boat.talk.{key}", name=name)
            question = Question[Draft](Ask("talk", line, seat=speech.seat))
            builder.add_kinds(question)
            if not invited:
                self.add_cut_in(question)
            if _is_aloud(self._moment):
                question.ask.back = FEWER
                back = Option(FEWER, self._words("menu.back"), style="quiet")
                question.add(back, Draft(speech=replace(speech, brief=True)))
            else:
                self._add_end(question, speech.seat)
            return question
        question = self._next_part(speech, builder)
        prompted = _owes_a_target(self._view) and not _is_aloud(self._moment)
        if speech.kind == "vote" and prompted and not speech.seats:
            question.ask.line = self._words("boat.talk.name_target", name=name)
            other = Option(BACK, self._words("boat.talk.something_else"), style="quiet")
            question.add(other, Draft(speech=Speech(speech.seat)))
            self._add_end(question, speech.seat)
        return question

    def _next_part(self, speech: Speech, builder: SpeechBuilder) -> Question[Draft]:
        assert speech.kind is not None
        question = builder.question(speech.kind)
        own_screen = self._moment.cards_open and self._view.viewer == speech.seat
        if speech.kind == "clue" and not speech.seats and own_screen:
            builder.add_true_clues(question)
        return question

    def _call_to_answer(self, seat: Seat) -> str:
        """Empty unless a question is waiting."""
        asked, names = Arguing(self._view, self._narrator, seat).asked(), self._narrator.names
        if asked is None:
            return ""
        key = f"boat_talk.asked.{asked.names[0]}"
        return self._words(key, name=names[seat], other=names[asked.seat])

    def _aloud(self, speech: Speech, builder: SpeechBuilder) -> Question[Draft]:
        """People talk with their voices, and press phrases only so that the bots hear too."""
        words, invited = self._words, isinstance(self._moment.prompt, Invited)
        bots = not set(self._view.alive) <= set(self._moment.company)
        key = "reply" if invited else "sum_up" if self._view.again else "speak"
        line = words(f"boat_talk.aloud.{key}", name=self._narrator.names[speech.seat])
        line = self._call_to_answer(speech.seat) or line
        note = words("boat_talk.aloud.bots" if bots else "boat_talk.aloud.people")
        question = Question[Draft](Ask(ALOUD, line, note, speech.seat))
        label = words("boat_talk.aloud.more" if bots else "boat_talk.aloud.record")
        if bots:
            builder.add_kinds(question)
        more = Option(MORE, label, "word" if bots else "button", style="quiet")
        question.add(more, Draft(speech=replace(speech, brief=False)))
        done = Option(END, words("boat_talk.aloud.done"), style="primary", default=True)
        question.add(done, Command.DECLINE if invited else Play(speech.seat, PASS))
        return question

    def _add_end(self, question: Question[Draft], seat: Seat) -> None:
        view, invited = self._view, isinstance(self._moment.prompt, Invited)
        spoke = any(said.seat == seat for said in view.statements[view.speech_start :])
        key = "no_reply" if invited else "finish" if spoke else "skip"
        end = Option(END, self._words(f"boat.talk.{key}"), style="primary", default=True)
        question.add(end, Command.DECLINE if invited else Play(seat, PASS))

    def _out_of_turn(self, speech: Speech) -> Question[Draft]:
        builder = SpeechBuilder(
            self._view, self._narrator, speech, lambda s: replace(self._draft, interjection=s)
        )
        if speech.kind is not None:
            return self._next_part(speech, builder)
        line = self._words("boat.talk.out_of_turn", name=self._narrator.names[speech.seat])
        question = Question[Draft](Ask("talk", line, seat=speech.seat))
        builder.add_kinds(question)
        return question

    def _who(self) -> Question[Draft]:
        question = Question[Draft](Ask("who", self._words("boat.talk.who")))
        people, cannot = self._may_cut_in(), self._words("boat.why.cannot_butt_in")
        for seat in SEATS:
            name, why_not = self._narrator.names[seat], "" if seat in people else cannot
            first = seat in people[:1]
            option = Option(seat_id(seat), name, "seat", seat, why_not=why_not, default=first)
            question.add(option, self._taken_by(seat))
        return question

    def _may_cut_in(self) -> list[Seat]:
        view, speech = self._view, self._draft.speech
        holder = speech.seat if speech else view.to_act
        people = self._moment.people if _talk_is_open(self._moment) else ()
        return [seat for seat in people if seat != holder and not speaker_refusal(view, seat)]

    def _taken_by(self, seat: Seat) -> Draft:
        return Draft(speech=self._draft.speech, interjection=Speech(seat))

    def _seated(self) -> Draft:
        return Draft(speech=self._draft.speech)


def _talk_is_open(moment: Moment) -> bool:
    """Nobody speaks from behind the curtain."""
    return moment.view.step in TALK_STEPS and not moment.behind_curtain


def _is_aloud(moment: Moment) -> bool:
    return len(set(moment.company) & set(moment.view.alive)) > 1


def _owes_a_target(view: BoatView) -> bool:
    speech = view.statements[view.speech_start :]
    return view.again and not any(s.seat == view.to_act and s.kind == "vote" for s in speech)
