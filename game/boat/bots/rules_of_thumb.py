"""Rules of thumb for each role. Easy and normal bots play by them, and a search assumes them."""

from collections.abc import Sequence

from game.boat.bots.suspicion import Scores
from game.boat.rules.castaway import Castaway
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

WORTH_A_SHOT = 0.12
_ITEM_WORTH = {"poison": 5, "pistol": 4, "vest": 3, "amnesia": 2, "fortune": 1, "bible": 0}


def ballot(legal: Sequence[Move], scores: Scores) -> Move:
    votes = (move for move in legal if move.numbers)
    return max(votes, key=lambda move: sum(scores[seat] for seat in move.numbers))


def item_worth(item: str, own: Castaway, peaceful: bool) -> int:
    if item == "pistol" and own.fate == "avenger":
        return 9
    if item == ("bible" if own.saved_by else "fortune" if own.spouse and not peaceful else None):
        return 8
    if item == "vest" and (own.disciple or own.plot == "pregnant"):
        return 6
    if item in ("vest", "amnesia") and own.fate == "avenger":
        return -1
    return _ITEM_WORTH[item]


def island_move(
    legal: Sequence[Move], seat: Seat, own: Castaway, scores: Scores, peaceful: bool, amnesia: bool
) -> Move:
    """What to keep, whom to rob, or what to use. Only an avenger scores against himself."""
    verb = legal[0].verb
    if verb == "keep":
        return max(legal, key=lambda move: sum(item_worth(i, own, peaceful) for i in move.names))
    if verb == "steal":
        return ballot(legal, scores)
    if "pistol" in own.items and scores[seat] > 0 and not amnesia:
        return Move("shoot", (), (seat,))
    if "amnesia" in own.items and not amnesia and own.fate not in ("avenger", "wolf"):
        return Move("amnesia")
    attacks = [move for move in legal if move.numbers and move.numbers[0] != seat]
    best = max(attacks, key=lambda move: scores[move.numbers[0]], default=PASS)
    return best if attacks and scores[best.numbers[0]] > WORTH_A_SHOT else PASS


def soul_swap(legal: Sequence[Move], own: Castaway, scores: Scores, peaceful: bool) -> Move:
    """The missionary hands the card on. An enemy of the church takes it down with him."""
    if own.disciple:
        to_disciple = Move("swap", (), (own.disciple,))
        return to_disciple if to_disciple in legal else legal[0]
    return ballot(legal, scores) if peaceful and not own.saved_by and len(legal) > 1 else PASS
