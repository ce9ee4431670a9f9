"""What every part of a question at sea is worked out from."""

from functools import cached_property

from msgspec.structs import replace

from game.asking.presenter import Ahead, Moment, Outcome, Play
from game.asking.prompts import Decision, Invited
from game.engine.moves import Move
from game.engine.seats import PUBLIC, Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.quotes import public_outlook
from game.seas.presenter.draft import Decisive, Draft
from game.seas.presenter.previews import Previews
from game.seas.rules import refusals
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Offer
from game.seas.rules.view import SeasView
from game.seas.words.narrator import Narrator


def hand_shown(rules: Edition, view: SeasView, people: tuple[Seat, ...]) -> Seat:
    """Whose hand lies at the table's edge: the viewer's, or the next person's to decide."""
    if view.viewer > PUBLIC:
        return view.viewer
    coming = (rules.seat_after(view.to_act or view.turn, steps) for steps in range(rules.players))
    return next((seat for seat in coming if seat in people), view.turn)


class Context:
    def __init__(self, moment: Moment, draft: Draft, say: Narrator) -> None:
        prompt = moment.prompt
        self.moment, self.draft, self.say = moment, draft, say
        self.view: SeasView = moment.view
        self.rules, self.words = say.rules, say.words
        self.previews = Previews(self.view, say)
        self.seat = prompt.seat if isinstance(prompt, Decision) else None
        """The person who is deciding."""
        self.legal = frozenset(prompt.legal if isinstance(prompt, Decision) else ())
        self.acting = self.seat is not None and self.view.question is None
        """A person is choosing the action of their turn."""

    @cached_property
    def offer(self) -> Offer | None:
        """The one that the invited person is to answer."""
        prompt = self.moment.prompt
        invited = prompt.seat if isinstance(prompt, Invited) else None
        return next((offer for offer in self.view.offers if offer.recipient == invited), None)

    @cached_property
    def outlook(self) -> Evaluation:
        """For fair prices, which must give away nobody's hidden cards."""
        return public_outlook(self.rules, self.view, self.view.turn)

    @cached_property
    def hand(self) -> tuple[Card, ...]:
        """The one at the table's edge, if it can be seen."""
        return self.view.hands[hand_shown(self.rules, self.view, self.moment.people)].cards or ()

    @cached_property
    def bids(self) -> range:
        sums = [move.numbers[0] for move in self.legal if move.verb == "bid"]
        return range(min(sums), max(sums) + 1) if sums else range(0)

    @cached_property
    def not_now(self) -> str:
        """Why nothing can be picked up, if that is so."""
        if self.acting:
            return ""
        if self.seat is not None or isinstance(self.moment.prompt, Invited):
            return self.say.why_not(refusals.ANSWER_FIRST)
        awaited = self.moment.waits_for or self.view.to_act or self.view.turn
        return self.words("seas.why.wait", name=self.say.names[awaited])

    def why_not(self, move: Move) -> str:
        if move in self.legal:
            return ""
        if self.seat is None:
            return self.not_now
        return self.say.why_not(refusals.move_refusal(self.rules, self.view, self.seat, move))

    def why_not_aside(self, seat: Seat, move: Move) -> str:
        return self.say.why_not(refusals.aside_refusal(self.rules, self.view, seat, move))

    def play(self, move: Move) -> Play | None:
        return Play(self.seat, move) if self.seat is not None and move in self.legal else None

    def ahead(self, seat: Seat, move: Move | None) -> Ahead:
        """An answer that is good for the rest of this turn."""
        turns = self.view.turns
        return Ahead(seat, move, lambda view: view.turns == turns)

    def payment(self, play: Play, paid: Seat, coins: int) -> Outcome[Draft]:
        """The move, or first a question if it would hand `paid` the game."""
        options = self.rules.options
        if options.dock_to_win or self.view.cash[paid] + coins < options.target:
            return play
        return replace(self.draft, decisive=Decisive(play, paid, coins))

    def choosing(self, card: Card) -> Draft:
        return Draft(chosen=None if card == self.draft.chosen else card)
