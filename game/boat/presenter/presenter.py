"""Which of the boat's questions a moment calls for."""

from collections.abc import Mapping

from game.asking.ask import Ask, Option
from game.asking.presenter import Command, Moment, Presenter, Question
from game.asking.prompts import Decision, HandOff, Waiting
from game.boat.presenter.choice import Choice
from game.boat.presenter.choice_question import ChoiceQuestion
from game.boat.presenter.draft import Draft
from game.boat.presenter.talk import Talk, next_press_in_talk, opening_speech
from game.boat.rules.edition import Edition
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.words.catalogue import Catalogue

WAITING = "waiting"
DONE = "visit.done"
SKIP_TO_END = "watch.skip"
MY_GUESSES = "watch.guess"
"""It changes no draft: the screen opens a page for it."""


class BoatPresenter(Presenter[Draft]):
    def __init__(self, words: Catalogue, rules: Edition, names: Mapping[Seat, str]) -> None:
        self._words = words
        self._narrator = Narrator(words, rules, names)

    def begin(self, moment: Moment) -> Draft:
        return Draft(speech=opening_speech(moment))

    def question(self, moment: Moment, draft: Draft) -> Question[Draft]:
        talk = Talk(moment, draft, self._narrator)
        if spoken := talk.question():
            return spoken
        if (choice := _choice(moment, draft)) and not self.forced(moment):
            return ChoiceQuestion(choice, self._narrator).question()
        if moment.behind_curtain:
            return self._looking(moment.view.viewer)
        question = Question[Draft](self._waiting(moment))
        if _all_are_out(moment):
            question.ask.note = self._words("boat.wait.dead")
            skip = Option(SKIP_TO_END, self._words("boat.wait.to_the_end"))
            if guesses_alone(moment):
                question.ask.note = self._words("boat.guess.while_out")
                question.add(Option(MY_GUESSES, self._words("boat.guess.open")), draft)
            question.add(skip, Command.SKIP_TO_END)
        elif not isinstance(moment.prompt, HandOff):
            talk.add_cut_in(question)
        return question

    def next_press(self, moment: Moment, draft: Draft, move: Move) -> str | None:
        if choice := _choice(moment, draft):
            return choice.next_press(move)
        speech = draft.interjection or draft.speech
        if speech is None:
            return None
        return next_press_in_talk(speech, move, moment.view, self.ask(moment, draft))

    def forced(self, moment: Moment) -> Move | None:
        """Someone whom nobody is watching needs no decoy."""
        prompt = moment.prompt
        idle = isinstance(prompt, Decision) and list(prompt.legal) == [PASS]
        return PASS if idle and not moment.watched and moment.view.step not in TALK_STEPS else None

    def _looking(self, seat: Seat) -> Question[Draft]:
        words = self._words
        line = words("boat.wait.looking", name=self._narrator.names[seat])
        question = Question[Draft](Ask("looking", line, words("boat.wait.looking_note"), seat))
        done = Option(DONE, words("boat.sheet.done"), style="primary", default=True)
        question.add(done, Command.CLOSE)
        return question

    def _waiting(self, moment: Moment) -> Ask:
        """Whose turn it is, and what everyone knows about the step."""
        view: BoatView = moment.view
        words = self._words
        if view.to_act is None:
            return Ask(WAITING, words("boat.wait.watch"))
        if seat := moment.waits_for:
            line = words("boat.wait.answer", name=self._narrator.names[seat])
            return Ask(WAITING, line, words(f"boat.about.{view.step}"), seat)
        if moment.ready and not isinstance(moment.prompt, HandOff):
            line = words("boat.phone.ready", ready=moment.ready[0], count=moment.ready[1])
            return Ask(WAITING, line, words(f"boat.about.{view.step}"))
        doing: str = view.step if view.step in ("last_act", "showdown") else "secret"
        if view.step in TALK_STEPS:
            doing = "summing_up" if view.again else "talk"
        line = words(f"boat.wait.{doing}", name=self._narrator.names[view.to_act])
        return Ask(WAITING, line, words(f"boat.about.{view.step}"), view.to_act)


def guesses_alone(moment: Moment) -> bool:
    """A lone player who is out, and has the others' cards left to guess."""
    own_seat = moment.view.own is not None and not moment.watched
    return own_seat and moment.view.viewer not in moment.view.alive + moment.view.dying


def _choice(moment: Moment, draft: Draft) -> Choice | None:
    prompt = moment.prompt
    if isinstance(prompt, Decision) and moment.view.step not in TALK_STEPS:
        return Choice(moment, prompt.legal, draft)
    return None


def _all_are_out(moment: Moment) -> bool:
    playing = not set(moment.people).isdisjoint(moment.view.alive + moment.view.dying)
    idle = not playing and not moment.others_play and isinstance(moment.prompt, Waiting)
    return bool(moment.people) and idle
