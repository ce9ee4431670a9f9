"""What a bot would do in a person's place."""

from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.bots.bot import Choice
from game.bots.seating import Query, choose, first_word
from game.engine.moves import PASS
from game.engine.seats import Seat
from game.seas.view import SeasView


def owes_answer(view: object, seat: Seat) -> bool:
    return isinstance(view, SeasView) and any(offer.recipient == seat for offer in view.offers)


def advise_word(asked: Query) -> Choice:
    """What to say, in a talk or to an offer."""
    spoken = first_word([asked])
    return Choice(spoken[1] if spoken else PASS)


def advise(asked: Query) -> Choice:
    """Where the only move is to stop talking, the useful advice is what to say first."""
    view = asked.situation.view
    if isinstance(view, BoatView) and view.step in TALK_STEPS:
        return advise_word(asked)
    return choose(asked)
