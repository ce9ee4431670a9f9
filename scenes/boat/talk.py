"""The talk steps: who is putting a speech together, in turn or out of it."""

from functools import partial

from game.boat.cards import SEATS
from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.table.prompts import Decision, Invited
from game.words.boat import Narrator
from scenes.boat.asking import Ask, Option, seat_id
from scenes.boat.speech import BACK, Speech
from scenes.table.base import TableScene

END = "talk.end"
BUTT_IN = "talk.butt_in"
_ANYTHING = Move("say", ("plead",))


class Floor:
    """Who has the floor. Someone who speaks out of turn takes it for one statement."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._table = scene.table
        self._in_turn: Speech | None = None
        self._out_of_turn: Speech | None = None
        self.hand_raised = False

    @property
    def speech(self) -> Speech | None:
        return self._out_of_turn or self._in_turn

    @property
    def interrupted(self) -> bool:
        return self.hand_raised or self._out_of_turn is not None

    @property
    def _is_open(self) -> bool:
        """Nobody speaks from behind the curtain."""
        return self._table.view.step in TALK_STEPS and not self._table.is_private

    def follow_prompt(self) -> None:
        prompt, view = self._scene.prompt, self._table.view
        self._in_turn = None
        if isinstance(prompt, Decision | Invited) and self._is_open:
            kind = "vote" if isinstance(prompt, Decision) and _owes_a_target(view) else None
            self._in_turn = Speech(prompt.seat, partial(self._scene.play, prompt.seat), kind)

    def sit_down(self) -> None:
        self.hand_raised, self._out_of_turn = False, None

    def back(self) -> bool:
        if self.speech is not None and self.speech.kind is not None:
            self.speech.back()
            return True
        interrupted = self.interrupted
        self.sit_down()
        return interrupted

    def ask(self, narrator: Narrator) -> Ask | None:
        ask = self._ask(narrator)
        if ask is not None and self.speech is not None and not self.hand_raised:
            ask.seat = self.speech.seat
        return ask

    def _ask(self, narrator: Narrator) -> Ask | None:
        words, view = narrator.words, self._table.view
        cancel = Option(END, self.sit_down, words("menu.cancel"), kind="quiet")
        if self.hand_raised:
            return Ask(words("boat.talk.who"), things=self._speakers(narrator), buttons=[cancel])
        if speech := self._out_of_turn:
            line = words("boat.talk.out_of_turn", name=narrator.names[speech.seat])
            return speech.ask(view, narrator, Ask(line, buttons=[cancel]))
        if speech := self._in_turn:
            opening = self._opening(narrator, speech.seat)
            ask = speech.ask(view, narrator, opening)
            if speech.kind == "vote" and _owes_a_target(view) and not speech.seats:
                ask.line = words("boat.talk.name_target", name=narrator.names[speech.seat])
                other = Option(BACK, speech.back, words("boat.talk.something_else"), kind="quiet")
                ask.buttons = [other, opening.buttons[-1]]
            return ask
        return None

    def butt_in(self, narrator: Narrator) -> list[Option]:
        """The button for speaking out of turn, if anyone could."""
        if not self._may_butt_in():
            return []
        return [
            Option(BUTT_IN, self._raise_hand, narrator.words("boat.talk.butt_in"), kind="quiet")
        ]

    def _opening(self, narrator: Narrator, seat: Seat) -> Ask:
        words, view, name = narrator.words, self._table.view, narrator.names[seat]
        if isinstance(self._scene.prompt, Invited):
            end = Option(
                END, self._decline, words("boat.talk.no_reply"), "", False, "primary", True
            )
            return Ask(words("boat.talk.reply", name=name), buttons=[end])
        spoke = any(said.seat == seat for said in view.statements[view.speech_start :])
        label = words("boat.talk.finish" if spoke else "boat.talk.skip")
        end = Option(
            END, partial(self._scene.play, seat, PASS), label, kind="primary", default=True
        )
        line = words("boat.talk.sum_up" if view.again else "boat.talk.speak", name=name)
        return Ask(line, buttons=[*self.butt_in(narrator), end])

    def _decline(self) -> None:
        self._table.decline()
        self._scene.catch_up()

    def _may_butt_in(self) -> list[Seat]:
        table = self._table
        holder = self._in_turn.seat if self._in_turn else table.view.to_act
        if not self._is_open:
            return []
        return [seat for seat in table.people if seat != holder and table.allows(seat, _ANYTHING)]

    def _raise_hand(self) -> None:
        people, claimed = self._may_butt_in(), self._scene.app.press.seat
        self.hand_raised = True
        if len(people) == 1 or claimed in people:
            self._take_floor(claimed if claimed in people else people[0])

    def _speakers(self, narrator: Narrator) -> dict[str, Option]:
        people, cannot = self._may_butt_in(), narrator.words("boat.why.cannot_butt_in")
        options = [
            Option(
                seat_id(seat),
                partial(self._take_floor, seat),
                why_not="" if seat in people else cannot,
                default=seat in people[:1],
            )
            for seat in SEATS
        ]
        return {option.id: option for option in options}

    def _take_floor(self, seat: Seat) -> None:
        self.hand_raised, self._out_of_turn = False, Speech(seat, partial(self._interject, seat))

    def _interject(self, seat: Seat, move: Move) -> None:
        self.sit_down()
        self._scene.play(seat, move)


def _owes_a_target(view: BoatView) -> bool:
    speech = view.statements[view.speech_start :]
    return view.again and not any(s.seat == view.to_act and s.kind == "vote" for s in speech)
