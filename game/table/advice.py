"""What a bot would do in a person's place."""

from game.boat.talk import TALK_STEPS
from game.boat.view import BoatView
from game.bots.bot import Choice
from game.bots.seating import Query, choose, first_word
from game.engine.moves import PASS


def advise(asked: Query) -> Choice:
    """Where the only move is to stop talking, the useful advice is what to say first."""
    view = asked.situation.view
    if isinstance(view, BoatView) and view.step in TALK_STEPS:
        spoken = first_word([asked])
        return Choice(spoken[1] if spoken else PASS)
    return choose(asked)
