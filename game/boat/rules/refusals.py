"""Why a move is not allowed. Judged from the mover's own view, so it tells no secret."""

from game.boat.rules.cards import SEATS, Item
from game.boat.rules.legal import ITEM_USED
from game.boat.rules.view import BoatView
from game.engine.moves import Move
from game.engine.seats import Seat
from game.words.refusals import Refusal

NOT_NOW = Refusal("boat.why.not_now")
YOURSELF = Refusal("boat.why.yourself")


def move_refusal(view: BoatView, move: Move) -> Refusal:
    """For a move that `legal_moves` does not list."""
    refusals = (target_refusal(view, move.verb, target) for target in move.numbers)
    return next(filter(None, refusals), NOT_NOW)


def target_refusal(view: BoatView, verb: str, target: Seat) -> Refusal | None:
    assert view.own is not None
    if target not in SEATS:
        return Refusal("boat.why.no_such_seat", count=target)
    if verb in ("keep", "amnesia"):
        return Refusal("boat.why.pick_item")
    if target == view.viewer and verb not in ("vote", "shoot"):
        return YOURSELF
    if target not in view.alive and (verb != "search" or view.searches_living):
        return Refusal("boat.why.dead", target)
    if (verb, view.step, view.own.identity, target) == ("vote", "vote1", "nanny", view.old_man):
        return Refusal("boat.why.nanny")
    if verb == "rescue" and target != view.own.told_chosen:
        return Refusal("boat.why.not_chosen")
    return None


def item_refusal(verb: str, item: Item) -> Refusal:
    """For an item that plays no part in the question that `verb` answers."""
    if verb == "steal":
        return Refusal("boat.why.steal_first")
    return Refusal("boat.why.not_yet" if item in ITEM_USED.values() else "boat.why.held")
