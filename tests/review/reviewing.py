"""Asking for a verdict on one move, or for a whole review."""

from game.bots.worker import InlineThinker
from game.files.games import GAMES
from game.files.saves.loading import load_save
from game.files.saves.save_file import SaveFile
from game.review.position import Position
from game.review.turning_points import close_look, first_look
from game.table.review import Review
from tests.files.playing import people


def result_of(generator):
    try:
        while True:
            next(generator)
    except StopIteration as end:
        return end.value


def position_of(match):
    roster = GAMES[match.rules.game].roster
    events = [event for entry in match.entries for event in entry.events]
    return Position(match.rules, match.state, events, roster.no_character or roster.characters[0])


def blame(match, move):
    """The comparison that makes this move of the seat to act a mistake, if it is one."""
    judge = GAMES[match.rules.game].reviewer.judge
    lead = first_look(judge, position_of(match).situation(match.to_act), move)
    return result_of(close_look(judge, lead)) if lead and lead.edge < 0 else None


def reviewed(match, seat=1, minded=()):
    file = SaveFile(people(match))
    file.minded = set(minded)
    file.sync(match)
    review = Review(load_save(file.path), InlineThinker())
    review.choose(seat)
    while review.working:
        review.update()
    return review
